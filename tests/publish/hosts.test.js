// `almanac serve`, and a published bucket behind the edge function, must give a browser the same answers.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, listen, makeSite, openPlayer, startServe, temporaryFolder } from "../browser/harness.js";
import { STACK_HEADERS, rawGet, startCdn } from "./harness/cdn.js";
import { SOURCE, loadEdge, toFields, viewerRequest } from "./harness/edge.js";
import { read, run, tool } from "./harness/project.js";
import { startBucket } from "./harness/servers.js";

const { today, embargoed, files, redirects, missing } = JSON.parse(read("tests/publish/paths.json"));
const noon = `${today}T12:00:00Z`;
const everyPath = [
  ...Object.values(embargoed).flat(),
  ...Object.keys({ ...files, ...redirects }),
  ...missing,
];

/** Another origin, with a counter's script and a page that frames the address in its query. */
function startOutsider() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const isScript = pathname === "/count.js";
    response.writeHead(200, { "content-type": isScript ? "text/javascript" : "text/html" });
    response.end(
      isScript ? "window.counted = true;" : `<iframe src="${searchParams.get("frame") ?? ""}"></iframe>`,
    );
  });
  return listen(server);
}

test("both hosts of one site", async (t) => {
  const [friend, stranger] = [await startOutsider(), await startOutsider()];
  const site = await makeSite({
    games: ["word"],
    start: "2026-01-08",
    today,
    settings: { embed: [friend] },
    tables: `[csp]\nscript-src = ["${friend}"]`,
    files: {
      "static/pão doce+1.txt": "sweet bread",
      "static/.well-known/site-association": "associated",
      "templates/slots/head.html": `<script src="${friend}/count.js"></script>`,
      "templates/slots/header.html": "<p>The Evening Post</p>",
      "templates/slots/footer.html": "<p>Printed daily</p>",
    },
  });
  const bucket = await startBucket(t);
  const cdn = await startCdn(t, bucket, noon);
  const flags = ["--site", site.dir, "--today", today, "--base-url", cdn.url];
  await run(BIN, ["publish", bucket.target, ...flags], { env: bucket.env });
  const serve = await startServe(t, site, { today });
  const both = (path) => Promise.all([rawGet(cdn, path), rawGet(serve, path)]);
  const assertSame = ([first, second], names, path) =>
    names.forEach((name) => assert.equal(first.headers[name], second.headers[name], `${name} of ${path}`));

  await t.test("hold back a day that is built but not released, however it is spelled", async () => {
    assert.equal((await bucket.fetch("/word/2026-01-12/puzzle.json")).status, 200);
    for (const [date, paths] of Object.entries(embargoed)) {
      const opens = new Date(Date.parse(date) - 14 * 3600 * 1000);
      for (const path of paths) {
        const answers = await both(path);
        for (const { status, headers, body } of answers) {
          assert.equal(status, 404, path);
          assert.equal(headers["cache-control"], "no-store", path);
          assert.equal(headers["retry-after"], opens.toUTCString(), path);
          assert.ok(body.includes(`${date} opens at 10:00 UTC on ${opens.toISOString().slice(0, 10)}`), path);
        }
        assert.equal(answers[0].body, answers[1].body, path);
        assertSame(answers, ["content-type", "content-security-policy"], path);
      }
    }
    const { error } = JSON.parse((await rawGet(serve, "/word/2026-01-12/puzzle.json")).body);
    assert.deepEqual([error.code, error.opens], ["not_released", "2026-01-11T10:00:00Z"]);
  });

  await t.test("serve the same files, and add index.html", async () => {
    const edge = loadEdge(() => Date.parse(noon));
    for (const [path, file] of Object.entries(files)) {
      assert.equal(decodeURIComponent(edge(viewerRequest(path)).uri), "/" + file);
      const answers = await both(path);
      assert.deepEqual(
        answers.map(({ status }) => status),
        [200, 200],
        path,
      );
      assertSame(answers, ["content-type"], path);
      // Pages and games.json name their own host.
      if (!/\.html$|^games\.json$/.test(file))
        answers.forEach(({ body }) => assert.equal(body, readFileSync(join(site.out, file), "utf8"), path));
    }
  });

  await t.test("redirect to the one spelling of a page, with its query", async () => {
    for (const [path, to] of [...Object.entries(redirects), ["/word?a=1&a=%26&b=2", "/word/?a=1&a=%26&b=2"]])
      for (const { status, headers } of await both(path))
        assert.deepEqual([status, headers.location], [301, to], path);
  });

  await t.test("answer all else, the manifest included, with the site's 404 page", async () => {
    assert.equal((await bucket.fetch("/.almanac/manifest.json")).status, 200);
    for (const path of missing)
      for (const { status, body } of await both(path)) {
        assert.equal(status, 404, path);
        assert.match(body, /The Evening Post/, path);
      }
  });

  await t.test("send the same security headers, and a strict policy", async () => {
    for (const path of ["/", "/word/2026-01-10/puzzle.json", "/word/2026-01-12/", "/word", "/nothing/"])
      for (const { headers } of await both(path))
        for (const [name, value] of Object.entries(STACK_HEADERS))
          assert.equal(headers[name], value, `${name} of ${path}`);
    for (const { headers } of await both("/word/"))
      assert.equal(
        headers["content-security-policy"],
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; " +
          `script-src 'self' ${friend}; frame-ancestors 'self' ${friend}`,
      );
  });

  for (const [name, host] of Object.entries({ CloudFront: cdn, serve })) {
    await t.test(`${name} lets in the publisher's additions, and nothing else`, async (t) => {
      const expected = [/count\.js.* violates/, /inline script/, /frame-ancestors/, /404.*2026-01-12/];
      const { page, visit } = await openPlayer(t, host, {
        time: noon,
        origins: [friend, stranger],
        expected,
      });
      await visit("word/");
      await page.getByText("The Evening Post").waitFor();
      await page.getByText("Printed daily").waitFor();
      assert.equal(await page.evaluate(() => window.counted), true);
      await assert.rejects(page.addScriptTag({ url: `${stranger}/count.js` }));
      await page.addScriptTag({ content: "window.inline = true;" }).catch(() => {});
      assert.equal(await page.evaluate(() => window.inline), undefined);

      for (const [origin, isFramed] of [
        [friend, true],
        [stranger, false],
      ]) {
        await page.goto(`${origin}/?frame=${host.url}credits/`);
        assert.equal(await page.frames()[1].getByText("Printed daily").count(), Number(isFramed), origin);
      }

      await page.goto(`${host.url}word/2026-01-12/`);
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).maxWidth), "416px");
    });
  }
});

