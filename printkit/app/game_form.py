"""A game's table as the values of a form, and a form's changes back into keys.

A form has the same nesting as the table, but only the keys that it has a field for, and each as it is shown.
Only what the user changed is ever turned back, so every other key keeps its own spelling.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

from printkit.app.form_dice import shown_dice, shown_set, stated_dice, stated_set
from printkit.checked import Malformed
from printkit.definitions.assemble import key_as_words
from printkit.definitions.editing import KeyChanges, key_changes
from printkit.definitions.keys import Value, key_at
from printkit.definitions.mechanic_faults import sides_named
from printkit.definitions.patch import RULED_OUT_BY
from printkit.definitions.schema import CHART_GAME, POINTS_ROLLED, POOL_GAME
from printkit.definitions.source import NAMED_TABLES, KeyPath, TomlTable
from printkit.definitions.tables import chart_holders, key_in, table_at
from printkit.definitions.values import as_list, fixed_word, unquoted
from printkit.jobs.results import Json
from printkit.plaintext import tidy
from printkit.problems import TypedTerm
from printkit.rules.game import Words
from printkit.workspace.place import free_name

Form = dict[str, Any]
Scoring = Literal["roller", "sides", "pot"]

# No one key says this. It follows from the rows and the match, and decides which fields the form shows.
_SCORING = {
    "label": "Who scores",
    "choices": {
        "roller": "Whoever rolls",
        "sides": "The side that owns the row",
        "pot": "Whoever banks the pot",
    },
    "hints": {
        "roller": "Two sides take the dice in turn, and use the same chart.",
        "sides": "A row scores for its own side, whoever rolls it. With three sides or more, it is a race.",
        "pot": "Points go into a pot. After each roll, bank it or risk it on another.",
    },
}
_ANY_NAME = "*"
# Totals as a pupil writes them: "3 to 5", "4 5", "2 or 12" and "any 1 or any 6".
_IN_A_RANGE = re.compile(r"(?<=\d) ?to ?(?=\d)", re.IGNORECASE)
_BETWEEN_TOTALS = re.compile(r"(?<=\d)(?: |,? ?(?:and|or|&|;) ?)(?=\d|any|all)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")
_NOS = ("false", "no", "off", "n", "f", "0", "0.0")  # all that the format reads as false


@cache
def fields() -> dict[str, Json]:
    """Each field, by its key's pattern, with the value that it has when it is left empty."""
    listed = tomllib.loads(Path(__file__).with_name("game_fields.toml").read_text(encoding="utf-8"))
    return {
        pattern: {"control": "number", "default": _default(pattern), **field}
        for pattern, field in listed.items()
    }


def form_json() -> Json:
    return {"fields": fields(), "ruled_out_by": RULED_OUT_BY, "scoring": _SCORING}


def scoring_of(form: Form) -> Scoring:
    if table_at(form, "match").get("pot"):
        return "pot"
    return "sides" if sides_named(form) else "roller"


def form_of(table: TomlTable) -> Form:
    """A faulty value is shown as it was typed, so that it can be mended in the form."""
    return _shown_table(table, (), table)


def changes_in(opened: Form, edited: Form) -> KeyChanges:
    """What the user changed, as the form shows it."""
    return key_changes(_without_blanks(opened, ()), _without_blanks(edited, ()))


def as_keys(changes: KeyChanges) -> KeyChanges:
    """The same changes, as a game file states them."""
    return {path: None if value is None else _stated(value, path) for path, value in changes.items()}


def with_plain_names(opened: Form, edited: Form) -> Form:
    """The page gives a new row a key at random. For the file, it gets one from its name."""
    result = _without_blanks(edited, ())
    for table in ("follow_ups", "tallies", "moves"):
        if table in result:
            result[table] = _rekeyed(table_at(opened, table), result[table])
    follow_ups = dict(zip(table_at(edited, "follow_ups"), table_at(result, "follow_ups"), strict=True))
    for path, holder in chart_holders(result):
        if "chart" in holder:
            holder["chart"] = _rekeyed(table_at(opened, *path, "chart"), holder["chart"])
            for row in holder["chart"].values():
                if "then" in row:
                    row["then"] = follow_ups.get(row["then"], row["then"])
    return result


def term_name(term: TypedTerm, form: Form | None = None) -> str:
    """A key by its field's label, and a row by its name in this form."""
    if not term.key:
        return term.plainly
    if _is_users_name(term.key):
        return f"“{table_at(form or {}, *term.key).get('name') or key_as_words(term.key[-1])}”"
    field = fields().get(_pattern(term.key))
    if field is None:
        return term.typed
    label = field.get("labels", {}).get(scoring_of(form or {}), field["label"])
    if called := field.get("called", {}).get(str(term.value)):
        return str(called)
    if term.value is True:
        return f"a tick for “{label}”"
    return (
        f"“{label}: {field.get('choices', {}).get(term.value, term.value)}”" if term.value else f"“{label}”"
    )


