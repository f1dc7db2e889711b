// What can be known of the stack and the workflows without AWS or GitHub.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { tokenizer } from "acorn";
import { parse } from "yaml";
import { STACK_HEADERS } from "./harness/cdn.js";
import { SOURCE, fromFields, loadEdge, viewerRequest } from "./harness/edge.js";
import { ROOT, awsEnvironment, read, run, tool } from "./harness/project.js";
import { stack } from "./harness/stack.js";

test("cfn-lint finds nothing in the template", async () => {
  const args = ["infra/template.yaml", "--include-checks", "I", "--regions", "us-east-1", "eu-west-1"];
  assert.equal(
    await run(await tool("cfn-lint"), args, { cwd: ROOT, env: awsEnvironment("http://127.0.0.1:0") }),
    "",
  );
});

test("actionlint finds nothing in the project's workflows or a site's", async () => {
  const own = readdirSync(join(ROOT, ".github/workflows")).map((name) => `.github/workflows/${name}`);
  // GitHub has had this key since May 2026, and actionlint 1.7.12 is older. The next test checks its value.
  const args = ["-ignore", '^unexpected key "queue" for "concurrency" section', "infra/site/publish.yml"];
  assert.equal(await run(await tool("actionlint"), [...args, ...own], { cwd: ROOT }), "");
});

test("a site's runs wait their turn, and none cancels another", () => {
  assert.deepEqual(parse(read("infra/site/publish.yml")).concurrency, { group: "publish", queue: "max" });
});

test("GitHub runs every check on each change, and builds the function as a release does", () => {
  const [ci, release] = ["ci", "release"].map((name) => parse(read(`.github/workflows/${name}.yml`)).jobs);
  assert.ok(ci.test.steps.some((step) => step.run === ".ci/run"));
  assert.deepEqual([ci.lambda, release.lambda], Array(2).fill({ uses: "./.github/workflows/lambda.yml" }));
});

test("the function is built with the Zig that the manual names", async () => {
  const python = join(dirname(await tool("cargo-lambda")), "python3");
  const version = await run(python, ["-m", "ziglang", "version"]);
  assert.equal(/ziglang==(\S+)/.exec(read("docs/aws.md"))[1], version);
});

test("a match's polling has a route and a limit of its own", () => {
  const { Api, Function } = stack.Resources;
  const routes = Object.values(Function.Properties.Events).map(
    ({ Properties: p }) => `${p.Method} ${p.Path}`,
  );
  const polled = Object.keys(parse(read("function/openapi.yaml")).paths).find((path) =>
    /\/version$/.test(path),
  );
  const route = `GET /api/v1${polled}`;
  assert.ok(routes.includes(route), route);
  assert.deepEqual(Api.Properties.RouteSettings, {
    [route]: { ThrottlingRateLimit: "PollsPerSecond", ThrottlingBurstLimit: "PollsPerSecond" },
  });
});

test("the table is warmed only on request, and never to less than it starts with", () => {
  const { Default, AllowedPattern } = stack.Parameters.WarmThroughput;
  const allowed = ["", "0", "3999", "4000", "10000", "many"].filter((text) => text.match(AllowedPattern));
  assert.deepEqual([Default, allowed], ["", ["", "4000", "10000"]]);
  assert.deepEqual(stack.Resources.Table.Properties.WarmThroughput, [
    "WarmsTable",
    { WriteUnitsPerSecond: "WarmThroughput" },
    "AWS::NoValue",
  ]);
});

test("the template holds edge.js, within CloudFront's limit", () => {
  const code = stack.Resources.Edge.Properties.FunctionCode;
  const tokens = (text) =>
    [...tokenizer(text, { ecmaVersion: 2017 })].map(({ start, end }) => text.slice(start, end));
  assert.deepEqual(tokens(code), tokens(SOURCE), "run infra/embed-edge");
  assert.ok(Buffer.byteLength(code) < 10000);
});

test("the edge's own answers have the headers that the stack gives all others", () => {
  const { StrictTransportSecurity } =
    stack.Resources.SecurityHeaders.Properties.ResponseHeadersPolicyConfig.SecurityHeadersConfig;
  const tls = { "strict-transport-security": `max-age=${StrictTransportSecurity.AccessControlMaxAgeSec}` };
  for (const path of ["/word", "/word/9999-01-01/"]) {
    const headers = fromFields(loadEdge(Date.now)(viewerRequest(path)).headers);
    assert.deepEqual(headers, { ...headers, ...STACK_HEADERS, ...tls }, path);
  }
});

