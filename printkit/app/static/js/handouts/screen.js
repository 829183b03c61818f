// My handouts: all that was printed or saved, and bringing it up to date.

import { call, rounds } from "../shared/client.js";
import { button, folded, linkButton, oneAtATime, toggled } from "../shared/controls.js";
import { confirmed } from "../shared/dialogs.js";
import { counted, element, fill, screenAddress } from "../shared/dom.js";
import { messageList, progressBar } from "../shared/messages.js";
import { keep, remembered, setup } from "../shared/state.js";
import { handoutCard } from "./card.js";

export function handoutsScreen(screen, _path, untilLeft) {
  return new HandoutsScreen(screen, untilLeft).load();
}

class HandoutsScreen {
  #handouts = [];
  #standings = new Map(); // by the name of a handout's first file
  #remade = remembered("remade", { digests: [] }); // handouts that were updated, and not yet printed
  #answers = { absent: [], left: [] }; // about absent pupils whose names have changed
  #open = remembered("handouts");
  #banner = element("div", { role: "status", tabindex: "-1", id: "standing" });
  #list = element("div", { class: "stack" });
  #damaged = element("div");
  #newRound;

  constructor(screen, untilLeft) {
    this.#newRound = rounds(untilLeft);
    screen.classList.add("page");
    const where = folded(
      "where",
      "Where they are kept",
      this.#open,
      element(
        "p",
        {},
        "Your games, classes and handouts are ordinary files, in ",
        element("bdi", {}, setup.folder),
      ),
    );
    screen.append(element("h1", {}, "My handouts"), this.#banner, this.#list, this.#damaged, where);
  }

  /** The list comes at once. Whether each is up to date takes longer. */
  async load() {
    const signal = this.#newRound();
    this.#list.ariaBusy = "true";
    const { handouts, damaged } = await call("list_handouts", {}, { signal });
    this.#handouts = handouts;
    fill(this.#damaged, messageList(damaged, "doubts"));
    this.#standings = new Map();
    this.#drawList();
    const onProgress = (progress) => fill(this.#banner, progressBar("Checking your handouts…", progress));
    const { standings } = await call("check_handouts", this.#answers, { signal, onProgress });
    this.#standings = new Map(Object.entries(standings));
    this.#drawList();
    this.#drawBanner();
    this.#list.ariaBusy = "false";
  }

  #named(isWanted) {
    return [...this.#standings].filter(([, standing]) => isWanted(standing)).map(([name]) => name);
  }

  #isRemade(handout) {
    return !handout.archive && this.#remade.digests.includes(handout.sha256);
  }

  #markRemade(handouts, isRemade) {
    for (const { sha256 } of handouts) this.#remade.digests = toggled(this.#remade.digests, sha256, isRemade);
    keep();
  }

  #drawBanner() {
    const stale = this.#named((standing) => standing.why.length > 0);
    const stuck = this.#named((standing) => standing.problems.length > 0);
    const lines = [];
    if (stale.length > 0)
      lines.push(
        `${counted(stale.length, "handout is", "handouts are")} out of date. The earlier versions will be kept.`,
      );
    else if (this.#handouts.some((each) => this.#isRemade(each)))
      lines.push("Updated. Print the handouts that are marked below.");
    else if (stuck.length === 0 && this.#standings.size > 0) lines.push("Everything is up to date.");
    if (stuck.length > 0) lines.push(`${counted(stuck.length, "handout")} cannot be checked yet: see below.`);
    const update =
      stale.length > 0 &&
      button(
        stale.length === 1 ? "Update it" : "Update them",
        oneAtATime(() => this.#update(stuck)),
        { look: "main", picture: "refresh" },
      );
    const look = stale.length + stuck.length > 0 ? "banner stale" : "banner";
    fill(
      this.#banner,
      lines.length > 0 && element("div", { class: look }, element("p", {}, lines.join(" ")), update),
    );
  }

  #drawList() {
    const card = (handout) =>
      handoutCard(handout, {
        standing: handout.archive ? null : this.#standings.get(handout.name),
        isRemade: this.#isRemade(handout),
        onPrint: () => {
          if (!this.#isRemade(handout)) return;
          this.#markRemade([handout], false);
          this.#drawBanner();
        },
        onAnswer: (kind, answer) => this.#answer(kind, answer),
        onDelete: () => this.#delete(handout),
      });
    const current = this.#handouts.filter((each) => !each.archive);
    const earlier = this.#handouts.filter((each) => each.archive);
    const nothing = [
      element("p", {}, "Whatever you print or save will be here, to print again."),
      element("p", {}, linkButton("Print something", screenAddress("print"), { look: "main" })),
    ];
    const aboutEarlier = element(
      "p",
      { class: "hint" },
      "A later set, draw or update took their place. They are kept as they were printed, with their keys.",
    );
    fill(
      this.#list,
      current.length > 0 ? element("ul", { class: "handouts" }, current.map(card)) : nothing,
      earlier.length > 0 &&
        folded(
          "earlier",
          `Earlier versions (${earlier.length})`,
          this.#open,
          aboutEarlier,
          element("ul", { class: "handouts" }, earlier.map(card)),
        ),
    );
  }

  #answer(kind, answer) {
    this.#answers[kind].push(answer);
    this.#banner.focus();
    return this.load();
  }

  async #update(leave) {
    fill(this.#banner, progressBar("Updating your handouts…"));
    this.#banner.focus();
    try {
      const { remade } = await call("update_handouts", { ...this.#answers, leave });
      const { handouts } = await call("list_handouts");
      const isRemade = (each) => !each.archive && each.files.some((file) => remade.includes(file.name));
      this.#markRemade(handouts.filter(isRemade), true);
    } finally {
      this.#answers = { absent: [], left: [] };
      await this.load();
    }
  }

  async #delete({ archive, name, sha256, title, files, has_results }) {
    const all = files.length > 2 ? `All ${files.length} of` : "Both";
    const results = has_results ? "Its results go too. " : "";
    const text = `${files.length > 1 ? `${all} its files go. ` : ""}${results}This cannot be undone.`;
    if (
      !(await confirmed({
        title: `Delete this ${title.toLowerCase()}?`,
        text,
        yes: "Delete",
        isDanger: true,
      }))
    )
      return;
    try {
      await call("delete_handout", { archive, name, sha256 });
    } finally {
      this.#banner.focus({ preventScroll: true });
      await this.load();
    }
  }
}
