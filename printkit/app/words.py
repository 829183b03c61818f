"""What the app calls handouts and options, and problems in those words: no flags, keys or paths."""

import re
from collections.abc import Callable, Iterable

from printkit.app.game_form import term_name
from printkit.blocks import Paper
from printkit.definitions.assemble import key_as_words
from printkit.folder.entries import Entry
from printkit.handouts.draft import Role
from printkit.handouts.editions import Editions
from printkit.jobs.results import Json
from printkit.listing import on_matches
from printkit.problems import InputError, Option, Problem, TypedTerm, options_in, worded
from printkit.roster.edits import AbsenteeQuestion
from printkit.tournament.matches import Format

ROLE_TITLES: dict[Role, str] = {
    "scoresheet": "Score sheet",
    "chart": "Dice chart",
    "worksheet": "Worksheet",
    "key": "Answer key",
    "bracket": "Bracket",
    "scoresheets": "Match score sheets",
    "certificates": "Certificates",
    "picked": "Names picked",
    "teams": "Teams",
    "whats-new": "What’s new",
    "lesson": "Copier file",
    "slides": "Slides",
    "guide": "Teacher’s guide",
    "class-results": "Results page",
    "class-results-slides": "Results slides",
}
# A handout is called after its first file, unless it is here.
_HANDOUT_TITLES: dict[Role, str] = {"lesson": "Lesson", "class-results": "Class results"}
_ROLES_FOR_A_SCREEN: tuple[Role, ...] = ("slides", "class-results-slides")
PART_TITLES = {1: "Play", 2: "Explain", 3: "Redesign"}
FORMAT_TITLES: dict[Format, str] = {
    "knockout": "Knockout",
    "groups": "Groups, then a knockout",
    "consolation": "Knockout with a second chance",
    "double": "Double elimination",
    "round-robin": "Round robin",
    "swiss": "Swiss: all play every round",
    "dual": "Team against team",
}
PAPER_TITLES: dict[Paper, str] = {"a4": "A4", "letter": "Letter", "a3": "A3", "tabloid": "Tabloid"}
LANGUAGE_TITLES = {"en-GB": "British English", "en-US": "US English"}
LEVEL_AGES = {1: "6–8", 2: "9–11", 3: "12–14", 4: "15–18"}
# Any other topic is clear by its own name.
_TOPIC_TITLES = {
    "claims": "Right or wrong?",
    "combined": "More than one roll",
    "conditional": "Given that…",
    "expectation": "Expected results",
    "fairness": "Is it fair?",
    "mistakes": "Spot the mistake",
    "positions": "Positions in a match",
    "series": "Repeated rounds",
    "strategy": "What would you choose?",
    "variation": "The changed rule",
}

# The label of each option's control.
OPTION_LABELS = {
    "apart": "Keep apart",
    "blank": "Number of places",
    "class_title": "Name of the class",
    "colour": "In colour",
    "columns": "Columns with the names",
    "compact": "Several matches to a side",
    "copies": "Copies",
    "date": "Date",
    "encoding": "Letters",
    "format": "Kind of tournament",
    "homework": "Homework: no dice or partner",
    "label": "Class or occasion",
    "language": "Spelling",
    "large_print": "Large print",
    "level": "Ages",
    "needs": "Column with pupils’ needs",
    "only": "Which class",
    "paper": "Paper",
    "part": "Which lesson",
    "players": "Players",
    "pupils": "Class",
    "questions": "Number of questions",
    "remember": "Avoid earlier partners",
    "rounds": "Number of rounds",
    "scoresheets": "A score sheet for every match",
    "seed": "Seed",
    "sheet": "Sheet",
    "team_size": "Most in a team",
    "teams": "Number of teams",
    "third_place": "A match for third place",
    "topics": "Topics",
    "versions": "Different versions",
    "young": "For ages 6 to 8",
}
OPTION_HINTS = {
    "questions": "Leave it empty to fill about 25 minutes.",
    "rounds": "Leave it empty for as many as a knockout needs.",
    "seed": "It is in a sheet’s footer. The same seed gives the same questions or draw.",
}
# Options that have no control, as the sentences that mention them need.
_WITHOUT_A_CONTROL = {
    "absent": "“Absent today”",
    "undo": "“Undo”, under Results",
    "folder": "the printkit command, or ask whoever set it up",
    "font": "your computer",  # whose fonts are tried for any letter that ours lack
    "full": "the printkit command",
}


