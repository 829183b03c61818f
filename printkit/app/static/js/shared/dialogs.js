// Questions that must be answered before going on.

import { button } from "./controls.js";
import { element } from "./dom.js";

/** Shows a dialog, and gives what it was closed with: "" if it was dismissed. `content` is given `close`. */
export function ask(title, content) {
  const heading = element("h2", { id: "asking-title" }, title);
  const dialog = element("dialog", { class: "asking", "aria-labelledby": heading.id }, heading);
  dialog.append(...content((answer) => dialog.close(answer)));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** The safe answer comes first, so that it has the focus. */
export async function confirmed({ title, text, yes, no = "Cancel", isDanger = false }) {
  const answer = await ask(title, (close) => [
    element("p", {}, text),
    element(
      "div",
      { class: "buttons" },
      button(no, () => close("")),
      button(yes, () => close("yes"), { look: isDanger ? "danger" : "main" }),
    ),
  ]);
  return answer === "yes";
}
