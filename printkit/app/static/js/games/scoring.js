// Who scores: whoever rolls, the side that a row belongs to, or whoever banks a pot. Other fields follow from it.

import { group, oneOf } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { setup } from "../shared/state.js";
import { giveSuitableLength } from "./length.js";

const POT = ["match", "pot"];
const ROW = "chart.*.";

export function scoringChoice(form) {
  const { label, choices, hints } = setup.form.scoring;
  const chips = oneOf("scoring", Object.entries(choices), form.scoring, (now) => changeScoring(form, now));
  const hint = element("p", { class: "hint" }, hints[form.scoring]);
  return form.placeFor(POT, element("div", {}, group(label, "chips", chips), hint));
}

/** What no longer suits is put by, so that looking at another way to score, and coming back, loses nothing. */
function changeScoring(form, scoring) {
  const [earlier, match] = [form.scoring, structuredClone(form.get(["match"]))];
  form.scoring = scoring;
  const unsuited = unsuitedPaths(form).filter((path) => form.get(path) !== undefined);
  form.putBy[earlier] = [...unsuited.map((path) => [path, form.get(path)]), [["match"], match]];
  for (const path of unsuited) form.put(path, undefined);
  for (const length of Object.keys(form.earlierLengths)) delete form.earlierLengths[length];
  for (const [path, value] of form.putBy[scoring] ?? []) {
    if (form.get(path.slice(0, -1))) form.put(path, value);
  }
  giveSuitableLength(form);
  if (scoring === "sides") giveSides(form);
  if (scoring === "pot") giveLosses(form);
  form.reshape(POT, scoring === "pot" || undefined);
}

function unsuitedPaths(form) {
  const patterns = Object.keys(setup.form.fields).filter(
    (pattern) => !(form.suits(pattern) || pattern.startsWith("words.")),
  );
  return patterns.flatMap((pattern) =>
    pattern.startsWith(ROW)
      ? rowPaths(form).map((row) => [...row, pattern.slice(ROW.length)])
      : [pattern.split(".")],
  );
}

function rowPaths(form) {
  return form
    .chartHolders()
    .flatMap((holder) =>
      Object.keys(form.get([...holder, "chart"]) ?? {}).map((key) => [...holder, "chart", key]),
    );
}

function rowsOf(form) {
  return rowPaths(form).map((path) => form.get(path));
}

function giveSides(form) {
  const rows = rowsOf(form);
  if (rows.some((row) => row.for)) return;
  const scoring = rows.filter((row) => row.points);
  for (const [index, row] of (scoring.length > 0 ? scoring : rows.slice(0, 1)).entries()) {
    row.for = index % 2 === 0 ? "Reds" : "Blues";
  }
}

function giveLosses(form) {
  const rows = rowsOf(form);
  if (rows.some((row) => row.loses)) return;
  for (const row of rows) {
    if (!(row.points || row.then || row.reroll)) row.loses = "pot";
  }
}
