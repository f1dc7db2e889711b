// Nobody else gets in: every route of the router's own table, under `studio` and under `host --studio`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY } from "../browser/harness/site.js";
import { startHost } from "../host/harness.js";
import { FUTURE, filesOf, invite, signIn, smallSite, spend, startStudio, visitor } from "./harness.js";

/** A route that is added to the guard's own list must be added here too. */
const OPEN = ["GET sign-in", "POST session", "GET studio/{*path}", "GET web/{*path}"];

const SERVERS = {
  studio: startStudio,
  "host --studio": (t, site) => startHost(t, site, { today: TODAY, args: ["--studio"] }),
};

/** Each route, with a path and a body that a signed-in editor could well send. */
async function everyRoute(editor) {
  const { url } = await editor.post("api/previews", { game: "word", date: FUTURE.date });
  const { revision } = await editor.get("api/site");
  const files = { studio: "index.html", web: "shell/dom.js", preview: `word/${FUTURE.date}/puzzle.json` };
  const { routes } = await editor.get("api/routes");
  return routes.map(({ method, path }) => {
    const parts = { game: "word", number: 1, id: url.split("/")[1], "*path": files[path.split("/")[0]] };
    const query = `?from=${FUTURE.date}&to=${FUTURE.date}&date=${FUTURE.date}&name=a.txt`;
    const spelt = path.replace(/\{(.+?)\}/g, (_, name) => parts[name] ?? assert.fail(`no {${name}}`)) + query;
    const body =
      method === "GET" ? undefined : { edit: { action: "set_site", values: { title: "Theirs" } }, revision };
    return {
      name: `${method} ${path}`,
      ask: (who, headers) => who.send(method, spelt, body, headers),
      spelt,
    };
  });
}

for (const [name, start] of Object.entries(SERVERS)) {
  test(`under ${name}`, async (t) => {
    const site = smallSite();
    const server = await start(t, site);
    const editor = await signIn(server);
    const routes = await everyRoute(editor);
    const guarded = routes.filter(({ name }) => !OPEN.includes(name));
    const changes = routes.filter(({ name }) => !name.startsWith("GET"));
    const before = filesOf(site);

    await t.test("the walk reaches a puzzle that is still to come, given a session", async () => {
      assert.equal(routes.length - guarded.length, OPEN.length);
      const telling = [];
      for (const route of guarded.filter((route) => !changes.includes(route)))
        if ((await route.ask(editor)).text.toLowerCase().includes(FUTURE.word)) telling.push(route.name);
      assert.deepEqual(telling, ["GET api/calendar", "GET preview/{id}/{*path}"]);
    });

    await t.test("no route answers without a session", async () => {
      const link = new URL(await invite(server)).hash.slice(1);
      for (const secret of [undefined, "", "0".repeat(64), link]) {
        const stranger = visitor(server, {
          cookie: secret === undefined ? secret : `almanac-studio=${secret}`,
        });
        for (const { name, ask, spelt } of guarded) {
          const { status, code, headers } = await ask(stranger);
          const expected = name === "GET " ? [303, "sign-in"] : [401, "signed_out"];
          assert.deepEqual([status, code ?? headers.location], expected, name);
          assert.equal((await stranger.send("PUT", spelt)).status, 401, `PUT in place of ${name}`);
        }
      }
      assert.equal((await visitor(server).send("HEAD", "api/site")).status, 401);
    });

    await t.test("no route answers another origin, even with the cookie", async () => {
      const others = [
        { origin: "https://elsewhere.example" },
        { origin: `http://127.0.0.1:${server.port + 1}` },
        { origin: `http://127.0.0.1.elsewhere.example:${server.port}` },
        { origin: "null" },
        { "sec-fetch-site": "cross-site" },
        { "sec-fetch-site": "same-site", "sec-fetch-dest": "iframe" },
      ];
      for (const { name, ask } of routes) {
        for (const other of others) {
          const { status, code, headers } = await ask(editor, other);
          assert.deepEqual([status, code], [403, "forbidden"], `${name} with ${JSON.stringify(other)}`);
          assert.ok(!Object.keys(headers).some((name) => name.startsWith("access-control-")));
        }
      }
      for (const { name, ask } of changes)
        assert.equal((await ask(editor, { origin: undefined })).status, 403, `${name} with no origin`);
    });

    await t.test("none of that changed a file or ended the session", async () => {
      assert.deepEqual(filesOf(site), before);
      assert.equal((await editor.get("api/site")).values.title, "Tests");
    });

    await t.test("a link from elsewhere reaches the sign-in page", async () => {
      const followed = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
      assert.equal((await visitor(server).send("GET", "sign-in", undefined, followed)).status, 200);
      assert.equal((await visitor(server).send("GET", "/.studio")).headers.location, ".studio/");
    });

    await t.test("no answer may be stored, sniffed or framed by others", async () => {
      for (const { name, ask } of routes.filter((route) => !changes.includes(route))) {
        for (const who of [editor, visitor(server)]) {
          const { status, headers } = await ask(who);
          assert.equal(headers["cache-control"], "no-store", name);
          assert.equal(headers["x-content-type-options"], "nosniff", name);
          const policy = headers["content-security-policy"];
          const framer = name.includes("preview/") && status === 200 ? "'self'" : "'none'";
          assert.match(policy, new RegExp(`^default-src 'self';.* frame-ancestors ${framer}$`), name);
          assert.doesNotMatch(policy, /unsafe|script-src/, name);
        }
      }
    });

    await t.test("the open routes give only the built-in pages' own files", async () => {
      for (const path of [
        ...["web/../Cargo.toml", "web/%2e%2e/Cargo.toml", "studio/..%2fCargo.toml", "web/..%5cCargo.toml"],
        ...["web//shell/dom.js", "web/shell", "content/site.toml", "../.almanac/studio.json"],
        `../word/${FUTURE.date}/puzzle.json`,
      ])
        assert.equal((await visitor(server).send("GET", path)).status, 404, path);
    });

    await t.test("a link is not spent by another origin", async () => {
      const link = await invite(server);
      assert.equal((await spend(server, link, { origin: "https://elsewhere.example" })).status, 403);
      assert.equal((await spend(server, link)).status, 204);
    });

    if (name !== "studio") return;
    await t.test("no route answers under a name that is not this computer's", async () => {
      for (const name of ["elsewhere.example", "localhost.elsewhere.example", "127.0.0.1.example"]) {
        const host = `${name}:${server.port}`;
        const rebound = { host, origin: `http://${host}`, "sec-fetch-site": "same-origin" };
        for (const route of routes) assert.equal((await route.ask(editor, rebound)).status, 403, route.name);
      }
      const host = `localhost:${server.port}`;
      assert.equal(
        (await spend(server, await invite(server), { host, origin: `http://${host}` })).status,
        204,
      );
    });
  });
}

test("the site's own pages don't quote a mistake, which may give a puzzle away", async (t) => {
  const site = smallSite({ "content/word/pins.toml": `${FUTURE.date} = "zon4l"\n` });
  const server = await startStudio(t, site);
  const { status, text } = await visitor(server).send("GET", "/word/");
  assert.equal(status, 500);
  assert.doesNotMatch(text, /zon4l/i);
  const [{ cause, file }] = (await (await signIn(server)).get("api/site")).problems;
  assert.match(cause, /zon4l/i);
  assert.equal(file, "content/word/pins.toml");
});
