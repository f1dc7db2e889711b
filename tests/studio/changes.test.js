// Changes through the studio's routes. What each edit does to the files is tested with its command.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { png, wav } from "../browser/harness/media.js";
import { TODAY, almanac, temporaryFolder } from "../browser/harness/site.js";
import { FUTURE, filesOf, signIn, smallSite, startStudio } from "./harness.js";

const COMING = "2026-03-16";
const BIRDS = "prompt,answer\nPica pica,Magpie\nCorvus corax,Raven\nApus apus,Swift\nBubo bubo,Eagle owl\n";

const retitle = (title) => ({ action: "set_site", values: { title } });
const listOf = (name, hints) => ({ file: { name, hints } });

async function open(t, site) {
  const server = await startStudio(t, site);
  return signIn(server, server.link);
}

test("a folder that isn't there becomes the site that `init` makes, playable at once", async (t) => {
  const site = { dir: join(temporaryFolder(), "new") };
  const editor = await open(t, site);
  const { begun, problems, trouble } = await editor.get("api/site");
  assert.deepEqual({ begun, problems, trouble }, { begun: false, problems: [], trouble: null });
  assert.ok((await editor.get("api/shipped")).games.some(({ game }) => game === "word"));

  const file = { list: listOf("birds.csv"), uploads: [await editor.upload("birds.csv", BIRDS)] };
  const { columns } = await editor.post("api/layout", file);
  assert.deepEqual(
    columns.map((column) => column.used_as),
    ["prompt", "answer"],
  );
  const beginning = { ...file, title: "Birds", language: "pt-PT" };
  assert.equal((await editor.post("api/begin", { ...beginning, dry_run: true })).report.count, 4);
  assert.deepEqual(filesOf(site), {});

  const { games } = await editor.post("api/begin", beginning);
  assert.deepEqual(games, [{ game: "birds", kind: "quiz", title: "Birds" }]);
  assert.equal((await editor.get(`/birds/${TODAY}/puzzle.json`)).number, 2);
  assert.equal((await editor.get("/api/v1/health")).status, "ok");
  assert.equal((await editor.send("POST", "api/begin", beginning)).code, "problems");

  const [twin, list] = [{ dir: temporaryFolder() }, join(temporaryFolder(), "birds.csv")];
  writeFileSync(list, BIRDS);
  const [, seed] = /^seed = "(\w{32})"$/m.exec(filesOf(site)["content/site.toml"]);
  const flags = ["--title", "Birds", "--language", "pt-PT", "--seed", seed, "--today", TODAY];
  await almanac("init", twin.dir, "--from", list, ...flags);
  assert.deepEqual(filesOf(site), filesOf(twin));
});

