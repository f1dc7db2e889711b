// The checkout's own files and tools.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, tool } from "../../browser/harness/programs.js";

export { ROOT, run, tool };

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Keeps the developer's own git settings out. */
export const GIT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export const CREDENTIALS = {
  accessKeyId: "almanac-tests",
  secretAccessKey: "almanac-tests",
  region: "us-east-1",
};

/** An environment in which an AWS client knows nothing of the developer's account and reaches only `endpoint`. */
export const awsEnvironment = (endpoint) => ({
  PATH: process.env.PATH,
  AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
  AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
  AWS_REGION: CREDENTIALS.region,
  AWS_ENDPOINT_URL: endpoint,
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_METADATA_ENDPOINT: endpoint,
});
