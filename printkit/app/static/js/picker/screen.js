// The name picker, for a projector.

import { rounds } from "../shared/client.js";
import { dropDown, linkButton, oneOf } from "../shared/controls.js";
import { element, focusOn, screenAddress } from "../shared/dom.js";
import { fullScreenButton } from "../shared/projector.js";
import { contents, keep, setup } from "../shared/state.js";
import { pickerChoices } from "./choices.js";
import { nameStage } from "./name.js";
import { teamsStage } from "./teams.js";

const MODES = [
  ["name", "One name"],
  ["teams", "Teams"],
];

export function pickerScreen(screen, _path, untilLeft) {
  const choices = pickerChoices();
  if (!choices.pupils) {
    screen.className = "page";
    const add = linkButton("Add a class", screenAddress("classes"), { look: "main" });
    screen.append(
      element("h1", {}, "Name picker"),
      element("p", {}, "It needs a class to pick from."),
      element("p", {}, add),
    );
    return;
  }
  screen.classList.add("projected");
  const newRound = rounds(untilLeft);
  // A click on nothing in particular must not stop the space bar from drawing.
  const click = ({ target }) => {
    if (document.fullscreenElement && !target.closest("button, input, select")) focusOn("draw");
  };
  const stage = element("div", { class: "stage", click });
  const show = () => (choices.mode === "name" ? nameStage : teamsStage)(stage, choices, newRound());
  const choose = (option) => (value) => {
    choices[option] = value;
    keep();
    return show();
  };
  const classes = contents.classes.map((each) => [each.name, each.title]);
  screen.append(
    element("h1", { class: "unseen" }, "Name picker"),
    element(
      "div",
      { class: "bar" },
      dropDown("picker-class", classes, choices.pupils, choose("pupils"), {
        "aria-label": setup.labels.pupils,
      }),
      element(
        "div",
        { class: "chips", role: "radiogroup", "aria-label": "What to pick" },
        oneOf("mode", MODES, choices.mode, choose("mode")),
      ),
      // So that the space bar then draws.
      fullScreenButton(untilLeft, "draw"),
    ),
    stage,
  );
  return show();
}
