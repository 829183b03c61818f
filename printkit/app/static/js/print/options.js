// The controls for a handout's own options, and for its paper.

import { apartControl } from "../shared/apart.js";
import {
  dropDown,
  folded,
  group,
  labelled,
  nameBox,
  numberBox,
  oneOf,
  textBox,
  tickBox,
  toggled,
} from "../shared/controls.js";
import { capitalised, element, screenAddress } from "../shared/dom.js";
import { contents, setPageDefault, setup } from "../shared/state.js";
import { chosenClass, chosenPlayers, optionsInUse } from "./choices.js";

const PAGE_OPTIONS = ["paper", "large_print", "colour", "label", "date", "language", "seed"];
const FLAGS = ["young", "compact", "homework", "third_place", "scoresheets", "large_print", "colour"];
const CLASS_CHOICES = {
  worksheet: ["A named sheet for each pupil in", "No class: a line for the name"],
  lesson: ["Named pages for each pupil in", "No class: a line for the name"],
  bracket: ["Draw the names from", "No class: lines to write on"],
  pack: ["Add a bracket for", "No class, and no bracket"],
};
const COPIES_OF = { pack: "of the score sheet", lesson: "(one for each pupil)" };

/**
 * `change` takes changed choices, and `type` the same while they are still being typed. `known` has what
 * the server has said so far: the game's `topics`, and the chosen class's `register`.
 */
export function optionControls(choices, known, change, type) {
  const inUse = optionsInUse(choices);
  const controls = (options) => options.map((option) => control(option, choices, known, change, type));
  const own = inUse.filter((option) => !PAGE_OPTIONS.includes(option));
  const page = PAGE_OPTIONS.filter((option) => inUse.includes(option));
  const stack = element("div", { class: "stack" }, controls(page));
  return {
    own: own.length > 0 && element("div", { class: "stack" }, controls(own)),
    page: folded("page-options", `Paper, colour and heading: ${pageSummary(choices)}`, choices.open, stack),
  };
}

function pageSummary(choices) {
  const flags = ["large_print", "colour"]
    .filter((flag) => choices[flag])
    .map((flag) => setup.labels[flag].toLowerCase());
  return [setup.papers[choices.paper], ...flags].join(", ");
}

function control(option, choices, known, change, type) {
  const [id, label, value] = [`option-${option}`, setup.labels[option], choices[option]];
  const set = (now) => change({ [option]: now });
  const setForGood = (now) => {
    setPageDefault(option, now);
    set(now);
  };
  const setTyped = (now) => type({ [option]: now });
  if (FLAGS.includes(option)) return tickBox(id, label, value, set);
  switch (option) {
    case "players":
      return group(label, "pair", playerBoxes(choices, type));
    case "part": {
      const parts = Object.entries(setup.parts).map(([part, title]) => [part, `${part} ${title}`]);
      const link = element("a", { href: screenAddress("tallies") }, "Tallies");
      const hint = element("p", { class: "hint" }, "Pool the class’s rolls under ", link, ".");
      return element("div", {}, group(label, "chips", oneOf(id, parts, value, set)), hint);
    }
    case "level":
      return group(
        label,
        "chips",
        oneOf(id, Object.entries(setup.levels), value, (level) => change({ level, topics: [] })),
      );
    case "topics":
      return topicChips(choices, known.topics, change);
    case "pupils":
      return classChoice(id, choices, known.register, change);
    case "apart": {
      const name = chosenClass(choices);
      const pupils = known.register?.name === name ? known.register.pupils.map((each) => each.pupil) : [];
      return apartControl(name, pupils, choices.open, () => change({}));
    }
    case "format":
      return labelled(label, dropDown(id, Object.entries(setup.formats), value, set));
    case "paper":
      return group(label, "chips", oneOf(id, Object.entries(setup.papers), value, setForGood));
    case "language":
      return labelled(label, dropDown(id, Object.entries(setup.languages), value, setForGood));
    case "label":
    case "date":
      return labelled(label, textBox(id, value, setTyped));
    case "seed": {
      const setSeed = (seed) => type({ seeds: { ...choices.seeds, [choices.handout]: seed } });
      return labelled(label, numberBox(id, choices.seeds[choices.handout], setSeed), setup.hints.seed);
    }
    default: {
      const ofWhat = option === "copies" && COPIES_OF[choices.handout];
      return labelled(
        ofWhat ? `${label} ${ofWhat}` : label,
        numberBox(id, value, setTyped),
        setup.hints[option],
      );
    }
  }
}

function playerBoxes(choices, type) {
  return chosenPlayers(choices).map((_, index) => {
    const letter = "ABCD"[index];
    const setName = (name) => type({ players: choices.players.with(index, name) });
    const words = { "aria-label": `Player ${letter}`, placeholder: `Player ${letter}` };
    return nameBox(`player-${letter}`, choices.players[index], setName, words);
  });
}

function topicChips(choices, topics, change) {
  const chips = [...new Set([...Object.keys(topics), ...choices.topics])].map((topic) => {
    const choose = (isWanted) => change({ topics: toggled(choices.topics, topic, isWanted) });
    return tickBox(
      `topic-${topic}`,
      topics[topic] ?? capitalised(topic),
      choices.topics.includes(topic),
      choose,
      {
        look: "chip",
      },
    );
  });
  return group([setup.labels.topics, element("small", {}, " Choose none for a mix.")], "chips", chips);
}

function classChoice(id, choices, register, change) {
  const [label, none] = CLASS_CHOICES[choices.handout];
  const name = chosenClass(choices);
  const classes = [["", none], ...contents.classes.map((each) => [each.name, each.title])];
  const choose = (now) => change({ pupils: { ...choices.pupils, [choices.handout]: now } });
  let hint = null;
  if (contents.classes.length === 0) {
    hint = element("a", { href: screenAddress("classes") }, "Add a class to use its names");
  } else if (register?.name === name) {
    const absent = register.pupils.filter((each) => each.is_absent).map((each) => each.pupil);
    const away = absent.length > 0 ? `Left out as absent: ${absent.join(", ")}. ` : "Nobody is absent. ";
    const link = element("a", { href: screenAddress("classes", "open", name) }, "Tick who is absent");
    const isLesson = choices.handout === "lesson";
    const doubts = [...register.doubts, ...(isLesson ? register.needs_doubts : [])];
    hint = [
      `${register.pupils.length - absent.length} here today. `,
      away,
      link,
      isLesson && [" · ", element("a", { href: screenAddress("classes", "needs", name) }, "Pupils’ needs")],
      doubts.map((doubt) => element("strong", {}, ` ${doubt.text}`)),
    ];
  }
  return labelled(label, dropDown(id, classes, name, choose), hint);
}
