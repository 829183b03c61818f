// What the user has chosen to print, and the request that this makes.

import { pairsApart } from "../shared/apart.js";
import { contents, hasClass, pageDefaults, remembered, setup } from "../shared/state.js";

const USUAL_BLANK_PLACES = "16";
const A_PAIR = 2;

/** The same object on every screen, so that another can send the user here with a choice made. */
export function printChoices() {
  const seed = String(setup.usual.seed);
  const choices = remembered("print", {
    game: setup.usual.game,
    variations: {}, // by game
    handout: "scoresheet",
    players: ["", "", "", ""],
    copies: "1",
    part: "1",
    level: String(setup.usual.level),
    topics: [],
    versions: "1",
    pupils: {}, // by handout; "" for no class
    blank: USUAL_BLANK_PLACES,
    format: "knockout",
    // By handout, so that another set of questions leaves a draw alone.
    seeds: { worksheet: seed, lesson: seed, bracket: seed, pack: seed },
    open: {},
    ...pageDefaults(),
  });
  if (!contents.games.some((game) => game.name === choices.game)) choices.game = setup.usual.game;
  choices.handout = choosingGame(choices, choices.game).handout;
  return choices;
}

/** Whether two can play each other, as a bracket needs. In a race of many sides, they cannot. */
export function isForTwo(game) {
  return !contents.games.find((each) => each.name === game)?.has_many_sides;
}

/** The changes that choose a game. What was to be printed stays, if that game has one. */
export function choosingGame(choices, game) {
  const handout = choices.handout === "bracket" && !isForTwo(game) ? "scoresheet" : choices.handout;
  return { game, handout, topics: [] };
}

/** A name, or "", for each player that the score sheet has room for. */
export function chosenPlayers(choices) {
  const { seats } = contents.games.find((each) => each.name === choices.game);
  const length = seats?.[choices.young || choices.compact ? "young_or_compact" : "usual"] ?? A_PAIR;
  return choices.players.slice(0, length);
}

export function chosenVariations(choices) {
  return choices.variations[choices.game] ?? [];
}

/** A lesson or a bracket is for a class unless the user says otherwise. The other handouts need none. */
export function chosenClass(choices) {
  if (!["worksheet", "lesson", "bracket", "pack"].includes(choices.handout)) return "";
  if (choices.handout === "pack" && !isForTwo(choices.game)) return "";
  const chosen = choices.pupils[choices.handout];
  if (chosen !== undefined) return hasClass(chosen) ? chosen : "";
  return (["lesson", "bracket"].includes(choices.handout) && contents.classes[0]?.name) || "";
}

/** The options that apply as things stand. Just these are shown and sent, and the rest wait their turn. */
export function optionsInUse(choices) {
  const hasNames = Boolean(chosenClass(choices));
  const questions = ["level", "topics", "questions"];
  const draw = [
    "format",
    choices.format === "swiss" && "rounds",
    setup.with_third_place.includes(choices.format) && "third_place",
    "scoresheets",
    hasNames && "apart",
  ];
  const byHandout = {
    scoresheet: ["players", "copies", "young", "compact"],
    chart: ["young"],
    worksheet: [...questions, "homework", "pupils", !hasNames && "versions", "seed"],
    lesson: ["part", "level", "pupils", !hasNames && "copies", "versions", "seed"],
    bracket: [
      "pupils",
      !hasNames && "blank",
      draw,
      choices.scoresheets && ["young", "compact"],
      hasNames && "seed",
    ],
    pack: [
      questions,
      "versions",
      "copies",
      "young",
      isForTwo(choices.game) && "pupils",
      hasNames && [draw, choices.scoresheets && "compact"],
      "seed",
    ],
    "whats-new": [],
    compare: [],
  };
  const page = ["paper", "large_print", "colour", "label", "date", "language"];
  return [byHandout[choices.handout], page].flat(Infinity).filter(Boolean);
}

export function gameRequest(choices) {
  return { game: choices.game, variations: chosenVariations(choices), language: choices.language };
}

export function handoutRequest(choices) {
  const players = chosenPlayers(choices).map((name) => name.trim());
  while (players.at(-1) === "") players.pop();
  const pupils = chosenClass(choices);
  const values = {
    ...choices,
    players,
    pupils,
    apart: pupils && pairsApart(pupils),
    seed: choices.seeds[choices.handout],
  };
  const options = optionsInUse(choices).map((option) => [option, values[option]]);
  return { handout: choices.handout, ...gameRequest(choices), ...Object.fromEntries(options) };
}
