import { reducedMotion } from "../shell/dom.js";

/**
 * How far to scroll along one axis to show as much of a span as fits, and all of the part that matters.
 * @param {number[]} view @param {number[]} wanted @param {number[]} needed each a start and an end
 */
function distance([start, end], wanted, needed) {
  /** @param {number} by @param {number[]} span */
  const showing = (by, [from, to]) => Math.min(Math.max(by, to - end), from - start);
  return showing(showing(0, wanted), needed);
}

/**
 * Scrolls a box, and unlike scrollIntoView nothing around it, to show `needed` and as many of `wanted` as fit.
 * @param {Element} box @param {Element} needed @param {Element[]} wanted @param {number} margin in pixels
 */
export function bringIntoView(box, needed, wanted, margin, smooth = true) {
  /** @param {Element[]} elements @param {"left" | "top"} from @param {"right" | "bottom"} to */
  function span(elements, from, to, more = margin) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return [
      Math.min(...boxes.map((box) => box[from])) - more,
      Math.max(...boxes.map((box) => box[to])) + more,
    ];
  }
  /** @param {"left" | "top"} from @param {"right" | "bottom"} to */
  const along = (from, to) =>
    distance(span([box], from, to, 0), span([needed, ...wanted], from, to), span([needed], from, to));
  const behavior = smooth && !reducedMotion() ? "smooth" : "auto";
  box.scrollBy({ left: along("left", "right"), top: along("top", "bottom"), behavior });
}
