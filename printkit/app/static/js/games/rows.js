// The parts of a game that are lists: a chart's rows, follow-up rolls, marks and moves.

import { button, tickBox } from "../shared/controls.js";
import { element, focusOn } from "../shared/dom.js";
import { setup } from "../shared/state.js";
import { diceFields } from "./dice.js";

const ROLLED = "roll"; // in place of a row's points

/** `holder` is the path of the game, or of a follow-up roll. */
export function chartRows(form, holder) {
  const fresh = { name: "New row", ...(form.scoring !== "roller" && { points: "1" }) };
  return list(form, [...holder, "chart"], "row", fresh, (path, row) => rowFields(form, holder, path, row));
}

function rowFields(form, holder, path, row) {
  const hasFollowUps = Object.keys(form.get(["follow_ups"]) ?? {}).length > 0;
  const hasTurns = form.get(["match", "turns_per_side"]) !== undefined;
  const isContest = form.get([...holder, "read"]) === "contest";
  // A row that loses the pot, or is rolled again, can do nothing else.
  const canDoMore = !(row.loses || row.reroll);
  const field = (key, applies = true, overrides = {}) =>
    ((applies && form.suits(`chart.*.${key}`)) || Boolean(row[key])) &&
    form.field(`chart.*.${key}`, [...path, key], overrides);
  const asItsOnlyEffect = (key) => ({
    set: (now) => {
      const { name, on, icon } = row;
      form.reshape(path, { ...(now ? { name, on, icon } : row), [key]: now });
    },
  });
  const { in_a_contest } = setup.form.fields["chart.*.on"];
  const { tick } = setup.form.fields["chart.*.points"];
  const isRolled = row.points === ROLLED;
  const scoreRoll = (isWanted) => form.reshape([...path, "points"], isWanted ? ROLLED : "1");
  const extras = [
    field("again", canDoMore),
    field("wins", canDoMore),
    field("out", canDoMore && hasTurns),
    ((canDoMore && !isContest) || isRolled) &&
      tickBox(`${form.idOf([...path, "points"])}-rolled`, tick, isRolled, scoreRoll),
    field("reroll", holder.length > 0, asItsOnlyEffect("reroll")),
    field("then", canDoMore && hasFollowUps),
  ];
  return [
    field("icon"),
    field("name"),
    field("on", true, isContest ? { control: "choice", choices: in_a_contest } : {}),
    field("for", canDoMore),
    field("loses", !row.reroll, asItsOnlyEffect("loses")),
    !isRolled && field("points", canDoMore),
    field("opponent_points", canDoMore),
    extras.some(Boolean) && element("div", { class: "extras" }, extras),
  ];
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
      [freshKey()]: { name: "No score", on: "rest", ...(form.scoring === "pot" && { loses: "pot" }) },
    },
  };
  const fieldsOf = (path) => [
    simpleFields(form, "follow_ups", ["name"])(path),
    diceFields(form, "follow_ups.*.dice", [...path, "dice"], "follow_ups.*.read"),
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
