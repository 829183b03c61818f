// What the name picker is set to.

import { contents, hasClass, remembered } from "../shared/state.js";

export function pickerChoices() {
  const choices = remembered("picker", {
    mode: "name",
    by: "teams",
    teams: "4",
    team_size: "4",
    remembers: true,
  });
  if (!hasClass(choices.pupils)) choices.pupils = contents.classes[0]?.name;
  return choices;
}
