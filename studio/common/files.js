/** Choosing and dropping files. */
/** @import { Child, Control, Values } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { group } from "./fields.js";
import { namedIcon } from "./icons.js";
import { button, fill, row } from "./parts.js";
import { t } from "./words.js";

export const PICTURES = ".png,.jpg,.jpeg,.gif,.webp,.avif,.svg";
export const SOUNDS = ".mp3,.m4a,.ogg,.wav";

/** @param {File} file */
export const isMedia = ({ name }) =>
  `${PICTURES},${SOUNDS}`.split(",").some((ending) => name.toLowerCase().endsWith(ending));

/**
 * A label that opens the browser's choice of files, and takes dropped ones.
 * @param {string} look @param {Values} attributes of the input @param {(files: File[]) => unknown} take @param {Child[]} children
 */
function picker(look, attributes, take, ...children) {
  const input = h("input", { type: "file", class: "unseen", ...attributes });
  const label = h("label", { class: `picker ${look}` }, input, ...children);
  /** @param {FileList | null | undefined} files */
  const taken = (files) => {
    if (files?.length) take([...files]);
    // So that the same file can be chosen again, once it has been mended.
    input.value = "";
  };
  input.addEventListener("change", () => taken(input.files));
  label.addEventListener("dragover", () => label.classList.add("over"));
  label.addEventListener("dragleave", () => label.classList.remove("over"));
  label.addEventListener("drop", (event) => {
    label.classList.remove("over");
    taken(event.dataTransfer?.files);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return label;
}

// A file that misses its target would otherwise take the page's place, and what was typed with it.
for (const name of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(
    name,
    (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault()),
  );

/** @param {string} hint @param {Values} attributes @param {(files: File[]) => unknown} take */
export const dropZone = (hint, attributes, take) =>
  picker("drop", attributes, take, namedIcon("upload"), h("b", {}, t("drop")), " ", h("small", {}, hint));

/**
 * A picture or a sound. It reads as the file's name, or "" once removed.
 * @param {string} legend @param {{accept: string, name: string, url?: string, hint?: string}} present
 * @returns {Control<string> & {files(): File[]}}
 */
export function mediaField(legend, { accept, name, url = "", hint }) {
  /** @type {File[]} */
  let files = [];
  const shown = h("div", { class: "place" });
  const remove = button(t("remove"), clear, { look: "quiet", about: legend });
  const choose = picker(
    "button",
    { accept, "aria-label": `${t("choose_file")}: ${legend}` },
    take,
    t("choose_file"),
  );
  const element = group(legend, hint, row(shown, choose, remove));

  /** @param {string} src */
  function show(src) {
    remove.hidden = !name;
    if (!name || !src) return fill(shown);
    const isSound = accept === SOUNDS;
    fill(
      shown,
      isSound
        ? h("audio", { src, controls: true, "aria-label": name })
        : h("img", { class: "thumb", src, alt: name }),
    );
  }

  /** @param {File[]} chosen */
  function take([file]) {
    [files, name] = [[file], file.name];
    // An SVG at a blob's address would have the studio's origin if it were opened in a tab.
    const reader = new FileReader();
    reader.onload = () => show(String(reader.result));
    if (accept === SOUNDS) show(URL.createObjectURL(new Blob([file], { type: "audio/*" })));
    else reader.readAsDataURL(file);
  }

  function clear() {
    [files, name] = [[], ""];
    show("");
    choose.querySelector("input")?.focus();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  show(url);
  return { element, read: () => name, files: () => files };
}
