// An editor in a browser, on a tablet.
import { press } from "../browser/harness/games.js";
import { assertAccessible, openPlayer } from "../browser/harness/player.js";
import { smallSite, startStudio } from "./harness.js";

/** The browser logs every refusal, and a refusal is an ordinary answer here. */
const REFUSALS = /status of 4(01|09|10|22) .*\/\.studio\//;

/** Text that must stay text. */
export const MARKUP = "<img src=x onerror=alert(1)> & <b>co</b>";

/** What `setInputFiles` takes. */
export const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** A crossword of three by three, as a setter's program saves it. */
export const CROSSWORD = `{
  "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
  "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]],
  "solution": [["C", "A", "T"], ["O", "R", "E"], ["W", "E", "E"]],
  "clues": {"Across": [[1, "It purrs"], [4, "What a mine yields"], [5, "Tiny, in Glasgow"]],
            "Down": [[1, "It moos"], [2, "We ___ here"], [3, "A golfer's peg"]]}
}`;

/** The small site, with titles for its games. */
export const titledSite = (files) =>
  smallSite({
    "content/word/game.toml": 'kind = "word"\ntitle = "Word"\n',
    "content/capitals/game.toml": 'kind = "quiz"\ntitle = "Capitals"\ndeal_version = 2\nquestions = 2\n',
    ...files,
  });

/** Starts a studio on `site`, and opens the link that it prints. */
export async function openStudio(t, site, { expected = [], ...options } = {}) {
  const studio = await startStudio(t, site, { args: ["--no-open", "--rate-limit", "0"] });
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true };
  const player = await openPlayer(t, studio, { ...tablet, expected: [REFUSALS, ...expected], ...options });
  const { page } = player;
  const dialog = page.locator("dialog[open]").last();

  /** Waits until no request is under way for the screen or a part of it. */
  const settled = () =>
    page.waitForFunction(() => document.querySelector("h1") && !document.querySelector("[aria-busy]"));

  /** Does something that leads to another screen, or to the same one afresh. */
  async function leave(act) {
    const heading = await page.locator("h1").elementHandle();
    await act();
    await page.waitForFunction((heading) => !heading.isConnected, heading);
    await settled();
  }

  /** Waits for the review of a change, and gives its text. */
  async function reviewed() {
    const review = dialog.getByRole("heading", { name: "Which days will differ" });
    const refusal = page.locator(".trouble:not(:empty)");
    await review.or(refusal).first().waitFor();
    if (await refusal.count()) throw new Error(await refusal.first().innerText());
    return dialog.innerText();
  }

  await page.goto(studio.link);
  await page.waitForURL(`${studio.url}.studio/`);
  await settled();

  return {
    ...player,
    ...{ studio, dialog, settled, leave, reviewed },
    follow: (name) => leave(() => page.getByRole("link", { name, exact: typeof name === "string" }).click()),
    /** Goes straight to a screen, such as "day?date=2026-03-20". */
    go: (screen) => leave(() => page.evaluate((hash) => (location.hash = hash), `#/${screen}`)),
    /** Sends a form, and gives the text of the review that follows. */
    async proceed(scope = dialog) {
      await settled();
      await press(scope, "Continue");
      return reviewed();
    },
    save: () => leave(() => press(dialog, "Save")),
    async close() {
      const top = await dialog.elementHandle();
      await dialog.locator(".sheet-head button").click();
      await page.waitForFunction((top) => !top.isConnected, top);
    },
    /** Runs axe, except inside a previewed game, which has tests of its own. */
    async checkAccessible(label) {
      await settled();
      await assertAccessible(page, label, { iframes: false });
    },
  };
}
