/** The code for pictures and for sounds, which only a puzzle that has them pays for. */
/** @import { Puzzle } from "./types.js" */
import { stylesheet } from "../shell/dom.js";

/** @type {typeof import("./picture.js") | undefined} */
export let pictures;
/** @type {typeof import("./sound.js") | undefined} */
export let sounds;

/** @param {Puzzle} puzzle */
export async function loadMedia({ questions }) {
  if (!questions.some(({ picture, audio }) => picture || audio)) return;
  [{ pictures, sounds }] = await Promise.all([import("./media-views.js"), stylesheet("quiz/media.css")]);
}
