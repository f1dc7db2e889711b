// Small sites, made and built by the real binary.
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serveFolder } from "./servers.js";

export const BIN =
  process.env.ALMANAC_BIN ?? fileURLToPath(new URL("../../../target/debug/almanac", import.meta.url));

/** The date of a site, and of a player's clock, unless a test says otherwise. A Tuesday. */
export const TODAY = "2026-03-10";

const CONTENT = fileURLToPath(new URL("../../../content", import.meta.url));

/** The games that ship, by name. */
export const SHIPPED = readdirSync(CONTENT)
  .filter((name) => existsSync(join(CONTENT, name, "game.toml")))
  .sort();

const scratch = mkdtempSync(join(tmpdir(), "almanac-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const temporaryFolder = () => mkdtempSync(join(scratch, "t"));

/** Runs the binary and gives its stdout. A failure throws, with its stderr. */
export async function almanac(...args) {
  const env = { ...process.env, ALMANAC_SECRET: undefined };
  return (await promisify(execFile)(BIN, args, { env, maxBuffer: 1 << 26 })).stdout;
}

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
    write(path, text) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    },
    build: (date = today) =>
      almanac("build", "--site", dir, "--out", out, "--today", date, "--base-url", server.url),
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
