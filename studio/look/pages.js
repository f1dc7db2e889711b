/** The site's own pages, such as About. */
/** @import { Page } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange, review } from "../change/review.js";
import { Refusal } from "../common/api.js";
import { textField } from "../common/fields.js";
import { button, callout, card, empty, ruledList, screen, userText } from "../common/parts.js";
import { site, slugOf } from "../common/site.js";
import { t } from "../common/words.js";
import { lookTabs } from "./look.js";

/** A page's file begins with its title. */
const HEADING = /^# .*\r?\n*/;

/** @param {string} slug */
const pageOf = (slug) => site.pages.find(({ page }) => page === slug);

/** @param {Page} [present] */
function editPage(present) {
  const title = textField(t("page.title"), present?.title, { required: true, autofocus: !present });
  const body = textField(t("page.text"), present?.text.replace(HEADING, ""), {
    rows: 12,
    hint: t("page.text_hint"),
  });
  const propose = () => {
    const page = present?.page ?? (slugOf(title.read()) || `page-${site.pages.length + 1}`);
    if (!present && pageOf(page)) throw new Refusal({ code: "page_exists" });
    return { edit: { action: "page", page, text: `# ${title.read()}\n\n${body.read()}\n` } };
  };
  // Saving replaces the whole text, so another person's words must be seen first.
  const onStale = () => {
    const text = present && pageOf(present.page)?.text;
    return (
      text !== present?.text &&
      callout("warning", "warning", h("p", {}, t("page.theirs")), h("pre", { class: "copyable" }, text))
    );
  };
  openChange(
    { title: present ? present.title : t("pages.add"), look: "wide", onStale },
    propose,
    title.element,
    body.element,
  );
}

export function pagesScreen() {
  const lines = site.pages.map((page) => {
    const style = { look: "quiet", about: page.title };
    const remove = () =>
      review(
        { title: t("page.remove", { title: page.title }) },
        { edit: { action: "page", page: page.page } },
      );
    return /** @type {[HTMLElement, ...HTMLElement[]]} */ ([
      h("a", { href: `../${page.page}/`, target: "_blank" }, userText(page.title)),
      button(t("edit"), () => editPage(page), style),
      button(t("remove"), remove, style),
    ]);
  });
  return screen(
    { title: t("section.look"), about: t("look.about") },
    lookTabs("pages"),
    card(
      {
        title: t("pages"),
        about: t("pages.about"),
        tools: [button(t("pages.add"), () => editPage(), { look: "primary", icon: "add" })],
      },
      lines.length ? ruledList(lines) : empty("written", t("pages.none")),
    ),
  );
}
