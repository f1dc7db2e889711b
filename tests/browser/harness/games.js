// Playing the built-in games as a player does.
import { addDays } from "../../../web/shell/days.js";
import { seeded } from "../../rules/harness.js";
import { until, untilInPage } from "./waiting.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export const press = (scope, name) => button(scope, name).click();

export const labels = (locator) => locator.evaluateAll((all) => all.map((element) => element.ariaLabel));

/** From now on, each animation that a script starts stays at its first frame. */
export const freezeAnimations = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });

/** Waits for a finished game's result, and gives its heading and the line below. */
export async function result(page) {
  await page.locator("#after h2").waitFor();
  return (await page.locator(".verdict > *").allTextContents()).slice(0, 2);
}

export async function copyResult(player) {
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.page.getByRole("button", { name: /^(Copy result|Copiar resultado)$/ }).click();
  await untilInPage(player.page, () => Boolean(document.querySelector(".toast")));
  // The toast may be that of an earlier copy.
  await until(player.clipboard);
  return player.clipboard();
}

/** The four figures of a result or of one game on the statistics page: played, best, streak, longest. */
export async function figures(scope) {
  await scope.locator(".figures").first().waitFor();
  return scope.locator(".figures").first().locator("dd").allTextContents();
}

/** Presses keys as a keyboard of any layout would send them. */
export const pressKeys = (page, keys) =>
  page.evaluate(
    (keys) =>
      keys.forEach((key) =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
      ),
    [...keys],
  );

/** Word's accepted guesses, each as its letters and its marks: "CRANE -Y--G". */
export const rows = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".board .row:not(.unused)")].map((row) => {
      const marks = [...row.children].map(
        (tile) => ({ right: "G", partly: "P", elsewhere: "Y", absent: "-" })[tile.dataset.mark],
      );
      return `${row.textContent} ${marks.join("")}`;
    }),
  );

/** Enters guesses that Word accepts. */
export async function guess(page, ...words) {
  for (const word of words) {
    const before = (await rows(page)).length;
    await pressKeys(page, [...word, "Enter"]);
    await page.locator(".board .row:not(.unused)").nth(before).waitFor();
  }
}

/** Answers a quiz's questions, by tap or by typing, and moves on from each. */
export async function answer(page, ...answers) {
  for (const text of answers) {
    if (await page.getByRole("textbox").isVisible()) {
      await page.getByRole("textbox").fill(text);
      await page.keyboard.press("Enter");
    } else {
      await page.getByRole("button", { name: text, exact: true }).click();
    }
    await page.locator(".judgement").waitFor();
    await page.keyboard.press("Enter");
  }
}

/** A log of finished games of `game`, from `{DATE: score}`. */
export const finishedGames = (game, scores, won = () => true) =>
  Object.fromEntries(
    Object.entries(scores).map(([date, score]) => [
      `${game}/${date}`,
      { id: "0", moves: [], outcome: { score, won: won(score) }, onTime: true },
    ]),
  );

/** The log of a player who has finished each of `games`, as games.json lists them, on nearly all `days` before `today`. */
export function regularsLog(games, today, days = 200) {
  const { below } = seeded(7);
  const entries = {};
  for (const { game, order } of games) {
    for (let ago = days; ago > 0; ago -= 1) {
      if (ago > 12 && !below(14)) continue;
      const date = addDays(today, -ago);
      const score = order === "low" ? 2 + below(3) + below(3) : 5 + below(3) + below(4);
      const won = order === "low" ? below(20) > 0 : score === 10;
      const moves = Array(score).fill("crane");
      const time = Date.parse(date);
      entries[`${game}/${date}`] = {
        id: "0",
        moves,
        begun: time,
        time,
        outcome: { score, won },
        onTime: true,
      };
    }
  }
  return { version: 1, entries };
}
