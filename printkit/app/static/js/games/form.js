// A game's form: its values, a field for each, and problems beside their fields.

import { dropDown, labelled, numberBox, textBox, tickBox } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { messageList } from "../shared/messages.js";
import { setup } from "../shared/state.js";
import { pictureButton } from "./pictures.js";

const FEWEST_FACES = 2;

/** A path is a list of keys, such as ["chart", "pin", "on"]. */
export class GameForm {
  #onChange;
  #ids = new Map();

  /** `onChange` is told whether the form must be drawn again, as it must not be while the user types. */
  constructor(draft, onChange) {
    this.values = draft.edited;
    this.open = draft.open;
    // So that looking at another sort of length, and coming back, loses nothing.
    this.earlierLengths = draft.earlierLengths;
    this.#onChange = onChange;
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

  /** `pattern` names the field in the server's list. It is the path, unless that has a user's own name. */
  field(pattern, path = pattern.split(".")) {
    const about = setup.form.fields[pattern];
    const [id, value] = [this.idOf(path), this.get(path)];
    const set = (now) => {
      this.put(path, now);
      if (pattern === "follow_ups.*.name") renameInMenus(path[1], now);
      this.#onChange(false);
    };
    if (about.control === "flag")
      return this.placeFor(path, element("div", {}, tickBox(id, about.label, value, set)));
    if (about.control === "dice") return this.placeFor(path, diceField(id, about.label, value, set));
    const control = this.#control(about, id, value, set, path);
    const field = labelled(about.label, control, about.hint);
    field.dataset.control = about.control;
    return this.placeFor(path, field);
  }

  #control(about, id, value, set, path) {
    const placeholder = [about.default ?? ""].flat().join(", ") || null;
    switch (about.control) {
      case "number":
        return numberBox(id, value, set, { placeholder });
      case "lines":
        return textBox(id, value, set, { tag: "textarea", rows: 3 });
      case "choice":
        return dropDown(id, Object.entries(about.choices), value || about.default, set);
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
      (place.closest(".row") ?? place).append(message);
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

function diceField(id, label, value, set) {
  const dice = (value ?? "d").split("d");
  const menu = (part, first, last, text, name) => {
    const numbers = Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
    const choose = (number) => {
      dice[part] = number;
      set(dice.join("d"));
    };
    const choices = numbers.map((number) => [number, text(number)]);
    return dropDown(part === 0 ? id : `${id}-faces`, choices, dice[part] ?? "", choose, {
      "aria-label": name,
    });
  };
  return element(
    "fieldset",
    { class: "field dice" },
    element("legend", {}, label),
    element(
      "div",
      { class: "pair" },
      menu(0, 1, setup.most.dice, (count) => (count === "1" ? "1 die" : `${count} dice`), "How many dice"),
      menu(1, FEWEST_FACES, setup.most.faces, (faces) => `${faces} faces`, "Faces on each"),
    ),
  );
}
