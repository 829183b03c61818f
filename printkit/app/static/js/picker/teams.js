// Making teams, large enough to read from the back of the room.

import { apartControl, pairsApart } from "../shared/apart.js";
import { attempt, call, rounds } from "../shared/client.js";
import { button, dropDown, numberBox, oneAtATime, tickBox } from "../shared/controls.js";
import { ask } from "../shared/dialogs.js";
import { element, fill, redraw, typingPause } from "../shared/dom.js";
import { messageList, problemList, showNotice } from "../shared/messages.js";
import { printFiles } from "../shared/paper.js";
import { fitType } from "../shared/projector.js";
import { classKey, keep, pageDefaults, remembered, setup } from "../shared/state.js";

export async function teamsStage(stage, choices, untilLeft) {
  // Teams with the same ticket take one another's place in the memory, so only the last of them counts as used.
  const made = remembered(classKey(choices.pupils, "teams"), { seed: null, ticket: crypto.randomUUID() });
  const newRound = rounds(untilLeft);
  const board = element("div", { class: "board", tabindex: "0", role: "group", "aria-label": "Teams" });
  const advice = element("div");
  const controls = element("div", { class: "buttons" });
  const spoken = element("p", { class: "unseen", role: "status" });
  const request = () => ({
    handout: "draw",
    pupils: choices.pupils,
    seed: made.seed,
    [choices.by]: choices[choices.by] || "0",
    apart: pairsApart(choices.pupils),
    teaming: choices.remembers ? made.ticket : undefined,
    ...pageDefaults(),
  });

  async function showTeams(isTyping = false) {
    keep();
    const signal = newRound();
    if (isTyping) await typingPause(signal);
    if (made.seed === null)
      return fill(board, element("p", { class: "tally" }, "Say how many, and then make the teams."));
    const drawn = await attempt("draw_teams", request(), { signal });
    fill(
      board,
      drawn.isRefused
        ? problemList(drawn.problems)
        : element("div", { class: "teams" }, Object.entries(drawn.teams).map(team)),
    );
    fill(advice, messageList(drawn.advice ?? [], "doubts", actionFor));
    fill(spoken, !drawn.isRefused && `${Object.keys(drawn.teams).length} teams are shown above.`);
    fitType(board);
  }

  /** The only offer is of fewer teams, so that nobody is alone. */
  function actionFor({ option, value }) {
    const takeOffer = () => {
      Object.assign(choices, { by: option, [option]: String(value) });
      drawControls();
      return showTeams();
    };
    return Object.assign(takeOffer, { label: "Leave nobody alone" });
  }

  async function shuffle() {
    made.seed = (await call("new_seed", { seed: made.seed ?? undefined }, { signal: untilLeft })).seed;
    drawControls();
    await showTeams();
  }

  function nextTeams() {
    made.ticket = crypto.randomUUID();
    return shuffle();
  }

  async function print() {
    const shown = board.textContent;
    await showTeams();
    if (board.textContent === shown) printFiles((await call("make", request())).files);
    else
      showNotice(element("p", {}, "The class has changed, and so have the teams. Print again if they suit."));
  }

  async function chooseOptions() {
    await teamOptions(choices);
    drawControls();
    await showTeams();
  }

  function drawControls() {
    const ways = ["teams", "team_size"].map((option) => [option, setup.labels[option]]);
    const chooseWay = (by) => {
      choices.by = by;
      drawControls();
      return showTeams();
    };
    const setSize = (size) => {
      choices[choices.by] = size;
      return showTeams(true);
    };
    const isMade = made.seed !== null;
    fill(
      controls,
      dropDown("teams-by", ways, choices.by, chooseWay, { "aria-label": "How to share them out" }),
      numberBox("teams-size", choices[choices.by], setSize, { "aria-label": setup.labels[choices.by] }),
      button(isMade ? "Draw again" : "Make teams", oneAtATime(shuffle), {
        id: "draw",
        look: "main",
        picture: "dice-multiple-outline",
      }),
      isMade &&
        choices.remembers &&
        button("Next: new partners", oneAtATime(nextTeams), { id: "next-teams", picture: "account-switch" }),
      isMade && button("Print", oneAtATime(print), { picture: "printer" }),
      button("Options", chooseOptions, { id: "team-options", look: "quiet" }),
    );
  }

  drawControls();
  fill(stage, board, spoken, advice, controls);
  addEventListener("resize", () => fitType(board), { signal: untilLeft });
  await showTeams();
}

async function teamOptions(choices) {
  const register = await call("open_class", { name: choices.pupils });
  const pupils = register.pupils.map((each) => each.pupil);
  const [apart, open, forgotten] = [element("div"), {}, element("span", { role: "status" })];
  const drawApart = () => redraw(apart, apartControl(choices.pupils, pupils, open, drawApart));
  const forget = async () => {
    await call("forget_partners", { pupils: choices.pupils });
    fill(forgotten, "They are forgotten.");
  };
  drawApart();
  await ask("Teams", (close) => [
    tickBox("remembers", setup.labels.remember, choices.remembers, (now) => {
      choices.remembers = now;
    }),
    element("p", {}, button("Forget earlier partners", forget, { look: "small" }), " ", forgotten),
    apart,
    element(
      "div",
      { class: "buttons" },
      button("Done", () => close(""), { look: "main" }),
    ),
  ]);
}

function team([letter, members]) {
  const names = members.map((name) => element("li", { class: "whole" }, element("bdi", {}, name)));
  return element("section", {}, element("h2", {}, `Team ${letter}`), element("ul", {}, names));
}
