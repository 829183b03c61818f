// The fields for dice. Dice that are all alike are text such as "2d6", and any others a text for each die.

import { button, dropDown, labelled, textBox, tickBox } from "../shared/controls.js";
import { element, focusOn } from "../shared/dom.js";
import { setup } from "../shared/state.js";

const FEWEST_FACES = 2;
const USUAL_FACES = 6;
const MOST_FACES_SPELT_OUT = 8;
const FRESH_NAMES = ["red", "blue", "green", "yellow", "white", "black", "orange", "purple"];
const SET = ["dice_set"];

/** The dice of the game, of a follow-up roll or of the block, with how they are read if `readPattern` is given. */
export function diceFields(form, pattern, path, readPattern) {
  const dice = form.get(path) ?? "d";
  const isListed = Array.isArray(dice);
  const count = isListed ? dice.length : Number.parseInt(dice, 10);
  const readPath = [...path.slice(0, -1), "read"];
  const isRead = readPattern && (count !== 1 || (form.get(readPath) ?? "total") !== "total");
  const toggle = (isWanted) => form.reshape(path, isWanted ? eachOf(dice) : `${count || 1}d${USUAL_FACES}`);
  const parts = [
    element(
      "fieldset",
      { class: isListed ? "field listed" : "field alike" },
      element("legend", {}, setup.form.fields[pattern].label),
      isListed ? listedDice(form, path) : diceAlike(form, path),
    ),
    isRead && form.field(readPattern, readPath, { reshapes: true }),
    tickBox(`${form.idOf(path)}-listed`, "The dice differ, or have other numbers", isListed, toggle),
  ];
  return form.placeFor(path, element("div", { class: "dice" }, parts));
}

function eachOf(alike) {
  const [count, faces] = alike.split("d").map((part) => Number.parseInt(part, 10));
  return Array(count || 1).fill(ordinaryDie(faces || USUAL_FACES));
}

function ordinaryDie(faces) {
  return faces > MOST_FACES_SPELT_OUT ? `d${faces}` : numbersFrom(1, faces).join(", ");
}

function numbersFrom(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

function diceAlike(form, path) {
  const [id, dice] = [form.idOf(path), (form.get(path) ?? "d").split("d")];
  const menu = (part, numbers, text, name) => {
    const choose = (number) => form.reshape(path, dice.with(part, number).join("d"));
    const choices = numbers.map((number) => [number, text(number)]);
    return dropDown(part === 0 ? id : `${id}-faces`, choices, dice[part], choose, { "aria-label": name });
  };
  const counted = (count) => (count === "1" ? "1 die" : `${count} dice`);
  return element(
    "div",
    { class: "pair" },
    menu(0, numbersFrom(1, setup.most.dice), counted, "How many dice"),
    menu(1, numbersFrom(FEWEST_FACES, setup.most.faces), (faces) => `${faces} faces`, "Faces on each"),
  );
}

/** A problem with one die has its number at the end of its key. */
function dieId(form, path, index) {
  return form.idOf([...path, String(index + 1)]);
}

function listedDice(form, path) {
  const [dice, addId] = [form.get(path), `${form.idOf(path)}-add`];
  const lines = dice.map((die, index) => {
    const type = (text) => form.type(path, form.get(path).with(index, text));
    const remove = () => {
      form.reshape(path, form.get(path).toSpliced(index, 1));
      focusOn(addId);
    };
    return element(
      "div",
      { class: "die" },
      labelled(`Die ${index + 1}`, textBox(dieId(form, path, index), die, type)),
      dice.length > 1 && removal(`die ${index + 1}`, remove),
    );
  });
  const add = () => {
    form.reshape(path, [...form.get(path), ordinaryDie(USUAL_FACES)]);
    focusOn(dieId(form, path, dice.length));
  };
  const orName = form.get(SET)?.length > 0 ? " Or type the name of one of your dice." : "";
  return [
    lines,
    element("p", { class: "hint" }, `Type its faces, as in 0, 1, 1, 5, or d8 for 1 to 8.${orName}`),
    dice.length < setup.most.dice && button("Add a die", add, { id: addId, look: "small", picture: "plus" }),
  ];
}

function removal(what, remove) {
  return button("", remove, {
    look: "quiet remove",
    picture: "delete-outline",
    "aria-label": `Remove ${what}`,
  });
}

/** Each is a pair: its name, and its faces. */
export function namedDice(form) {
  const [dice, id] = [form.get(SET) ?? [], form.idOf(SET)];
  const rows = dice.map((die, index) => {
    const row = element("div", { class: "row", role: "group", "aria-label": `Named die ${index + 1}` });
    // Found as typing starts, since on its way to a new name a die may pass through another's.
    let uses = [];
    const focus = () => {
      uses = usesOf(form, die[0]);
    };
    const rename = (name) => {
      die[0] = name;
      for (const [path, place] of uses) {
        form.get(path)[place] = document.getElementById(dieId(form, path, place)).value = name;
      }
      form.placeFor([...SET, name.trim()], row);
      form.type(SET, dice);
    };
    const type = (faces) => {
      die[1] = faces;
      form.type(SET, dice);
    };
    const remove = () => {
      form.reshape(SET, dice.toSpliced(index, 1));
      focusOn(`${id}-add`);
    };
    const fields = {
      name: labelled("Name", textBox(`${id}-${index}`, die[0], rename, { focus })),
      text: labelled(setup.form.fields["dice_set.*"].label, textBox(`${id}-${index}-faces`, die[1], type)),
    };
    for (const [control, field] of Object.entries(fields)) field.dataset.control = control;
    row.append(...Object.values(fields), removal(`named die ${index + 1}`, remove));
    return form.placeFor([...SET, die[0].trim()], row);
  });
  const add = () => {
    const name = FRESH_NAMES.find((each) => dice.every(([taken]) => taken !== each)) ?? "";
    form.reshape(SET, [...dice, [name, ordinaryDie(USUAL_FACES)]]);
    focusOn(`${id}-${dice.length}`);
  };
  const adding = button("Add a named die", add, { id: `${id}-add`, look: "small", picture: "plus" });
  return form.placeFor(SET, element("div", { class: "rows" }, rows, element("p", {}, adding)));
}

/** Where a named die is rolled: the path of some dice, and its place among them. */
function usesOf(form, name) {
  const isIt = (die) => die.trim().toLowerCase() === name.trim().toLowerCase();
  return [...form.chartHolders(), ["block"]].flatMap((holder) => {
    const path = [...holder, "dice"];
    const dice = Array.isArray(form.get(path)) ? form.get(path) : [];
    return dice.flatMap((die, place) => (isIt(die) ? [[path, place]] : []));
  });
}
