// Editing one game, with its problems and its odds kept up to date.

import { printChoices } from "../print/choices.js";
import { attempt, call, rounds } from "../shared/client.js";
import { button, oneAtATime } from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { counted, element, fill, screenAddress, typingPause } from "../shared/dom.js";
import { messageList, problemList, progressBar } from "../shared/messages.js";
import { contents, keep, loadContents, pageDefaults } from "../shared/state.js";
import { dropDraft, hasUnsavedEdits, openDraft } from "./drafts.js";
import { GameForm } from "./form.js";
import { oddsReport, ruleChanges } from "./report.js";
import { formSections } from "./sections.js";

const IN_THE_FILE = "The form has no field for that. Mend it in the game’s file, with a text editor.";

export async function editorScreen(screen, game, untilLeft) {
  const draft = await openDraft(game, untilLeft);
  await new Editor(screen, game, draft, untilLeft).check();
}

class Editor {
  #game;
  #draft;
  #form;
  #newRound;
  #hasBefore; // a game that is being invented has nothing to be compared with
  #fields = element("div", { class: "form" });
  #elsewhere = element("div"); // problems that belong to no field
  #status = element("p", { role: "status" });
  #changes = element("div");
  #odds = element("div", { class: "odds" });

  constructor(screen, game, draft, untilLeft) {
    [this.#game, this.#draft, this.#newRound] = [game, draft, rounds(untilLeft)];
    this.#form = new GameForm(draft, (isReshaped) => {
      keep();
      if (isReshaped) fill(this.#fields, formSections(this.#form));
      return this.check(!isReshaped);
    });
    fill(this.#fields, formSections(this.#form));
    const base = contents.games.find((each) => each.name === game);
    this.#hasBefore = Boolean(base);
    const editing = draft.is_new ? `Your own ${base?.title.replace(/^The /, "")}` : `Edit ${base?.title}`;
    const heading = base ? editing : "A new game";
    const buttons = [
      button("Discard", () => this.#discard()),
      button(
        "Save game",
        oneAtATime(() => this.#save()),
        { look: "main" },
      ),
    ];
    screen.classList.add("editor");
    screen.append(
      element("div", { class: "page" }, element("h1", {}, heading), this.#elsewhere, this.#fields),
      element(
        "section",
        { class: "report", "aria-label": "What your changes do" },
        element("div", { class: "bar" }, this.#status, element("div", { class: "buttons" }, buttons)),
        element(
          "div",
          { class: "findings", tabindex: "0", role: "group", "aria-label": "Rules and odds" },
          element("h2", {}, "How it plays"),
          this.#odds,
          this.#changes,
        ),
      ),
    );
  }

  #request() {
    const { opened, edited } = this.#draft;
    return { game: this.#game, opened, edited, language: pageDefaults().language };
  }

  async check(isTyping = false) {
    const signal = this.#newRound();
    this.#odds.ariaBusy = "true";
    if (isTyping) await typingPause(signal);
    const checked = await attempt("check_edit", this.#request(), { signal });
    this.#showProblems(checked.problems);
    if (checked.problems.length > 0) {
      fill(this.#changes);
      this.#showOdds(element("p", { class: "hint" }, "The odds will show once the problems are mended."));
      return;
    }
    fill(this.#changes, ruleChanges(checked, this.#hasBefore));
    const bar = progressBar("Working out the odds…");
    const onProgress = () => bar.isConnected || fill(this.#odds, bar);
    const odds = await attempt("odds_of_edit", this.#request(), { signal, onProgress });
    this.#showOdds(odds.isRefused ? messageList(odds.problems, "doubts") : oddsReport(odds, this.#hasBefore));
  }

  #showOdds(content) {
    fill(this.#odds, content);
    this.#odds.ariaBusy = "false";
  }

  #showProblems(problems) {
    const elsewhere = this.#form.showProblems(this.#fields, problems);
    const isInTheFile = elsewhere.some((problem) => problem.line || problem.key.length > 0);
    fill(this.#elsewhere, problemList(elsewhere), isInTheFile && element("p", {}, IN_THE_FILE));
    if (problems.length === 0) {
      fill(
        this.#status,
        this.#draft.is_new || hasUnsavedEdits(this.#game) ? "Not saved yet." : "No changes.",
      );
      return;
    }
    const show = button(`${counted(problems.length, "problem")} to mend`, () => this.#goToProblem(), {
      id: "mend",
      look: "quiet danger small",
      picture: "alert-outline",
    });
    fill(this.#status, show, element("span", { class: "unseen" }, problems[0].text));
  }

  #goToProblem() {
    const first = document.querySelector(".editor > .page .messages");
    first?.scrollIntoView({ block: "center" });
    first?.parentElement.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  }

  async #save(overwrite = false) {
    const { problems, warnings = [] } = await attempt("check_edit", this.#request());
    const anyway = { title: "Save it anyway?", text: warnings.join(" "), yes: "Save" };
    if (warnings.length > 0 && !overwrite && !(await confirmed(anyway))) return;
    const saved =
      problems.length > 0 ? { problems } : await attempt("save_game", { ...this.#request(), overwrite });
    if (saved.problems?.[0].option === "overwrite") {
      const question = { title: "This game has changed", text: saved.problems[0].text, yes: "Save mine" };
      if (await confirmed(question)) await this.#save(true);
    } else if (saved.problems) {
      this.#showProblems(saved.problems);
      this.#goToProblem();
    } else {
      dropDraft(this.#game);
      await this.#afterSaving(saved);
    }
  }

  async #afterSaving({ game, could_switch }) {
    await loadContents();
    Object.assign(printChoices(), { game, topics: [] }, this.#draft.is_new && { handout: "scoresheet" });
    keep();
    let next = "print";
    if (could_switch > 0) {
      const base = contents.games.find((each) => each.name === this.#game).title;
      const text = `You have ${counted(could_switch, "handout")} for ${base}. My handouts can remake those with your rules. Either way, ${base} itself stays as it is.`;
      if (
        await confirmed({
          title: "Saved. What about earlier handouts?",
          text,
          yes: "Use my rules for them",
          no: "Leave them as they are",
        })
      ) {
        await call("switch_handouts", { game: this.#game, variations: this.#draft.variations, to: game });
        next = "handouts";
      }
    }
    location.replace(screenAddress(next));
  }

  async #discard() {
    const question = {
      title: "Discard your changes?",
      text: "They have not been saved.",
      yes: "Discard",
      no: "Keep editing",
      isDanger: true,
    };
    if (hasUnsavedEdits(this.#game) && !(await confirmed(question))) return;
    dropDraft(this.#game);
    location.replace(screenAddress("games"));
  }
}
