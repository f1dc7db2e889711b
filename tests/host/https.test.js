// `host --domain`, with a real certificate authority.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { connect as connectHttp2 } from "node:http2";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { connect } from "node:tls";
import { makeBoardsSite } from "../browser/boards/scene.js";
import { TODAY, openPlayer, until } from "../browser/harness.js";
import { stack } from "../publish/harness/stack.js";
import { invite, signInAndDraft } from "../studio/harness.js";
import { ask, fakeClock, startHost } from "./harness.js";
import { DOMAIN, startPebble } from "./peers.js";
import { playAndScore } from "./scene.js";

const site = await makeBoardsSite(["word"]);
const logged = (host, line) => until(() => host.log.includes(line), `"${line}"`);

/** A connection whose certificate has been checked against Pebble's root. */
async function shakeHands({ port, root }, protocol) {
  const socket = connect({
    host: "127.0.0.1",
    port,
    servername: DOMAIN,
    ca: root,
    ALPNProtocols: [protocol],
  });
  await once(socket, "secureConnect");
  assert.equal(socket.alpnProtocol, protocol);
  return socket;
}

async function serialNumber(pebble) {
  const socket = await shakeHands(pebble, "http/1.1");
  const { serialNumber } = socket.getPeerCertificate();
  socket.destroy();
  return serialNumber;
}

test("a site with a domain", async (t) => {
  const pebble = await startPebble(t);
  const host = await pebble.startHost(t, site, { today: TODAY, args: ["--studio"] });
  await logged(host, "got a new certificate");
  const first = await serialNumber(pebble);

  await t.test("is played and scored over HTTPS", async (t) => {
    // A browser can't be given another root for one profile. The other tests check the chain.
    const player = await openPlayer(t, host, { ignoreHTTPSErrors: true });
    await playAndScore(player);
    const protocol = () => performance.getEntriesByType("navigation")[0].nextHopProtocol;
    assert.equal(await player.page.evaluate(protocol), "h2");
  });

  await t.test("signs an editor in to its studio, with a Secure cookie", async (t) => {
    const { page, context } = await openPlayer(t, host, { ignoreHTTPSErrors: true, expected: [/favicon/] });
    const link = await invite(host);
    assert.ok(link.startsWith(`https://${DOMAIN}/.studio/sign-in#`), link);
    assert.equal(await signInAndDraft(page, host.url + ".studio/", link), 200);
    const [{ secure, path }] = await context.cookies();
    assert.deepEqual({ secure, path }, { secure: true, path: "/.studio" });
  });

  await t.test("names itself by the domain, and insists on HTTPS as the AWS stack does", async () => {
    const socket = await shakeHands(pebble, "h2");
    const session = connectHttp2(host.url, { createConnection: () => socket });
    const stream = session.request({ ":path": "/word/" });
    const [headers] = await once(stream, "response");
    assert.ok((await text(stream)).includes(`https://${DOMAIN}/word/`));
    session.close();
    const { SecurityHeadersConfig } = stack.Resources.SecurityHeaders.Properties.ResponseHeadersPolicyConfig;
    const seconds = SecurityHeadersConfig.StrictTransportSecurity.AccessControlMaxAgeSec;
    assert.equal(headers["strict-transport-security"], `max-age=${seconds}`);
    assert.equal(readFileSync(join(host.data, "address"), "utf8"), `https://${DOMAIN}/\n`);
  });

  await t.test("redirects plain HTTP to the domain, whatever host was named", async () => {
    for (const path of ["/", "/word/?a=1", "//elsewhere.example/", "/api/v1/health"]) {
      const { status, headers } = await ask(host.plain, path, { host: "elsewhere.example" });
      assert.deepEqual([status, headers.location], [308, `https://${DOMAIN}${path}`]);
    }
  });

  await t.test("keeps its certificate, in private, over a restart", async (t) => {
    assert.equal(statSync(join(host.data, "acme")).mode & 0o777, 0o700);
    assert.equal(await host.stop(), 0);
    const again = await pebble.startHost(t, site, { today: TODAY, data: host.data });
    await logged(again, "using the saved certificate");
    assert.equal(await serialNumber(pebble), first);
  });
});

test("a certificate is renewed as it ages", async (t) => {
  const host = await (await startPebble(t, 6)).startHost(t, site, { today: TODAY });
  await until(() => host.log.split("got a new certificate").length > 2);
});

test("a certificate is renewed after a long sleep, which no timer notices", async (t) => {
  const [pebble, { env, set }] = [await startPebble(t), await fakeClock("+0d")];
  const host = await pebble.startHost(t, site, { today: TODAY, env });
  await logged(host, "got a new certificate");
  const first = await serialNumber(pebble);
  set("+70d");
  await until(async () => (await serialNumber(pebble)) !== first);
});

test("an authority that can't be trusted is named in the log, and the server goes on", async (t) => {
  const { directory } = await startPebble(t);
  const args = ["--domain", DOMAIN, "--listen-http", "127.0.0.1:0", "--acme-directory", directory];
  const host = await startHost(t, site, { today: TODAY, args });
  await logged(host, `can't get or keep a certificate for ${DOMAIN} from ${directory}`);
  assert.equal(await host.stop(), 0);

  const root = ["--acme-root", join(site.dir, "content/site.toml")];
  await assert.rejects(
    startHost(t, site, { args: [...args, ...root] }),
    /--acme-root: it holds no certificate/,
  );
  await assert.rejects(startHost(t, site, { args: args.with(1, `https://${DOMAIN}`) }), /write only a name/);
});
