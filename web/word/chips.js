/** What the page adds where tiles take several keys: each key's mark on its tile, in words, and in the help. */
/** @import { Puzzle, Row } from "./types.js" */
import { h, stylesheet } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { MARKS, t as word } from "./board.js";
import { capital } from "./letters.js";

const [t] = await Promise.all([strings("word_parts"), stylesheet("word/chips.css")]);

/** @typedef {ReturnType<typeof chipsOf>} Chips */

/** @param {Puzzle} puzzle */
export function chipsOf(puzzle) {
  /** A sign can't stand alone. @param {string} key */
  const face = (key) => capital(puzzle, key).replace(/^\p{M}/u, "◌$&");
  /** @param {string} key */
  const name = (key) => puzzle.writing?.composer?.NAMES?.[key] ?? face(key);

  /** Only tones have names. @param {string} key */
  const style = (key) => (name(key) === face(key) ? "" : "tone");

  /** A tile's keys, if they tell more than the tile does. @param {Row} row @param {number} place */
  function telling({ marks, parts }, place) {
    const own = parts?.[place] ?? [];
    return own.length > 1 && "PY".includes(marks[place]) ? own : [];
  }

  return {
    face,
    name,
    style,

    /** Adds the chips to a tile that has its letter. @param {Element} tile @param {Row} row @param {number} place */
    addTo(tile, row, place) {
      const parts = telling(row, place);
      if (!parts.length) return;
      // The style sheet draws each face, so that the tile's text stays its letter.
      const chips = parts.map(({ key, mark }) =>
        h("i", { class: style(key), "data-face": face(key), "data-mark": MARKS[mark] }),
      );
      const strip = h("span", { class: "chips", "--chips": chips.length }, ...chips);
      tile.replaceChildren(h("span", { class: "parts" }, h("span", {}, tile.textContent), strip));
    },

    /** @param {string} letter @param {Row} row @param {number} place */
    describe(letter, row, place) {
      const mark = row.marks[place];
      const parts = telling(row, place).map((part) => word(MARKS[part.mark], { letter: name(part.key) }));
      const tile =
        mark === "P" ? t("partly", { letter }) : parts.length ? letter : word(MARKS[mark], { letter });
      return parts.length ? `${tile} (${parts.join(", ")})` : tile;
    },

    /** The message for a refusal that means something else here. @param {import("../shell/types.js").Refusal} refusal */
    explain({ code, letter, place }) {
      if (code === "hard_place") return t(code, { letter: name(String(letter)), place });
      return code === "unknown_letter" ? t("unfinished") : undefined;
    },

    addHelp() {
      const legend = document.querySelector("#help .legend");
      const sample = h("span", { class: "tile", "data-mark": "partly", "aria-hidden": "true" }, t("sample"));
      legend?.append(sample, t("help_partly"));
      legend?.after(h("p", {}, t(`help_${puzzle.compose}`)));
    },
  };
}
