// The first two choices: the game, and what to print.

import { group, oneOf } from "../shared/controls.js";
import { element, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { contents, setup } from "../shared/state.js";
import { choosingGame, isForTwo } from "./choices.js";

export function gameTiles(choices, change) {
  const games = contents.games.map((game) => [game.name, [icon(game.emblem), game.short_title]]);
  const own = element("span", {}, icon("pencil"), "My own");
  return group(
    "Game",
    "tiles",
    oneOf("game", games, choices.game, (game) => change(choosingGame(choices, game)), "tile"),
    element("a", { class: "tile", href: screenAddress("games") }, own),
  );
}

export function handoutChips(choices, hasNews, change) {
  const byRole = (role) => [role, setup.roles[role]];
  const handouts = [
    ...["scoresheet", "chart", "worksheet"].map(byRole),
    ["lesson", "Lesson"],
    ...(isForTwo(choices.game) ? [byRole("bracket")] : []),
    ["pack", "Whole pack"],
  ];
  if (hasNews) handouts.push(byRole("whats-new"));
  return group(
    "What to print",
    "chips",
    oneOf("handout", handouts, choices.handout, (handout) => change({ handout })),
  );
}
