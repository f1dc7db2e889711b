// The two ways in which a site reaches a browser.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { TODAY } from "./dates.js";
import { temporaryFolder } from "./folders.js";
import { BIN, startProgram } from "./programs.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wav": "audio/wav",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
};

/** Every page is tested under a policy that allows nothing inline. The function may be on another local port. */
const POLICY =
  "default-src 'self'; connect-src 'self' http://127.0.0.1:*; object-src 'none'; base-uri 'none'";

/** Has a server listen on a free port of 127.0.0.1, and gives its origin. It doesn't keep the process alive. */
export async function listen(server) {
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A plain static server that gzips, under a sub-path. `log` lists its answers as {path, status, bytes}; while `down`
 * is set it drops every connection. It lacks the paths that `withholds` picks, and gives what is not an asset
 * `cacheControl`.
 */
export async function serveFolder(folder, prefix = "/puzzles/") {
  const handle = { log: [], down: false, withholds: () => false, cacheControl: "no-cache" };
  const server = createServer(async (request, response) => {
    if (handle.down) return request.socket.destroy();
    const path = normalize(decodeURIComponent(new URL(request.url, handle.url).pathname));
    const name = path.slice(prefix.length) + (path.endsWith("/") ? "index.html" : "");
    const read = (name) => readFile(join(folder, name)).catch(() => null);
    const found = path.startsWith(prefix) && !handle.withholds(path) ? await read(name) : null;
    const content = found ?? (await read("404.html")) ?? "";
    // A browser takes no encoding for a sound.
    const gzipped = request.headers["accept-encoding"]?.includes("gzip");
    const body = gzipped ? gzipSync(content) : content;
    const status = found ? 200 : 404;
    handle.log.push({ path, status, bytes: body.length });
    response.writeHead(status, {
      "content-type": TYPES[found ? extname(name) : ".html"] ?? "application/octet-stream",
      ...(gzipped ? { "content-encoding": "gzip" } : { "content-length": body.length }),
      "content-security-policy": POLICY,
      "cache-control":
        found && name.startsWith("assets/") ? "max-age=31536000, immutable" : handle.cacheControl,
    });
    response.end(body);
  });
  handle.url = (await listen(server)) + prefix;
  return handle;
}

/** Takes a server from `serveFolder` down until the test `t` ends. */
export function takeDown(t, server) {
  server.down = true;
  t.after(() => (server.down = false));
}

/** Runs `almanac serve` on a site until the test `t` ends or `stop` is called. `url` ends in a slash. */
export async function startServe(
  t,
  site,
  { today = TODAY, data = temporaryFolder(), port = 0, args = ["--rate-limit", "0"] } = {},
) {
  const flags = ["--site", site.dir, "--port", port, "--data", data, "--today", today, ...args];
  const server = startProgram(t, [BIN, "serve", ...flags]);
  const [url, taken] = await server.prints(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return Object.assign(server, { url, port: Number(taken), data });
}
