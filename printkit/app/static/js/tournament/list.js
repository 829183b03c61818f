// The tournaments that can be carried on, and starting a new one.

import { isForTwo, printChoices } from "../print/choices.js";
import { apartControl, pairsApart } from "../shared/apart.js";
import { attempt, call } from "../shared/client.js";
import {
  button,
  dropDown,
  labelled,
  linkButton,
  numberBox,
  oneAtATime,
  tickBox,
} from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { element, fill, redraw, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { problemList } from "../shared/messages.js";
import { contents, hasClass, keep, pageDefaults, remembered, setup } from "../shared/state.js";

export async function listScreen(screen, untilLeft) {
  screen.classList.add("page");
  const { tournaments } = await call("list_tournaments", {}, { signal: untilLeft });
  const starting = element("section", { class: "panel stack" });
  screen.append(
    element("h1", {}, "Tournament"),
    tournaments.length > 0 ? element("ul", { class: "handouts" }, tournaments.map(card)) : "",
    tournaments.length > 0
      ? element("p", { class: "hint" }, "To remove one, delete its bracket under My handouts.")
      : "",
    starting,
  );
  if (contents.classes.length > 0) return startingForm(starting, tournaments, untilLeft);
  const add = linkButton("Add a class", screenAddress("classes"), { look: "main" });
  fill(starting, element("p", {}, "A tournament needs a class to draw from."), element("p", {}, add));
}

function card({ name, title, details, state, is_under_way }) {
  return element(
    "li",
    { class: "card" },
    icon("tournament"),
    element(
      "div",
      { class: "about" },
      element("h2", {}, title, " ", element("span", { class: "badge fresh" }, state)),
      element("p", { class: "hint" }, details.join(" · ")),
    ),
    linkButton(is_under_way ? "Carry on" : "Open", screenAddress("tournament", name), {
      look: is_under_way ? "main" : "",
      "aria-label": `${is_under_way ? "Carry on" : "Open"} ${[title, ...details].join(", ")}`,
    }),
  );
}

async function startingForm(holder, tournaments, untilLeft) {
  const choices = remembered("new tournament", { game: printChoices().game, format: "knockout", open: {} });
  if (!hasClass(choices.pupils)) choices.pupils = contents.classes[0].name;
  const games = contents.games.filter((game) => isForTwo(game.name));
  if (!games.some((game) => game.name === choices.game)) choices.game = setup.usual.game;
  const [form, refusal] = [element("div", { class: "stack" }), element("div")];
  let register;

  const set = (option) => async (value) => {
    choices[option] = value;
    keep();
    if (option === "pupils") await loadClass();
    draw();
  };

  async function loadClass() {
    register = await call("open_class", { name: choices.pupils }, { signal: untilLeft });
  }

  async function start() {
    const { game, pupils, format, scoresheets } = choices;
    const { title } = contents.games.find((each) => each.name === game);
    const isAlike = (each) =>
      each.title === title && each.details[0] === register.title && each.details[1] === setup.formats[format];
    const text =
      "This class has such a bracket already, with no results recorded. A new draw takes its place.";
    const isReplacing = tournaments.some((each) => isAlike(each) && !each.has_results);
    if (isReplacing && !(await confirmed({ title: "Draw again?", text, yes: "Draw again" }))) return;
    const { seed } = await call("new_seed");
    const made = await attempt("make", {
      handout: "bracket",
      ...{ game, pupils, format, scoresheets, seed, apart: pairsApart(pupils), ...pageDefaults() },
      third_place: setup.with_third_place.includes(format) && choices.third_place,
      rounds: format === "swiss" ? choices.rounds : undefined,
    });
    if (!made.isRefused) location.hash = screenAddress("tournament", made.tournament);
    else
      fill(
        refusal,
        problemList(made.problems, ({ option, value }) => option === "format" && (() => set(option)(value))),
      );
  }

  function draw() {
    const menu = (option, label, options, hint) =>
      labelled(label, dropDown(`new-${option}`, options, choices[option], set(option)), hint);
    const tick = (option) => tickBox(`new-${option}`, setup.labels[option], choices[option], set(option));
    const here = register.pupils.filter((each) => !each.is_absent).length;
    const absent = element(
      "a",
      { href: screenAddress("classes", "open", choices.pupils) },
      "Tick who is absent",
    );
    fill(refusal);
    redraw(
      form,
      element(
        "div",
        { class: "abreast" },
        menu(
          "pupils",
          setup.labels.pupils,
          contents.classes.map((each) => [each.name, each.title]),
          [`${here} here today. `, absent],
        ),
        menu(
          "game",
          "Game",
          games.map((each) => [each.name, each.title]),
        ),
        menu("format", setup.labels.format, Object.entries(setup.formats)),
      ),
      choices.format === "swiss" &&
        labelled(
          setup.labels.rounds,
          numberBox("new-rounds", choices.rounds, set("rounds")),
          setup.hints.rounds,
        ),
      setup.with_third_place.includes(choices.format) && tick("third_place"),
      tick("scoresheets"),
      apartControl(
        choices.pupils,
        register.pupils.map((each) => each.pupil),
        choices.open,
        draw,
      ),
    );
  }

  const moreOptions = () => {
    const print = printChoices();
    Object.assign(print, { handout: "bracket", game: choices.game, format: choices.format });
    print.pupils.bracket = choices.pupils;
    keep();
  };
  await loadClass();
  draw();
  fill(
    holder,
    element("h2", {}, "Start a new one"),
    form,
    refusal,
    element(
      "div",
      { class: "buttons" },
      button("Make the draw", oneAtATime(start), { look: "main", picture: "dice-multiple-outline" }),
      element(
        "a",
        { href: screenAddress("print"), click: moreOptions },
        "Variations, colour and more, under Print",
      ),
    ),
  );
}
