// The Print screen: choices on one side, and the real pages on the other.

import { attempt, call, rounds } from "../shared/client.js";
import { button } from "../shared/controls.js";
import { element, fill, redraw, screenAddress, typingPause } from "../shared/dom.js";
import { addToNotice, hideNotice, problemList, progressBar, showNotice } from "../shared/messages.js";
import { printFiles, saveFiles } from "../shared/paper.js";
import { keep, loadContents, setup } from "../shared/state.js";
import { gameTiles, handoutChips } from "./basics.js";
import {
  chosenClass,
  chosenVariations,
  gameRequest,
  handoutRequest,
  optionsInUse,
  printChoices,
} from "./choices.js";
import { optionControls } from "./options.js";
import { Preview } from "./preview.js";
import { ruleChoices } from "./rules.js";

export function printScreen(screen, _path, untilLeft) {
  return new PrintScreen(screen, untilLeft).refresh();
}

function aboutTournament({ tournament, has_set_aside }) {
  const link = element("a", { href: screenAddress("tournament", tournament) }, "Record its results");
  const earlier = "This is a fresh draw. The one that has results is still under Tournament. ";
  return element("p", {}, has_set_aside && earlier, link);
}

class PrintScreen {
  #choices = printChoices();
  // What the server has said about the choices so far.
  #known = { variations: [], has_news: false, topics: {}, register: null };
  #shown = {}; // the request whose pages are on show, and their digest
  #rulesAsked = null;
  #playsAsked = null;
  #parts = {
    basics: element("div", { class: "basics" }),
    own: element("div"),
    page: element("div"),
    rules: element("div"),
  };
  #plays = element("div", { class: "plays" });
  #preview = new Preview({
    print: (title) => this.#make((files) => printFiles(files, title)),
    save: (title) => this.#make((files) => saveFiles(files, title)),
    remake: () => this.refresh(),
    actionFor: (offer) => this.#actionFor(offer),
  });
  #newRound;
  #untilLeft;

  constructor(screen, untilLeft) {
    [this.#newRound, this.#untilLeft] = [rounds(untilLeft), untilLeft];
    const { basics, own, rules, page } = this.#parts;
    screen.append(
      element("h1", { class: "unseen" }, "Print"),
      basics,
      this.#preview.element,
      element("div", { class: "details" }, own, page, rules, this.#plays),
    );
    this.#drawControls();
    addEventListener("focus", () => this.#catchUp(), { signal: untilLeft });
  }

  /** A game or a class may have been changed in another window. */
  async #catchUp() {
    await loadContents(this.#untilLeft);
    this.#rulesAsked = this.#playsAsked = null;
    this.#choices = printChoices();
    await this.refresh();
  }

  #change = (changes) => {
    this.#store(changes);
    this.#drawControls();
    return this.refresh();
  };

  #type = (changes) => {
    this.#store(changes);
    return this.refresh(true);
  };

  #store(changes) {
    Object.assign(this.#choices, changes);
    keep();
    hideNotice();
  }

  /** The pages come before all that can wait, since they share one processor with it. */
  async refresh(isTyping = false) {
    const signal = this.#newRound();
    this.#preview.startWork(this.#againButton());
    if (isTyping) await typingPause(signal);
    await this.#loadRules(signal);
    const onProgress = (progress) => this.#preview.showProgress(progress);
    const asked = handoutRequest(this.#choices);
    await this.#loadFirstPages(asked, { signal, onProgress });
    const made = await attempt("preview", asked, { signal, onProgress });
    if (made.isRefused) this.#preview.showProblems(made.problems);
    else await this.#preview.show(made, signal);
    this.#shown = { asked: JSON.stringify(asked), digest: made.digest };
    await this.#loadExtras(signal);
    this.#markOptions(made.problems ?? []);
    await this.#loadPlays(signal);
  }

  /** A whole class's pages take a second or more, so the first pupil's are shown meanwhile. */
  async #loadFirstPages(asked, options) {
    const isCopierOnShow = ![setup.roles.slides, setup.roles.guide].includes(this.#preview.title);
    const isNew = JSON.stringify(asked) !== this.#shown.asked;
    if (!(asked.handout === "lesson" && asked.pupils && isCopierOnShow && isNew)) return;
    const first = await attempt("first_pages", asked, options);
    if (!first.isRefused) await this.#preview.showFirstPages(first, options.signal);
  }

  async #loadRules(signal) {
    const choices = this.#choices;
    if (this.#rulesAsked === JSON.stringify(gameRequest(choices))) return;
    this.#rulesAsked = null;
    this.#plays.classList.add("stale");
    const rules = await attempt("rules", gameRequest(choices), { signal });
    const { variations = [], has_news = false } = rules;
    Object.assign(this.#known, { variations, has_news });
    if (!rules.isRefused) {
      choices.variations[choices.game] = variations.filter((each) => each.is_chosen).map((each) => each.name);
      if (choices.handout === "whats-new" && !has_news) choices.handout = "scoresheet";
    }
    keep();
    this.#rulesAsked = JSON.stringify(gameRequest(choices));
    this.#drawControls();
  }

  async #loadExtras(signal) {
    const choices = this.#choices;
    const before = JSON.stringify(this.#known);
    const found = {};
    if (chosenClass(choices))
      found.register = await attempt("open_class", { name: chosenClass(choices) }, { signal });
    if (optionsInUse(choices).includes("topics")) {
      const asked = { ...gameRequest(choices), level: choices.level };
      found.topics = (await attempt("topics", asked, { signal })).topics ?? {};
    }
    if (JSON.stringify(Object.assign(this.#known, found)) !== before) this.#drawControls();
  }

  async #loadPlays(signal) {
    const asked = gameRequest(this.#choices);
    if (this.#playsAsked !== JSON.stringify(asked)) {
      this.#playsAsked = null;
      const bar = progressBar("Working out the odds…");
      const onProgress = () => bar.isConnected || fill(this.#plays, bar);
      const { plays = [] } = await attempt("plays", asked, { signal, onProgress });
      fill(
        this.#plays,
        plays.map((line) => element("p", {}, line)),
      );
      this.#playsAsked = JSON.stringify(asked);
    }
    this.#plays.classList.remove("stale");
  }

  #drawControls() {
    const [choices, known, parts] = [this.#choices, this.#known, this.#parts];
    const { own, page } = optionControls(choices, known, this.#change, this.#type);
    const hasNews = known.has_news || choices.handout === "whats-new";
    redraw(parts.basics, gameTiles(choices, this.#change), handoutChips(choices, hasNews, this.#change));
    redraw(parts.own, own);
    redraw(parts.page, page);
    // Until the server has answered, the boxes on show may be another game's.
    if (this.#rulesAsked === JSON.stringify(gameRequest(choices))) {
      redraw(parts.rules, ruleChoices(choices, known.variations, this.#change));
    }
  }

  #markOptions(problems) {
    for (const control of document.querySelectorAll("[id^=option-]")) {
      const isAtFault = problems.some((problem) => `option-${problem.option}` === control.id);
      control.ariaInvalid = isAtFault ? "true" : null;
      if (isAtFault) control.closest("details")?.setAttribute("open", "");
    }
  }

  #againButton() {
    const { handout, seeds } = this.#choices;
    if (!optionsInUse(this.#choices).includes("seed")) return null;
    const again = async () => {
      this.#newRound();
      this.#preview.startWork(this.#againButton());
      const { seed } = await call("new_seed", { seed: seeds[handout] });
      await this.#change({ seeds: { ...this.#choices.seeds, [handout]: seed } });
    };
    const text = handout === "bracket" ? "Draw again" : "Another set";
    return button(text, again, { id: "again", look: "quiet", picture: "dice-multiple-outline" });
  }

  #actionFor({ option, value }) {
    const choices = this.#choices;
    if (option === "format" || option === "questions") return () => this.#change({ [option]: String(value) });
    if (option !== "variations") return null;
    return () =>
      this.#change({
        variations: { ...choices.variations, [choices.game]: [...chosenVariations(choices), value] },
      });
  }

  async #make(deliver) {
    const asked = handoutRequest(this.#choices);
    const digest = JSON.stringify(asked) === this.#shown.asked ? this.#shown.digest : undefined;
    const onProgress = (progress) => this.#preview.showProgress(progress);
    const made = await attempt("make", { ...asked, digest }, { onProgress });
    this.#preview.hideProgress();
    if (!made.isRefused) {
      deliver(made.files);
      return made.tournament && addToNotice(aboutTournament(made));
    }
    showNotice(problemList(made.problems));
    await this.#catchUp();
  }
}
