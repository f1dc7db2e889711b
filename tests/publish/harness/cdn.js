// A stand-in for the stack's distribution: the real edge function, and the headers and error page of the template.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { listen } from "../../browser/harness/servers.js";
import { fromFields, loadEdge, toFields, viewerRequest } from "./edge.js";
import { stack } from "./stack.js";

const { SecurityHeadersConfig: security, CustomHeadersConfig: custom } =
  stack.Resources.SecurityHeaders.Properties.ResponseHeadersPolicyConfig;

/** What the response headers policy sets on every answer, TLS aside. */
export const STACK_HEADERS = {
  ...(security.ContentTypeOptions && { "x-content-type-options": "nosniff" }),
  "x-frame-options": security.FrameOptions.FrameOption,
  "referrer-policy": security.ReferrerPolicy.ReferrerPolicy,
  ...Object.fromEntries(custom.Items.map(({ Header, Value }) => [Header.toLowerCase(), Value])),
};

const errorPage = stack.Resources.Distribution.Properties.DistributionConfig.CustomErrorResponses.find(
  ({ ErrorCode }) => ErrorCode === 403,
);

const withStackHeaders = (headers) => ({
  "content-security-policy": security.ContentSecurityPolicy.ContentSecurityPolicy,
  ...headers,
  ...STACK_HEADERS,
});

/** Serves `bucket` until the test ends. Set `time` to move its clock, and `api` to a function of a request. */
export async function startCdn(t, bucket, time) {
  const cdn = { time };
  const edge = loadEdge(() => Date.parse(cdn.time));

  async function fromBucket(path) {
    const object = await bucket.fetch(path);
    const body = Buffer.from(await object.arrayBuffer());
    return { ok: object.ok, headers: withStackHeaders(Object.fromEntries(object.headers)), body };
  }

  async function answer(request) {
    if (request.url.startsWith("/api/") && cdn.api) return cdn.api(request, await buffer(request));
    const routed = edge(viewerRequest(request.url));
    // CloudFront promises the stack's headers only for what comes from its cache or an origin.
    if (routed.statusCode) return { ...routed, headers: fromFields(routed.headers) };
    const { ok, headers, body } = await fromBucket(routed.uri);
    if (!ok) return { ...(await fromBucket(errorPage.ResponsePagePath)), statusCode: errorPage.ResponseCode };
    const response = edge({ request: routed, response: { statusCode: 200, headers: toFields(headers) } });
    return { statusCode: 200, headers: fromFields(response.headers), body };
  }

  const server = createServer(async (request, response) => {
    const failed = (error) => ({ statusCode: 502, body: String(error) });
    const { statusCode, headers, body } = await answer(request).catch(failed);
    response.writeHead(statusCode, headers).end(body);
  });
  cdn.url = (await listen(server)) + "/";
  t.after(() => server.close().closeAllConnections());
  return cdn;
}

/** A GET whose path is sent exactly as it is spelled, which `fetch` would tidy. */
export async function rawGet({ url }, path) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(url).port, path }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
