// Pairs of pupils to keep apart. They are for a class, and so hold for its teams and its brackets alike.

import { button, dropDown, folded } from "./controls.js";
import { element } from "./dom.js";
import { classKey, keep, remembered, setup } from "./state.js";

function apartIn(className) {
  return remembered(classKey(className, "apart"), { pairs: [] });
}

export function pairsApart(className) {
  return apartIn(className).pairs.filter(([one, other]) => one && other);
}

/** It starts folded, and says only how many, since the class may be watching. */
export function apartControl(className, pupils, open, onChange) {
  const apart = apartIn(className);
  const change = (pairs) => {
    apart.pairs = pairs;
    keep();
    return onChange();
  };
  const choices = [["", "Choose…"], ...pupils.map((name) => [name, name])];
  const row = (pair, index) =>
    element(
      "div",
      { class: "apart" },
      pair.map((name, side) =>
        dropDown(
          `apart-${index}-${side}`,
          choices,
          name,
          (now) => change(apart.pairs.with(index, pair.with(side, now))),
          {
            "aria-label": `Pair ${index + 1}, ${side ? "second" : "first"} pupil`,
          },
        ),
      ),
      button("", () => change(apart.pairs.toSpliced(index, 1)), {
        look: "quiet",
        picture: "close",
        "aria-label": `Remove pair ${index + 1}`,
      }),
    );
  const count = pairsApart(className).length;
  const add = button("Add a pair", () => change([...apart.pairs, ["", ""]]), {
    id: "add-pair",
    look: "small",
  });
  return folded(
    "keep-apart",
    count > 0 ? `${setup.labels.apart} (${count})` : setup.labels.apart,
    open,
    element(
      "div",
      { class: "stack" },
      apart.pairs.map(row),
      element("div", {}, add),
      element("p", { class: "hint" }, "These are kept until this tab is closed."),
    ),
  );
}
