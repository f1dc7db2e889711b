/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

/** A table's head and body. @param {Child[]} columns their headings @param {Child[]} rows */
export const headAndBody = (columns, rows) => [
  h("thead", {}, h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, column)))),
  h("tbody", {}, ...rows),
];
