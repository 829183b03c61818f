// What the server has told the page, and what the user has chosen but not saved.

import { call } from "./client.js";

/** The choices on offer, and their labels. */
export const setup = {};
/** The folder's games and classes. */
export const contents = { games: [], classes: [] };

const kept = new Map();

export async function loadSetup() {
  Object.assign(setup, await call("start"));
}

export async function loadContents(signal) {
  Object.assign(contents, await call("contents", {}, { signal }));
  // Names that were drawn from a class must not outlive it, even if another tab deleted it.
  for (const key of Object.keys(sessionStorage)) {
    const className = key.match(/^class (.*): \w+$/)?.[1];
    if (className && !hasClass(className)) forget(key);
  }
}

export function hasClass(name) {
  return contents.classes.some((each) => each.name === name);
}

/** A key for something that holds a class's names. */
export function classKey(className, what) {
  return `class ${className}: ${what}`;
}

/** An object that lasts as long as the tab, through reloads. Call `keep` after changing it. */
export function remembered(key, fresh = {}) {
  if (!kept.has(key)) kept.set(key, JSON.parse(sessionStorage.getItem(key)) ?? {});
  const state = kept.get(key);
  return Object.assign(state, { ...fresh, ...state });
}

export function keep() {
  for (const [key, state] of kept) {
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {
      // Storage is full. The page still works, though a reload would lose this.
    }
  }
}

export function forget(key) {
  kept.delete(key);
  sessionStorage.removeItem(key);
}

/** The paper and the language, which are the same from one day to the next. */
export function pageDefaults() {
  const { paper, language } = setup.usual;
  return { paper, language, ...JSON.parse(localStorage.getItem("page")) };
}

export function setPageDefault(option, value) {
  const chosen = JSON.parse(localStorage.getItem("page"));
  localStorage.setItem("page", JSON.stringify({ ...chosen, [option]: value }));
}
