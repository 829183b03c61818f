"""Bringing a record of format 1 up to format 2. Users have such records, so this stays for good."""

from typing import Any

from printkit.checked import CheckedTable
from printkit.definitions.catalog import built_in_name, is_first_released
from printkit.roster.attendance import labelled

# Format 1 leaves out every option that has this value.
_DEFAULTS: dict[str, Any] = {
    "variations": [],
    "settings": [],
    "paper": "a4",
    "large_print": False,
    "copies": 1,
    "players": [],
    "level": 3,
    "versions": 1,
    "topics": [],
    "format": "knockout",
    "third_place": False,
    "scoresheets": False,
    "count": 1,
    "seed": 0,
}


def as_format_2(record: CheckedTable) -> CheckedTable:
    handouts = [handout.table | _handout_changes(handout) for handout in record.inners("handouts")]
    return CheckedTable(record.table | {"format": 2, "handouts": handouts}, "record")


def _handout_changes(handout: CheckedTable) -> dict[str, Any]:
    changes: dict[str, Any] = {"request": _request(handout.inner("request"))}
    if "class_list" in handout:
        changes["class_list"] = {"present": handout.get("class_list", str)}
    return changes


def _request(stored: CheckedTable) -> dict[str, Any]:
    request = _DEFAULTS | stored.table
    # The Python API stored these as it was given them.
    if "paper" in stored:
        request["paper"] = stored.get("paper", str).strip().casefold()
    for key in ("variations", "settings", "players", "topics"):
        if isinstance(request[key], str):
            request[key] = [request[key]]
    if "game" in stored:
        request["game"] = _game(stored.get("game", str))
    if "pupils" in stored:
        request["pupils"] = _pupils(stored.inner("pupils"))
    # Format 1 tells some handouts apart only by their options.
    match stored.get("handout", str):
        case "bracket" if "blank" in stored:
            request["handout"] = "blank-bracket"
        case "picked" if "teams" in stored or "team_size" in stored:
            request["handout"] = "teams"
            if "team_size" in stored:
                request.pop("teams", None)
        case "whats-new" if "old_rules" not in stored:
            old_game = stored.optional("old_game", str) or stored.get("game", str)
            request["old"] = {"game": _game(old_game), "variations": [], "settings": []}
    return request


def _game(text: str) -> str:
    """printkit always wrote a path with a slash in it, but a record edited by hand may have none."""
    if "/" in text:
        return text
    return str(built_in_name(text)) if is_first_released(text) else f"./{text}"


def _pupils(stored: CheckedTable) -> dict[str, Any]:
    # Format 1 has names as they were read, where format 2 numbers namesakes.
    names = labelled(stored.optional_texts("names"))
    return {"columns": [], "absent": []} | stored.table | {"names": names}
