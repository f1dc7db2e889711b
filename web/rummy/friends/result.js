/** The screen of a win or a loss. */
/** @import { Child } from "../../shell/dom.js" */
/** @import { Ending, Seated } from "../types.js" */
import { cheer, h } from "../../shell/dom.js";
import { headAndBody } from "../../shell/table.js";
import { contents } from "../grid.js";
import { fanfare } from "../sound.js";
import { picture } from "../tiles.js";
import { fan, panel, present } from "./screen.js";
import { headline, nameAt, t } from "./words.js";

/** The round whose ending has been heard. */
let heard = "";

/** @param {Seated} room @param {Ending} ending */
function standings(room, { winners }) {
  const rows = room.match.seats.map(({ tiles, points, resigned }, seat) =>
    h(
      "tr",
      { class: winners.includes(seat) && "winner" },
      h("th", { scope: "row" }, h("bdi", {}, nameAt(room, seat))),
      ...[tiles, resigned ? t("has_resigned") : points, room.players[seat].wins].map((value) =>
        h("td", {}, value),
      ),
    ),
  );
  const heads = ["name", "tiles_left", "points", "wins"].map((key) => t(key));
  return h("table", { class: "standings" }, ...headAndBody(heads, rows));
}

/**
 * @param {Seated} room @param {Ending} ending @param {boolean} shared whether all play on this device
 * @param {Child[]} rematch what to do next
 */
export function showResult(room, ending, shared, ...rematch) {
  const { table, recent } = room.match;
  const won = shared || ending.winners.includes(room.you);
  const melds = contents(table);
  const screen = panel(
    headline(room, shared),
    h("p", {}, t(ending.reason)),
    standings(room, ending),
    ...rematch,
    h("a", { href: "../friends/" }, t("all_matches")),
    melds.length > 0 && picture(melds, recent.at(-1)?.placed),
  );

  const faces = won ? ["r1", "y1", "j", "c1", "k1"] : room.match.rack.slice(0, 5);

  screen.prepend(fan(faces));
  screen.classList.add(won ? "won" : "lost");
  present(screen);
  if (heard === `${room.id}/${room.round}`) return;
  heard = `${room.id}/${room.round}`;
  fanfare(won);
  if (won) cheer([...screen.querySelectorAll(".fan .tile, .meld")]);
}
