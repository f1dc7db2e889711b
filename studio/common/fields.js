/** Labelled fields. Each gives its element and a way to read it. */
/** @import { Child, Control, Values } from "../types.js" */
import { isDate } from "../../web/shell/days.js";
import { h } from "../../web/shell/dom.js";
import { button, row } from "./parts.js";
import { longDate, t } from "./words.js";

/** @typedef {{hint?: string} & Values} Extras a hint, and attributes of the input */
/** @typedef {[value: string, label: string][]} Choices */

let made = 0;
const newId = () => `field-${made++}`;

/** @param {string} label @param {HTMLElement} input @param {string} [hint] */
function labelled(label, input, hint) {
  input.id = newId();
  if (hint) input.setAttribute("aria-describedby", `${input.id}-hint`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: input.id }, label),
    input,
    hint && h("small", { id: `${input.id}-hint` }, hint),
  );
}

/** @param {string} legend @param {string | undefined} hint @param {Child[]} children */
export const group = (legend, hint, ...children) =>
  h("fieldset", { class: "field" }, h("legend", {}, legend), hint && h("small", {}, hint), ...children);

/** One line, or with `rows` several. @param {string} label @param {string} [value] @param {Extras} [extras] */
export function textField(label, value = "", { hint, ...attributes } = {}) {
  const input = h(attributes.rows ? "textarea" : "input", {
    dir: "auto",
    autocomplete: "off",
    ...attributes,
  });
  input.value = value;
  return { element: labelled(label, input, hint), input, read: () => input.value.trim() };
}

/** One line, for which the browser offers some texts. @param {string} label @param {string} value @param {string[]} offered @param {Extras} [extras] */
export function suggestingField(label, value, offered, extras) {
  const id = newId();
  const field = textField(label, value, { list: id, ...extras });
  field.element.append(h("datalist", { id }, ...offered.map((text) => h("option", { value: text }))));
  return field;
}

/** A browser may write 12 March as 03/12, so the date is given in words too. @param {string} label @param {string} value @param {Extras} [extras] */
export function dateField(label, value, extras) {
  const field = textField(label, value, { type: "date", required: true, max: "9999-12-31", ...extras });
  const words = h("span", { "aria-hidden": "true" });
  const spell = () => (words.textContent = isDate(field.read()) ? longDate(field.read()) : "");
  const both = h("div", { class: "dated", oninput: spell });
  field.input.replaceWith(both);
  both.append(field.input, words);
  spell();
  return field;
}

/** @param {Choices} choices @param {string} value @param {Values} [attributes] */
export const menu = (choices, value, attributes) =>
  h(
    "select",
    attributes,
    ...choices.map(([key, text]) => h("option", { value: key, selected: key === value }, text)),
  );

/** @param {string} label @param {Choices} choices @param {string} value @param {Extras} [extras] */
export function menuField(label, choices, value, { hint, ...attributes } = {}) {
  const input = menu(choices, value, attributes);
  return { element: labelled(label, input, hint), input, read: () => input.value };
}

/** A box or a radio button with its text. @param {Child} label @param {boolean} checked @param {Extras} [extras] */
export function tickField(label, checked, { hint, ...attributes } = {}) {
  const input = h("input", { type: "checkbox", checked, ...attributes });
  const text = h("span", {}, label, " ", hint && h("small", {}, hint));
  return { element: h("label", { class: "tick" }, input, text), input, read: () => input.checked };
}

/**
 * Any number of the choices, or with `type: "radio"` one.
 * @param {string} legend @param {[value: string, label: Child][]} choices @param {string[]} chosen @param {Extras} [extras]
 * @returns {Control<string[]>}
 */
export function ticksField(legend, choices, chosen, { hint, look = "ticks", ...attributes } = {}) {
  const name = newId();
  const ticks = choices.map(([value, label]) =>
    tickField(label, chosen.includes(value), { name, value, ...attributes }),
  );
  return {
    element: group(legend, hint, h("div", { class: look }, ...ticks.map(({ element }) => element))),
    read: () => ticks.filter((tick) => tick.read()).map(({ input }) => input.value),
  };
}

/**
 * Ways to do one thing, of which only the chosen one's fields show and count.
 * @param {string} legend @param {[label: string, ...fields: Child[]][]} ways @returns {Control<number>}
 */
export function waysField(legend, ways, first = 0) {
  const choice = ticksField(
    legend,
    ways.map(([label], place) => [String(place), label]),
    [String(first)],
    { type: "radio", look: "pills" },
  );
  const panels = ways.map(([, ...fields]) => h("fieldset", { class: "stack place" }, ...fields));
  const read = () => Number(choice.read()[0]);
  const show = () => panels.forEach((panel, place) => (panel.hidden = panel.disabled = place !== read()));
  choice.element.addEventListener("change", show);
  show();
  return { element: h("div", { class: "stack" }, choice.element, ...panels), read };
}

/**
 * A line for each of several values.
 * @param {string} legend @param {string[]} values @param {Extras} [extras] `lines` are shown at the least
 * @returns {Control<string[]>}
 */
export function severalField(legend, values, { hint, lines = 1, required = false } = {}) {
  const inputs = h("div", { class: "several" });
  const add = (value = "") => {
    const place = inputs.childElementCount;
    const label = place ? `${legend} ${place + 1}` : legend;
    return inputs.appendChild(
      h("input", { value, dir: "auto", "aria-label": label, required: required && !place }),
    );
  };
  values.forEach((value) => add(value));
  while (inputs.childElementCount < lines) add();
  const more = button(t("add_another"), () => add().focus(), { look: "quiet", icon: "add", about: legend });
  return {
    element: group(legend, hint, inputs, row(more)),
    read: () => Array.from(inputs.querySelectorAll("input"), ({ value }) => value.trim()).filter(Boolean),
  };
}

/**
 * Several controls as one, by key. `changed` gives only what the user has altered, so that a save writes no more.
 * @param {Record<string, Control<any>>} controls
 */
export function formOf(controls) {
  /** @returns {Values} */
  const read = () =>
    Object.fromEntries(Object.entries(controls).map(([key, control]) => [key, control.read()]));
  const first = read();
  /** @returns {Values} */
  const changed = () =>
    Object.fromEntries(
      Object.entries(read()).filter(([key, now]) => JSON.stringify(now) !== JSON.stringify(first[key])),
    );
  return { elements: Object.values(controls).map(({ element }) => element), read, changed };
}

/** @template From, To @param {Control<From>} control @param {(value: From) => To} convert @returns {Control<To>} */
export const converted = ({ element, read }, convert) => ({ element, read: () => convert(read()) });
