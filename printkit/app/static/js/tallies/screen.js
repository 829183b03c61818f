// The Tallies screen: a class's counts on one side, and how they stand against the chances on the other.

import { chosenClass, gameRequest, handoutRequest, printChoices } from "../print/choices.js";
import { optionControls } from "../print/options.js";
import { ruleChoices } from "../print/rules.js";
import { attempt, rounds } from "../shared/client.js";
import { button, dropDown, folded, group, labelled, oneOf } from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { element, fill, redraw } from "../shared/dom.js";
import { hideNotice, messageList, problemList } from "../shared/messages.js";
import { contents, keep, setup } from "../shared/state.js";
import { countBox, Grid } from "./grid.js";
import { Sheet } from "./sheet.js";
import { Side } from "./side.js";

const HOW_TO_TYPE = "Type 5 or 2+3, then Enter, or paste from a spreadsheet. It saves as you type.";
const MOST_PROBLEMS_SHOWN = 2;

export function talliesScreen(screen, _path, untilLeft) {
  return new TalliesScreen(screen, untilLeft).open();
}

/** What the columns can count, each with its title. The dice's values are totals, products and so on. */
function countedBy({ values_title }) {
  return [
    ["total", values_title],
    ["result", "Results"],
  ];
}

function inTheOtherGrid(opened) {
  const [, title] = countedBy(opened).find(([by]) => by !== opened.by);
  return `The counts that you typed under “${title}” are kept there, and are not added to these.`;
}

