// Real servers on loopback, each until its test ends.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { startProgram } from "../../browser/harness/programs.js";
import { listen } from "../../browser/harness/servers.js";
import { temporaryFolder } from "../../browser/harness/site.js";
import { PATIENCE } from "../../browser/harness/waiting.js";
import { CREDENTIALS, awsEnvironment, tool } from "./project.js";

export async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  await once(server.close(), "close");
  return port;
}

/** Rejects while nothing listens. For a server to which any request would mean something. */
export async function isListening(port) {
  const socket = connect(Number(port), "127.0.0.1");
  await once(socket, "connect");
  return socket.destroy();
}

/** Starts a program, and waits until `ready` gives something true. */
export async function start(t, program, args, env, ready = () => true) {
  const started = startProgram(t, [program, ...args], { env, cwd: temporaryFolder() });
  await once(started.child, "spawn");
  const deadline = Date.now() + 2 * PATIENCE;
  while (!(await Promise.resolve(ready()).catch(() => false))) {
    const isStarting = started.child.exitCode === null && Date.now() < deadline;
    if (!isStarting) {
      // Its last words, which may say that its port was in use, come after its exit.
      await started.stop("SIGKILL");
      assert.fail(`${program} did not start:\n${started.printed}${started.log}`);
    }
    await pause(50);
  }
}

/**
 * Calls `launch` with a free port, and gives the port. These servers can't be given port 0, and another process can
 * take a free one first, so there are several tries.
 */
export async function onFreePort(launch) {
  for (let tries = 1; ; tries++) {
    const port = await freePort();
    try {
      await launch(port);
      return port;
    } catch (error) {
      if (tries === 5 || !/in use/i.test(error.message)) throw error;
    }
  }
}

/** A private bucket on a MinIO server. `fetch` signs a request for a path in it. */
export async function startBucket(t) {
  const client = new AwsClient({ ...CREDENTIALS, service: "s3", retries: 0 });
  const request = (port, path, options) => client.fetch(`http://127.0.0.1:${port}/site${path}`, options);
  const [minio, home] = [await tool("minio"), temporaryFolder()];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MINIO_ROOT_USER: CREDENTIALS.accessKeyId,
    MINIO_ROOT_PASSWORD: CREDENTIALS.secretAccessKey,
    MINIO_BROWSER: "off",
    MINIO_CALLHOME_ENABLE: "off",
    MINIO_UPDATE: "off",
  };
  const port = await onFreePort((port) => {
    const args = ["server", "--quiet", "--address", `127.0.0.1:${port}`, `${home}/data`];
    return start(t, minio, args, env, async () => (await request(port, "", { method: "PUT" })).ok);
  });
  return {
    target: "s3://site",
    env: awsEnvironment(`http://127.0.0.1:${port}`),
    fetch: (path, options) => request(port, path, options),
    /** When each object was last written, by key. */
    async list() {
      const listing = await (await request(port, "?list-type=2")).text();
      assert.match(listing, /<IsTruncated>false/);
      const objects = listing.matchAll(/<Key>(.*?)<\/Key><LastModified>(.*?)</g);
      return Object.fromEntries([...objects].map(([, key, written]) => [key, written]));
    },
  };
}
