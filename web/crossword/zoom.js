/** A grid too big to be read whole on this screen: it zooms, by a button or a pinch, and follows the cursor. */
import { tool } from "./tools.js";

/** Sizes of a cell, in pixels: too small to solve in, easy to tap, and the most that a pinch gives. */
const [CRAMPED, COMFORTABLE, LARGEST] = [19, 34, 64];

/** @param {TouchList} touches */
function pinchOf({ 0: a, 1: b }) {
  const [x, y] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  return { x, y, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

/**
 * @param {HTMLElement} pane scrolls the grid @param {HTMLElement} grid @param {{width: number, height: number}} cells
 * @param {(action: () => void) => (event: MouseEvent) => void} clickListener
 */
export function createZoom(pane, grid, { width, height }, clickListener) {
  /** The size of a cell, or 0 while the whole grid shows. */
  let size = 0;
  let chosen = false;
  const whole = () => Math.min(pane.offsetWidth / width, pane.offsetHeight / height);

  /** @param {number} wanted */
  function zoomTo(wanted) {
    size = wanted > whole() ? Math.min(wanted, LARGEST) : 0;
    pane.style.setProperty("--zoomed", size + "px");
    button.setAttribute("aria-pressed", String(size > 0));
    button.hidden = !size && whole() > COMFORTABLE - 8;
  }

  const button = tool(
    "zoom",
    "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
    {
      onclick: clickListener(() => {
        chosen = true;
        zoomTo(size ? 0 : COMFORTABLE);
      }),
    },
  );

  /** The point of the grid that is held between two fingers, in cells, and how far apart they are for each pixel of one. */
  let held = { column: 0, row: 0, ratio: 1 };
  /** @param {TouchEvent} event */
  function pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { x, y, spread } = pinchOf(event.touches);
    if (event.type === "touchmove") zoomTo(spread / held.ratio);
    const box = grid.getBoundingClientRect();
    const cell = box.width / width;
    if (event.type === "touchstart")
      held = { column: (x - box.left) / cell, row: (y - box.top) / cell, ratio: spread / cell };
    pane.scrollBy(box.left + held.column * cell - x, box.top + held.row * cell - y);
    chosen = true;
  }
  pane.classList.add("zooms");
  pane.addEventListener("touchstart", pinch, { passive: false });
  pane.addEventListener("touchmove", pinch, { passive: false });
  new ResizeObserver(() => zoomTo(size)).observe(pane, { box: "border-box" });

  return {
    button,
    /** The whole grid shows until the player starts on it. After that, their own choice stands. */
    approach() {
      if (!chosen && !size && whole() < CRAMPED) zoomTo(COMFORTABLE);
    },
    showWhole() {
      chosen = true;
      zoomTo(0);
    },
  };
}
