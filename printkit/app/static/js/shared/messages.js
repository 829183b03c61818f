// Problems, advice, progress and passing notices.

import { button } from "./controls.js";
import { element, fill } from "./dom.js";
import { icon } from "./icons.js";

const notice = document.getElementById("notice");

/**
 * `actionFor` is given each choice that a message suggests. Where it returns a function, the message gets a
 * button that calls it. The function may have a `label` for that button.
 */
export function messageList(messages, look, actionFor = () => null) {
  const item = ({ text, line, offers = [] }) => {
    const buttons = offers.map((offer) => {
      const action = actionFor(offer);
      return action && button(action.label ?? `Use ${offer.text}`, action, { look: "small" });
    });
    const words = element("p", {}, line ? `Line ${line}: ${text}` : text);
    const picture = icon(look === "advice" ? "lightbulb-outline" : "alert-outline");
    return element("li", {}, picture, element("div", {}, words, buttons));
  };
  return messages.length > 0 && element("ul", { class: `messages ${look}` }, messages.map(item));
}

export function problemList(problems, actionFor) {
  return (
    problems.length > 0 && element("div", { role: "alert" }, messageList(problems, "problems", actionFor))
  );
}

/** `progress` is the parts done and in all, or null while that is not known. */
export function progressBar(text, progress = null) {
  const [value, max] = progress ?? [];
  const words = max > 1 ? `${text} ${value} of ${max}` : text;
  return element(
    "label",
    { class: "progress" },
    element("span", {}, words),
    element("progress", { value, max }),
  );
}

/** Stands in for something that the class must not see, until the user asks for it. */
export function privacyCover(text, asking, show) {
  return element(
    "div",
    { class: "cover" },
    icon("lock-outline"),
    element("p", {}, text),
    button(asking, show, { id: "uncover", picture: "eye-outline" }),
  );
}

/** It stays until it is closed, or the user leaves the screen. */
export function showNotice(...children) {
  const close = button("", hideNotice, {
    look: "quiet",
    picture: "close",
    "aria-label": "Close this message",
  });
  fill(notice, element("div", {}, children), close);
}

export function addToNotice(child) {
  notice.firstElementChild.append(child);
}

export function hideNotice() {
  notice.replaceChildren();
}
