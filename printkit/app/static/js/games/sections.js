// The form's sections, for each kind of game.

import { folded, tickBox } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { setup } from "../shared/state.js";
import { diceFields, namedDice } from "./dice.js";
import { lengthFields, seriesFields } from "./length.js";
import { chartRows, followUps, moveRows, tallyRows } from "./rows.js";
import { scoringChoice } from "./scoring.js";

const FRESH_BLOCK = { dice: "1d6", on: "6" };
const HOW_TO_FILL_ROWS =
  "Give each roll one row. Type 7, or 3-5, or 2, 12, or one of: odd, even, doubles, “any 1” (on any die) and " +
  "“all 1” (on every die). One row can have “rest”, for all the others.";
const ABOUT_NAMED_DICE =
  "Name some dice here, and type those names above. If the game sees which die is higher, its pages cover every pair.";
const HOW_TO_FILL_A_CONTEST = "Have a row for each die being higher, and one for when they are equal.";

export function formSections(form) {
  const fields = (...patterns) =>
    element(
      "div",
      { class: "fields" },
      patterns.map((each) => form.field(each)),
    );
  const words = Object.keys(setup.form.fields).filter(
    (each) => each.startsWith("words.") && each !== "words.nouns" && form.shows(each),
  );
  return [
    element("div", { class: "row naming" }, form.field("emblem"), form.field("title")),
    form.values.kind === "pool" ? poolSections(form, fields) : chartSections(form),
    more(
      form,
      "words",
      hint("What the sheets call things. Give an odd plural after a slash, as in child/children."),
      fields(...words),
      form.field("words.nouns"),
    ),
    folded(
      "extras",
      "Tips, timings and colour",
      form.open,
      stack(
        ["summary", "tips", "rulings"].map((each) => form.field(each)),
        fields("colour", "minutes", "seconds_per_roll", "team_players"),
      ),
    ),
  ];
}

function chartSections(form) {
  const toggleBlock = (isWanted) => form.reshape(["block"], isWanted ? { ...FRESH_BLOCK } : undefined);
  const hasBlock = form.get(["block"]) !== undefined;
  const hasNamedDice = Array.isArray(form.get(["dice"])) || form.get(["dice_set"])?.length > 0;
  return [
    section(
      "chart",
      diceFields(form, "dice", ["dice"], "read"),
      hasNamedDice && more(form, "dice_set", hint(ABOUT_NAMED_DICE), namedDice(form)),
      scoringChoice(form),
      hint(form.get(["read"]) === "contest" ? HOW_TO_FILL_A_CONTEST : HOW_TO_FILL_ROWS),
      chartRows(form, []),
    ),
    section("match", lengthFields(form), form.shows("series") && seriesFields(form)),
    more(
      form,
      "follow_ups",
      hint("A second roll with a chart of its own. Add one, and then choose it under “Then roll” in a row."),
      followUps(form),
    ),
    more(
      form,
      "block",
      tickBox("has-block", "Before each turn, the other side rolls to block it", hasBlock, toggleBlock),
      hasBlock &&
        form.placeFor(
          ["block"],
          element(
            "div",
            { class: "row" },
            diceFields(form, "block.dice", ["block", "dice"]),
            form.field("block.on"),
          ),
        ),
    ),
    more(
      form,
      "tallies",
      hint("Some rolls can put a mark against the other side’s players. Marks change no score."),
      tallyRows(form),
    ),
  ];
}

function poolSections(form, fields) {
  return [
    section("pool", fields("pool.dice", "pool.kick_out_on"), form.field("pool.fatigue")),
    section("moves", hint("Type the faces that a move needs, as in 5, 3, 1."), moveRows(form)),
    section("series", seriesFields(form)),
  ];
}

function section(key, ...children) {
  return element("section", {}, element("h2", {}, setup.form.fields[key].label), stack(children));
}

/** Folded away, unless the game has one. Every game has words, so those start folded. */
function more(form, key, ...children) {
  if (!form.shows(key)) return null;
  form.open[key] ??= key !== "words" && Object.keys(form.get([key]) ?? {}).length > 0;
  return folded(key, setup.form.fields[key].label, form.open, stack(children));
}

function stack(...children) {
  return element("div", { class: "stack" }, children);
}

function hint(text) {
  return element("p", { class: "hint" }, text);
}
