// Scratch folders, which go with the process.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

let scratch;

function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), "almanac-"));
  // A program that has just been killed may finish one more write.
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  // A signal ends the process with no "exit" event, but it closes this pipe.
  const script = 'read -r _; rm -rf "$0"';
  const sweeper = spawn("sh", ["-c", script, folder], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  sweeper.unref();
  sweeper.stdin.unref();
  return folder;
}

export const temporaryFolder = () => mkdtempSync(join((scratch ??= makeScratch()), "t"));

/** Writes a file by its path in `dir`, with any folders that it needs. */
export function writeIn(dir, path, text) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
}
