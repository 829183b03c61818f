// Choosing a picture for a game or a row.

import { button, labelled, textBox } from "../shared/controls.js";
import { ask } from "../shared/dialogs.js";
import { element, fill } from "../shared/dom.js";
import { iconsMatching } from "../shared/icons.js";

const MOST_SHOWN = 48;
const NONE = "none of them"; // no icon has a space in its name
const SUGGESTED =
  `soccer basketball football rugby tennis volleyball baseball cricket hockey-sticks golf bowling
  bullseye-arrow run-fast swim bike horse-variant pig cat dog fish rocket-launch car-sports sword-cross shield-outline
  trophy star crown heart fire flash close replay`.split(/\s+/);

export function pictureButton(id, name, onChange) {
  const choose = async () => {
    const chosen = await askForPicture();
    if (chosen) onChange(chosen === NONE ? undefined : chosen);
  };
  const look = name ? "picture" : "picture unset";
  return button("", choose, {
    id,
    look,
    picture: name || "image-plus-outline",
    title: name ? spoken(name) : "Choose one",
  });
}

function askForPicture() {
  return ask("Choose a picture", (close) => {
    const found = element("div", { class: "pictures" });
    const search = (typed) => {
      const names = typed.trim() ? iconsMatching(typed).slice(0, MOST_SHOWN) : SUGGESTED;
      const buttons = names.map((name) =>
        button("", () => close(name), {
          look: "picture",
          picture: name,
          "aria-label": spoken(name),
          title: spoken(name),
        }),
      );
      fill(
        found,
        buttons.length > 0
          ? buttons
          : element("p", { role: "status" }, "No picture has that name. Try another word."),
      );
    };
    search("");
    return [
      labelled("Search for one", textBox("picture-search", "", search, { type: "search" })),
      found,
      element(
        "div",
        { class: "buttons" },
        button("Let printkit choose", () => close(NONE)),
        button("Cancel", () => close("")),
      ),
    ];
  });
}

function spoken(name) {
  return name.replaceAll("-", " ");
}
