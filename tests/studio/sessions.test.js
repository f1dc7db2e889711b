// Sign-in links and sessions.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { almanac, temporaryFolder } from "../browser/harness/site.js";
import { until } from "../browser/harness/waiting.js";
import { invite, signIn, smallSite, spend, startStudio, visitor } from "./harness.js";

const [MINUTE, DAY] = [60_000, 86_400_000];

const hash = (secret) => createHash("sha256").update(secret).digest("hex");
const isIn = async (who) => (await who.send("GET", "api/changes")).status === 200;

test("links and sessions", async (t) => {
  const site = smallSite();
  const server = await startStudio(t, site);
  const file = join(server.data, "studio.json");
  const stored = () => JSON.parse(readFileSync(file, "utf8"));

  await t.test(
    "a link has its secret where no server is sent it, and opening it spends nothing",
    async () => {
      assert.match(server.link, /^http:\/\/127\.0\.0\.1:\d+\/\.studio\/sign-in\?now#[0-9a-f]{64}$/);
      const link = await invite(server);
      assert.match(link, new RegExp(`^${server.url}\\.studio/sign-in#[0-9a-f]{64}$`));
      const page = await fetch(link);
      assert.deepEqual([page.status, page.headers.get("set-cookie")], [200, null]);
      assert.ok(await isIn(await signIn(server, link)));
    },
  );

  await t.test("a link works once, even for several at the same moment", async () => {
    const answers = await Promise.all(Array.from({ length: 8 }, () => spend(server, server.link)));
    assert.deepEqual(answers.map(({ code }) => code ?? "in").sort(), [...Array(7).fill("bad_link"), "in"]);
  });

  await t.test("the cookie is for no script, no other site and no other port's studio", async () => {
    const { headers } = await spend(server, await invite(server));
    const cookie = `^almanac-studio-${server.port}=[0-9a-f]{64}; HttpOnly; SameSite=Strict; Max-Age=\\d+$`;
    assert.match(headers["set-cookie"][0], new RegExp(cookie));
  });

  await t.test("a link lasts 15 minutes and a session 30 days, and only their hashes are kept", async () => {
    const began = Date.now();
    const [link, editor] = [await invite(server), await signIn(server)];
    const secrets = { links: link.split("#")[1], sessions: editor.cookie.split("=")[1] };
    for (const [kind, lasts] of Object.entries({ links: 15 * MINUTE, sessions: 30 * DAY })) {
      const made = Date.parse(stored()[kind][hash(secrets[kind])]) - lasts;
      assert.ok(began <= made && made <= Date.now(), kind);
      assert.ok(!readFileSync(file, "utf8").includes(secrets[kind]));
    }
    assert.equal(statSync(file).mode & 0o777, 0o600);
    assert.equal((await spend(server, `${server.url}#${secrets.sessions}`)).code, "bad_link");
    assert.equal((await spend(server, `${server.url}#${hash(secrets.links)}`)).code, "bad_link");
  });

  await t.test("a session's days count from its last use", async () => {
    const editor = await signIn(server);
    const key = hash(editor.cookie.split("=")[1]);
    writeFileSync(file, JSON.stringify({ ...stored(), sessions: { [key]: new Date(Date.now() + DAY) } }));
    assert.ok(await isIn(editor));
    assert.ok(Date.parse(stored().sessions[key]) > Date.now() + 29 * DAY);
  });

  await t.test("signing out ends that session alone", async () => {
    const [one, other] = [await signIn(server), await signIn(server)];
    const { status, headers } = await one.send("DELETE", "session");
    assert.equal(status, 204);
    assert.match(headers["set-cookie"][0], /^almanac-studio-\d+=;.* Max-Age=0$/);
    assert.deepEqual([await isIn(one), await isIn(other)], [false, true]);
  });

  await t.test("--revoke ends every session and link at once", async () => {
    await almanac("invite", "--data", server.data, "--revoke");
    const [one, other, link] = [await signIn(server), await signIn(server), await invite(server)];
    assert.equal(await site.run("invite", "--revoke"), "Revoked 2 sessions and 1 link.\n");
    assert.deepEqual([await isIn(one), await isIn(other)], [false, false]);
    assert.equal((await spend(server, link)).code, "bad_link");
  });

  await t.test("a file that is torn lets nobody in, until a new link", async () => {
    const editor = await signIn(server);
    writeFileSync(file, readFileSync(file).subarray(0, -9));
    assert.equal(await isIn(editor), false);
    assert.ok(await isIn(await signIn(server)));
  });

  await t.test("a session outlasts a restart, and is in no backup", async (t) => {
    const editor = await signIn(server);
    const backup = join(temporaryFolder(), "site.backup");
    writeFileSync(backup, (await editor.send("GET", "api/backup")).bytes);
    await server.stop();
    assert.ok(await isIn(visitor(await startStudio(t, site), { cookie: editor.cookie })));

    const restored = { dir: temporaryFolder() };
    await almanac("restore", backup, "--site", restored.dir);
    const other = await startStudio(t, restored);
    assert.equal(await isIn(visitor(other, { cookie: editor.cookie })), false);
    assert.equal((await (await signIn(other)).get("api/site")).values.title, "Tests");
  });
});

test("a file of the first format is read, and what has expired in it is refused", async (t) => {
  const fixture = readFileSync(new URL("access-1/studio.json", import.meta.url));
  const server = await startStudio(t, smallSite({ ".almanac/studio.json": fixture }));
  const spent = async (letter) => (await spend(server, `${server.url}#${letter.repeat(64)}`)).status;
  const holder = (letter) => visitor(server, { cookie: `other=1; almanac-studio=${letter.repeat(64)}` });
  assert.deepEqual([await spent("a"), await spent("b")], [204, 401]);
  assert.deepEqual([await isIn(holder("c")), await isIn(holder("d"))], [true, false]);
});

test("the command opens a link of its own in the browser", async (t) => {
  // The only program on its path, so no real browser can start.
  const path = temporaryFolder();
  const [opener, opened] = [join(path, "xdg-open"), join(path, "opened")];
  writeFileSync(opener, `#!/bin/sh\necho "$1" > ${opened}\n`);
  chmodSync(opener, 0o755);
  const server = await startStudio(t, smallSite(), { args: [], env: { PATH: path } });
  await until(() => existsSync(opened) && readFileSync(opened, "utf8").endsWith("\n"));
  for (const link of [readFileSync(opened, "utf8").trim(), server.link]) {
    assert.ok(link.startsWith(`${server.url}.studio/sign-in?now#`));
    assert.ok(await isIn(await signIn(server, link)));
  }
});

test("invite names a folder in which no studio has run, and writes nothing there", async () => {
  const data = temporaryFolder();
  for (const flags of [[], ["--revoke"]])
    await assert.rejects(
      almanac("invite", "--data", data, ...flags),
      /no studio has run on .*\nhelp: .*--studio/,
    );
  assert.equal(existsSync(join(data, "studio.json")), false);
});
