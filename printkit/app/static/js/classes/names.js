// A list of names that can be edited.

import { button, labelled, nameBox, textBox } from "../shared/controls.js";
import { counted, element, fill, focusOn } from "../shared/dom.js";
import { keep, setup } from "../shared/state.js";

/** Edits `draft.rows` in place. Each row has a `name`, and may have the `line` that it was read from. */
export function nameList(draft) {
  const heading = element("h2");
  const list = element("ol", { class: "names" });
  const count = () => fill(heading, counted(draft.rows.filter((row) => row.name.trim()).length, "name"));
  const changed = () => {
    draft.isEdited = true;
    keep();
    count();
  };
  const draw = () => fill(list, draft.rows.map(item));
  const add = () => {
    draft.rows.push({ name: "" });
    draw();
    focusOn(`name-${draft.rows.length - 1}`);
  };

  function item(row, index) {
    const rename = (name) => {
      row.name = name;
      changed();
    };
    const remove = () => {
      draft.rows.splice(index, 1);
      changed();
      draw();
      if (index === draft.rows.length) focusOn("add-name");
    };
    const keydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      if (index + 1 < draft.rows.length) focusOn(`name-${index + 1}`);
      else add();
    };
    return element(
      "li",
      {},
      // Doubts speak of lines, so those are the numbers to show.
      "upload" in draft && element("span", { class: "line" }, row.line ? `line ${row.line}` : "new"),
      nameBox(`name-${index}`, row.name, rename, { "aria-label": `Name ${index + 1}`, keydown }),
      button("", remove, {
        id: `remove-${index}`,
        look: "quiet",
        picture: "close",
        "aria-label": `Remove ${row.name || "this line"}`,
      }),
    );
  }

  count();
  draw();
  return element(
    "section",
    {},
    heading,
    list,
    button("Add a name", add, { id: "add-name", picture: "plus" }),
  );
}

export function titleBox(draft) {
  const setTitle = (title) => {
    draft.title = title;
    keep();
  };
  return labelled(
    setup.labels.class_title,
    textBox("class-title", draft.title, setTitle, { placeholder: "Such as 7B" }),
  );
}

/** Puts the focus where a refusal can be mended. */
export function focusOnProblem(problems, shown) {
  if (problems.some((problem) => problem.option === "class_title")) focusOn("class-title");
  else shown.scrollIntoView({ block: "center" });
}
