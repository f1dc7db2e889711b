/** The real site in a frame: any day, and any change before it is saved. */
/** @import { Change, Game } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { post } from "./api.js";
import { openDialog } from "./dialog.js";
import { muted } from "./parts.js";
import { refresher } from "./errors.js";
import { dayAndMonth, t } from "./words.js";

/** With no game it is the home page. @param {() => {game?: string, date?: string} & Partial<Change>} wanted */
export function preview(wanted) {
  const element = h("div", { class: "preview" }, h("p", { class: "awaited" }, t("loading")));
  const ask = () => {
    const { files, ...body } = wanted();
    return post("previews", body, files);
  };
  const refresh = refresher(element, ask, ({ url }) => h("iframe", { src: url, title: t("preview") }));
  refresh();
  return { element, refresh };
}

/** @param {Game} game @param {string} [date] @param {Change} [change] */
export const play = ({ game, title }, date, change) =>
  openDialog(
    { title: date ? `${title}, ${dayAndMonth(date)}` : title, look: "playing" },
    muted(t("play.uncounted")),
    preview(() => ({ game, date, ...change })).element,
  );
