/** Going live, the site's address, and a game inside another site. */
import { h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { menuField, severalField, textField } from "../common/fields.js";
import {
  button,
  callout,
  card,
  copyable,
  fill,
  folded,
  linkButton,
  row,
  screen,
  stack,
  userText,
} from "../common/parts.js";
import { gameOf, link, site } from "../common/site.js";
import { listed, t } from "../common/words.js";

/** A teacher leaves the scheme out. @param {string} typed */
const withScheme = (typed) => (/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);

export const backupButton = () => {
  const made = linkButton(t("backup.download"), "api/backup", { icon: "download" });
  made.download = "";
  return made;
};

/** For a site that is only on this computer. The server's part is a message to pass on. */
export function goLiveSteps() {
  if (site.hosted)
    return callout(
      "calm",
      "done",
      h("p", {}, t("live.already")),
      h("a", { href: link("share") }, t("section.share")),
    );
  /** @param {1 | 2 | 3 | 4} number @param {HTMLElement[]} more */
  const step = (number, ...more) =>
    h(
      "li",
      {},
      stack(h("div", {}, h("b", {}, t(`live.${number}`)), h("p", {}, t(`live.${number}_about`))), ...more),
    );
  return h(
    "ol",
    { class: "steps" },
    step(1),
    step(2, row(backupButton())),
    step(3, folded(t("live.show_message"), copyable(t("live.copy"), t("live.message")))),
    step(4),
  );
}

function editAddress() {
  const address = textField(t("address"), site.address ?? "", {
    required: true,
    inputmode: "url",
    hint: t("address.hint"),
    autofocus: true,
  });
  const propose = () => ({
    edit: { action: "set_site", values: { base_url: withScheme(address.read()).replace(/\/?$/, "/") } },
  });
  openChange({ title: t("address") }, propose, address.element);
}

function editOrigins() {
  const origins = severalField(t("embed.origin"), site.values.embed ?? [], { hint: t("embed.origin_hint") });
  // People paste the address of the page, of which only the site counts.
  const propose = () => ({
    edit: {
      action: "set_site",
      values: { embed: origins.read().map((typed) => withScheme(typed).split("/", 3).join("/")) },
    },
  });
  openChange({ title: t("embed.allow") }, propose, origins.element);
}

/** @param {string} address @param {string} slug */
function embedCode(address, slug) {
  const script = `${address.replace(/\/?$/, "/")}embed.js`;
  const title = gameOf(slug)?.title ?? site.values.title;
  const escaped = (/** @type {string} */ text) =>
    text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<script src="${escaped(script)}"${slug && ` data-game="${slug}"`} data-title="${escaped(title)}" async></script>`;
}

/** @param {string} address */
function embedding(address) {
  const code = stack();
  const draw = () => fill(code, copyable(t("embed.copy"), embedCode(address, game.read())));
  const games = site.games.map(({ game, title }) => /** @type {[string, string]} */ ([game, title]));
  const game = menuField(t("game"), [...games, ["", t("all_games")]], games[0]?.[0] ?? "", {
    onchange: draw,
  });
  draw();
  /** @type {string[]} */
  const origins = site.values.embed ?? [];
  const allowed = origins.length
    ? h("p", {}, t("embed.allowed"), " ", userText(listed(origins)))
    : callout("warning", "warning", h("p", {}, t("embed.none")));
  return stack(allowed, row(button(t("embed.allow"), editOrigins)), game.element, code);
}

export function shareScreen() {
  const { address, hosted } = site;
  return screen(
    { title: t("section.share"), about: t(hosted ? "share.hosted" : "share.local") },
    !hosted && card({ title: t("live.title") }, goLiveSteps()),
    card(
      {
        title: t("address"),
        about: t("address.about"),
        tools: [button(t(address ? "change" : "address.set"), editAddress, { about: t("address") })],
      },
      address && copyable(t("address.copy"), address),
    ),
    card(
      { title: t("embed"), about: t(address ? "embed.about" : "embed.no_address") },
      address && embedding(address),
    ),
  );
}
