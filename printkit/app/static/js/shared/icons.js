// The same icons that the pages have, from the same font.

import { iconCodes } from "./client.js";
import { element } from "./dom.js";

let codes = new Map();

export async function loadIcons() {
  codes = new Map(Object.entries(await iconCodes()));
}

/** It is only decoration, so whatever it means must also be said in words. */
export function icon(name) {
  const code = codes.get(name) ?? codes.get("help");
  return element("span", { class: "icon", "aria-hidden": "true", "data-icon": String.fromCodePoint(code) });
}

/** Those with every word, the shortest names first. */
export function iconsMatching(typed) {
  const words = typed.toLowerCase().split(/[\s-]+/);
  const names = [...codes.keys()].filter((name) => words.every((word) => name.includes(word)));
  return names.sort((one, other) => one.length - other.length);
}
