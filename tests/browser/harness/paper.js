// What a page looks like on paper.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { tool } from "./programs.js";

/**
 * Prints on Letter, which is shorter than A4, and gives the number of pages, their text and how many pictures they
 * have. With `name`, $ALMANAC_SCREENSHOTS keeps a picture of each page.
 */
export async function printed(page, name) {
  const folder = await tool("poppler");
  const input = await page.pdf({ format: "Letter" });
  const run = (tool, ...args) => execFileSync(join(folder, tool), args, { input, encoding: "utf8" });
  const shots = process.env.ALMANAC_SCREENSHOTS;
  if (name && shots) {
    mkdirSync(shots, { recursive: true });
    run("pdftoppm", "-png", "-r", "70", "-", join(shots, name));
  }
  const text = run("pdftotext", "-layout", "-", "-");
  const pictures = run("pdfimages", "-list", "-").match(/^[\d ]+image/gm)?.length ?? 0;
  return { pages: text.split("\f").length - 1, text, pictures };
}
