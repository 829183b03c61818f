// The pages as they will be printed, and the buttons that print them.

import { pageAddress, previewAddress } from "../shared/client.js";
import { button, oneAtATime, oneOf } from "../shared/controls.js";
import { counted, element, fill, redraw } from "../shared/dom.js";
import { messageList, problemList, progressBar } from "../shared/messages.js";

const MOST_PAGES_SHOWN = 100;
const PIXELS_STEP = 100;
const FEWEST_PIXELS = 500;
const MOST_PIXELS = 2400;

export class Preview {
  #made = null;
  #title = null; // of the file on show, which stays on show through a change
  #isLarge = false;
  #latestPages = null;
  #size = element("p", { class: "size", role: "status" });
  #again = element("span");
  #files = element("div", { class: "chips tabs", role: "radiogroup", "aria-label": "File to show" });
  #links = element("div", { class: "links" });
  #messages = element("div");
  #progress = element("div", { class: "working" });
  #pages = element("div", { class: "pages", tabindex: "0", role: "group", "aria-label": "Pages" });
  #buttons;
  #actions;

  /** `actions` has print, save, remake (for a preview that the server has put away) and actionFor. */
  constructor(actions) {
    this.#actions = actions;
    this.#buttons = [
      button(
        "Save PDF",
        oneAtATime(() => actions.save()),
      ),
      button(
        "Print",
        oneAtATime(() => actions.print(this.#title)),
        { look: "main", picture: "printer" },
      ),
    ];
    const buttons = element("div", { class: "buttons" }, this.#again, this.#buttons);
    this.element = element(
      "section",
      { class: "preview", "aria-label": "Preview" },
      element("div", { class: "bar" }, this.#size, buttons),
      this.#files,
      this.#messages,
      this.#progress,
      this.#pages,
      this.#links,
    );
  }

  /** `again` is the button that takes a new seed, if the handout has one. */
  startWork(again) {
    this.#pages.ariaBusy = "true";
    redraw(this.#again, again);
  }

  showProgress(progress) {
    fill(this.#progress, progressBar(progress?.[1] > 1 ? "Making sheet" : "Working it out…", progress));
  }

  hideProgress() {
    fill(this.#progress);
  }

  showProblems(problems) {
    this.#made = this.#latestPages = null;
    for (const part of [this.#files, this.#links, this.#pages]) fill(part);
    fill(this.#size, "Nothing to print yet.");
    fill(this.#messages, problemList(problems, this.#actions.actionFor));
    this.#finish();
  }

  async show(made, signal) {
    const title = made.files.some((file) => file.title === this.#title) ? this.#title : made.files[0].title;
    await this.#showFile(made, title, signal);
  }

  /** The old pages stay until the first new one is ready, so that nothing flashes. */
  async #showFile(made, title, signal) {
    const index = made.files.findIndex((file) => file.title === title);
    const file = made.files[index];
    const pages = this.#pictures(made.ticket, index, file);
    this.#latestPages = pages;
    const isDrawn = await pages[0].decode().then(
      () => true,
      () => false,
    );
    signal.throwIfAborted();
    if (this.#latestPages !== pages) return;
    if (!isDrawn && made === this.#made) return this.#actions.remake();
    const isSameFile = this.#pages.firstElementChild?.alt?.startsWith(`${title},`);
    [this.#made, this.#title] = [made, title];
    const turnTo = (other) => {
      this.#title = other;
      this.#pages.ariaBusy = "true";
      return this.#showFile(made, other, signal);
    };
    const tabs = made.files.map((each) => [each.title, each.title]);
    redraw(this.#files, tabs.length > 1 && oneOf("file", tabs, title, turnTo));
    redraw(
      this.#links,
      this.#zoomButton(() => turnTo(title)),
      this.#pdfLink(made.ticket, index, file),
    );
    const isOneOfSeveral = made.files.length > 1;
    const paper = `${counted(file.sheets, "sheet")} of paper, ${counted(file.sides, "side")}.`;
    fill(this.#size, element("strong", {}, isOneOfSeveral && `${title}: `, paper), " ", file.use);
    this.#buttons[0].textContent = isOneOfSeveral ? `Save ${made.files.length} PDFs` : "Save PDF";
    fill(this.#messages, messageList(made.advice, "advice", this.#actions.actionFor));
    const unseen = file.sides - pages.length;
    fill(this.#pages, pages, unseen > 0 && element("p", {}, `And ${counted(unseen, "more page")}.`));
    this.#pages.classList.toggle("large", this.#isLarge);
    if (!isSameFile) this.#pages.scrollTop = 0;
    this.#finish();
  }

  #finish() {
    for (const each of this.#buttons) each.disabled = !this.#made;
    this.hideProgress();
    this.#pages.ariaBusy = "false";
  }

  #pictures(ticket, index, file) {
    const [width, height] = file.page_size.map(Math.round);
    const room = this.#pages.clientWidth;
    const shown = this.#isLarge ? room : Math.min(room, (innerHeight * width) / height);
    const wanted = Math.ceil((shown * devicePixelRatio) / PIXELS_STEP) * PIXELS_STEP;
    const pixels = Math.min(MOST_PIXELS, Math.max(FEWEST_PIXELS, wanted));
    return Array.from({ length: Math.min(file.sides, MOST_PAGES_SHOWN) }, (_, page) => {
      const picture = element("img", {
        loading: page > 0 && "lazy",
        src: pageAddress(ticket, index, page, pixels),
        alt: `${file.title}, page ${page + 1} of ${file.sides}`,
        width,
        height,
        error: () => page > 0 && picture.isConnected && this.#actions.remake(),
      });
      picture.style.setProperty("--shape", width / height);
      return picture;
    });
  }

  #zoomButton(showAgain) {
    const zoom = () => {
      this.#isLarge = !this.#isLarge;
      return showAgain();
    };
    const [text, picture] = this.#isLarge
      ? ["Zoom out", "magnify-minus-outline"]
      : ["Zoom in", "magnify-plus-outline"];
    return button(text, zoom, { id: "zoom", look: "quiet small", picture });
  }

  /** The PDF is tagged, so a screen reader can read it, as it cannot a picture. */
  #pdfLink(ticket, index, file) {
    return element(
      "a",
      { id: "read", href: previewAddress(ticket, index, file.name), target: "_blank" },
      "Read as a PDF",
    );
  }
}
