// Small sites, made and built by the real binary.
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TODAY } from "./dates.js";
import { temporaryFolder, writeIn } from "./folders.js";
import { BIN, ROOT, almanac } from "./programs.js";
import { serveFolder } from "./servers.js";

export { BIN, TODAY, almanac, temporaryFolder };

const CONTENT = join(ROOT, "content");

/** The games that ship, by name. */
export const SHIPPED = readdirSync(CONTENT)
  .filter((name) => existsSync(join(CONTENT, name, "game.toml")))
  .sort();

/**
 * Makes a site from the one that ships, builds it, and serves it from a plain static server under /puzzles/.
 * `games` are the shipped games to keep, `settings` top-level keys of site.toml, `tables` TOML to go after them, and
 * `files` texts by their path in the site's folder.
 */
export async function makeSite({
  games,
  start = "2026-03-01",
  today = TODAY,
  settings = {},
  tables = "",
  files = {},
} = {}) {
  const dir = join(temporaryFolder(), "site");
  const out = join(dir, "public");
  // `init` takes at least one game.
  const taken = games ? ["--games", games.join() || "reverse"] : [];
  await almanac("init", dir, "--start", start, "--today", start, "--seed", "browser tests", ...taken);
  if (games?.length === 0) rmSync(join(dir, "content/reverse"), { recursive: true });

  const server = await serveFolder(out);
  const site = {
    dir,
    out,
    server,
    url: server.url,
    write: (path, text) => writeIn(dir, path, text),
    build: (date = today) =>
      almanac("build", "--site", dir, "--out", out, "--today", date, "--base-url", server.url),
    /** The games that the built games.json lists. */
    games: () => JSON.parse(readFileSync(join(out, "games.json"), "utf8")).games,
    /** A built day's puzzle.json. */
    day: (game, date = today) => JSON.parse(readFileSync(join(out, game, date, "puzzle.json"), "utf8")),
    /** The moves of a best game. */
    solution: async (game, date = today) =>
      JSON.parse(await almanac("show", game, date, "--solution", "--site", dir)),
  };

  const keys = {
    title: "Almanac",
    description: "A new set of puzzles every day.",
    base_url: server.url,
    seed: "browser tests",
    ahead: 3,
    ...settings,
  };
  const lines = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  site.write("content/site.toml", [`start = ${start}`, ...lines, tables].join("\n"));
  for (const [path, text] of Object.entries(files)) site.write(path, text);
  await site.build();
  return site;
}
