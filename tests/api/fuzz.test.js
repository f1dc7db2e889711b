// Requests made up from openapi.yaml get only the answers that it describes. FUZZ_EXAMPLES and FUZZ_SEED make a
// longer or another run.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, makeSite, temporaryFolder } from "../browser/harness/site.js";
import { ROOT, run, tool } from "../publish/harness/project.js";
import { call, keyOf, launch } from "./serve.js";

const { FUZZ_EXAMPLES = "8", FUZZ_SEED = "1" } = process.env;

const CHECKS = [
  "not_a_server_error",
  "status_code_conformance",
  "content_type_conformance",
  "response_schema_conformance",
  "negative_data_rejection",
  "ignored_auth",
];

/** Most requests name a game, a day, a group and a match that exist, or they would get no further than a 404. */
const settings = (group, match) => `
[dictionaries]
game.values = ["word", "gender", "reverse"]
date.values = ["${TODAY}", "2026-03-01", "2026-03-12", "0000-01-01", "9999-12-31"]
month.values = ["2026-03"]
group.values = ["${group}"]
match.values = ["${match}"]
key.values = ["${keyOf(1)}", "${keyOf(2)}", "${keyOf(3)}"]

[parameters]
"path.game" = { dictionary = "game", probability = 0.8 }
"path.date" = { dictionary = "date", probability = 0.8 }
"path.month" = { dictionary = "month", probability = 0.8 }
"path.group" = { dictionary = "group", probability = 0.8 }
"path.match" = { dictionary = "match", probability = 0.8 }
"body.game" = { dictionary = "game", probability = 0.8 }
"body.date" = { dictionary = "date", probability = 0.8 }
"body.key" = { dictionary = "key", probability = 0.5 }
`;

test("fuzzing finds no fault and no answer that is not described", async (t) => {
  const site = await makeSite({ games: ["word", "gender", "reverse"] });
  const [cwd, server] = [temporaryFolder(), launch(t, site, temporaryFolder())];
  const api = await server.ready;
  const group = (await call(api, "/groups", 1, { name: "7B" })).json.id;
  const match = (await call(api, "/matches", 1, {})).json.id;
  assert.equal((await call(api, `/matches/${match}/players`, 4, {})).status, 200);
  await call(api, "/scores", 1, { game: "gender", date: TODAY, moves: await site.solution("gender") });
  writeFileSync(join(cwd, "schemathesis.toml"), settings(group, match));

  const fuzz = async (...filter) => {
    const flags = [
      ...["--url", api, "--header", `X-Player-Key: ${keyOf(1)}`, "--checks", CHECKS.join(), ...filter],
      ...["--phases", "fuzzing", "--max-examples", FUZZ_EXAMPLES, "--seed", FUZZ_SEED, "--no-color"],
      ...["--suppress-health-check", "all", "--generation-database", "none", "--request-timeout", "120"],
    ];
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd } };
    const report = await run(
      await tool("schemathesis"),
      ["run", `${ROOT}function/openapi.yaml`, ...flags],
      options,
    );
    assert.match(report, /\d+ generated, \d+ passed/);
    t.diagnostic(/\d+ generated.*/.exec(report)[0]);
  };
  // Deleting ends the player and the group, so it comes last.
  await fuzz("--exclude-method", "DELETE");
  await fuzz("--include-method", "DELETE");
  assert.doesNotMatch(server.log, /panicked|ERROR/);
});
