// The real `bootstrap` under the Lambda runtime emulator, set up from the stack's template.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AwsClient } from "aws4fetch";
import { BIN, temporaryFolder } from "../../browser/harness/site.js";
import { CREDENTIALS, awsEnvironment, tool } from "./project.js";
import { isListening, onFreePort, start } from "./servers.js";
import { stack } from "./stack.js";

export const BOOTSTRAP = join(dirname(BIN), "bootstrap");

/** Asks a DynamoDB server for one operation, such as "PutItem". */
export const askDynamo = (endpoint, operation, body) =>
  new AwsClient({ ...CREDENTIALS, service: "dynamodb", retries: 0 }).fetch(endpoint, {
    headers: {
      "content-type": "application/x-amz-json-1.0",
      "x-amz-target": `DynamoDB_20120810.${operation}`,
    },
    body: JSON.stringify(body),
  });

/** Starts a DynamoDB server with the template's table, and gives its address. */
export async function startTable(t, TableName) {
  const { AttributeDefinitions, BillingMode, KeySchema } = stack.Resources.Table.Properties;
  const create = (endpoint) =>
    askDynamo(endpoint, "CreateTable", { TableName, AttributeDefinitions, BillingMode, KeySchema });
  const dynoxide = await tool("dynoxide");
  const port = await onFreePort((port) => {
    const [flags, endpoint] = [["--host", "127.0.0.1", "--port", port], `http://127.0.0.1:${port}`];
    return start(t, dynoxide, flags, awsEnvironment(endpoint), async () => (await create(endpoint)).ok);
  });
  return `http://127.0.0.1:${port}`;
}

/** Starts the function with `env` and its clock at `time`, and gives what hands it a request as the gateway does. */
export async function startLambda(t, env, time) {
  // The emulator insists on a package, though it builds nothing.
  const manifest = join(temporaryFolder(), "Cargo.toml");
  writeFileSync(
    manifest,
    "package.name = 'bootstrap'\nbin = [{ name = 'bootstrap', path = 'main.rs' }]\n[workspace]",
  );
  const flags = ["lambda", "watch", "--only-lambda-apis", "--manifest-path", manifest, "-A", "127.0.0.1"];
  const cargoLambda = await tool("cargo-lambda");
  const port = await onFreePort((port) =>
    start(t, cargoLambda, [...flags, "-P", port], { ...process.env, ...env }, () => isListening(port)),
  );
  const emulator = `http://127.0.0.1:${port}`;
  await start(t, BOOTSTRAP, [], {
    ...env,
    ALMANAC_NOW: time,
    AWS_LAMBDA_RUNTIME_API: `${emulator}/.rt/_`,
    AWS_LAMBDA_FUNCTION_NAME: "_",
    AWS_LAMBDA_FUNCTION_MEMORY_SIZE: "256",
    AWS_LAMBDA_FUNCTION_VERSION: "1",
  });

  return async ({ method, url, headers, body = "" }) => {
    const [path, query = ""] = url.split("?");
    const http = { method, path, protocol: "HTTP/1.1", sourceIp: "127.0.0.1" };
    const event = {
      version: "2.0",
      routeKey: "ANY /api/{proxy+}",
      rawPath: path,
      rawQueryString: query,
      headers: { ...headers, host: "127.0.0.1" },
      requestContext: { http, stage: "$default", timeEpoch: Date.parse(time) },
      body: Buffer.from(body).toString("base64"),
      isBase64Encoded: true,
    };
    const invocation = { method: "POST", body: JSON.stringify(event) };
    const reply = await (await fetch(`${emulator}/2015-03-31/functions/_/invocations`, invocation)).json();
    return { ...reply, body: Buffer.from(reply.body ?? "", reply.isBase64Encoded ? "base64" : "utf8") };
  };
}

/** Starts the function on `bucket` with its clock at `time`, and gives what the CDN calls for /api/. */
export async function startFunction(t, bucket, time) {
  const settings = {
    ALMANAC_SITE: bucket.target,
    ALMANAC_TABLE: "scores",
    ALMANAC_RATE_LIMIT: "",
    ALMANAC_ORIGIN_SECRET: "origin",
  };
  assert.deepEqual(
    Object.keys(settings),
    Object.keys(stack.Resources.Function.Properties.Environment.Variables),
  );
  const table = await startTable(t, settings.ALMANAC_TABLE);

  const invoke = await startLambda(t, { ...bucket.env, ...settings, AWS_ENDPOINT_URL_DYNAMODB: table }, time);

  const { ApiCache, ApiRequests } = stack.Resources;
  const forwarded = [
    ...ApiCache.Properties.CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin.HeadersConfig.Headers,
    ...ApiRequests.Properties.OriginRequestPolicyConfig.HeadersConfig.Headers,
  ].map((name) => name.toLowerCase());

  return (request, body) => {
    const sent = { ...request.headers, "cloudfront-viewer-address": "127.0.0.1:1" };
    const headers = Object.fromEntries(Object.entries(sent).filter(([name]) => forwarded.includes(name)));
    headers["x-origin-secret"] = settings.ALMANAC_ORIGIN_SECRET;
    return invoke({ method: request.method, url: request.url, headers, body });
  };
}
