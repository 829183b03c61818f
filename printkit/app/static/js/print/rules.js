// A game's variations, each with the rules that it changes.

import { startEditing } from "../games/drafts.js";
import { button, group, tickBox, toggled } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { chosenVariations } from "./choices.js";

const LONGEST_SHOWN_UNCHOSEN = 130; // letters

export function ruleChoices(choices, variations, change) {
  const choose = (name, isWanted) => {
    const names = toggled(chosenVariations(choices), name, isWanted);
    change({ variations: { ...choices.variations, [choices.game]: names } });
  };
  const boxes = variations.map((variation, index) => {
    const isRuledOut = variation.clashes_with.length > 0;
    const about = isRuledOut
      ? `Does not go with ${variation.clashes_with.join(" or ")}.`
      : described(variation);
    const label = [element("strong", {}, variation.title), " ", element("small", {}, about)];
    const onChange = (isWanted) => choose(variation.name, isWanted);
    return tickBox(`variation-${index}`, label, variation.is_chosen, onChange, { disabled: isRuledOut });
  });
  const edit = () => startEditing(choices.game, chosenVariations(choices));
  return group(
    "Rules",
    "variations",
    boxes,
    button("Change a rule…", edit, { id: "edit", picture: "pencil" }),
  );
}

/** In the rules' own sentences. A long account waits until the variation is chosen. */
function described({ title, changes, is_chosen }) {
  const sentence = (each) => {
    if (!each.after) return `No ${each.title.toLowerCase()}.`;
    return each.title === title || changes.length === 1 ? each.after : `${each.title}: ${each.after}`;
  };
  // A new row takes its totals from another, which goes without saying.
  const added = changes.find((each) => each.title === title && !each.before);
  if (added && !is_chosen) return added.after;
  const whole = changes.map(sentence).join(" ");
  if (is_chosen || whole.length <= LONGEST_SHOWN_UNCHOSEN) return whole;
  const shortest = changes
    .filter((each) => each.after)
    .sort((one, other) => one.after.length - other.after.length)[0];
  if (shortest && changes.length === 2) return `${sentence(shortest)} …`;
  return `Changes: ${changes.map((each) => each.title.toLowerCase()).join(", ")}.`;
}
