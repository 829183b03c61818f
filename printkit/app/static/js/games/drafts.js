// Games that are being edited, and have yet to be saved.

import { call } from "../shared/client.js";
import { screenAddress } from "../shared/dom.js";
import { forget, keep, remembered } from "../shared/state.js";

function keyOf(game) {
  return `game ${game}`;
}

export function hasUnsavedEdits(game) {
  const draft = remembered(keyOf(game));
  return Boolean(draft.edited) && JSON.stringify(draft.edited) !== draft.atFirst;
}

/** Opens the form. A built-in game starts with these variations, unless an edit of it is under way. */
export function startEditing(game, variations = []) {
  if (!hasUnsavedEdits(game)) remembered(keyOf(game)).variations = variations;
  keep();
  location.hash = screenAddress("games", "edit", game);
}

/** Its `opened` is the form as the file gave it, and `edited` the form as it now is. */
export async function openDraft(game, signal) {
  const draft = remembered(keyOf(game), { variations: [], open: {} });
  if (!hasUnsavedEdits(game)) {
    const form = await call("open_game", { game, variations: draft.variations }, { signal });
    Object.assign(draft, form, { earlierLengths: {}, putBy: {}, atFirst: JSON.stringify(form.edited) });
  }
  return draft;
}

export function dropDraft(game) {
  forget(keyOf(game));
}