class TalliesScreen {
  // The game, the class and the paper are those of the lesson on the Print screen.
  #choices = printChoices();
  #by; // what the columns count. Until the user says, the server goes by what is kept
  #variations = [];
  #waysToEnd = {};
  #sheet = null;
  #grid = null;
  #answer = null;
  #parts = {
    which: element("div", { class: "which" }),
    grid: element("div", { class: "stack" }),
    problems: element("div", { class: "cell-problems", role: "status" }),
    endings: element("div"),
    more: element("div"),
  };
  #side;
  #newRound;

  constructor(screen, untilLeft) {
    this.#newRound = rounds(untilLeft);
    this.#side = new Side(
      () => this.#handoutRequest(),
      () => this.#sheet?.send(),
      untilLeft,
    );
    const { which, grid, problems, endings, more } = this.#parts;
    screen.append(
      element("h1", { class: "unseen" }, "Tallies"),
      element("div", { class: "entry" }, which, grid, problems),
      this.#side.element,
      element("div", { class: "entry beneath" }, endings, more),
    );
    // Another window may have typed more.
    addEventListener("focus", () => this.#sheet?.send(), { signal: untilLeft });
  }

  get #pupils() {
    return chosenClass({ ...this.#choices, handout: "lesson" });
  }

  #asked() {
    return { ...gameRequest(this.#choices), pupils: this.#pupils, by: this.#by };
  }

  /** The class's name heads the page, so that two classes' pages never replace each other. */
  #handoutRequest() {
    const asked = handoutRequest({ ...this.#choices, handout: "compare" });
    const title = contents.classes.find((each) => each.name === this.#pupils)?.title;
    return {
      ...asked,
      ...this.#asked(),
      label: [title, asked.label !== title && asked.label].filter(Boolean).join(" "),
    };
  }

  async open() {
    const [signal, choices] = [this.#newRound(), this.#choices];
    this.#sheet = this.#grid = null;
    hideNotice(); // which may offer to undo a paste
    // What is on show is another class's or game's, and must not be typed in.
    this.#parts.grid.inert = this.#parts.endings.inert = true;
    const rules = await attempt("rules", gameRequest(choices), { signal });
    this.#variations = rules.variations ?? [];
    if (!rules.isRefused)
      choices.variations[choices.game] = this.#variations
        .filter((each) => each.is_chosen)
        .map((each) => each.name);
    const opened = await attempt("open_tallies", this.#asked(), { signal });
    [this.#answer, this.#waysToEnd] = [opened, {}];
    this.#by = opened.by ?? this.#by;
    this.#parts.grid.inert = this.#parts.endings.inert = false;
    this.#drawChoices();
    fill(this.#parts.endings);
    const sheet = new Sheet(this.#asked(), opened.cells, (answer) => signal.aborted || this.#show(answer));
    const clear = button("Clear the grid", () => this.#clear(sheet), { look: "small quiet danger" });
    if (opened.isRefused) {
      fill(this.#parts.problems);
      fill(this.#parts.grid, problemList(opened.problems), !rules.isRefused && element("p", {}, clear));
      return this.#side.draw(null);
    }
    [this.#sheet, this.#grid] = [sheet, new Grid(opened, sheet)];
    fill(
      this.#parts.grid,
      element("p", { class: "hint" }, HOW_TO_TYPE),
      opened.is_other_grid_used && messageList([{ text: inTheOtherGrid(opened) }], "advice"),
      this.#grid.element,
      element("div", { class: "bar" }, this.#grid.addButton, clear),
    );
    this.#show(opened);
    if (sheet.hasUnsent) await sheet.send();
    this.#waysToEnd = await attempt("ways_to_end", gameRequest(choices), { signal });
    this.#drawEndings();
  }

  #show(answer) {
    this.#answer = answer;
    this.#grid.draw(answer);
    this.#drawEndings();
    const shown = answer.problems.slice(0, MOST_PROBLEMS_SHOWN);
    const rest = answer.problems.length - shown.length;
    redraw(
      this.#parts.problems,
      messageList(rest > 0 ? [...shown, { text: `And ${rest} more, outlined in red.` }] : shown, "problems"),
    );
    this.#side.draw(answer.graph);
  }

  #store(changes) {
    Object.assign(this.#choices, changes);
    keep();
    hideNotice();
  }

  #drawChoices() {
    const choices = this.#choices;
    const reopen = (changes, by) => {
      this.#store(changes);
      this.#by = by;
      return this.open();
    };
    const classes = [...contents.classes.map((each) => [each.name, each.title]), ["", "No class"]];
    const games = contents.games.map((each) => [each.name, each.short_title]);
    const chooseClass = (name) => reopen({ pupils: { ...choices.pupils, lesson: name } });
    const counting = oneOf("by", countedBy(this.#answer), this.#by, (by) => reopen({}, by));
    redraw(
      this.#parts.which,
      labelled(setup.labels.pupils, dropDown("tally-class", classes, this.#pupils, chooseClass)),
      labelled(
        "Game",
        dropDown("tally-game", games, choices.game, (game) => reopen({ game, topics: [] })),
      ),
      this.#answer.can_count_totals && group("Columns", "chips", counting),
    );
    const type = (changes) => {
      this.#store(changes);
      return this.#side.refresh(true);
    };
    const change = (changes) => {
      this.#store(changes);
      this.#drawChoices();
      return this.#side.refresh();
    };
    const chosen = this.#variations.filter((each) => each.is_chosen).map((each) => each.title);
    redraw(
      this.#parts.more,
      folded(
        "tally-rules",
        `Variations: ${chosen.join(", ") || "none"}`,
        choices.open,
        ruleChoices(choices, this.#variations, (changes) => reopen(changes, this.#by)),
      ),
      optionControls({ ...choices, handout: "compare" }, {}, change, type).page,
    );
  }

  #drawEndings() {
    const { endings = {}, is_won_by_sides } = this.#waysToEnd;
    const boxes = Object.entries(endings).map(([ending, label]) =>
      labelled(label, countBox(`ending ${ending}`, this.#sheet, this.#answer.problems)),
    );
    const legend = [
      is_won_by_sides ? "How many matches each won" : "How the matches ended",
      element("small", {}, " Optional. It goes on the page and the slides."),
    ];
    redraw(this.#parts.endings, boxes.length > 0 && group(legend, "endings", boxes));
  }

  async #clear(sheet) {
    const text = "Every count in it goes, for this class and game. This cannot be undone.";
    if (!(await confirmed({ title: "Clear the grid?", text, yes: "Clear it", isDanger: true }))) return;
    await sheet.clear();
    await this.open();
    document.querySelector(".grid input")?.focus();
  }
}
