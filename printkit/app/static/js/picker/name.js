// Drawing one name at a time. A seed puts the whole class in order, so nobody comes up twice.

import { attempt, call } from "../shared/client.js";
import { button, oneAtATime } from "../shared/controls.js";
import { element, fill, focusOn, pause } from "../shared/dom.js";
import { problemList } from "../shared/messages.js";
import { classKey, keep, remembered } from "../shared/state.js";

// How long each passing name shows, in milliseconds, as the draw slows down.
const SUSPENSE = [90, 90, 90, 100, 110, 130, 160, 200, 260, 340];
const FEWEST_LETTERS = 9; // so that a short name is not huge

export async function nameStage(stage, choices, signal) {
  const round = remembered(classKey(choices.pupils, "drawn"), { seed: null, names: [] });
  const name = element("p", { class: "name", "aria-hidden": "true" });
  const spoken = element("p", { class: "unseen", role: "status" });
  const tally = element("p", { class: "tally" });
  const refusal = element("div");

  /** Asked afresh for each draw, in case someone has since been ticked as absent. */
  async function loadOrder() {
    round.seed ??= (await call("new_seed", {}, { signal })).seed;
    const drawn = await attempt("draw", { pupils: choices.pupils, seed: round.seed }, { signal });
    fill(refusal, problemList(drawn.problems ?? []));
    // Whoever has left the class, or was in a deleted one of the same name, is forgotten.
    if (drawn.order) round.names = round.names.filter((each) => drawn.pupils.includes(each));
    keep();
    return drawn.order ?? [];
  }

  function showName(text, look, everyone) {
    const longest = Math.max(FEWEST_LETTERS, ...everyone.map((each) => each.length));
    name.style.setProperty("--letters", look === "drawn" ? Math.max(FEWEST_LETTERS, text.length) : longest);
    name.dataset.look = look;
    fill(name, element("bdi", {}, text));
  }

  function showResult(order) {
    const latest = round.names.at(-1);
    const waiting = order.filter((each) => !round.names.includes(each)).length;
    showName(latest ?? "Who will it be?", latest ? "drawn" : "waiting", ["Who will it be?"]);
    const all = "Everyone has had a turn. The next draw starts again.";
    fill(tally, order.length > 0 && (waiting > 0 ? `${waiting} of ${order.length} still to be picked` : all));
  }

  async function startAgain() {
    const { seed } = await call("new_seed", { seed: round.seed }, { signal });
    Object.assign(round, { seed, names: [] });
    keep();
    return loadOrder();
  }

  async function draw() {
    let order = await loadOrder();
    if (order.every((each) => round.names.includes(each))) order = await startAgain();
    const chosen = order.find((each) => !round.names.includes(each));
    if (chosen === undefined) return;
    // Kept before it shows, so that a reload cannot take a draw back.
    round.names.push(chosen);
    keep();
    fill(spoken);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    putBackButton.disabled = true;
    for (const milliseconds of SUSPENSE) {
      showName(isCalm ? "…" : order[Math.floor(Math.random() * order.length)], "passing", order);
      await pause(milliseconds, signal);
    }
    putBackButton.disabled = false;
    showResult(order);
    fill(spoken, chosen);
  }

  const putBack = async () => {
    showResult(await startAgain());
    focusOn("draw");
  };
  const drawOrPutBack = oneAtATime((event) => (event.currentTarget.id === "draw" ? draw() : putBack()));
  const putBackButton = button("Put everyone back", drawOrPutBack, { look: "quiet" });
  const buttons = [
    button("Draw a name", drawOrPutBack, { id: "draw", look: "main big", picture: "dice-multiple-outline" }),
    putBackButton,
  ];
  const order = await loadOrder();
  fill(stage, refusal, name, spoken, tally, element("div", { class: "buttons" }, buttons));
  showResult(order);
}
