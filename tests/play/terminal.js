// A real terminal: tmux gives the program a pseudo-terminal, and tells what is on its screen.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { tool } from "../browser/harness/programs.js";
import { BIN, TODAY, temporaryFolder } from "../browser/harness/site.js";
import { PATIENCE } from "../browser/harness/waiting.js";

const TMUX = await tool("tmux");

/** Notes the program's id and the terminal's modes around it. Keys that come after its end are thrown away. */
const WRAPPER = `stty -g >before; sh -c 'echo $$ >pid; exec "$@"' - "$@"; status=$?; stty -g >after
echo "[exit $status]"; cat >/dev/null`;

/** Runs a command in a terminal of its own until the test `t` ends. Its home and working folder are `home`. */
export async function openTerminal(
  t,
  command,
  { columns = 80, rows = 24, env = {}, home = temporaryFolder() } = {},
) {
  const [socket, read] = [join(temporaryFolder(), "tmux"), (name) => readFileSync(join(home, name), "utf8")];
  const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env } };
  const tmux = async (...args) =>
    (await promisify(execFile)(TMUX, ["-u", "-S", socket, "-f", "/dev/null", ...args.map(String)], options))
      .stdout;
  await tmux("new-session", "-d", "-x", columns, "-y", rows, "sh", "-c", WRAPPER, "-", ...command);
  t.after(() => tmux("kill-server"));

  /** Waits until the screen matches a pattern or passes a test, and gives it. */
  async function sees(wanted) {
    const deadline = Date.now() + PATIENCE;
    // Each look starts a process, so a long wait looks less often.
    for (let pause = 10; ; pause = Math.min(2 * pause, 200)) {
      await sleep(pause);
      const screen = await tmux("capture-pane", "-p");
      if (wanted.test?.(screen) ?? wanted(screen)) return screen;
      assert.ok(Date.now() < deadline && !screen.includes("[exit"), `never saw ${wanted}:\n${screen}`);
    }
  }

  return {
    home,
    sees,
    /** Keys by their names in tmux, such as "Enter" and "C-c". Any other text is typed. */
    press: (...keys) => tmux("send-keys", ...keys),
    /** The screen with its escape sequences. */
    styled: () => tmux("capture-pane", "-p", "-e"),
    resize: (columns, rows) => tmux("resize-window", "-x", columns, "-y", rows),
    signal: (name) => process.kill(Number(read("pid")), name),

    /** Waits for the end, checks that the terminal is as it was, and gives the status and what was left on screen. */
    async ended() {
      await sees(/\[exit \d+\]/);
      assert.equal(read("after"), read("before"));
      assert.equal(await tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n");
      const [, text, status] = /^([^]*)\[exit (\d+)\]/.exec(await tmux("capture-pane", "-p", "-J"));
      return [Number(status), text.trim()];
    },
  };
}

/** `almanac play` with these arguments, for a site or for none. */
export const play = (t, site, args, options) =>
  openTerminal(
    t,
    [BIN, "play", ...args.split(" "), "--today", TODAY, ...(site ? ["--site", site.dir] : [])],
    options,
  );
