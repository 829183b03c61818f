// Labelled controls. Each is the browser's own, so keyboards and screen readers already know it.

import { element } from "./dom.js";
import { icon } from "./icons.js";

export function button(text, click, { look = "", picture, ...attributes } = {}) {
  return element(
    "button",
    { type: "button", class: look, click, ...attributes },
    picture && icon(picture),
    text,
  );
}

export function linkButton(text, href, { look = "", picture, ...attributes } = {}) {
  return element("a", { class: `button ${look}`, href, ...attributes }, picture && icon(picture), text);
}

/** Wraps a listener so that a second click does nothing while the first is still at work. */
export function oneAtATime(work) {
  let isWorking = false;
  return async (event) => {
    if (isWorking) return;
    const control = event.currentTarget;
    isWorking = true;
    control.ariaDisabled = "true";
    try {
      await work(event);
    } finally {
      isWorking = false;
      control.ariaDisabled = null;
    }
  };
}

/** A control with its label above, and any hint below. The control needs an id. */
export function labelled(label, control, hint) {
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return element(
    "div",
    { class: "field" },
    element("label", { for: control.id }, label),
    control,
    hint && element("p", { class: "hint", id: `${control.id}-hint` }, hint),
  );
}

export function textBox(id, value, onInput, { tag = "input", ...attributes } = {}) {
  const input = (event) => onInput(event.target.value);
  const box = element(tag, { id, autocomplete: "off", dir: "auto", input, ...attributes });
  box.value = value ?? "";
  return box;
}

/** Names are never spell-checked, since some browsers send the text away to do that. */
export function nameBox(id, value, onInput, attributes = {}) {
  return textBox(id, value, onInput, { spellcheck: "false", ...attributes });
}

/** Whatever is typed goes to the server as it is, so that only one place says what a good number is. */
export function numberBox(id, value, onInput, attributes = {}) {
  return textBox(id, value, onInput, { inputmode: "numeric", class: "number", ...attributes });
}

/** `choices` are pairs of a value and its text. A value that is none of them is shown as it is. */
export function dropDown(id, choices, value, onChange, attributes = {}) {
  const isListed = choices.some(([each]) => each === value);
  const options = (isListed ? choices : [...choices, [value, value]]).map(([each, text]) =>
    element("option", { value: each, selected: each === value }, text),
  );
  return element("select", { id, change: (event) => onChange(event.target.value), ...attributes }, options);
}

export function tickBox(id, label, isTicked, onChange, { look = "tick", ...attributes } = {}) {
  const change = (event) => onChange(event.target.checked);
  const box = element("input", { type: "checkbox", id, checked: Boolean(isTicked), change, ...attributes });
  return element("label", { class: look }, box, element("span", {}, label));
}

/** Radio buttons, as chips or tiles. */
export function oneOf(name, choices, value, onChange, look = "chip") {
  return choices.map(([each, content], index) => {
    const change = () => onChange(each);
    const radio = element("input", {
      type: "radio",
      name,
      id: `${name}-${index}`,
      checked: each === value,
      change,
    });
    return element("label", { class: look }, radio, element("span", {}, content));
  });
}

export function group(legend, look, ...children) {
  return element("fieldset", {}, element("legend", {}, legend), element("div", { class: look }, children));
}

/** A section that can be folded away, and stays as it was left. `open` maps ids to whether they are. */
export function folded(id, title, open, ...children) {
  const toggle = (event) => {
    open[id] = event.target.open;
  };
  return element("details", { open: Boolean(open[id]), toggle }, element("summary", { id }, title), children);
}

/** The list with one item added or taken out. */
export function toggled(list, item, isWanted) {
  const others = list.filter((each) => each !== item);
  return isWanted ? [...others, item] : others;
}