test("CloudFront keeps none of the API's faults, which it would for ten seconds", () => {
  const { CustomErrorResponses } = stack.Resources.Distribution.Properties.DistributionConfig;
  for (const status of [404, 500, 502, 503, 504])
    assert.equal(
      CustomErrorResponses.find(({ ErrorCode }) => ErrorCode === status)?.ErrorCachingMinTTL,
      0,
      `${status}`,
    );
});

test("every alarm has a span that CloudWatch accepts, and none waits on a gap in its data", () => {
  const [hour, day] = [3600, 86400];
  const alarms = Object.entries(stack.Resources).filter(([, { Type }]) => Type === "AWS::CloudWatch::Alarm");
  assert.ok(alarms.length > 0);
  for (const [name, { Properties: alarm }] of alarms) {
    const [{ Expression } = {}, { MetricStat } = {}] = alarm.Metrics ?? [];
    const { Period, Metric: { Namespace } = alarm } = MetricStat ?? alarm;
    assert.ok(Period * alarm.EvaluationPeriods <= (Period < hour ? day : 7 * day), name);
    if (alarm.TreatMissingData === "breaching" || Namespace === "AWS/DynamoDB")
      assert.match(Expression ?? "", /^FILL\(\w+, 0\)$/, name);
  }
});

test("publishing is missed after two days, by the manifest that each day's publish writes", () => {
  const { Publishes, PublishingStopped } = stack.Resources;
  const { Metrics, EvaluationPeriods } = PublishingStopped.Properties;
  assert.equal(Metrics[1].MetricStat.Period * EvaluationPeriods, 2 * 86400);
  const [, manifest] = /const MANIFEST: &str = "(.*)"/.exec(read("generator/src/bucket/mod.rs"));
  assert.deepEqual(Publishes.Properties.EventPattern.detail.object.key, [manifest]);
});

test("no role may act on everything, scan the table or destroy a backup", () => {
  const roles = Object.values(stack.Resources).filter(({ Type }) => Type === "AWS::IAM::Role");
  const statements = roles.flatMap((role) =>
    role.Properties.Policies.flatMap((p) => p.PolicyDocument.Statement),
  );
  assert.equal(roles.length, 2);
  for (const { Action, Resource } of statements) {
    assert.doesNotMatch(String(Action), /\*|Scan|DeleteObjectVersion/);
    assert.ok(![Resource].flat().includes("*"));
  }
});

test("the function's role has just the DynamoDB actions that its store calls", () => {
  const folder = "function/src/store/dynamo";
  // Scanning is a trait of its own, for the commands. The API is given only a `Store`.
  assert.deepEqual(read(`${folder}/scan.rs`).match(/^impl .*/gm), ["impl Scan for Dynamo {"]);
  const source = readdirSync(join(ROOT, folder))
    .filter((name) => name !== "scan.rs")
    .map((name) => read(`${folder}/${name}`))
    .join("");
  const calls = source.matchAll(/\.(query|scan|describe_\w+|(?:batch_\w+|get|put|update|delete)_item)\(\)/g);
  const parts = source.matchAll(/\b(ConditionCheck|Put|Update|Delete)::builder/g);
  const needed = [
    ...[...calls].map(([, name]) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())),
    // A transaction needs the action of each of its parts.
    ...[...parts].map(([, name]) => `${name}Item`),
  ];
  const [{ Action }] = stack.Resources.FunctionRole.Properties.Policies[0].PolicyDocument.Statement;
  assert.deepEqual(
    Action,
    [...new Set(needed)].sort().map((name) => `dynamodb:${name}`),
  );
});

test("the API never answers 403, which the distribution would turn into the 404 page", () => {
  const operations = Object.values(parse(read("function/openapi.yaml")).paths).flatMap(Object.values);
  const statuses = operations.flatMap((operation) => Object.keys(operation.responses ?? {}));
  assert.ok(statuses.includes("404") && !statuses.includes("403"));
});
