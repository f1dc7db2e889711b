/** Sizing words to their tiles. */

/** Some system fonts are drawn wider when they are small, so words are measured small. */
const SIZE = 10;

/**
 * Gives each label the width of its longest word in ems, as `--ems`, from which the style sheet sizes it on any screen.
 * @param {HTMLElement[]} labels
 */
export function fitWords(labels) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return;
  pen.font = `bold ${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  /** @param {string} text */
  const width = (text) => pen.measureText(text).width / SIZE;
  for (const label of labels) {
    const text = String(label.textContent).toUpperCase();
    // A phrase gets about three lines. A script that has no spaces can break anywhere.
    const words = text.match(/\p{Ideographic}|[^ -]+-?/gu) ?? [];
    label.style.setProperty("--ems", String(Math.max(...words.map(width), width(text) / 2.5)));
  }
}
