// A site whose games keep different days.
import { makeSite } from "../harness.js";
import { march } from "../harness/dates.js";
import { answer, result } from "../harness/games.js";
import { quiz } from "../quiz/scene.js";

const ROWS = [{ prompt: "Two and two", answer: "four", choices: "four|five" }];
const question = "prompt,answer,choices\nTwo and two,four,four|five\n";
const written = (slug, title, days) => ({
  [`content/${slug}/game.toml`]: `kind = "quiz"\ntitle = "${title}"\ndeal_version = 2\ndays = "written"\n`,
  ...Object.fromEntries(days.map((day) => [`content/${slug}/puzzles/${march(day)}.csv`, question])),
});

/**
 * `school` runs from Monday to Friday but for the 16th to the 20th, `weekly` on Wednesdays from number 0, `special` on
 * the 3rd and the 12th, and `reverse` every day.
 */
export const makeCalendarSite = ({ files, ...options } = {}) =>
  makeSite({
    games: ["reverse"],
    today: march(24),
    files: {
      ...quiz("school", ROWS, {
        title: "School",
        days: ["mon", "tue", "wed", "thu", "fri"],
        skip: ["2026-03-16..2026-03-20"],
      }),
      ...quiz("weekly", ROWS, { title: "Weekly", days: ["wed"], first_number: 0 }),
      ...written("special", "Special", [3, 12]),
      ...files,
    },
    ...options,
  });

/** Finishes the quiz that is on screen. */
export async function finish(page) {
  await answer(page, "four");
  await result(page);
}

export const dateline = (page) => page.locator("#day").textContent();
