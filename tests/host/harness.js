// `almanac host` as a process, and requests to it that no client tidies.
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { environment, startProgram, tool } from "../browser/harness/programs.js";
import { BIN, temporaryFolder } from "../browser/harness/site.js";

/**
 * Runs `almanac host` on a free port of 127.0.0.1 as `startProgram` does, or rejects with its log if it doesn't start.
 *
 * With no `today` it follows the clock. `under` is a command that execs it, such as ["prlimit", "--nofile=256"], and
 * `stderr` a file descriptor for its log. `url` ends in a slash.
 */
export async function startHost(
  t,
  site,
  { today, data = temporaryFolder(), port = 0, args = [], env = {}, under = [], stderr = "pipe" } = {},
) {
  const flags = ["--site", site.dir, "--data", data, "--listen", `127.0.0.1:${port}`, ...args];
  const command = [...under, BIN, "host", ...flags, ...(today ? ["--today", today] : [])];
  const host = startProgram(t, command, { env: environment(env), stderr });
  // libfaketime clears these away only when its process exits by itself.
  const leftovers = ["faketime_shm_", "sem.faketime_sem_"].map((name) => `/dev/shm/${name}${host.pid}`);
  if (env.LD_PRELOAD) host.child.on("exit", () => leftovers.forEach((file) => rmSync(file, { force: true })));
  const [, address, taken] = await host.prints(/^Serving .* on (127\.0\.0\.1:(\d+))\n/m);
  return Object.assign(host, { url: `http://${address}/`, port: Number(taken), data });
}

/** Sends a path as it is spelled, on a new connection, and gives the body as it came. Options go to `http.request`. */
export async function ask({ port }, path, headers = {}, options = {}) {
  const sent = request({ host: "127.0.0.1", port, path, headers, agent: false, ...options }).end();
  const [response] = await once(sent, "response");
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}

/** A bare connection that has sent `text`. `heard` is all that has come back. */
export async function open({ port }, text) {
  const connection = { socket: connect(port, "127.0.0.1"), heard: "" };
  await once(connection.socket, "connect");
  // The server may close it while it is being written to.
  connection.socket.on("error", () => {}).on("data", (chunk) => (connection.heard += chunk));
  connection.socket.write(text);
  return connection;
}

/** An `env` in which a host reads the time, as libfaketime spells it, from a file that `set` rewrites. */
export async function fakeClock(time) {
  const file = join(temporaryFolder(), "clock");
  const set = (time) => {
    writeFileSync(file + ".next", time);
    renameSync(file + ".next", file);
  };
  set(time);
  const env = {
    LD_PRELOAD: await tool("faketime"),
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
    NO_FAKE_STAT: "1",
    TZ: "UTC",
  };
  return { env, set };
}
