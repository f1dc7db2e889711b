// `almanac studio` as a process, and an editor who talks to any studio as its pages do.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { writeIn } from "../browser/harness/folders.js";
import { environment, startProgram } from "../browser/harness/programs.js";
import { BIN, TODAY, almanac, temporaryFolder } from "../browser/harness/site.js";

/** A day that is not released. Its word is pinned, and is in no list. */
export const FUTURE = { date: "2026-03-20", word: "zonal" };

const SMALL = {
  "content/site.toml": '# Our settings\ntitle = "Tests"\nstart = 2026-03-01\nseed = "studio"\n',
  "content/word/game.toml": 'kind = "word"\n',
  "content/word/answers/2026-03-01.txt": "apple berry chair dance eagle flame grape house ivory jelly"
    .replaceAll(" ", "\n")
    .concat("\n"),
  "content/word/pins.toml": `${FUTURE.date} = "${FUTURE.word}"\n`,
  "content/capitals/game.toml": 'kind = "quiz"\ndeal_version = 2\nquestions = 2\n',
  "content/capitals/questions/2026-03-01.csv":
    "prompt,answer\nPeru,Lima\nChad,N'Djamena\nMali,Bamako\nCuba,Havana\nFiji,Suva\nOman,Muscat\n",
};

/** A draft with `word` and the quiz `capitals`, and `files` by their path in its folder. */
export function smallSite(files = {}) {
  const dir = temporaryFolder();
  const site = {
    dir,
    write: (path, text) => writeIn(dir, path, text),
    read: (path) => readFileSync(join(dir, path), "utf8"),
    run: (...args) => almanac(...args, "--site", dir, "--today", TODAY),
  };
  for (const [path, text] of Object.entries({ ...SMALL, ...files })) site.write(path, text);
  return site;
}

/** The text of every file in a site's folder, by path. Its data is left out, as the server may be rebuilding that. */
export function filesOf({ dir }) {
  const below = (folder) =>
    readdirSync(join(dir, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (path === ".almanac") return [];
      return entry.isDirectory() ? below(path) : [[path, readFileSync(join(dir, path), "latin1")]];
    });
  return Object.fromEntries(below(""));
}

/** Runs `almanac studio` on a site's folder until the test `t` ends. `link` is the one that it printed. */
export async function startStudio(t, { dir }, { args = ["--no-open"], env = {} } = {}) {
  const command = [BIN, "studio", dir, "--port", 0, "--today", TODAY, ...args];
  const studio = startProgram(t, command, { env: environment(env) });
  const [, link] = await studio.prints(/^Open the studio: (.*)\n/m);
  const { origin, port } = new URL(link);
  return Object.assign(studio, { link, url: origin + "/", port: Number(port), data: join(dir, ".almanac") });
}

/** A new link for a running studio or host. */
export const invite = async ({ data }) => (await almanac("invite", "--data", data)).trim();

/**
 * Someone who sends `headers` with every request, and the origin of the server's own pages with every change. A path is
 * from the studio's, and is sent as it is spelt. A body that is no Buffer goes as JSON; an undefined header is left out.
 */
export function visitor({ port }, usual = {}) {
  async function send(method, path, body, headers = {}) {
    const all = {
      origin: method === "GET" ? undefined : `http://127.0.0.1:${port}`,
      "content-type": body && "application/json",
      ...usual,
      ...headers,
    };
    const sent = request({
      ...{ host: "127.0.0.1", port, method, agent: false },
      path: path.startsWith("/") ? path : "/.studio/" + path,
      headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    });
    sent.end(Buffer.isBuffer(body) ? body : body && JSON.stringify(body));
    const [response] = await once(sent, "response");
    // The server may refuse a body, and hang up, while it is still being sent.
    sent.on("error", () => {});
    const bytes = await buffer(response);
    const isJson = bytes.length > 0 && response.headers["content-type"] === "application/json";
    const json = isJson ? JSON.parse(bytes) : undefined;
    const { statusCode: status } = response;
    return { status, code: json?.error?.code, headers: response.headers, bytes, text: String(bytes), json };
  }
  const ok = ({ status, text, json }) => (assert.ok(status < 300, `${status}: ${text}`), json);
  const self = {
    cookie: usual.cookie,
    send,
    get: (path) => send("GET", path).then(ok),
    post: (path, body) => send("POST", path, body).then(ok),
    upload: async (name, bytes) =>
      (await self.post(`api/uploads?name=${encodeURIComponent(name)}`, Buffer.from(bytes))).id,
    /** Tries to save an edit from a page that is up to date. */
    async change(edit, more = {}) {
      const { revision } = await self.get("api/changes");
      return send("POST", "api/changes", { edit, revision, ...more });
    },
    save: (edit, more) => self.change(edit, more).then(ok),
  };
  return self;
}

/** What the sign-in page posts for a link. */
export const spend = (server, link, headers) =>
  visitor(server).send("POST", "session", { secret: new URL(link).hash.slice(1) }, headers);

/** A visitor with a new session. */
export async function signIn(server, link) {
  const { status, headers } = await spend(server, link ?? (await invite(server)));
  assert.equal(status, 204);
  return visitor(server, { cookie: headers["set-cookie"][0].split(";")[0] });
}

/** Signs a browser's `page` in to the studio at `address`, and gives the status of a change that it then drafts. */
export async function signInAndDraft(page, address, link) {
  // Any file of the studio's gives the page its origin.
  await page.goto(address + "web/shell/forms.css");
  const post = async ([url, body]) => {
    const headers = { "content-type": "application/json" };
    return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).status;
  };
  await page.evaluate(post, [address + "session", { secret: new URL(link).hash.slice(1) }]);
  const edit = { action: "set_site", values: { title: "Trial" } };
  return page.evaluate(post, [address + "api/drafts", { edit }]);
}