def _pattern(path: KeyPath) -> str:
    """Such as chart.*.on. A follow-up's chart has the same fields as the game's own."""
    if path[:1] == ("follow_ups",) and path[2:3] == ("chart",):
        path = path[2:]
    if path[:1] and path[0] in NAMED_TABLES and len(path) > 1:
        path = (path[0], _ANY_NAME, *path[2:])
    return ".".join(key.replace(".", " ") for key in path)


def _is_users_name(path: KeyPath) -> bool:
    return _pattern(path).endswith(f".{_ANY_NAME}") and f"{_pattern(path)}.name" in fields()


def _holds_fields(path: KeyPath) -> bool:
    if fields().get(_pattern(path), {}).get("control") == "named_dice":
        return False  # a die's name is its key, so the set is edited as one value
    return not path or any(pattern.startswith(f"{_pattern(path)}.") for pattern in fields())


def _default(pattern: str) -> object:
    path = tuple(pattern.split("."))
    if path[0] == "words" and len(path) > 1:
        return getattr(Words, path[1])
    key = key_at(CHART_GAME, path) or key_at(POOL_GAME, path)
    return key.default if isinstance(key, Value) and isinstance(key.default, int | str | tuple) else None


def _shown_table(table: TomlTable, path: KeyPath, game: TomlTable) -> Form:
    form: Form = {"name": key_as_words(path[-1])} if _is_users_name(path) else {}
    for key, value in table.items():
        field = fields().get(_pattern((*path, key)))
        if isinstance(value, dict) and _holds_fields((*path, key)):
            form[key] = _shown_table(value, (*path, key), game)
        elif field and field["control"] != "group":
            form[key] = _shown(value, field["control"], game)
    return form


def _shown(value: object, control: str, game: TomlTable) -> object:
    typed = [each if isinstance(each, str) else unquoted(each) for each in as_list(value)]
    match control:
        case "flag":
            return "".join(typed).casefold() not in _NOS
        case "lines":
            return "\n".join(map(tidy, typed))
        case "choices":
            return [fixed_word(each) for each in typed]
        case "choice":
            return fixed_word(", ".join(typed))
        case "points" if fixed_word(value) == POINTS_ROLLED:
            return POINTS_ROLLED
        case "dice":
            return shown_dice(value)
        case "named_dice":
            return shown_set(value if isinstance(value, dict) else {})
        case "follow_up":
            return key_in(table_at(game, "follow_ups"), ", ".join(typed)) or ", ".join(typed)
        case _:
            return ", ".join(typed)


def _without_blanks(form: Form, path: KeyPath) -> Form:
    """An empty field states nothing. Anything that no field could hold is refused."""
    kept: Form = {}
    for key, value in form.items():
        inner = (*path, key)
        if isinstance(value, dict) and _holds_fields(inner) and key.isprintable():
            kept[key] = _without_blanks(value, inner)
        elif not _fits(value, fields().get(_pattern(inner), {}).get("control")):
            raise Malformed("The form has no such field.")
        elif value.strip() if isinstance(value, str) else value:
            kept[key] = value
    return kept


def _fits(value: object, control: str | None) -> bool:
    match control:
        case None | "group":
            return False
        case "flag":
            return isinstance(value, bool)
        case "choices":
            return _are_texts(value)
        case "dice":
            return isinstance(value, str) or _are_texts(value)
        case "named_dice":
            return isinstance(value, list) and all(_are_texts(pair) and len(pair) == 2 for pair in value)
        case _:
            return isinstance(value, str)


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _stated(value: Any, path: KeyPath) -> object:
    if isinstance(value, dict):
        table = {key: _stated(inner, (*path, key)) for key, inner in value.items()}
        if _is_users_name(path) and table.get("name") == key_as_words(path[-1]):
            del table["name"]
        return table
    match fields()[_pattern(path)]["control"]:
        case "flag":
            return value
        case "choices":
            return list(map(tidy, value))
        case "lines":
            return list(filter(None, map(tidy, value.splitlines())))
        case "dice":
            return stated_dice(value, path)
        case "named_dice":
            return stated_set(value)
        case "numbers":
            return list(map(number_or_text, re.findall(r"[^\s,;]+", value)))
        case "totals":
            return number_or_text(_BETWEEN_TOTALS.sub(", ", _IN_A_RANGE.sub("-", tidy(value))))
        case "number" | "points":
            return number_or_text(value)
        case _:
            return tidy(value)


def number_or_text(typed: str) -> int | str:
    """Text that is no whole number is kept, for a later check to refuse."""
    text = tidy(typed)
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else text


def _rekeyed(opened: Form, edited: Form) -> Form:
    result: Form = {}
    for key, table in edited.items():
        taken = [each.replace("_", "-").replace(" ", "-") for each in (*opened, *result)]
        result[key if key in opened else free_name(tidy(table.get("name", key)), taken)] = table
    return result
