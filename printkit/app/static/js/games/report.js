// What an edit does: the rules that it changes, and the odds before and after.

import { element } from "../shared/dom.js";
import { messageList } from "../shared/messages.js";

export function ruleChanges({ changes, remarks }) {
  const list = element(
    "ul",
    {},
    changes.map((change) => element("li", {}, change)),
  );
  return [
    element("h2", {}, "What changes"),
    changes.length > 0 ? list : element("p", { class: "hint" }, "No rule has changed yet."),
    messageList(
      remarks.map((text) => ({ text })),
      "advice",
    ),
  ];
}

export function oddsReport({ plays, figures }) {
  const headings = ["Before", "Now"].map((text) => element("th", { scope: "col" }, text));
  const rows = figures.map(([label, before, after]) =>
    element(
      "tr",
      { class: before !== after && "moved" },
      element("th", { scope: "row" }, label),
      element("td", {}, before),
      element("td", {}, before === after ? after : element("strong", {}, after)),
    ),
  );
  // The table has the figures of the later sentences.
  const verdict = element("p", {}, plays[0]);
  const head = element("thead", {}, element("tr", {}, element("td"), headings));
  return [verdict, element("table", {}, head, element("tbody", {}, rows))];
}
