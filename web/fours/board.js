/** The tiles that are left, under a band for each group that is known. */
/** @import { Group, Puzzle } from "./rules.js" */
import { animate, h } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { fitWords } from "./fit.js";
import { FOUR } from "./rules.js";

export const t = await strings("fours");

/** A level, for those who can't tell it by its colour. @param {number} level */
export const pips = (level) =>
  h("span", { class: "pips", role: "img", "aria-label": t("level", { level }) }, "●".repeat(level));

/** @param {Group} group @param {boolean} missed */
const band = ({ title, words, level }, missed) =>
  h(
    "li",
    { class: "band", "data-level": level },
    h("strong", { translate: "no" }, title),
    h("span", { translate: "no" }, words.join(", ")),
    h("small", {}, missed && t("missed") + " ", pips(level)),
  );

export class Board {
  /** The groups that have a band. @type {number[]} */
  known = [];
  bands = h("ol", { class: "bands", "aria-label": t("groups") });
  grid = h("div", { class: "tiles", role: "group", "aria-label": t("words") });
  element = h("div", { class: "board" }, this.bands, this.grid);

  /**
   * @param {Puzzle} puzzle @param {number[]} owners each tile's group
   * @param {(place: number) => void} onPress
   */
  constructor(puzzle, owners, onPress) {
    this.groups = puzzle.groups;
    this.owners = owners;
    const labels = puzzle.tiles.map((word) => h("span", {}, word));
    fitWords(labels);
    document.fonts.ready.then(() => fitWords(labels));
    /** By their places in the puzzle. */
    this.tiles = labels.map((label, place) =>
      h("button", { class: "tile", translate: "no", onclick: () => onPress(place) }, label),
    );
    /** The places of the tiles that are left, as they are shown. */
    this.order = [...owners.keys()];
  }

  /** Shows these groups at once. @param {number[]} known @param {number[]} found those that the player found */
  show(known, found) {
    this.known = known;
    this.bands.replaceChildren(...known.map((group) => band(this.groups[group], !found.includes(group))));
    const places = new Set([...this.order, ...this.owners.keys()]);
    this.lay([...places].filter((place) => !known.includes(this.owners[place])));
  }

  /** Moves a group's tiles to the top row, where they become its band. @param {number} group @param {number[]} found */
  async gather(group, found) {
    const order = [...this.order];
    /** @param {number} place */
    const belongs = (place) => this.owners[place] === group;
    // Only the tiles that are in the way move, so that the player doesn't lose sight of the rest.
    order.slice(0, FOUR).forEach((place, index) => {
      const other = order.findLastIndex(belongs);
      if (!belongs(place) && other > index) [order[index], order[other]] = [order[other], place];
    });
    await this.slide(order);
    // Another tab may have found it meanwhile.
    if (this.known.includes(group)) return;
    this.show([...this.known, group], found);
    await animate(this.bands.children[this.known.length - 1], { scale: [1, 1.04, 1] }, { duration: 260 });
  }

  shuffle() {
    /** @type {number[]} */
    const order = [];
    for (const place of this.order) order.splice(Math.floor(Math.random() * (order.length + 1)), 0, place);
    return this.slide(order);
  }

  /** Moves the focus by so many columns and rows, or brings it to the first tile. @param {number[]} step */
  moveFocus([across, down]) {
    const tiles = this.order.map((place) => this.tiles[place]);
    const { gridTemplateColumns, direction } = getComputedStyle(this.grid);
    const step = (direction === "rtl" ? -across : across) + down * gridTemplateColumns.split(" ").length;
    const from = tiles.findIndex((tile) => tile === document.activeElement);
    tiles[from < 0 ? 0 : from + step]?.focus();
  }

  /** @private @param {number[]} order */
  lay(order) {
    const focused = this.tiles.find((tile) => tile === document.activeElement);
    this.order = order;
    this.grid.replaceChildren(...order.map((place) => this.tiles[place]));
    if (focused) (focused.isConnected ? focused : this.tiles[order[0]])?.focus({ preventScroll: true });
  }

  /** @private @param {number[]} order */
  slide(order) {
    const tiles = order.map((place) => this.tiles[place]);
    const before = tiles.map((tile) => [tile.offsetLeft, tile.offsetTop]);
    this.lay(order);
    const flights = tiles.map((tile, index) => {
      const [x, y] = [before[index][0] - tile.offsetLeft, before[index][1] - tile.offsetTop];
      return (x || y) && animate(tile, { translate: [`${x}px ${y}px`, "0 0"] }, { duration: 320 });
    });
    return Promise.all(flights);
  }
}
