// How long a match is, who starts, and how it is settled.

import { button, dropDown, group, labelled, oneOf } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { setup } from "../shared/state.js";

// Each way to give a length: its words, and the number that it starts at.
const LENGTHS = {
  rolls_per_period: ["So many rolls", "10"],
  turns_per_side: ["So many turns each", "10"],
  target: ["First to a score", "20"],
};
const NUMBERS = [
  "periods",
  "win_by",
  "rolls_per_turn",
  "extra_rolls",
  "outs",
  "win_by_lead",
  "period_minutes",
];
const SERIES = { best_of: ["The best of several", "3"], team_size: ["Team against team", "5"] };
const BY_TURNS = "by turns";
const MOST_OPENERS_SHOWN = 6;

export function lengthFields(form) {
  const match = form.get(["match"]) ?? {};
  const length = Object.keys(LENGTHS).find((key) => key in match);
  const ruledOut = setup.form.ruled_out_by[length] ?? [];
  const applies = (key) => !ruledOut.includes(key) && form.suits(`match.${key}`);
  // A key that is ruled out but is in the file is still shown, so that it can be emptied.
  const isShown = (key) => applies(key) || key in match;
  const choose = (key) => {
    form.earlierLengths[length] = match;
    form.reshape(["match"], form.earlierLengths[key] ?? withLength(match, key));
  };
  const lengths = Object.entries(LENGTHS)
    .filter(([key]) => form.shows(`match.${key}`))
    .map(([key, [words]]) => [key, words]);
  const numbers = [...Object.keys(LENGTHS).filter((key) => key in match), ...NUMBERS.filter(isShown)];
  const fields = numbers.map((key) => form.field(`match.${key}`));
  // These menus cannot be emptied, so one that is in the file by mistake has a button instead.
  const menus = (key, draw) => (applies(key) ? draw() : key in match && removal(form, key));
  const starts = element(
    "div",
    {},
    menus("starts", () => openers(form)),
  );
  // There is an opener for each period.
  if (applies("starts")) {
    fields[numbers.indexOf("periods")].addEventListener("input", () => starts.replaceChildren(openers(form)));
  }
  const parts = [
    group("A match lasts for", "chips", oneOf("length", lengths, length, choose)),
    element("div", { class: "fields" }, fields),
    isShown("starts") && starts,
    isShown("hold_at") && form.field("match.hold_at"),
    menus("tiebreak", () => tiebreak(form, length)),
  ];
  return form.placeFor(["match"], element("div", { class: "stack" }, parts));
}

/** For a match whose length did not suit a new way of scoring. Any game can be a race. */
export function giveSuitableLength(form) {
  const match = form.get(["match"]) ?? {};
  if (!Object.keys(LENGTHS).some((key) => key in match)) form.put(["match"], withLength(match, "target"));
}

/** All that can stay of a match when it is given another sort of length. */
function withLength(match, key) {
  const kept = Object.entries(match).filter(([other]) => !setup.form.ruled_out_by[key].includes(other));
  const changed = { ...structuredClone(Object.fromEntries(kept)), [key]: LENGTHS[key][1] };
  if (key !== "turns_per_side" && typeof changed.tiebreak === "object") changed.tiebreak = "first score";
  return changed;
}

function removal(form, key) {
  const remove = () => form.reshape(["match", key], undefined);
  const text = `Remove “${setup.form.fields[`match.${key}`].label}”`;
  return form.placeFor(["match", key], element("div", {}, button(text, remove, { look: "small" })));
}

function openers(form) {
  const [path, about] = [["match", "starts"], setup.form.fields["match.starts"]];
  const listed = form.get(path)?.length > 0 ? form.get(path) : about.default;
  const periods = Math.max(1, Number.parseInt(form.get(["match", "periods"]), 10) || 1);
  const count = Math.min(periods, Math.max(listed.length, MOST_OPENERS_SHOWN));
  const shown = Array.from({ length: count }, (_, index) => listed[index % listed.length]);
  const menus = shown.map((opener, index) => {
    const choose = (now) => form.reshape(path, shown.with(index, now));
    return labelled(
      `Period ${index + 1}`,
      dropDown(`starts-${index}`, Object.entries(about.choices), opener, choose),
    );
  });
  const hint = periods > count && element("small", {}, " Later periods repeat this order.");
  return form.placeFor(path, group([about.label, hint], "fields", menus));
}

function tiebreak(form, length) {
  const [path, about] = [["match", "tiebreak"], setup.form.fields["match.tiebreak"]];
  const isByTurns = typeof form.get(path) === "object";
  const choices = Object.entries(about.choices);
  if (length === "turns_per_side" || isByTurns) choices.push([BY_TURNS, "Extra turns, until one leads"]);
  const choose = (now) => form.reshape(path, now === BY_TURNS ? { turns_per_side: "1" } : now);
  const chosen = isByTurns ? BY_TURNS : (form.get(path) ?? "none");
  const parts = [
    group(about.label, "chips", oneOf("tiebreak", choices, chosen, choose)),
    isByTurns && form.field("match.tiebreak.turns_per_side"),
  ];
  return form.placeFor(path, element("div", { class: "stack" }, parts));
}

export function seriesFields(form) {
  const series = form.get(["series"]) ?? {};
  const keys = Object.keys(SERIES).filter((key) => key in series);
  const choices = [["", "One match"], ...Object.entries(SERIES).map(([key, [words]]) => [key, words])];
  const choose = (key) => form.reshape(["series"], key ? { [key]: SERIES[key][1] } : undefined);
  const parts = [
    group("Two sides play", "chips", oneOf("series", choices, keys[0] ?? "", choose)),
    keys.map((key) => form.field(`series.${key}`)),
  ];
  return form.placeFor(["series"], element("div", { class: "stack" }, parts));
}
