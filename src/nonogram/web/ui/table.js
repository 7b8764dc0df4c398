import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** A table whose first column names its rows. @param {string[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const row = (/** @type {Child[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}
