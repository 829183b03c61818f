// The Games screen: the user's own, and the ways to make one.

import { printChoices } from "../print/choices.js";
import { call } from "../shared/client.js";
import { button, linkButton } from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { element, fill, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { contents, keep, loadContents } from "../shared/state.js";
import { dropDraft, hasUnsavedEdits, startEditing } from "./drafts.js";
import { editorScreen } from "./editor.js";

const STARTERS = [
  {
    name: "new chart",
    emblem: "dice-multiple-outline",
    title: "Roll and look it up",
    summary: "Each total of the dice has a row on a chart.",
  },
  {
    name: "new sides",
    emblem: "scale-balance",
    title: "Is it fair?",
    summary: "Each result scores for one side, whoever rolls it.",
  },
  {
    name: "new pot",
    emblem: "piggy-bank-outline",
    title: "Push your luck",
    summary: "Roll on for a bigger pot, or bank it before you lose it.",
  },
  {
    name: "new pool",
    emblem: "eye-off-outline",
    title: "Hidden dice",
    summary: "Players hide their dice, and spend them on moves.",
  },
];

export function gamesScreen(screen, [step, game], untilLeft) {
  if (step === "edit") return editorScreen(screen, game, untilLeft);
  screen.classList.add("page");

  function draw() {
    const own = contents.games.filter((each) => each.is_own);
    const builtIn = contents.games.filter((each) => !each.is_own);
    fill(
      screen,
      element("h1", {}, "Games"),
      own.length > 0 &&
        section(
          "My games",
          own.map((each) => card(each, "Edit", printLink(each), deleteButton(each))),
        ),
      section(
        "Change a rule",
        builtIn.map((each) => card(each, "Change a rule")),
        "Your version is saved as a game of your own, and the original stays.",
      ),
      section(
        "Make a new game",
        STARTERS.map((each) => card(each, "Start")),
      ),
    );
  }

  function deleteButton({ name, title }) {
    const text = "This cannot be undone. Its handouts stay in My handouts.";
    const remove = async () => {
      if (!(await confirmed({ title: `Delete ${title}?`, text, yes: "Delete", isDanger: true }))) return;
      await call("delete_game", { game: name });
      dropDraft(name);
      await loadContents(untilLeft);
      draw();
    };
    return button("Delete", remove, { look: "small quiet danger", "aria-label": `Delete ${title}` });
  }

  draw();
}

function section(title, cards, hint) {
  return element(
    "section",
    {},
    element("h2", {}, title),
    hint && element("p", { class: "hint" }, hint),
    element("ul", { class: "cards" }, cards),
  );
}

function card(game, verb, ...others) {
  const text = hasUnsavedEdits(game.name) ? "Finish your changes" : verb;
  const edit = button(text, () => startEditing(game.name), {
    look: "small",
    "aria-label": `${text}: ${game.title}`,
  });
  const about = game.has_problem ? "It has a problem. Open it to see what." : game.summary;
  const words = element(
    "div",
    {},
    element("h3", {}, game.title),
    about ? element("p", { class: "hint" }, about) : null,
    element("div", { class: "buttons" }, edit, others),
  );
  return element("li", { class: "card" }, icon(game.emblem), words);
}

function printLink({ name, title }) {
  const click = () => {
    Object.assign(printChoices(), { game: name, topics: [] });
    keep();
  };
  return linkButton("Print", screenAddress("print"), {
    look: "small",
    click,
    "aria-label": `Print ${title}`,
  });
}
