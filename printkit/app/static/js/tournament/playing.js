// One tournament on the projector. The server holds all of it, so a reload or a restart loses nothing.

import { attempt, call } from "../shared/client.js";
import { button, oneAtATime, oneOf, tickBox } from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { counted, element, fill, focusOn, redraw, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { hideNotice } from "../shared/messages.js";
import { printFiles } from "../shared/paper.js";
import { fitType, fullScreenButton } from "../shared/projector.js";
import { keep, remembered, setup } from "../shared/state.js";
import { Board } from "./board.js";
import { championView, matchesView, resultsView } from "./matches.js";
import { changePupils } from "./pupils.js";
import { PIECE_LENGTHS, tablesView } from "./tables.js";
import { treeView } from "./tree.js";

const MILLISECONDS_BETWEEN_LOOKS = 3000; // for results that were recorded in another window
const LEAST_TYPE_FOR_WHOLE_NAMES = 24; // pixels

/** What lies under the second click of a double one may not be what lay under the first. */
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button, a, label")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export class PlayingScreen {
  #name;
  #untilLeft;
  #state;
  #view = "now";
  #choices = remembered("tournament", { hasScoreBoxes: false });
  #board = new Board();
  #typed = new Map(); // scores that are not yet recorded, by match
  #queue = Promise.resolve();
  #otherWindows; // that show this tournament
  #heading = element("div", { class: "heading" });
  #views = element("div", { class: "chips", role: "radiogroup", "aria-label": "What to show" });
  #tools = element("div", { class: "buttons" });
  #display = element("div", { class: "board", tabindex: "0", role: "group", "aria-label": "Tournament" });
  #news = element("p", { class: "news", role: "status" });

  constructor(screen, name, untilLeft) {
    [this.#name, this.#untilLeft] = [name, untilLeft];
    screen.classList.add("projected");
    const foot = element(
      "div",
      { class: "foot" },
      element("div", { class: "news-place" }, this.#news),
      this.#tools,
    );
    screen.append(
      element("div", { class: "bar" }, this.#heading, this.#views, fullScreenButton(untilLeft)),
      element("div", { class: "stage" }, this.#display, foot),
    );
  }

  async load() {
    const signal = this.#untilLeft;
    this.#state = await call("open_tournament", { name: this.#name }, { signal });
    await document.fonts.ready;
    signal.throwIfAborted();
    this.#board.showReady(this.#state);
    this.#draw();
    this.#prompt();
    addEventListener("click", ignoreSecondClick, { signal, capture: true });
    addEventListener("resize", () => this.#drawDisplay(), { signal });
    const look = async () => document.hidden || (await this.#inTurn(() => this.#catchUp()));
    const looking = setInterval(look, MILLISECONDS_BETWEEN_LOOKS);
    this.#otherWindows = new BroadcastChannel(`tournament ${this.#name}`);
    this.#otherWindows.onmessage = () => this.#inTurn(() => this.#moveOnWithOtherWindow());
    signal.addEventListener("abort", () => {
      clearInterval(looking);
      this.#otherWindows.close();
    });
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

  #say(text, look = "news") {
    this.#news.className = look;
    if (this.#news.textContent !== text) fill(this.#news, text);
  }

  #prompt() {
    const isPlaying = this.#view === "now" && !this.#state.is_over;
    this.#say(isPlaying ? "Click the winner of each match." : "");
  }

  #sayProblems(problems) {
    this.#say(problems.map((problem) => problem.text).join(" "), "news problem");
  }

  async #catchUp() {
    const latest = await attempt("open_tournament", this.#request(), { signal: this.#untilLeft });
    if (latest.isRefused) return this.#sayProblems(latest.problems);
    if (JSON.stringify(latest) === JSON.stringify({ ...this.#state, news: [] })) return;
    this.#state = latest;
    this.#board.follow(latest);
    this.#draw();
  }

  /** Gives the server's answer. */
  #send = (step) =>
    this.#inTurn(async () => {
      const answer = await attempt("change_tournament", this.#request({ steps: [step] }));
      if (answer.isRefused) return answer;
      this.#state = answer;
      if (step.score?.some(Boolean)) this.#typed.delete(step.match);
      if (step.kind === "undo") this.#board.reveal(answer, step.match);
      else if (!step.match) this.#board.follow(answer);
      hideNotice();
      this.#say(answer.news.join(" "));
      this.#draw();
      return answer;
    });

  #record = async (step) => {
    const answer = await this.#send(step);
    if (answer.isRefused) this.#sayProblems(answer.problems);
  };

  #show(view) {
    this.#view = view;
    hideNotice();
    this.#prompt();
    this.#draw();
  }

  #moveOn = () => {
    this.#board.showReady(this.#state);
    this.#show("now");
    this.#display.focus();
    this.#otherWindows.postMessage("moved on");
  };

  async #moveOnWithOtherWindow() {
    await this.#catchUp();
    this.#board.showReady(this.#state);
    this.#show(this.#view);
  }

  #reopenRound = (round) => {
    this.#board.showRound(this.#state, round);
    this.#show("now");
    focusOn("move-on");
  };

  #print = async (certificates) => {
    const { files } = await this.#inTurn(() => call("print_tournament", this.#request({ certificates })));
    printFiles(files, setup.roles[certificates ? "certificates" : "bracket"]);
  };

  #printBracket = oneAtATime(() => this.#print(false));

  #printCertificates = oneAtATime(async () => {
    const text = "There are still matches to play, so they will not name a champion.";
    const early = { title: "Print certificates now?", text, yes: "Print them" };
    if (this.#state.is_over || (await confirmed(early))) await this.#print(true);
  });

  #draw() {
    const state = this.#state;
    const views = [
      ["now", this.#board.matches(state).length > 0 ? "Now playing" : "Champion"],
      ...state.trees.map((tree, index) => [`tree ${index}`, state.trees.length > 1 ? tree.title : "Bracket"]),
      ...(state.tables.length > 0 ? [["tables", "Standings"]] : []),
      ["results", "Results"],
    ];
    const back = {
      href: screenAddress("tournament"),
      class: "button quiet",
      "aria-label": "All tournaments",
    };
    redraw(
      this.#heading,
      element("a", back, icon("arrow-left")),
      element("h1", {}, this.#board.title(state)),
      element("p", {}, [state.title, ...state.occasion].join(" · ")),
      state.has_list_changed &&
        element(
          "a",
          { href: screenAddress("handouts"), class: "button small" },
          "The class has changed: update",
        ),
    );
    redraw(
      this.#views,
      oneOf("view", views, this.#view, (view) => this.#show(view)),
    );
    this.#drawTools();
    this.#drawDisplay();
  }

  #drawTools() {
    const { latest, has_scores } = this.#state;
    const isPlaying = this.#view === "now" && this.#board.matches(this.#state).length > 0;
    const setScoreBoxes = (isWanted) => {
      this.#choices.hasScoreBoxes = isWanted;
      keep();
      this.#draw();
    };
    const undo = () => latest && this.#record({ kind: "undo", match: latest });
    redraw(
      this.#tools,
      element("span", {}, isPlaying && this.#moveOnButton()),
      element(
        "span",
        {},
        isPlaying &&
          has_scores &&
          tickBox("score-boxes", "Scores", this.#choices.hasScoreBoxes, setScoreBoxes),
      ),
      button(latest ? `Undo match ${latest}` : "Undo", undo, {
        id: "undo",
        picture: "undo",
        "aria-disabled": latest ? null : "true",
      }),
      button("Pupils", () => changePupils(() => this.#state, this.#send), {
        id: "pupils",
        picture: "account-plus-outline",
      }),
      button("Print", this.#printBracket, { id: "print", picture: "printer" }),
      button("Certificates", this.#printCertificates, { id: "certificates", picture: "medal-outline" }),
    );
  }

  /** The board never moves on by itself, since a score may still be being typed. */
  #moveOnButton() {
    const waiting = this.#board.waiting(this.#state).length;
    if (this.#board.matches(this.#state).every((match) => match.result)) {
      const text = this.#state.is_over ? "Show the champion" : "Next round";
      return button(text, this.#moveOn, { id: "move-on", look: "main", picture: "arrow-right" });
    }
    return (
      waiting > 0 &&
      button(`Show ${counted(waiting, "more match", "more matches")}`, this.#moveOn, {
        id: "move-on",
        look: "quiet",
      })
    );
  }

  #drawDisplay() {
    const [state, display, [view, index]] = [this.#state, this.#display, this.#view.split(" ")];
    const drawFitted = (content) => {
      redraw(display, content);
      return fitType(display);
    };
    display.dataset.view = view;
    if (view === "results") {
      redraw(display, resultsView(state, this.#record, this.#reopenRound));
    } else if (view === "tables") {
      const sizes = PIECE_LENGTHS.map((length) => drawFitted(tablesView(state, length)));
      drawFitted(tablesView(state, PIECE_LENGTHS[sizes.indexOf(Math.max(...sizes))]));
    } else if (view === "tree") {
      const size = drawFitted(treeView(state.trees[index], state, false));
      if (size < LEAST_TYPE_FOR_WHOLE_NAMES) drawFitted(treeView(state.trees[index], state, true));
    } else {
      drawFitted(this.#nowView());
    }
  }

  #nowView() {
    const [state, shown] = [this.#state, this.#board.matches(this.#state)];
    if (shown.length === 0) return championView(state);
    const typed = state.has_scores && this.#choices.hasScoreBoxes ? this.#typed : null;
    return matchesView(shown, this.#board.lines(state), typed, this.#record, (text) => this.#say(text));
  }
}