test("on a locked site", async (t) => {
  const site = smallSite();
  await site.run("lock");
  const editor = await open(t, site);
  const summary = async (date) =>
    (await editor.get(`api/calendar?from=${date}&to=${date}`)).games[1].days[0].summary;

  await t.test(
    "a draft names the days and writes nothing, a save writes it, and it can be undone",
    async () => {
      const [before, dealt] = [filesOf(site), await summary(COMING)];
      const [chosen] = (await editor.get(`api/games/word/stand-ins?date=${COMING}`)).entries;
      const edit = { action: "veto", game: "word", date: COMING, with: chosen };
      const { games, revision } = await editor.post("api/drafts", { edit });
      const day = { date: COMING, difference: "puzzle", released: false, locked: false };
      const days = [{ ...day, before: dealt, after: chosen }];
      assert.deepEqual(games, [{ game: "word", days }]);
      assert.deepEqual(filesOf(site), before);

      const saved = await editor.post("api/changes", { edit, revision });
      assert.equal(await summary(COMING), chosen);
      const [{ number, action }] = (await editor.get("api/changes")).changes;
      assert.equal(action, "veto");
      assert.equal((await editor.get(`api/changes/${number}`)).files[0].path, "content/word/vetoes.toml");
      await editor.post("api/changes", {
        edit: { action: "undo", change: number },
        revision: saved.revision,
      });
      assert.deepEqual([filesOf(site), await summary(COMING)], [before, dealt]);
    },
  );

  await t.test("a released day changes only when that is confirmed", async () => {
    const before = filesOf(site);
    const edit = { action: "correct", game: "capitals", entry: "Peru", cells: { answer: "Lima|Lima City" } };
    assert.ok((await editor.post("api/drafts", { edit })).needs_confirmation);
    assert.equal((await editor.change(edit)).code, "released");
    const veto = await editor.change({ action: "veto", game: "word", date: TODAY }, { confirmed: true });
    assert.match(veto.json.error.problems[0].cause, /released/);
    assert.deepEqual(filesOf(site), before);
    await editor.save(edit, { confirmed: true });
    const { entries } = await editor.get("api/games/capitals/entries?search=peru");
    assert.equal(entries[0].cells.answer, "Lima|Lima City");
  });

  await t.test("a save from a stale page is refused, and the command's work stays", async () => {
    const { revision } = await editor.get("api/site");
    await site.run("veto", "word", COMING);
    const before = filesOf(site);
    assert.equal((await editor.change(retitle("Stale"), { revision })).code, "stale");
    assert.equal((await editor.change(retitle("Blind"), { revision: undefined })).code, "bad_request");
    assert.deepEqual(filesOf(site), before);
    const { games } = await editor.get(`api/calendar?from=${COMING}&to=${COMING}`);
    assert.ok(games[1].days[0].vetoed);
  });

  await t.test("a save that waits for a command's turn is judged by what the command left", async (t) => {
    const { revision } = await editor.get("api/site");
    // It holds the site as a command does, writes when it is told to, and ends.
    const script = 'echo holding; read go; echo "# theirs" >> content/site.toml';
    const command = spawn("flock", [".", "sh", "-c", script], { cwd: site.dir });
    t.after(() => command.stdin.destroy());
    await once(command.stdout, "data");
    const saving = editor.send("POST", "api/changes", { edit: retitle("Racing"), revision });
    assert.equal((await editor.get("api/site")).revision, revision, "reading goes on meanwhile");
    command.stdin.end("go\n");
    assert.equal((await saving).code, "stale");
    assert.match(site.read("content/site.toml"), /title = "Tests"\n[^]*# theirs\n$/);
  });

  await t.test("of several saves from one revision, one is made", async () => {
    const { revision } = await editor.get("api/site");
    const titles = ["One", "Two", "Three", "Four"];
    const answers = await Promise.all(titles.map((title) => editor.change(retitle(title), { revision })));
    assert.deepEqual(answers.map(({ code }) => code ?? "saved").sort(), ["saved", "stale", "stale", "stale"]);
    const title = titles[answers.findIndex(({ status }) => status === 200)];
    assert.match(site.read("content/site.toml"), new RegExp(`^# Our settings\ntitle = "${title}"\n`));
  });

  await t.test("a request that is malformed is told why, as JSON", async () => {
    for (const [method, path, body, cause] of [
      ["POST", "api/drafts", Buffer.from("{"), /EOF/],
      ["POST", "api/drafts", { edit: { action: "write_template" } }, /unknown variant `write_template`/],
      ["GET", "api/calendar?from=soon&to=later", undefined, /from/],
      ["GET", "api/calendar?from=2026-03-01&to=2027-03-01", undefined, /1 to 92 days/],
      ["GET", "api/usage?days=0", undefined, /days/],
    ]) {
      const { status, json } = await editor.send(method, path, body);
      assert.deepEqual([status, json.error.code], [400, "bad_request"], path);
      assert.match(json.error.message, cause);
    }
  });
});

test("uploads", async (t) => {
  const site = smallSite();
  const editor = await open(t, site);
  const attach = async (column, name, bytes) => {
    const edit = {
      action: "correct",
      game: "capitals",
      entry: "Fiji",
      cells: { [column]: name, alt: "Fiji" },
    };
    return editor.change(edit, { uploads: [await editor.upload(name, bytes)], confirmed: true });
  };
  const added = (before) => Object.keys(filesOf(site)).filter((path) => !(path in before));

  await t.test("have limits, as every body has", async () => {
    const status = async (path, size) => (await editor.send("POST", path, Buffer.alloc(size, " "))).status;
    assert.equal(await status("api/uploads?name=a.csv", 16 << 20), 200);
    assert.equal(await status("api/uploads?name=a.csv", (16 << 20) + 1), 413);
    assert.equal(await status("api/drafts", (4 << 20) + 1), 413);
    assert.equal(await status("session", 1025), 413);
    assert.equal((await editor.change(retitle("Lost"), { uploads: ["forgotten"] })).code, "upload_gone");
  });

  await t.test("stay in the game's own folder, whatever they are called", async () => {
    const before = filesOf(site);
    assert.equal((await attach("picture", "../../../templates/flag.png", png(4, 4))).status, 200);
    assert.equal((await attach("audio", "..\\..\\anthem.wav", wav(1))).status, 200);
    const media = ["anthem.wav", "flag.png"].map((name) => `content/capitals/media/${name}`);
    assert.deepEqual(added(before).sort(), ["content/capitals/fixes.toml", ...media]);

    const path = "api/games/capitals/media?name=";
    const { headers, bytes } = await editor.send("GET", path + "flag.png");
    assert.deepEqual([headers["content-type"], bytes], ["image/png", png(4, 4)]);
    const part = await editor.send("GET", path + "anthem.wav", undefined, { range: "bytes=0-3" });
    assert.deepEqual([part.status, part.text], [206, "RIFF"]);
    assert.equal((await editor.send("GET", path + "../game.toml")).status, 404);
  });

  await t.test("can't name a file of the server's, or a place outside content/", async () => {
    const outside = join(temporaryFolder(), "private.png");
    writeFileSync(outside, png(3, 3));
    const before = filesOf(site);
    const uploads = [await editor.upload("a.txt", "lemon\n")];
    for (const edit of [
      { action: "correct", game: "capitals", entry: "Peru", cells: { picture: outside, alt: "Theirs" } },
      { action: "add", game: "capitals", list: { rows: [{ prompt: "?", answer: "!", picture: outside }] } },
      { action: "add", game: "word", list: listOf("a.txt", { guesses: outside }) },
      { action: "add", game: "word", list: listOf(join(site.dir, "content/word/answers/2026-03-01.txt")) },
      { action: "set_site", values: { "look.logo": outside } },
      { action: "set_site", values: { "csp.script-src": ["https://elsewhere.example"] } },
      { action: "page", page: "../../templates/slots/head", text: "Hello" },
      { action: "new_game", game: "../templates", kind: "reverse" },
      { action: "note", game: "../word", date: FUTURE.date, headline: "Hello" },
    ]) {
      const { code } = await editor.change(edit, { uploads, confirmed: true });
      assert.ok(["problems", "bad_request"].includes(code), `${code} for ${JSON.stringify(edit)}`);
    }
    assert.deepEqual(filesOf(site), before);
  });

  await t.test("bring no script to the site's origin", async () => {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">
      <script>alert(2)</script><a href="javascript:alert(3)"><circle r="4"/></a></svg>`;
    const logo = async (name, text) =>
      editor.change(
        { action: "set_site", values: { "look.logo": name } },
        { uploads: [await editor.upload(name, text)] },
      );
    assert.equal((await logo("logo.svg", drawing)).status, 200);
    assert.equal((await attach("picture", "map.svg", drawing)).status, 200);
    const drawings = Object.entries(filesOf(site)).filter(([path]) => path.endsWith(".svg"));
    assert.equal(drawings.length, 2);
    for (const [path, text] of drawings)
      assert.ok(text.includes("<circle") && !/onload|script/.test(text), path);

    const before = filesOf(site);
    for (const name of ["logo.html", "logo.png", "sw.js"])
      assert.equal((await logo(name, "<script>alert(1)</script>")).code, "problems", name);
    for (const text of [
      "<script src='/a.js'></script>",
      "<img src=x onerror=alert(1)>",
      "[Go](javascript:alert(1))",
    ]) {
      assert.equal((await editor.change({ action: "page", page: "about", text })).code, "problems", text);
      const note = { action: "note", game: "word", date: FUTURE.date, note: text };
      assert.equal((await editor.change(note)).code, "problems", text);
    }
    assert.deepEqual(filesOf(site), before);
  });
});
