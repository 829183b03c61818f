// One tournament on the projector. The server holds all of it, so a reload or a restart loses nothing.

import { attempt, call } from "../shared/client.js";
import { button, oneAtATime, oneOf, tickBox } from "../shared/controls.js";
import { counted, element, fill, pause, redraw, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { hideNotice, problemList, showNotice } from "../shared/messages.js";
import { printFiles } from "../shared/paper.js";
import { fitType, fullScreenButton } from "../shared/projector.js";
import { keep, remembered, setup } from "../shared/state.js";
import { championView, matchesView, resultsView } from "./matches.js";
import { changePupils } from "./pupils.js";
import { tablesView } from "./tables.js";
import { treeView } from "./tree.js";

// So that the class sees the last winner, and a double click cannot land on the next round.
const MILLISECONDS_BEFORE_NEXT_ROUND = 1300;
const LEAST_TYPE_FOR_WHOLE_NAMES = 24; // pixels

export class PlayingScreen {
  #name;
  #untilLeft;
  #state;
  #choices = remembered("tournament", { view: "now", hasScoreBoxes: null });
  // The numbers of the matches on the board. They stay put while they are played, so that no card moves away.
  #shown = [];
  #typed = new Map(); // scores that are not yet recorded, by match
  #queue = Promise.resolve();
  #heading = element("div", { class: "heading" });
  #views = element("div", { class: "chips", role: "radiogroup", "aria-label": "What to show" });
  #tools = element("div", { class: "buttons" });
  #board = element("div", { class: "board", tabindex: "0", role: "group", "aria-label": "Tournament" });
  #news = element("p", { class: "news", role: "status" });

  constructor(screen, name, untilLeft) {
    [this.#name, this.#untilLeft] = [name, untilLeft];
    this.#choices.view = "now";
    screen.classList.add("projected");
    screen.append(
      element("div", { class: "bar" }, this.#heading, this.#views, fullScreenButton(untilLeft)),
      element(
        "div",
        { class: "stage" },
        this.#board,
        element("div", { class: "foot" }, this.#news, this.#tools),
      ),
    );
    addEventListener("resize", () => this.#state && this.#drawBoard(), { signal: untilLeft });
    // Results may have been recorded in another window.
    addEventListener("focus", () => this.#state && this.#inTurn(() => this.#catchUp()), {
      signal: untilLeft,
    });
  }

  async load() {
    this.#state = await call("open_tournament", { name: this.#name }, { signal: this.#untilLeft });
    await document.fonts.ready;
    this.#showRound();
    this.#draw();
  }

  /** Quick clicks are all recorded, in order. */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #request(more) {
    return { name: this.#name, seed: this.#state.seed, ...more };
  }

  async #catchUp() {
    const latest = await attempt("open_tournament", this.#request(), { signal: this.#untilLeft });
    if (latest.isRefused) return showNotice(problemList(latest.problems));
    if (JSON.stringify(latest) === JSON.stringify({ ...this.#state, news: [] })) return;
    this.#state = latest;
    this.#showRound();
    this.#draw();
  }

  /** Gives the server's answer. `step` may be a function, for one that depends on the steps before it. */
  #send = (step) =>
    this.#inTurn(async () => {
      const wanted = typeof step === "function" ? step() : step;
      if (!wanted) return {};
      const answer = await attempt("change_tournament", this.#request({ steps: [wanted] }));
      if (answer.isRefused) return answer;
      const isWinOnBoard = ["win", "draw", "score"].includes(wanted.kind);
      this.#state = answer;
      this.#typed.delete(wanted.match);
      hideNotice();
      fill(this.#news, answer.news.join(" "));
      if (!isWinOnBoard) this.#showRound();
      this.#draw();
      this.#moveOnIfDone();
      return answer;
    });

  #record = async (step) => {
    const answer = await this.#send(step);
    if (!answer.isRefused) return;
    await this.#inTurn(() => this.#catchUp());
    showNotice(problemList(answer.problems));
  };

  #showRound() {
    const { matches, round, is_over } = this.#state;
    const isShown = (match) => match.is_ready || (match.round === round && match.result);
    this.#shown = is_over ? [] : matches.filter(isShown).map((match) => match.number);
  }

  #showReady = () => {
    this.#shown = this.#state.matches.filter((match) => match.is_ready).map((match) => match.number);
    this.#draw();
  };

  #onBoard() {
    return this.#state.matches.filter((match) => this.#shown.includes(match.number));
  }

  async #moveOnIfDone() {
    const state = this.#state;
    if (!this.#onBoard().every((match) => match.result)) return;
    await pause(MILLISECONDS_BEFORE_NEXT_ROUND, this.#untilLeft);
    if (state !== this.#state) return;
    this.#showRound();
    this.#draw();
  }

  #choose = (option) => (value) => {
    this.#choices[option] = value;
    keep();
    this.#draw();
  };

  #hasScoreBoxes() {
    return this.#state.has_scores && Boolean(this.#choices.hasScoreBoxes);
  }

  #print = (certificates) =>
    oneAtATime(async () => {
      const { files } = await this.#inTurn(() => call("print_tournament", this.#request({ certificates })));
      printFiles(files, setup.roles[certificates ? "certificates" : "bracket"]);
    });

  #printBracket = this.#print(false);
  #printCertificates = this.#print(true);

  #draw() {
    const state = this.#state;
    const views = [
      ["now", state.is_over ? "Champion" : "Now playing"],
      ...state.trees.map((tree, index) => [`tree ${index}`, state.trees.length > 1 ? tree.title : "Bracket"]),
      ...(state.tables.length > 0 ? [["tables", "Standings"]] : []),
      ["results", "Results"],
    ];
    const round = Math.min(state.round, ...this.#onBoard().map((match) => match.round));
    const isOver = state.is_over && this.#shown.length === 0;
    redraw(
      this.#heading,
      element(
        "a",
        { href: screenAddress("tournament"), class: "button quiet", "aria-label": "All tournaments" },
        icon("arrow-left"),
      ),
      element("h1", {}, isOver ? "Final results" : `Round ${round} of ${state.rounds}`),
      element("p", {}, [state.title, ...state.occasion].join(" · ")),
    );
    redraw(this.#views, oneOf("view", views, this.#choices.view, this.#choose("view")));
    this.#drawTools();
    this.#drawBoard();
  }

  #drawTools() {
    const state = this.#state;
    const isNow = this.#choices.view === "now" && !state.is_over;
    const waiting = state.matches.filter((match) => match.is_ready && !this.#shown.includes(match.number));
    const undo = () => this.#record(() => this.#state.latest && { kind: "undo", match: this.#state.latest });
    const pupils = () => changePupils(() => this.#state, this.#send);
    redraw(
      this.#tools,
      element(
        "span",
        {},
        isNow &&
          waiting.length > 0 &&
          button(`Show ${counted(waiting.length, "more match", "more matches")}`, this.#showReady, {
            id: "more",
            look: "quiet",
          }),
      ),
      element(
        "span",
        {},
        isNow &&
          state.has_scores &&
          tickBox("score-boxes", "Scores", this.#hasScoreBoxes(), this.#choose("hasScoreBoxes")),
      ),
      button("Undo", undo, { id: "undo", picture: "undo", "aria-disabled": state.latest ? null : "true" }),
      button("Pupils", pupils, { id: "pupils", picture: "account-plus-outline" }),
      button("Print", this.#printBracket, { id: "print", picture: "printer" }),
      button("Certificates", this.#printCertificates, {
        id: "certificates",
        look: state.is_over ? "main" : "",
        picture: "medal-outline",
      }),
    );
  }

  #drawBoard() {
    const [state, [view, index]] = [this.#state, this.#choices.view.split(" ")];
    this.#board.dataset.view = view;
    if (view === "results") return redraw(this.#board, resultsView(state, this.#record));
    if (view === "tables") redraw(this.#board, tablesView(state));
    else if (view === "tree") redraw(this.#board, treeView(state.trees[index], state, false));
    else if (this.#shown.length === 0) redraw(this.#board, championView(state));
    else
      redraw(
        this.#board,
        matchesView(this.#onBoard(), state, this.#hasScoreBoxes() ? this.#typed : null, this.#record),
      );
    if (fitType(this.#board) >= LEAST_TYPE_FOR_WHOLE_NAMES || view !== "tree") return;
    redraw(this.#board, treeView(state.trees[index], state, true));
    fitType(this.#board);
  }
}
