// Running the binary, and the tools that the tests install.
import { execFile, spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { closeProfiles } from "./profiles.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

export const BIN = process.env.ALMANAC_BIN ?? join(ROOT, "target/debug/almanac");

/** Ours, without the developer's own secret. */
export const environment = (more) => ({ ...process.env, ALMANAC_SECRET: undefined, ...more });

/** Runs a program and gives its trimmed stdout. A failure throws, with both of its outputs. */
export async function run(program, args = [], options = {}) {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: 1 << 26, ...options })).stdout.trim();
  } catch (error) {
    error.message += error.stdout ?? "";
    throw error;
  }
}

/** Runs the binary and gives its stdout. A failure throws, with its stderr. */
export const almanac = async (...args) =>
  (await promisify(execFile)(BIN, args, { env: environment(), maxBuffer: 1 << 26 })).stdout;

const tools = {};

/** The path of a tool, installed if need be. */
export const tool = (name) => (tools[name] ??= run(join(ROOT, "tests/tools", name)));

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/**
 * Runs a command until the test `t` ends. `stderr` may be a file descriptor.
 *
 * `printed` is its stdout so far, and `log` its stderr. `prints(pattern)` waits for a match in the first, and rejects if
 * the program ends before that. `stop(signal)` gives its exit code, or null if the signal killed it.
 */
export function startProgram(t, command, { env = environment(), cwd, stderr = "pipe" } = {}) {
  const child = spawn(command[0], command.slice(1).map(String), {
    env,
    cwd,
    stdio: ["ignore", "pipe", stderr],
  });
  running.add(child);
  const ended = new Promise((resolve) => child.on("close", resolve)).finally(() => running.delete(child));
  const program = {
    child,
    pid: child.pid,
    printed: "",
    log: "",
    stop: (signal = "SIGTERM") => (child.kill(signal), ended),
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => pattern.test(program.printed) && resolve(pattern.exec(program.printed));
        look();
        child.stdout.on("data", look);
        ended.then(() => reject(new Error(`${command.join(" ")} ended:\n${program.log}`)));
      }),
  };
  child.on("error", (error) => (program.log += error.message));
  child.stdout.on("data", (chunk) => (program.printed += chunk));
  child.stderr?.on("data", (chunk) => (program.log += chunk));
  // A test may have paused the log, which would then never close.
  t.after(() => closeProfiles(t).finally(() => (child.stderr?.resume(), program.stop("SIGKILL"))));
  return program;
}
