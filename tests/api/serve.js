// `almanac serve` as a process that a test can kill or starve, and calls to its API.
import { startProgram } from "../browser/harness/programs.js";
import { BIN, TODAY } from "../browser/harness/site.js";

/** Starts it at once. `ready` gives the API's address, or null if the process ends first. */
export function launch(t, site, data, rateLimit = 0, today = TODAY) {
  const flags = [
    "--site",
    site.dir,
    "--data",
    data,
    "--today",
    today,
    "--port",
    0,
    "--rate-limit",
    rateLimit,
  ];
  // With this signal ignored, a limit on the size of files fails a write as a full disk does.
  const server = startProgram(t, ["sh", "-c", `trap '' XFSZ; exec "$@"`, "sh", BIN, "serve", ...flags]);
  const ready = server.prints(/(http:\S+\/)\s/).then(
    ([, url]) => url + "api/v1",
    () => null,
  );
  return Object.assign(server, { ready, kill: () => server.stop("SIGKILL") });
}

export const keyOf = (player) => player.toString(16).padStart(32, "0");

/** Gives the status and the JSON of the answer. With a `body` it is a POST. */
export async function call(api, path, player = 0, body = undefined) {
  const headers = { "x-player-key": keyOf(player), "content-type": "application/json" };
  const response = await fetch(api + path, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, json: response.status === 204 ? null : await response.json() };
}
