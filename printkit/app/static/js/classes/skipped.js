// Who was skipped in a list, and why.

import { button } from "../shared/controls.js";
import { capitalised, counted, element } from "../shared/dom.js";

const MOST_LINE_NUMBERS = 12; // for each reason, of lines that hold no name

/** `putBack` is given a skipped line that the user says is a pupil's. */
export function skippedLines(skipped, rows, putBack) {
  const left = skipped.filter(({ line }) => !rows.some((row) => row.line === line && row.wasSkipped));
  const reasons = [...new Set(left.map((each) => each.why))].map((why) => {
    const lines = [
      ...new Map(left.filter((each) => each.why === why).map((each) => [each.line, each])).values(),
    ];
    const nameless = lines.filter((each) => !each.name).map((each) => each.line);
    return [
      element("h3", {}, capitalised(why)),
      element(
        "ul",
        {},
        lines.filter((each) => each.name).map((each) => person(each, putBack)),
        nameless.length > 0 && element("li", {}, lineNumbers(nameless)),
      ),
    ];
  });
  const title = left.length > 0 ? `${counted(left.length, "line")} skipped` : "Nobody was skipped";
  return element("section", { class: "panel skipped" }, element("h2", {}, title), reasons);
}

function lineNumbers(numbers) {
  const shown = numbers.slice(0, MOST_LINE_NUMBERS);
  const rest = numbers.length > shown.length ? ` and ${numbers.length - shown.length} more` : "";
  return `${numbers.length === 1 ? "Line" : "Lines"} ${shown.join(", ")}${rest}`;
}

function person({ line, name }, putBack) {
  const label = `Add ${name} to the class`;
  const add = button("Add", () => putBack({ line, name, wasSkipped: true }), {
    look: "small quiet",
    "aria-label": label,
  });
  return element("li", {}, element("span", {}, `Line ${line}: `, element("bdi", {}, name)), add);
}
