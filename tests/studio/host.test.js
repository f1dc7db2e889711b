// The studio on a public server.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, eventually, openPlayer, until } from "../browser/harness.js";
import { startHost } from "../host/harness.js";
import { startNginx } from "../host/peers.js";
import { invite, signIn, signInAndDraft, smallSite, spend, visitor } from "./harness.js";

const ADDRESS = "https://school.example/puzzles/";

test("host --studio", async (t) => {
  const site = smallSite();
  const host = await startHost(t, site, { today: TODAY, args: ["--studio", "--trust-proxy"] });
  const link = await invite(host);
  const [editor, player] = [await signIn(host, link), visitor(host)];
  const title = async () => (await player.get("/games.json")).title;

  await t.test("links to where it listens, while the site has no address", async () => {
    assert.ok(link.startsWith(`${host.url}.studio/sign-in#`), link);
    const { hosted, address } = await editor.get("api/site");
    assert.deepEqual({ hosted, address }, { hosted: true, address: null });
  });

  await t.test("puts a saved change online", async () => {
    await editor.save({ action: "set_site", values: { title: "Saved", base_url: ADDRESS } });
    await eventually(title, "Saved");
    const rows = [{ prompt: "holly" }];
    const put = { action: "put_puzzle", game: "word", date: TODAY, list: { rows } };
    assert.equal((await editor.change(put)).code, "released");
    await editor.save(put, { confirmed: true });
    await eventually(async () => (await player.get(`/word/${TODAY}/puzzle.json`)).puzzle.answer, "holly");
  });

  await t.test("takes the public origin through a proxy, and makes the cookie Secure", async () => {
    await until(async () => (await invite(host)).startsWith(`${ADDRESS}.studio/sign-in#`));
    for (const headers of [{}, { host: "school.example" }]) {
      const link = await invite(host);
      assert.equal((await spend(host, link, { ...headers, origin: "http://school.example" })).status, 403);
      const [cookie] = (await spend(host, link, { ...headers, origin: "https://school.example" })).headers[
        "set-cookie"
      ];
      assert.match(cookie, /^almanac-studio=\w+; HttpOnly; SameSite=Strict; Secure; Max-Age=\d+$/);
    }
  });

  await t.test("tells the studio of an error in the content, and no player", async () => {
    const sound = site.read("content/word/pins.toml");
    site.write("content/word/pins.toml", '2026-03-20 = "zon4l"\n');
    await until(async () => (await editor.get("api/site")).trouble);
    const { problems, trouble } = await editor.get("api/site");
    assert.deepEqual([problems[0].game, problems[0].line], ["word", 1]);
    assert.match(trouble, /last good content[^]*zon4l/i);
    assert.equal((await editor.get("api/check")).findings[0].severity, "error");
    assert.deepEqual(await player.get("/api/v1/health"), { status: "ok", content: "error" });
    site.write("content/word/pins.toml", sound);
    await eventually(async () => (await editor.get("api/site")).trouble, null);
  });

  await t.test("counts and moderates players as the commands do", async () => {
    const [rude, reporter] = ["a", "b"].map((digit) => visitor(host, { "x-player-key": digit.repeat(32) }));
    const id = createHash("sha256").update("a".repeat(32)).digest("hex").slice(0, 32);
    const moves = JSON.parse(await site.run("show", "word", TODAY, "--solution"));
    await rude.post("/api/v1/scores", { game: "word", date: TODAY, moves, name: "Rude" });
    await reporter.post("/api/v1/scores", { game: "word", date: TODAY, moves });
    await reporter.post("/api/v1/reports", { game: "word", date: TODAY, name: "Rude" });

    const usage = await editor.get("api/usage?days=2");
    assert.equal(usage.days[1].players, 2);
    assert.deepEqual(
      usage,
      JSON.parse(await site.run("usage", "--days", "2", "--json", "--data", host.data)),
    );
    const reports = async () => (await editor.get("api/reports")).reports;
    assert.deepEqual(await reports(), [
      { player: id, name: "Rude", reporters: 1, game: "word", date: TODAY },
    ]);

    const leaders = async (query = "") => (await editor.get(`api/games/word/leaders${query}`)).leaders;
    const act = async (action, more) =>
      (await editor.send("POST", "api/moderation", { action, player: id, ...more })).status;
    assert.equal(await act("hide_name"), 204);
    assert.deepEqual([await leaders(), await reports()], [[], []]);
    assert.match(await site.run("moderate", "player", id, "--data", host.data), /Rude \(hidden\)/);
    assert.equal(await act("show_name"), 204);
    assert.deepEqual(await leaders(`?date=${TODAY}`), [{ player: id, name: "Rude", value: 1 }]);
    assert.deepEqual([await act("dismiss"), await reports()], [204, []]);
    assert.equal(await act("remove_score", { game: "word", date: TODAY }), 204);
    assert.deepEqual(await leaders(`?date=${TODAY}`), []);
    assert.deepEqual([await act("remove_player"), await leaders()], [204, []]);
    assert.deepEqual([await act("remove_player"), await act("hide_name")], [404, 404]);
  });

  await t.test("works in a browser under a path of nginx's, and keeps its cookie to that", async (t) => {
    const nginx = await startNginx(t, `location /puzzles/ { proxy_pass ${host.url}; }`);
    const address = nginx.url + "puzzles/";
    await editor.save({ action: "set_site", values: { base_url: address } });
    await until(async () => (await invite(host)).startsWith(address));
    const { page, context } = await openPlayer(t, nginx, { expected: [/favicon/] });
    assert.equal(await signInAndDraft(page, address + ".studio/", await invite(host)), 200);
    const [{ httpOnly, sameSite, path }] = await context.cookies();
    assert.deepEqual([httpOnly, sameSite, path], [true, "Strict", "/puzzles/.studio"]);
  });

  await t.test("logs no secret", async () => {
    const { url } = await editor.post("api/previews", {});
    await editor.send("GET", url);
    await until(() => host.log.includes("GET /.studio/preview/{id}/ 200"));
    assert.match(host.log, /POST \/\.studio\/session 204/);
    assert.doesNotMatch(host.log, /[0-9a-f]{64}/);
  });

  await t.test("without the flag, every route is 404 even to a session", async (t) => {
    const { routes } = await editor.get("api/routes");
    await host.stop();
    const plain = await startHost(t, site, { today: TODAY, data: host.data });
    const former = visitor(plain, { cookie: editor.cookie });
    for (const { path } of [...routes, { path: "/.studio" }, { path: "studio/index.html" }])
      assert.equal((await former.send("GET", path.replace(/[{*}]/g, ""))).status, 404, path);
    assert.ok(!existsSync(join(host.data, "public/.studio")));
  });
});

test("a server that has only the scores has no studio", async (t) => {
  const args = ["--studio", "--scores-for", "http://127.0.0.1:1/"];
  await assert.rejects(startHost(t, smallSite(), { args }), /'--studio' cannot be used with '--scores-for/);
});
