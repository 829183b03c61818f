// What an edit does: the rules that it changes, and the odds before and after.

import { element } from "../shared/dom.js";
import { messageList } from "../shared/messages.js";

export function ruleChanges({ changes, remarks, warnings }, hasBefore) {
  const items = changes.map((change) => element("li", {}, change));
  const list =
    items.length > 0 ? element("ul", {}, items) : element("p", { class: "hint" }, "No rule has changed yet.");
  const asMessages = (texts) => texts.map((text) => ({ text }));
  return [
    hasBefore && [element("h2", {}, "What changes"), list],
    messageList(asMessages(warnings), "doubts"),
    messageList(asMessages(remarks), "advice"),
  ];
}

export function oddsReport({ plays, figures }, hasBefore) {
  const headings = (hasBefore ? ["Before", "Now"] : ["Your game"]).map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = figures.map(([label, before, after]) => {
    const hasMoved = hasBefore && before !== after;
    return element(
      "tr",
      { class: hasMoved && "moved" },
      element("th", { scope: "row" }, label),
      hasBefore && element("td", {}, before),
      element("td", {}, hasMoved ? element("strong", {}, after) : after),
    );
  });
  // The table has the figures of the later sentences.
  const verdict = element("p", {}, plays[0]);
  const head = element("thead", {}, element("tr", {}, element("td"), headings));
  return [verdict, element("table", {}, head, element("tbody", {}, rows))];
}
