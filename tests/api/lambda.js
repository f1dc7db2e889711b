// The real `bootstrap` on a table, under the Lambda runtime emulator.
import { startLambda } from "../publish/harness/function.js";
import { awsEnvironment } from "../publish/harness/project.js";

/** Serves the table `scores` at `endpoint` for the site built in `folder`. Gives a `fetch` that takes a path. */
export async function serveTable(t, endpoint, folder, time) {
  const settings = {
    ALMANAC_SITE: folder,
    ALMANAC_TABLE: "scores",
    ALMANAC_RATE_LIMIT: "0",
    ALMANAC_BOARD_LAG: "0",
  };
  const invoke = await startLambda(t, { ...awsEnvironment(endpoint), ...settings }, time);
  return async (url, request) => {
    const { statusCode, body } = await invoke({ url, ...request });
    return new Response(body.length ? body : null, { status: statusCode });
  };
}
