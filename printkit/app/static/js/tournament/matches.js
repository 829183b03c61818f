// Matches to click the winner of, the list of results, and the champion.

import { button, numberBox } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { nameText } from "../shared/projector.js";

/** `typed` holds the scores that are being typed. Without it, there are no boxes for them. */
export function matchesView(matches, lines, typed, record, say) {
  const look = typed ? "matches with-scores" : "matches";
  return element(
    "div",
    { class: "fitted" },
    element(
      "div",
      { class: look },
      matches.map((match) => matchCard(match, typed, record, say)),
    ),
    lines.map((line) => element("p", { class: "others" }, line)),
  );
}

function matchCard(match, typed, record, say) {
  const { number, names, teams, result } = match;
  const scores = () => typed?.get(number) || result?.score?.map(String) || ["", ""];
  // A score that is already recorded is not sent again, so that it goes if it does not suit a new winner.
  const send = (step) => record({ match: number, score: typed?.get(number) ?? [], ...step });
  const side = (name, index) => {
    const isWinner = result?.winner === name;
    const sign = isWinner ? "check-bold" : result && !result.winner && "equal";
    const choose = button(
      [
        teams.length > 0 && element("span", { class: "team-letter" }, teams[index]),
        nameText(name),
        element("span", { class: "sign" }, sign && icon(sign)),
      ],
      () => send({ kind: "win", name }),
      {
        id: `side-${number}-${index}`,
        look: result?.winner && !isWinner ? "player beaten" : "player",
        "aria-pressed": String(isWinner),
        disabled: result?.is_walkover,
      },
    );
    const setScore = (text) => typed.set(number, scores().with(index, text));
    const change = () => {
      if (!scores().every(Boolean)) return;
      return result
        ? send({ kind: "score" })
        : say(`Now click the winner of match ${number}, to record its score.`);
    };
    const about = {
      "aria-label": `Score of ${name}`,
      placeholder: "–",
      change,
      disabled: result?.is_walkover,
    };
    return [choose, typed && numberBox(`score-${number}-${index}`, scores()[index], setScore, about)];
  };
  const draw =
    match.can_be_drawn &&
    !result?.is_walkover &&
    button("Draw", () => send({ kind: "draw" }), {
      id: `draw-${number}`,
      look: "level",
      "aria-pressed": String(Boolean(result && !result.winner)),
    });
  const note = result?.is_walkover ? "Walkover" : match.note;
  return element(
    "div",
    { class: "match", role: "group", "aria-label": `Match ${number}` },
    element("div", { class: "tag" }, element("b", {}, number), note && element("small", {}, note), draw),
    names.map(side),
  );
}

export function championView({ champion, champions, title, emblem, coin }) {
  return element(
    "div",
    { class: "fitted champion" },
    icon("trophy"),
    element("h2", {}, element("bdi", { class: "whole" }, champion)),
    champions.length > 0 && element("p", {}, champions.join(", ")),
    element("p", { class: "others" }, icon(emblem), `${title} champion${champions.length > 0 ? "s" : ""}`),
    coin && element("small", {}, coin),
  );
}

/** Every result, the latest round first, each with a way to take it back. */
export function resultsView(state, record, reopenRound) {
  const byRound = new Map();
  for (const match of state.matches.filter((each) => each.result)) {
    byRound.set(match.round, [...(byRound.get(match.round) ?? []), match]);
  }
  if (byRound.size === 0) return element("p", { class: "tally" }, "There are no results yet.");
  const round = ([number, matches]) =>
    element(
      "section",
      {},
      element(
        "div",
        { class: "buttons" },
        element("h2", {}, `Round ${number}`),
        button("Change a winner or a score", () => reopenRound(number), {
          look: "small quiet",
          "aria-label": `Change a winner or a score in round ${number}`,
        }),
      ),
      element(
        "ul",
        {},
        matches.map((match) => resultLine(match, state.withdrawn, record)),
      ),
    );
  return element("div", { class: "results" }, [...byRound].reverse().map(round));
}

function resultLine({ number, names, result }, withdrawn, record) {
  const first = result.winner === names[1] ? 1 : 0;
  const verb = result.is_walkover ? " had a walkover from " : result.winner ? " beat " : " drew with ";
  const score = result.score && `, ${result.score[first]}–${result.score[1 - first]}`;
  const isGivenUp = result.is_walkover && withdrawn.includes(names[1 - first]);
  return element(
    "li",
    {},
    element("b", {}, number),
    element("span", {}, element("bdi", {}, names[first]), verb, element("bdi", {}, names[1 - first]), score),
    !isGivenUp &&
      button("Undo", () => record({ kind: "undo", match: number }), {
        look: "small quiet",
        "aria-label": `Undo match ${number}`,
      }),
  );
}
