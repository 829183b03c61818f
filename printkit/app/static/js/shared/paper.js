// Getting a PDF from the folder to a printer, or to the user's downloads.

import { handoutAddress } from "./client.js";
import { button } from "./controls.js";
import { element } from "./dom.js";
import { showNotice } from "./messages.js";

/** Opens the browser's print window. `others` are the handout's other files, which are offered next. */
export function printFile(file, others = [], archive = "") {
  const address = handoutAddress(file.name, archive);
  if (navigator.pdfViewerEnabled === false) {
    download(file, archive);
    offer("This browser cannot print a PDF, so it is in your downloads. Open it there to print it.");
  } else {
    openPrintWindow(address);
    const link = element("a", { href: address, target: "_blank" }, "Open the PDF");
    offer(["It is kept in My handouts. No print window? ", link, " and print it from there."]);
  }

  function offer(words) {
    showNext(words, "Print", others, (next, rest) => printFile(next, rest, archive));
  }
}

export function saveFile(file, others = []) {
  download(file);
  showNext("It is in your downloads, and kept in My handouts.", "Save", others, saveFile);
}

function showNext(words, verb, others, action) {
  const buttons = others.map((next) => {
    const rest = others.filter((each) => each !== next);
    return button(`${verb} the ${next.title.toLowerCase()}`, () => action(next, rest), { look: "small" });
  });
  showNotice(element("p", {}, words), buttons);
}

function download(file, archive) {
  element("a", { href: handoutAddress(file.name, archive), download: file.name }).click();
}

function openPrintWindow(address) {
  document.getElementById("printing")?.remove();
  const frame = element("iframe", { id: "printing", src: address, title: "Printing", inert: true });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow.print();
    } catch {
      // Some browsers allow this only from their own viewer, to which the notice has a link.
    }
  });
  document.body.append(frame);
}
