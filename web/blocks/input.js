/** Keys, buttons and swipes, all turned into commands at once: nothing waits for the next frame. */
import { onKey } from "../shell/dom.js";
import { shortcutOf } from "../shell/shortcuts.js";
import { preference } from "../shell/storage.js";
import { options } from "./options.js";

/** @type {Record<string, string>} */
// prettier-ignore
const KEYS = {
  arrowleft: "left", arrowright: "right", arrowdown: "down", arrowup: "clockwise",
  a: "left", d: "right", s: "down", w: "clockwise",
  j: "left", l: "right", m: "down", k: "clockwise",
  x: "clockwise", z: "anticlockwise", " ": "drop", c: "hold", p: "pause", escape: "pause", enter: "resume",
  n: "preview", g: "guides", "+": "advance", "=": "advance", q: "quit", r: "read",
};
const BESIDE_QUIT = ["w", "a", "s", "d"];
const REPEATING = ["left", "right", "down"];
/** A soft drop keeps its own pace, so that the instant setting for sideways moves doesn't make it a hard one. */
const SOFT_DROP_INTERVAL = 33;
/** More than any field is wide. */
const MOST_REPEATS = 12;

/**
 * @param {HTMLElement} surface takes swipes, and keys while it has the focus
 * @param {(command: string, key?: string) => boolean} run says whether it had a use for the command
 */
export function createInput(surface, run) {
  /** What is held down, by key or pointer, in the order pressed. @type {Map<string | number, {command: string, due: number}>} */
  const held = new Map();
  let steersBesideQuit = false;

  /** @param {string | number} source @param {string} command @param {string} [key] */
  function press(source, command, key) {
    const used = run(command, key);
    if (used && options.delay && REPEATING.includes(command)) {
      held.set(source, { command, due: performance.now() + options.delay });
    }
    return used;
  }

  /** @param {KeyboardEvent} event */
  function keyDown({ key, code, repeat, altKey, ctrlKey, metaKey }) {
    const name = shortcutOf({ key, code });
    // A finger that slips from W or A onto Q must not end the game.
    steersBesideQuit ||= BESIDE_QUIT.includes(name);
    const slipped = name === "q" && steersBesideQuit && surface.closest("[data-state=running]");
    const command = slipped ? "pause" : KEYS[name];
    if (!command || altKey || ctrlKey || metaKey) return false;
    // The system's own repeats do nothing, and mustn't scroll the page under a game either.
    return repeat ? document.activeElement === surface : press(code, command, key);
  }

  onKey(keyDown);
  // A player who has turned off page-wide keys still has them here.
  surface.addEventListener("keydown", (event) => {
    if (preference("keys") === false && keyDown(event)) event.preventDefault();
  });
  // The tick box on the curtain has a use only for Space.
  addEventListener("keydown", (event) => {
    const inBox = document.activeElement?.matches(".curtain input") && event.key !== " ";
    if (inBox && preference("keys") !== false && keyDown(event)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => held.delete(code));
  addEventListener("blur", () => held.clear());
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, ({ pointerId }) => held.delete(pointerId));
  }
  watchSwipes(surface, run);

  return {
    held,

    /** Makes the repeats that are due. Of left and right, the later press wins. @param {number} now */
    repeat(now) {
      const presses = [...held.values()];
      const sideways = presses.findLast(({ command }) => command !== "down");
      for (const press of presses) {
        const interval = press.command === "down" ? SOFT_DROP_INTERVAL : options.interval;
        const active = press === sideways || press.command === "down";
        for (let count = 0; active && press.due <= now && count < MOST_REPEATS; count += 1) {
          run(press.command);
          press.due += interval;
        }
        press.due = Math.max(press.due, now);
      }
    },

    /** A button acts as it is touched; a click with no touch is from a keyboard or screen reader. @param {HTMLElement} button @param {string} command */
    bind(button, command) {
      let touched = -Infinity;
      // With no hurry, the one move that can't be undone waits for the release, so a slip can be slid off.
      const waits = () => command === "drop" && options.turns;
      button.addEventListener("pointerdown", (event) => {
        if (!event.button && !waits()) press(event.pointerId, command);
      });
      button.addEventListener("pointerup", ({ timeStamp }) => (touched = timeStamp));
      button.addEventListener(
        "click",
        ({ timeStamp }) => (waits() || timeStamp - touched > 400) && run(command),
      );
      // The focus stays on the field, or the space bar would press this button again.
      for (const name of ["mousedown", "contextmenu"])
        button.addEventListener(name, (event) => event.preventDefault());
    },
  };
}

/**
 * The piece follows a finger square by square. A tap turns it, a flick down drops it, and a flick up holds it.
 * @param {HTMLElement} surface @param {(command: string) => boolean} run
 */
function watchSwipes(surface, run) {
  /** `x` and `y` are where the last step was taken. @type {{start: PointerEvent, x: number, y: number, moved: boolean} | null} */
  let swipe = null;
  const square = () => Math.max(20, surface.clientWidth / 11);

  surface.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button) return;
    swipe = { start, x: start.clientX, y: start.clientY, moved: false };
    surface.setPointerCapture(start.pointerId);
  });
  surface.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
    const size = square();
    while (swipe && isPrimary) {
      const [right, down] = [clientX - swipe.x, clientY - swipe.y];
      if (Math.max(Math.abs(right), Math.abs(down)) < size) break;
      swipe.moved = true;
      // Each step forgets the drift across it, so that a flick doesn't wander into the next column.
      if (Math.abs(right) > Math.abs(down)) {
        run(right > 0 ? "right" : "left");
        Object.assign(swipe, { x: swipe.x + Math.sign(right) * size, y: clientY });
      } else {
        if (down > 0) run("down");
        Object.assign(swipe, { x: clientX, y: swipe.y + Math.sign(down) * size });
      }
    }
  });
  surface.addEventListener("pointerup", ({ clientX, clientY, timeStamp, isPrimary }) => {
    if (!swipe || !isPrimary) return;
    const { start, moved } = swipe;
    const [right, down] = [clientX - start.clientX, clientY - start.clientY];
    const fast = Math.abs(down) > 0.5 * (timeStamp - start.timeStamp);
    swipe = null;
    if (!moved) run("clockwise");
    else if (fast && Math.abs(down) > 2 * Math.max(Math.abs(right), square()))
      run(down > 0 ? "drop" : "hold");
  });
  surface.addEventListener("pointercancel", () => (swipe = null));
}
