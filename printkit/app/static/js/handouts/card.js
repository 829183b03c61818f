// One handout in the list.

import { call, handoutAddress } from "../shared/client.js";
import { button, dropDown, labelled, linkButton } from "../shared/controls.js";
import { element, screenAddress } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { messageList } from "../shared/messages.js";
import { printFiles } from "../shared/paper.js";
import { showSlides } from "../shared/slides.js";

const PICTURES = {
  scoresheet: "scoreboard-outline",
  chart: "chart-bar",
  worksheet: "file-document-outline",
  lesson: "human-male-board",
  "class-results": "chart-bar",
  bracket: "tournament",
  "whats-new": "new-box",
};
const HAS_LEFT = "\n"; // which no name is
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function handoutCard(handout, { standing, isRemade, onPrint, onAnswer, onDelete }) {
  const name = [handout.title, handout.game].filter(Boolean).join(": ");
  const isStale = standing?.why.length > 0;
  const badge = isStale ? ["stale", "Out of date"] : isRemade && ["fresh", "Updated: print this"];
  const details = [...handout.details, handout.made > 0 && WHEN.format(handout.made * 1000)].filter(Boolean);
  const about = element(
    "div",
    { class: "about" },
    element("h2", {}, name, " ", badge && element("span", { class: `badge ${badge[0]}` }, badge[1])),
    element("p", { class: "hint" }, details.join(" · ")),
    handout.is_tournament &&
      !handout.archive &&
      element("a", { href: screenAddress("tournament", handout.name) }, "Record its results"),
    isStale && element("p", {}, standing.why.join(" ")),
    standing?.changes.length > 0 &&
      element(
        "ul",
        {},
        standing.changes.map((each) => element("li", {}, each)),
      ),
    standing && problems(handout, standing.problems, onAnswer),
  );
  // Printing only a key leaves its worksheet still to print.
  const afterPrinting = (file) => {
    if (file !== handout.files[0]) return;
    about.querySelector(".badge.fresh")?.remove();
    onPrint();
  };
  const files = element(
    "div",
    { class: "files" },
    handout.files.map((file) => fileButtons(handout, file, name, afterPrinting)),
  );
  const remove = button("", onDelete, {
    look: "quiet",
    picture: "delete-outline",
    "aria-label": `Delete ${name}`,
  });
  return element(
    "li",
    { class: "card" },
    icon(PICTURES[handout.role] ?? "account-group"),
    about,
    files,
    remove,
  );
}

function fileButtons(handout, file, name, afterPrinting) {
  const called = handout.files.length > 1 ? `${file.title} of ${name}` : name;
  const print = () => {
    printFiles([file], file.title, handout.archive);
    afterPrinting(file);
  };
  const show = async () => {
    const { ticket, sides } = await call("open_slides", { name: file.name, archive: handout.archive });
    showSlides(ticket, 0, sides);
  };
  const [verb, use] = file.is_slides ? ["Show", show] : ["Print", print];
  return element(
    "div",
    { class: "buttons" },
    handout.files.length > 1 && element("span", {}, file.title),
    file.is_there
      ? [
          linkButton("Open", handoutAddress(file.name, handout.archive), {
            look: "small",
            target: "_blank",
            "aria-label": `Open ${called}`,
          }),
          button(verb, use, { look: "small use", "aria-label": `${verb} ${called}` }),
        ]
      : element("em", {}, "Missing"),
  );
}

function problems(handout, found, onAnswer) {
  const questions = found
    .filter((each) => each.pupil)
    .map((question, index) => {
      const choices = [
        ["", "Choose…"],
        ...question.candidates.map((name) => [name, name]),
        [HAS_LEFT, "Nobody: they have left the class"],
      ];
      const menu = dropDown(`who-${handout.sha256}-${index}`, choices, "", () => {});
      const answer = () => {
        if (menu.value === HAS_LEFT) return onAnswer("left", question.pupil);
        return menu.value ? onAnswer("absent", `${question.pupil}=${menu.value}`) : menu.focus();
      };
      const asking = labelled(`Who is ${question.pupil} now?`, menu);
      return [
        messageList([question], "doubts"),
        element("div", { class: "saving" }, asking, button("That is right", answer)),
      ];
    });
  return [
    questions,
    messageList(
      found.filter((each) => !each.pupil),
      "problems",
    ),
  ];
}
