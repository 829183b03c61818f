// The standings. A long table stands in several pieces, side by side.

import { element } from "../shared/dom.js";
import { nameText } from "../shared/projector.js";

// Short pieces suit a wide screen, and long ones a square one.
export const PIECE_LENGTHS = [11, 16]; // rows, at most

export function tablesView({ tables, columns, how_to_rank }, pieceLength) {
  const pieces = tables.flatMap(({ title, rows }) => {
    const count = Math.ceil(rows.length / pieceLength);
    const size = Math.ceil(rows.length / count);
    return Array.from({ length: count }, (_, at) =>
      table(title, columns, rows.slice(at * size, (at + 1) * size)),
    );
  });
  return element(
    "div",
    { class: "fitted" },
    element("div", { class: "tables" }, pieces),
    element("p", { class: "how" }, how_to_rank),
  );
}

/** The place, which is last on paper, comes first. */
function table(title, columns, rows) {
  const heading = (text, look) => element("th", { scope: "col", class: look }, text);
  const row = ({ name, members, totals }) =>
    element(
      "tr",
      {},
      element("td", { class: "place" }, totals.at(-1)),
      element(
        "th",
        { scope: "row" },
        element("div", {}, nameText(name)),
        members.length > 0 && element("small", {}, members.join(", ")),
      ),
      totals.slice(0, -1).map((total) => element("td", {}, total)),
    );
  const top = [
    heading(columns.at(-1)),
    heading(title || "Name", "title"),
    columns.slice(0, -1).map((each) => heading(each)),
  ];
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, top)),
    element("tbody", {}, rows.map(row)),
  );
}
