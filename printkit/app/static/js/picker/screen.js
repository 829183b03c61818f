// The name picker, for a projector.

import { rounds } from "../shared/client.js";
import { button, dropDown, linkButton, oneOf } from "../shared/controls.js";
import { element, fill, focusOn, screenAddress } from "../shared/dom.js";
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
      fullScreenButton(untilLeft),
    ),
    stage,
  );
  return show();
}

/** The whole page goes full screen, so that dialogs and notices still show. A style then hides the menu. */
function fullScreenButton(untilLeft) {
  const holder = element("span", { class: "full-screen" });
  const toggle = async () => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    // So that the space bar draws.
    focusOn("draw");
  };
  const draw = () => {
    const [text, picture] = document.fullscreenElement
      ? ["Leave full screen", "fullscreen-exit"]
      : ["Full screen", "fullscreen"];
    fill(holder, document.fullscreenEnabled && button(text, toggle, { id: "full-screen", picture }));
  };
  document.addEventListener("fullscreenchange", draw, { signal: untilLeft });
  untilLeft.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  draw();
  return holder;
}
