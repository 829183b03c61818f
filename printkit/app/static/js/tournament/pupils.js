// Adding a latecomer, withdrawing someone, bringing them back, and correcting a name.

import { button, dropDown, labelled, nameBox } from "../shared/controls.js";
import { ask } from "../shared/dialogs.js";
import { element, fill, focusOn, redraw } from "../shared/dom.js";
import { messageList, problemList } from "../shared/messages.js";

/** `state` gives the tournament as it now is, and `send` takes a step and gives the server's answer. */
export function changePupils(state, send) {
  const typed = { late: "", chosen: "", spelling: "" };
  const [form, said] = [element("div", { class: "stack" }), element("div", { role: "status" })];

  async function take(step) {
    const answer = await send(step);
    if (answer.isRefused) return fill(said, problemList(answer.problems));
    fill(said, messageList([{ text: answer.news.join(" ") }], "advice"));
    Object.assign(typed, { late: "", chosen: "", spelling: "" });
    draw();
    focusOn("pupils-done");
  }

  const row = (onSubmit, ...children) => {
    const submit = (event) => {
      event.preventDefault();
      return onSubmit();
    };
    return element("form", { class: "saving", submit }, children);
  };
  const submitButton = (text) => element("button", { type: "submit" }, text);
  const type = (field) => (text) => {
    typed[field] = text;
  };

  function draw() {
    const { staying, withdrawn, absent, absent_today } = state();
    const choose = (name) => {
      Object.assign(typed, { chosen: name, spelling: name });
      draw();
    };
    const offer = (verb, kind) => (name) =>
      button(`${verb} ${name}`, () => take({ kind, name }), { look: "small" });
    const choices = [["", "Choose…"], ...staying.map((name) => [name, name])];
    redraw(
      form,
      row(
        () => take({ kind: "add", name: typed.late }),
        labelled("Someone has arrived", nameBox("latecomer", typed.late, type("late"))),
        submitButton("Add"),
      ),
      element(
        "div",
        { class: "chips" },
        absent.map(offer("Add", "add")),
        withdrawn.map(offer("Bring back", "add")),
      ),
      row(
        () => (typed.chosen ? take({ kind: "withdraw", name: typed.chosen }) : focusOn("leaver")),
        labelled("Someone has left, or is misspelt", dropDown("leaver", choices, typed.chosen, choose)),
        submitButton("Withdraw"),
      ),
      element("div", { class: "chips" }, absent_today.map(offer("Withdraw", "withdraw"))),
      typed.chosen !== "" &&
        row(
          () => take({ kind: "rename", name: typed.chosen, new_name: typed.spelling }),
          labelled("Their name", nameBox("spelling", typed.spelling, type("spelling"))),
          submitButton("Correct it"),
        ),
    );
  }

  draw();
  return ask("Pupils", (close) => [
    form,
    said,
    element(
      "div",
      { class: "buttons" },
      button("Done", () => close(""), { id: "pupils-done", look: "main" }),
    ),
  ]);
}