test("the edge opens a day at 10:00 UTC the day before, to the millisecond", () => {
  const at = (time) => loadEdge(() => Date.parse(time))(viewerRequest("/word/2027-01-01/"));
  assert.equal(at("2026-12-31T09:59:59.999Z").statusCode, 404);
  assert.equal(at("2026-12-31T10:00:00.000Z").uri, "/word/2027-01-01/index.html");
});

test("a 304 does not replace the policy that a browser has stored", () => {
  const headers = toFields({ "content-security-policy": "frame-ancestors 'self'", etag: "1" });
  const response = loadEdge(Date.now)({ ...viewerRequest("/"), response: { statusCode: 304, headers } });
  assert.deepEqual(Object.keys(response.headers), ["etag"]);
});

test("the edge function gives the same answers in njs as in Node", async () => {
  const events = [...everyPath, "/word?a=1&a=2"].map(viewerRequest);
  const script = join(temporaryFolder(), "edge.js");
  // One answer a line, because njs cuts a long line short.
  const main = `${JSON.stringify(events)}.forEach((event) => console.log(JSON.stringify(handler(event))));`;
  writeFileSync(script, `Date.now = () => ${Date.parse(noon)};\n${SOURCE}\n${main}`);
  const answers = (await run(await tool("njs"), [script])).split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(answers, events.map(loadEdge(() => Date.parse(noon))));
});
