// Making teams, large enough to read from the back of the room.

import { attempt, call, rounds } from "../shared/client.js";
import { button, dropDown, numberBox, oneAtATime } from "../shared/controls.js";
import { element, fill, typingPause } from "../shared/dom.js";
import { problemList, showNotice } from "../shared/messages.js";
import { printFiles } from "../shared/paper.js";
import { classKey, keep, pageDefaults, remembered, setup } from "../shared/state.js";

const SMALLEST_TYPE = 14; // pixels; beyond this, the teams scroll
const LARGEST_TYPE = 64;
const TYPE_STEP = 2;

export async function teamsStage(stage, choices, untilLeft) {
  const made = remembered(classKey(choices.pupils, "teams"), { seed: null });
  const newRound = rounds(untilLeft);
  const board = element("div", { class: "board", tabindex: "0", role: "group", "aria-label": "Teams" });
  const controls = element("div", { class: "buttons" });
  const spoken = element("p", { class: "unseen", role: "status" });
  const request = () => ({
    handout: "draw",
    pupils: choices.pupils,
    seed: made.seed,
    [choices.by]: choices[choices.by] || "0",
    ...pageDefaults(),
  });

  async function showTeams(isTyping = false) {
    keep();
    const signal = newRound();
    if (isTyping) await typingPause(signal);
    if (made.seed === null)
      return fill(board, element("p", { class: "tally" }, "Say how many, and then make the teams."));
    const drawn = await attempt("draw", request(), { signal });
    fill(
      board,
      drawn.isRefused
        ? problemList(drawn.problems)
        : element("div", { class: "teams" }, Object.entries(drawn.teams).map(team)),
    );
    fill(spoken, !drawn.isRefused && `${Object.keys(drawn.teams).length} teams are shown above.`);
    fit(board);
  }

  async function shuffle() {
    made.seed = (await call("new_seed", { seed: made.seed ?? undefined }, { signal: untilLeft })).seed;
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
    const print = async () => {
      const shown = board.textContent;
      await showTeams();
      if (board.textContent === shown) printFiles((await call("make", request())).files);
      else
        showNotice(
          element("p", {}, "The class has changed, and so have the teams. Print again if they suit."),
        );
    };
    fill(
      controls,
      dropDown("teams-by", ways, choices.by, chooseWay, { "aria-label": "How to share them out" }),
      numberBox("teams-size", choices[choices.by], setSize, { "aria-label": setup.labels[choices.by] }),
      button(made.seed === null ? "Make teams" : "Draw again", oneAtATime(shuffle), {
        id: "draw",
        look: "main",
        picture: "dice-multiple-outline",
      }),
      made.seed !== null && button("Print", oneAtATime(print), { picture: "printer" }),
    );
  }

  drawControls();
  fill(stage, board, spoken, controls);
  addEventListener("resize", () => fit(board), { signal: untilLeft });
  await showTeams();
}

function team([letter, members]) {
  const names = members.map((name) => element("li", {}, element("bdi", {}, name)));
  return element("section", {}, element("h2", {}, `Team ${letter}`), element("ul", {}, names));
}

/** The largest type at which all the teams are in view at once, and no word is cut. */
function fit(board) {
  const teams = board.querySelector(".teams");
  const lines = [...board.querySelectorAll("li")];
  const isWhole = (line) => line.scrollWidth <= line.clientWidth;
  for (let size = LARGEST_TYPE; teams && size >= SMALLEST_TYPE; size -= TYPE_STEP) {
    teams.style.fontSize = `${size}px`;
    if (board.scrollHeight <= board.clientHeight && lines.every(isWhole)) return;
  }
}
