// Drawing one name at a time. The server remembers who has had a turn, so nobody comes up twice.

import { attempt } from "../shared/client.js";
import { button, oneAtATime } from "../shared/controls.js";
import { element, fill, focusOn, pause } from "../shared/dom.js";
import { problemList } from "../shared/messages.js";

// How long each passing name shows, in milliseconds, as the draw slows down.
const SUSPENSE = [90, 90, 90, 100, 110, 130, 160, 200, 260, 340];
const FEWEST_LETTERS = 9; // so that a short name is not huge

export async function nameStage(stage, choices, signal) {
  const name = element("p", { class: "name", "aria-hidden": "true" });
  const spoken = element("p", { class: "unseen", role: "status" });
  const tally = element("p", { class: "tally" });
  const refusal = element("div");

  async function turnsAfter(call) {
    const turns = await attempt(call, { pupils: choices.pupils }, { signal });
    fill(refusal, problemList(turns.problems ?? []));
    return turns;
  }

  function showName(text, look, everyone) {
    const longest = Math.max(FEWEST_LETTERS, ...everyone.map((each) => each.length));
    name.style.setProperty("--letters", look === "drawn" ? Math.max(FEWEST_LETTERS, text.length) : longest);
    name.dataset.look = look;
    fill(name, element("bdi", {}, text));
  }

  function showResult(turns) {
    showName(turns.latest ?? "Who will it be?", turns.latest ? "drawn" : "waiting", ["Who will it be?"]);
    fill(tally, turns.tally);
  }

  /** It is stored before it shows, so that a reload cannot take a draw back. */
  async function draw() {
    const turns = await turnsAfter("draw_name");
    if (turns.isRefused) return;
    const { present, latest } = turns;
    fill(spoken);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    putBackButton.disabled = true;
    for (const milliseconds of SUSPENSE) {
      showName(isCalm ? "…" : present[Math.floor(Math.random() * present.length)], "passing", present);
      await pause(milliseconds, signal);
    }
    putBackButton.disabled = false;
    showResult(turns);
    fill(spoken, latest);
  }

  const putBack = async () => {
    showResult(await turnsAfter("put_back"));
    focusOn("draw");
  };
  const drawOrPutBack = oneAtATime((event) => (event.currentTarget.id === "draw" ? draw() : putBack()));
  const putBackButton = button("Put everyone back", drawOrPutBack, { look: "quiet" });
  const buttons = [
    button("Draw a name", drawOrPutBack, { id: "draw", look: "main big", picture: "dice-multiple-outline" }),
    putBackButton,
  ];
  const turns = await turnsAfter("turns");
  fill(stage, refusal, name, spoken, tally, element("div", { class: "buttons" }, buttons));
  showResult(turns);
}
