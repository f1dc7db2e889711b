// A school's quiz, and what its teacher and pupils do.
import { makeSite } from "../harness.js";
import { march } from "../harness/dates.js";
import { answer, press, result } from "../harness/games.js";
import { questionsOf, quiz, wrongAnswer } from "../quiz/scene.js";

const ROWS = [
  { prompt: "Peru", answer: "Lima", choices: "Lima|Quito" },
  { prompt: "Kenya", answer: "Nairobi", choices: "Nairobi|Mombasa" },
  { prompt: "Norway", answer: "Oslo", choices: "Oslo|Bergen" },
];

/** `capitals` runs from Monday to Friday, and 9 March is a Monday. */
export const makeSchool = () =>
  makeSite({
    games: [],
    today: march(13),
    files: quiz("capitals", ROWS, { title: "Capitals", days: ["mon", "tue", "wed", "thu", "fri"] }),
  });

/** Plays the quiz on screen, missing Peru first, then Kenya, then Norway. */
export async function play(page, site, day, score) {
  const missed = ROWS.slice(0, ROWS.length - score).map(({ prompt }) => prompt);
  const questions = questionsOf(site, "capitals", march(day));
  await answer(
    page,
    ...questions.map((asked) => (missed.includes(asked.prompt) ? wrongAnswer(asked) : asked.answers[0])),
  );
  await result(page);
}

export const signedInAs = (page, name) => page.getByText(new RegExp(`Signed in as .${name}.$`)).waitFor();

/** On the class's page. `whose` answers the question about games that are in the browser already. */
export async function join(page, name, whose) {
  await page.getByLabel("Your first name").fill(name);
  if (whose) await page.getByRole("radio", { name: whose }).check();
  await press(page, "Join");
  await signedInAs(page, name);
}

export async function useCode(page, code) {
  const field = page.getByLabel("Your code");
  await field.waitFor({ state: "attached" });
  if (!(await field.isVisible())) await page.getByText("Already in this class?").click();
  await field.fill(code);
  await press(page, "Sign in");
}

/** `device` answers the question that anyone but a guest is asked. */
export async function signOut(page, device) {
  await press(page, "Sign out");
  if (device) await page.getByRole("radio", { name: device }).check();
  await press(page.getByRole("dialog"), "Sign out");
  await page.getByLabel("Your first name").waitFor();
}
