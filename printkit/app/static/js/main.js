// Starts the page, and shows the screen that its address names.

import { classesScreen } from "./classes/screen.js";
import { gamesScreen } from "./games/screen.js";
import { handoutsScreen } from "./handouts/screen.js";
import { pickerScreen } from "./picker/screen.js";
import { printScreen } from "./print/screen.js";
import { call, isAbort, isRunning, Refusal, Stopped } from "./shared/client.js";
import { confirmed } from "./shared/dialogs.js";
import { element } from "./shared/dom.js";
import { loadIcons } from "./shared/icons.js";
import { hideNotice, problemList, showNotice } from "./shared/messages.js";
import { loadContents, loadSetup } from "./shared/state.js";
import { talliesScreen } from "./tallies/screen.js";
import { tournamentScreen } from "./tournament/screen.js";

// Each is given the element to fill, the rest of the address, and a signal that the user has left it.
const SCREENS = new Map([
  ["print", printScreen],
  ["classes", classesScreen],
  ["games", gamesScreen],
  ["tallies", talliesScreen],
  ["tournament", tournamentScreen],
  ["picker", pickerScreen],
  ["handouts", handoutsScreen],
]);
const MILLISECONDS_BETWEEN_CHECKS = 4000;

const main = document.getElementById("screen");
const stopped = document.getElementById("stopped");
let visit = null;

async function showScreen() {
  const [asked, ...path] = location.hash.split("/").slice(1).map(decoded);
  const name = SCREENS.has(asked) ? asked : "print";
  const isFirst = visit === null;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.hash === `#/${name}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) document.title = `${link.textContent} · printkit`;
  }
  for (const dialog of document.querySelectorAll("dialog.asking, dialog.slides")) dialog.close();
  hideNotice();
  const screen = element("div", { class: `${name}-screen` });
  try {
    await loadContents(signal);
    main.replaceChildren(screen);
    scrollTo(0, 0);
    if (!isFirst) main.focus({ preventScroll: true });
    await SCREENS.get(name)(screen, path, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const heading = element("h1", {}, "This cannot be opened");
    main.replaceChildren(element("div", { class: "page" }, heading, problemList(error.problems)));
  }
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The last resort for whatever a screen has no place of its own to show. */
function report(event) {
  const error = event.reason;
  if (error instanceof Refusal) showNotice(problemList(error.problems));
  else if (error instanceof Stopped) checkServer();
  else if (!isAbort(error)) return;
  event.preventDefault();
}

async function checkServer() {
  if (await isRunning()) stopped.close();
  else if (!stopped.open) stopped.showModal();
}

async function quit() {
  const warning =
    "It stops in every tab. What you have saved or printed is kept, and changes that you have not saved are lost.";
  if (await confirmed({ title: "Quit printkit?", text: warning, yes: "Quit" })) {
    await call("quit_app");
    stopped.showModal();
  }
}

addEventListener("unhandledrejection", report);
// A file that is dropped beside its target would otherwise take the page's place.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}
document.getElementById("skip").addEventListener("click", () => main.focus());
document.getElementById("quit").addEventListener("click", quit);
stopped.addEventListener("cancel", (event) => event.preventDefault());
setInterval(() => document.hidden || checkServer(), MILLISECONDS_BETWEEN_CHECKS);

Promise.all([loadSetup(), loadIcons()]).then(() => {
  addEventListener("hashchange", showScreen);
  return showScreen();
});
