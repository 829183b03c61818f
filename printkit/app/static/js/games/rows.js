// The parts of a game that are lists: a chart's rows, follow-up rolls, marks and moves.

import { button } from "../shared/controls.js";
import { element, focusOn } from "../shared/dom.js";

/** `holder` is the path of the game, or of a follow-up roll. */
export function chartRows(form, holder) {
  const hasFollowUps = Object.keys(form.get(["follow_ups"]) ?? {}).length > 0;
  const hasTurns = form.get(["match", "turns_per_side"]) !== undefined;
  const fieldsOf = (path, row) => {
    const fields = (...keys) => simpleFields(form, "chart", keys.filter(Boolean))(path);
    const extras = fields(
      "again",
      "wins",
      (hasTurns || row.out) && "out",
      (hasFollowUps || row.then) && "then",
    );
    return [
      fields("icon", "name", "on", "points", "opponent_points"),
      element("div", { class: "extras" }, extras),
    ];
  };
  return list(form, [...holder, "chart"], "row", { name: "New row" }, fieldsOf);
}

export function moveRows(form) {
  return list(
    form,
    ["moves"],
    "move",
    { name: "New move" },
    simpleFields(form, "moves", ["name", "needs", "pins"]),
  );
}

export function tallyRows(form) {
  const fieldsOf = simpleFields(form, "tallies", ["name", "on", "limit", "players"]);
  return list(form, ["tallies"], "mark", { name: "Foul" }, fieldsOf);
}

export function followUps(form) {
  const fresh = {
    name: "Second roll",
    dice: "1d6",
    chart: {
      [freshKey()]: { name: "Score", on: "4-6", points: "1" },
      [freshKey()]: { name: "No score", on: "rest" },
    },
  };
  const fieldsOf = (path) => [
    simpleFields(form, "follow_ups", ["name", "dice"])(path),
    chartRows(form, path),
  ];
  return list(form, ["follow_ups"], "follow-up roll", fresh, fieldsOf, (key) => stopLeadingTo(form, key));
}

function simpleFields(form, table, keys) {
  return (path) => keys.map((key) => form.field(`${table}.*.${key}`, [...path, key]));
}

function stopLeadingTo(form, followUp) {
  for (const holder of [form.values, ...Object.values(form.values.follow_ups)]) {
    for (const row of Object.values(holder.chart ?? {})) {
      if (row.then === followUp) delete row.then;
    }
  }
}

/** At random, so that two tabs never add the same one. The file gets a key made from the row's name. */
function freshKey() {
  return `new ${crypto.randomUUID()}`;
}

function list(form, path, noun, fresh, fieldsOf, beforeRemoving = () => {}) {
  const addId = `${form.idOf(path)}-add`;
  const rows = Object.entries(form.get(path) ?? {}).map(([key, row]) => {
    const remove = () => {
      beforeRemoving(key);
      form.reshape([...path, key], undefined);
      focusOn(addId);
    };
    const removal = button("", remove, {
      look: "quiet remove",
      picture: "delete-outline",
      "aria-label": `Remove ${row.name}`,
    });
    const holder = element(
      "div",
      { class: "row", role: "group", "aria-label": row.name },
      fieldsOf([...path, key], row),
      removal,
    );
    holder.addEventListener("input", () => {
      holder.ariaLabel = row.name;
      removal.ariaLabel = `Remove ${row.name}`;
    });
    return form.placeFor([...path, key], holder);
  });
  const add = () => {
    const key = freshKey();
    form.reshape([...path, key], fresh);
    const name = document.getElementById(form.idOf([...path, key, "name"]));
    name.focus();
    name.select();
  };
  const adding = element(
    "p",
    {},
    button(`Add a ${noun}`, add, { id: addId, look: "small", picture: "plus" }),
  );
  return form.placeFor(path, element("div", { class: "rows" }, rows, adding));
}
