// Changing a saved class. Only the changes are sent, so that any made in another tab stay.

import { attempt, call } from "../shared/client.js";
import { button, oneAtATime } from "../shared/controls.js";
import { element, fill, screenAddress } from "../shared/dom.js";
import { messageList, problemList } from "../shared/messages.js";
import { classKey, forget, remembered } from "../shared/state.js";
import { focusOnProblem, nameList, titleBox } from "./names.js";

const WRITTEN_BY_HAND =
  "This list’s file was written by hand. If you change a name, it will keep only the names below.";
const RESUMED = "You have changes here that are not saved yet.";
const OVERTAKEN = `${RESUMED} The class has been changed in another window since: Cancel to see it as it is now.`;

export async function editClassScreen(screen, name, untilLeft) {
  const key = classKey(name, "edits");
  const draft = remembered(key);
  const saved = await call("open_class", { name }, { signal: untilLeft });
  const isResumed = draft.saved && (draft.isEdited || draft.title !== draft.saved.title);
  if (!isResumed) Object.assign(draft, { saved, title: saved.title, rows: structuredClone(saved.pupils) });
  const doubts = [...saved.doubts];
  if (!saved.is_names_alone) doubts.push({ text: WRITTEN_BY_HAND });
  if (isResumed)
    doubts.push({
      text: namesOf(draft.saved).join("\n") === namesOf(saved).join("\n") ? RESUMED : OVERTAKEN,
    });
  const refusal = element("div");

  function leave() {
    forget(key);
    location.replace(screenAddress("classes", "open", name));
  }

  async function save() {
    const title = draft.title === draft.saved.title ? undefined : draft.title;
    const seen = namesOf(draft.saved);
    const answer = await attempt("edit_class", { name, title, edits: editsIn(draft), seen });
    if (!answer.isRefused) return leave();
    fill(refusal, problemList(answer.problems));
    focusOnProblem(answer.problems, refusal);
  }

  const buttons = [button("Save changes", oneAtATime(save), { look: "main" }), button("Cancel", leave)];
  screen.append(
    element("h1", {}, `Edit ${saved.title}`),
    element("div", { class: "saving" }, titleBox(draft), element("div", { class: "buttons" }, buttons)),
    element("div", {}, messageList(doubts, "doubts")),
    refusal,
    nameList(draft),
  );
}

function namesOf(saved) {
  return saved.pupils.map((each) => each.name);
}

/** An edit with no pupil is a newcomer, and one with no name takes a pupil off. */
function editsIn({ saved, rows }) {
  const now = new Map(rows.map((row) => [row.pupil, row.name]));
  const changed = saved.pupils.filter(({ pupil, name }) => now.get(pupil) !== name);
  return [
    ...changed.map(({ pupil }) => ({ pupil, name: now.get(pupil) ?? "" })),
    ...rows.filter((row) => row.pupil === undefined).map(({ name }) => ({ name })),
  ];
}
