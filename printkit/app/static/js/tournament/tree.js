// A bracket, filling in. Rounds that are long finished drop off its edges, so that the rest can be larger.

import { element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { nameText } from "../shared/projector.js";

const FEWEST_COLUMNS = 3;
const MOST_FIRST_MATCHES_ON_ONE_SIDE = 4;

/** With `isBrief`, a pupil goes by as little of their name as tells them from the others. */
export function treeView({ root, extra, prize, winner }, state, isBrief) {
  const called = isBrief ? briefNames([...state.staying, ...state.withdrawn]) : (name) => name;
  const columns = Math.max(FEWEST_COLUMNS, columnsInPlay(root) + 1);
  const branch = (card, depth) => {
    const feeders = depth + 1 < columns ? feedersOf(card) : [];
    return element(
      "div",
      { class: isEmpty(root, depth) ? "branch narrow" : "branch" },
      feeders.length > 0 &&
        element(
          "div",
          { class: "feeders" },
          feeders.map((each) => branch(each, depth + 1)),
        ),
      matchBox(card, called),
    );
  };
  const trophy =
    prize &&
    element(
      "div",
      { class: "prize" },
      icon("trophy"),
      element("small", {}, prize),
      winner && element("bdi", {}, winner),
    );
  const apart =
    extra &&
    element("div", { class: "apart-match" }, element("small", {}, extra.stage), matchBox(extra, called));
  const look = isBrief ? "fitted tree brief" : "fitted tree";
  const [left, right] = feedersOf(root);
  if (!right || leaves(root, columns) <= MOST_FIRST_MATCHES_ON_ONE_SIDE)
    return element(
      "div",
      { class: look },
      branch(root, 0),
      element("div", { class: "middle" }, trophy, apart),
    );
  return element(
    "div",
    { class: look },
    element("div", { class: "half" }, branch(left, 1)),
    element(
      "div",
      { class: isEmpty(root, 0) ? "middle between narrow" : "middle between" },
      element("div", {}, trophy),
      matchBox(root, called),
      element("div", {}, apart),
    ),
    element("div", { class: "half mirrored" }, branch(right, 1)),
  );
}

function feedersOf(card) {
  return card.slots.map((slot) => slot.feeder).filter(Boolean);
}

/** How many columns back from this card the furthest undecided match is. */
function columnsInPlay(card) {
  const deepest = Math.max(0, ...feedersOf(card).map(columnsInPlay));
  return deepest > 0 || !card.slots.some((slot) => slot.mark) ? deepest + 1 : 0;
}

/** Whether no card so many columns back has anything written on it yet. */
function isEmpty(card, depth) {
  if (depth === 0) return card.slots.every((slot) => !slot.name && !slot.hint);
  return feedersOf(card).every((each) => isEmpty(each, depth - 1));
}

function leaves(card, columns) {
  const feeders = columns > 1 ? feedersOf(card) : [];
  return feeders.reduce((sum, each) => sum + leaves(each, columns - 1), 0) || 1;
}

function matchBox({ slots, description }, called) {
  const isDecided = slots.some((slot) => slot.mark);
  const line = ({ name, hint, mark, score }) =>
    element(
      "div",
      { class: mark ? "line won" : isDecided ? "line beaten" : "line" },
      name ? nameText(called(name)) : element("small", {}, nameText(hint)),
      element("span", {}, score),
    );
  return element("div", { class: "box", role: "img", "aria-label": description }, slots.map(line));
}

function briefNames(names) {
  const forms = (name) => {
    const [first, ...rest] = name.split(" ");
    const withInitial = rest.length > 0 ? `${first} ${[...rest.at(-1)][0]}.` : first;
    // Of three words or more, the first may be the family name.
    return [rest.length > 1 ? withInitial : first, withInitial, name];
  };
  const counts = new Map();
  for (const form of names.flatMap((name) => [...new Set(forms(name))]))
    counts.set(form, (counts.get(form) ?? 0) + 1);
  const brief = new Map(
    names.map((name) => [name, forms(name).find((form) => counts.get(form) === 1) ?? name]),
  );
  // A name may have a note after it, such as that they withdrew.
  return (printed) => brief.get(printed) ?? brief.get(printed.replace(/ \([^()]*\)$/, "")) ?? printed;
}
