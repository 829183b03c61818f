// Building elements. Text only ever becomes a text node, so nothing that a user types can be markup.

const MILLISECONDS_AFTER_TYPING = 250;

const listeners = new WeakMap();

/** A function among the attributes is a listener, as in `{ click: save }`. False and null are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  const pairs = [];
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") pairs.push([name, value]);
    else if (value === true) made.setAttribute(name, "");
    else if (isPresent(value)) made.setAttribute(name, value);
  }
  listen(made, pairs);
  made.append(...present(children));
  return made;
}

/** Replaces what an element holds. A control with an id keeps the focus if it is made again. */
export function fill(holder, ...children) {
  keepingFocus(holder, () => holder.replaceChildren(...present(children)));
}

/**
 * Like `fill`, but changes what is there to match. This is for controls that are drawn again while in use:
 * an open menu stays open, a click is not lost, and a screen reader keeps its place. The children are only
 * a model, so none of them may be held on to.
 */
export function redraw(holder, ...children) {
  keepingFocus(holder, () => matchChildren(holder, element("div", {}, children)));
}

function matchChildren(holder, model) {
  const wanted = [...model.childNodes];
  for (const [index, node] of wanted.entries()) {
    const old = holder.childNodes[index];
    if (!old) holder.append(node);
    else if (old.nodeName !== node.nodeName || old.id !== node.id) old.replaceWith(node);
    else if (old instanceof Text) old.data = node.data;
    else matchElement(old, node);
  }
  while (holder.childNodes.length > wanted.length) holder.lastChild.remove();
}

function matchElement(old, model) {
  const { value, checked } = model;
  for (const name of old.getAttributeNames()) {
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value: text } of model.attributes) {
    if (old.getAttribute(name) !== text) old.setAttribute(name, text);
  }
  for (const [type, listener] of listeners.get(old) ?? []) old.removeEventListener(type, listener);
  listen(old, listeners.get(model) ?? []);
  matchChildren(old, model);
  if (old.value !== value) old.value = value;
  if (old.checked !== checked) old.checked = checked;
}

function listen(target, pairs) {
  listeners.set(target, pairs);
  for (const [type, listener] of pairs) target.addEventListener(type, listener);
}

function keepingFocus(holder, change) {
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (focused?.id && !focused.isConnected)
    document.getElementById(focused.id)?.focus({ preventScroll: true });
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