def handout_title(first_role: Role) -> str:
    return _HANDOUT_TITLES.get(first_role) or ROLE_TITLES[first_role]


def game_title(entry: Entry, editions: Editions) -> str:
    """As it was printed, if the record has the rules. Otherwise as it is now, if the game is still there."""
    if entry.rules:
        return str(entry.rules.table.get("title", ""))
    try:
        return editions.definition(entry.options.game).game.flavour.title if entry.options.game else ""
    except InputError:
        return ""


def role_json(role: Role) -> Json:
    """What a file is called, and whether it is for a screen instead of paper."""
    return {"title": ROLE_TITLES[role], "is_slides": role in _ROLES_FOR_A_SCREEN}


def topic_title(topic: str) -> str:
    return _TOPIC_TITLES.get(topic) or key_as_words(topic)


def option_name(option: Option) -> str:
    value = option.value
    match option.name, value:
        case "columns", tuple():
            return f"columns {' and '.join(map(str, value))}" if len(value) > 1 else f"column {value[0]}"
        case "columns", int():
            return f"column {value}"
        case "columns" | "sheet", str():
            return f"the {option.name.removesuffix('s')} “{value}”"
        case "needs", str():
            return f"The choice under “{OPTION_LABELS['needs']}”"
        case "only", str():
            return f"“{value.replace('=', ' ', 1)}” under “{OPTION_LABELS['only']}”"
        case "encoding", str():
            return "that choice of letters"
        case "absent", str():
            return "them and mark them absent"
        case "format", str():
            return "“" + next((title for name, title in FORMAT_TITLES.items() if name == value), value) + "”"
        case "variations", str():
            return f"the variation “{key_as_words(value)}”"
        case "questions", int():
            return str(value)
        case "undo", tuple():
            return f"“Undo”, under Results, on {on_matches(map(int, value))}"
        case "add", str():
            return f"“Bring back {value}”, under Pupils"
        case "winner", str():
            return f"“{value.partition('=')[2]}”"
        case "teams" | "team_size" | "rounds", int():
            return f"“{OPTION_LABELS[option.name]}: {value}”"
    return _WITHOUT_A_CONTROL.get(option.name) or f"“{OPTION_LABELS.get(option.name, option.name)}”"


def plain(text: str, name_term: Callable[[TypedTerm], str] = term_name) -> str:
    sentence = worded(text, option_name, name_term)
    return sentence[:1].upper() + sentence[1:]


def message_json(text: str) -> Json:
    return {"text": plain(text), "offers": _offers(text)}


def problems_json(
    problems: Iterable[Problem], name_term: Callable[[TypedTerm], str] = term_name
) -> list[Json]:
    return [_problem_json(problem, name_term) for problem in problems]


def _problem_json(problem: Problem, name_term: Callable[[TypedTerm], str]) -> Json:
    if isinstance(problem, AbsenteeQuestion):
        # The page asks it, in place of the remedy.
        return {"text": plain(problem.what), "pupil": problem.pupil, "candidates": problem.candidates}
    line = re.search(r", line (\d+)$", problem.where)
    return {
        "text": f"{plain(problem.what, name_term)} {plain(problem.remedy, name_term)}",
        "line": int(line[1]) if line else None,
        "option": problem.option,
        "key": problem.key,
        "offers": _offers(problem.remedy),
    }


def _offers(text: str) -> list[Json]:
    """The choices that a sentence suggests, for the page to show as buttons."""
    offered = (option for option in dict.fromkeys(options_in([text])) if option.value is not None)
    return [{"option": each.name, "value": each.value, "text": option_name(each)} for each in offered]
