// Pointing at the sheet, the class, the columns and the letters of a list.

import { dropDown, group, labelled, tickBox, toggled } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { setup } from "../shared/state.js";

/** The reading with one option changed. Another sheet has columns and classes of its own. */
export function readingFor(reading, option, value) {
  if (option === "sheet") return { encoding: reading.encoding, sheet: String(value) };
  const isList = option === "columns" || option === "only";
  return { ...reading, [option]: isList ? [value].flat().filter(Boolean).map(String) : value };
}

export function readingControls(outline, reading, read) {
  const choose = (option) => (value) => read(readingFor(reading, option, value));
  const menu = (option, choices, value, hint) =>
    labelled(setup.labels[option], dropDown(`reading-${option}`, choices, value, choose(option)), hint);
  const controls = [];
  if (outline.sheets.length > 1) {
    const sheets = outline.sheets.map((name) => [name, name]);
    controls.push(menu("sheet", sheets, outline.sheet ?? sheets[0][0]));
  }
  const classes = Object.entries(outline.classes).map(([name, only]) => [only, name]);
  if (classes.length > 0 || reading.only?.length > 0) {
    controls.push(menu("only", [["", "All of them"], ...classes], reading.only?.[0] ?? ""));
  }
  if (outline.headings.length > 1 || reading.columns?.length > 0) {
    controls.push(columnChips(outline, reading, choose("columns")));
  }
  if (outline.encoding || reading.encoding) {
    const encodings = [["", "As printkit finds them"], ...Object.entries(setup.encodings)];
    controls.push(
      menu("encoding", encodings, reading.encoding ?? "", "Try another if names have odd letters."),
    );
  }
  const heading = element("h2", {}, "Not the right names?");
  return controls.length > 0 && element("section", { class: "panel stack" }, heading, controls);
}

function columnChips(outline, reading, choose) {
  // After a refusal the outline has no columns, and the user's own must stay ticked.
  const chosen =
    outline.columns.length > 0 ? outline.columns : (reading.columns ?? []).map(Number).filter(Boolean);
  const count = Math.max(outline.headings.length, ...chosen);
  const chips = Array.from({ length: count }, (_, index) => {
    const [number, heading] = [index + 1, outline.headings[index]];
    const onChange = (isWanted) => choose(toggled(chosen, number, isWanted));
    const text = heading ? `${number}. ${heading}` : `Column ${number}`;
    return tickBox(`column-${number}`, text, chosen.includes(number), onChange, { look: "chip" });
  });
  const hint = element("small", {}, " Two are joined in the order that you tick them.");
  return group([setup.labels.columns, hint], "chips", chips);
}
