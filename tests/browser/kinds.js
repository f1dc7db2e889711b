// The kinds that ship, so that a test of every kind takes in a new one by itself.
import { readFileSync } from "node:fs";
import { SHIPPED } from "./harness/site.js";

/** The kind of a shipped game. */
function kindOf(game) {
  const settings = readFileSync(new URL(`../../content/${game}/game.toml`, import.meta.url), "utf8");
  return /^kind = "(\w+)"/m.exec(settings)[1];
}

/** A shipped game of each kind: the one that has its kind's name, or else the first. */
export const ONE_OF_EACH_KIND = [...new Set(SHIPPED.map(kindOf))].map((kind) =>
  SHIPPED.includes(kind) ? kind : SHIPPED.find((game) => kindOf(game) === kind),
);
