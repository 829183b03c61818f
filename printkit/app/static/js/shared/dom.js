// Building elements. Text only ever becomes a text node, so nothing that a user types can be markup.

const MILLISECONDS_AFTER_TYPING = 250;

/** A function among the attributes is a listener, as in `{ click: save }`. False and null are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (isPresent(value)) made.setAttribute(name, value);
  }
  made.append(...present(children));
  return made;
}

/** Replaces what an element holds. A control with an id keeps the focus, and its caret, if it is made again. */
export function fill(holder, ...children) {
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  holder.replaceChildren(...present(children));
  const again = focused?.id && document.getElementById(focused.id);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (typeof focused.selectionStart === "number") {
    again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

export function focusOn(id) {
  document.getElementById(id)?.focus();
}

/** Resolves once typing has paused, unless a later key has aborted the signal by then. */
export async function typingPause(signal) {
  await pause(MILLISECONDS_AFTER_TYPING, signal);
}

export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** The address of a screen, such as `screenAddress("classes", "open", name)`. */
export function screenAddress(...path) {
  return `#/${path.map(encodeURIComponent).join("/")}`;
}

/** Such as "1 name" or "3 names". */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

function present(children) {
  return children.flat(Infinity).filter(isPresent);
}
