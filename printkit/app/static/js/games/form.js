// A game's form: its values, a field for each, and problems beside their fields.

import { dropDown, labelled, numberBox, textBox, tickBox } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { messageList } from "../shared/messages.js";
import { setup } from "../shared/state.js";
import { pictureButton } from "./pictures.js";

/** A path is a list of keys, such as ["chart", "pin", "on"]. */
export class GameForm {
  #draft;
  #onChange;
  #ids = new Map();

  /** `onChange` is told whether the form must be drawn again, as it must not be while the user types. */
  constructor(draft, onChange) {
    this.values = draft.edited;
    this.open = draft.open;
    // So that looking at another sort of length, and coming back, loses nothing.
    this.earlierLengths = draft.earlierLengths;
    this.putBy = draft.putBy;
    [this.#draft, this.#onChange] = [draft, onChange];
  }

  /** Who scores: "roller", "sides" or "pot". */
  get scoring() {
    return this.#draft.scoring;
  }

  set scoring(now) {
    this.#draft.scoring = now;
  }

  suits(pattern) {
    return setup.form.fields[pattern].only?.includes(this.scoring) ?? true;
  }

  /** A key that does not suit the game but is in its file is still shown, so that it can be emptied. */
  shows(pattern, path = pattern.split(".")) {
    return this.suits(pattern) || Boolean(this.get(path));
  }

  /** The paths of the game itself, and of each of its follow-up rolls. */
  chartHolders() {
    return [[], ...Object.keys(this.get(["follow_ups"]) ?? {}).map((key) => ["follow_ups", key])];
  }

  get(path) {
    return path.reduce((table, key) => table?.[key], this.values);
  }

  /** Changes a value and nothing else. Undefined removes it. */
  put(path, value) {
    let table = this.values;
    for (const key of path.slice(0, -1)) {
      if (typeof table[key] !== "object") {
        if (value === undefined) return;
        table[key] = {};
      }
      table = table[key];
    }
    if (value === undefined) delete table[path.at(-1)];
    else table[path.at(-1)] = value;
  }

  /** Changes a value while its field is in use. */
  type(path, value) {
    this.put(path, value);
    this.#onChange(false);
  }

  /** Changes a value that decides which other fields there are. */
  reshape(path, value) {
    this.put(path, value);
    this.#onChange(true);
  }

  idOf(path) {
    const key = JSON.stringify(path);
    if (!this.#ids.has(key)) this.#ids.set(key, `key-${this.#ids.size}`);
    return this.#ids.get(key);
  }

  /** Marks an element as the place for a key's problems. */
  placeFor(path, holder) {
    holder.dataset.key = JSON.stringify(path);
    return holder;
  }

  /**
   * `pattern` names the field in the server's list. It is the path, unless that has a user's own name.
   * `overrides` change what that list says of it. They can add that it `reshapes` the form, or its own `set`.
   */
  field(pattern, path = pattern.split("."), overrides = {}) {
    const about = { ...setup.form.fields[pattern], ...overrides };
    const [id, value] = [this.idOf(path), this.get(path)];
    const label = about.labels?.[this.scoring] ?? about.label;
    const usualSet = (now) => {
      if (pattern === "follow_ups.*.name") renameInMenus(path[1], now);
      if (about.reshapes) this.reshape(path, now);
      else this.type(path, now);
    };
    const set = about.set ?? usualSet;
    if (about.control === "flag")
      return this.placeFor(path, element("div", {}, tickBox(id, label, value, set)));
    const control = this.#control(about, id, value, set, path);
    const field = labelled(label, control, about.hint);
    field.dataset.control = about.control;
    return this.placeFor(path, field);
  }

  #control(about, id, value, set, path) {
    const placeholder = [about.default ?? ""].flat().join(", ") || null;
    switch (about.control) {
      case "number":
      case "points":
        return numberBox(id, value, set, { placeholder });
      case "lines":
        return textBox(id, value, set, { tag: "textarea", rows: 3 });
      case "choice":
        return dropDown(id, Object.entries(about.choices), value || (about.default ?? ""), set);
      case "icon":
        return pictureButton(id, value, (name) => this.reshape(path, name));
      case "follow_up": {
        const rolls = Object.entries(this.get(["follow_ups"]) ?? {}).map(([key, roll]) => [key, roll.name]);
        return dropDown(id, [["", "Nothing more"], ...rolls], value ?? "", set, { class: "then" });
      }
      default:
        return textBox(id, value, set, { placeholder });
    }
  }

  /** Puts each problem at its own field or the nearest around it, and gives back those that have none. */
  showProblems(holder, problems) {
    for (const old of holder.querySelectorAll(".messages")) old.remove();
    for (const control of holder.querySelectorAll("[aria-invalid]")) {
      control.ariaInvalid = null;
      control.removeAttribute("aria-errormessage");
    }
    const places = new Map(
      [...holder.querySelectorAll("[data-key]")].map((each) => [each.dataset.key, each]),
    );
    return problems.filter((problem, index) => {
      const paths = problem.key.map((_, dropped) => problem.key.slice(0, problem.key.length - dropped));
      const place = paths.map((path) => places.get(JSON.stringify(path))).find(Boolean);
      if (!place) return true;
      const control = document.getElementById(this.idOf(problem.key));
      // A field that has yet to be filled in is no mistake.
      const message = messageList(
        [problem],
        control?.matches("input") && !control.value ? "doubts" : "problems",
      );
      message.id = `problem-${index}`;
      message.ariaLive = "polite";
      // A row's fields are narrow, so their problems go across the foot of the row.
      (place.closest(".row, .dice") ?? place).append(message);
      place.closest("details")?.setAttribute("open", "");
      control?.setAttribute("aria-invalid", "true");
      control?.setAttribute("aria-errormessage", message.id);
      return false;
    });
  }
}

function renameInMenus(followUp, name) {
  for (const option of document.querySelectorAll("select.then > option")) {
    if (option.value === followUp) option.textContent = name;
  }
}
