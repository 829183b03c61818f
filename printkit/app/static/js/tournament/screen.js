// The Tournament screen: a list of them, or the one that the address names.

import { listScreen } from "./list.js";
import { PlayingScreen } from "./playing.js";

export function tournamentScreen(screen, [name], untilLeft) {
  return name ? new PlayingScreen(screen, name, untilLeft).load() : listScreen(screen, untilLeft);
}
