// What the screens for a projector share: filling it, with type that is as large as fits.

import { button } from "./controls.js";
import { element, fill, focusOn } from "./dom.js";

const SMALLEST_TYPE = 14; // pixels; beyond this, the board scrolls
const LARGEST_TYPE = 64;
const SAFETY = 0.97; // since small type is not quite in proportion to large
const SMALLEST_SHARE = 0.55; // of the other names' type. A name that needs less takes two lines

/**
 * The whole page goes full screen, so that dialogs and notices still show. A style then hides the menu.
 * The control with the id `thenFocus` takes the focus, if there is one.
 */
export function fullScreenButton(untilLeft, thenFocus) {
  const holder = element("span", { class: "full-screen" });
  const toggle = async () => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    focusOn(thenFocus);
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

/** A name for a box whose width is in em. `fitType` makes a long one smaller, so that the rest stay large. */
export function nameText(name) {
  return element("bdi", { class: "shrinks" }, name);
}

function shrinkLongNames(board) {
  const names = [...board.querySelectorAll(".shrinks")];
  board.style.setProperty("--fitted", `${LARGEST_TYPE}px`);
  for (const name of names) name.removeAttribute("style");
  const shares = names.map((name) => name.clientWidth / name.scrollWidth);
  for (const [index, name] of names.entries()) {
    if (shares[index] < 1) name.style.fontSize = `${Math.max(SMALLEST_SHARE, shares[index] * SAFETY)}em`;
    if (shares[index] * SAFETY < SMALLEST_SHARE) name.style.whiteSpace = "normal";
  }
}

/** Sets the largest type at which all of a board is in view and no `.whole` has a word cut. Gives that size. */
export function fitType(board) {
  const lines = [...board.querySelectorAll(".whole")];
  const isWhole = (line) => line.scrollWidth <= line.clientWidth;
  const fits = () => board.scrollHeight <= board.clientHeight && isWhole(board) && lines.every(isWhole);
  shrinkLongNames(board);
  let size = LARGEST_TYPE;
  for (; ; size -= 1) {
    board.style.setProperty("--fitted", `${size}px`);
    if (size === SMALLEST_TYPE || fits()) return size;
  }
}
