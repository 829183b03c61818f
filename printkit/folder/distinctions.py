"""What sets one handout apart from another with the same usual name.

Making a handout again, with another seed, paper, length or list of absentees, replaces it. One for another
class, game file, topic or pair of players is a different handout, and both are wanted.
"""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from printkit.files import NamedBytes, is_file
from printkit.folder.entries import Entry
from printkit.handouts.options import (
    GameChoice,
    GameSource,
    ScoreSheetOptions,
    StoredRules,
    WhatsNewOptions,
    WorksheetOptions,
    attendance_of,
)
from printkit.plaintext import decode


class Distinction(NamedTuple):
    word: str  # for the earlier handout's file names
    reason: str  # finishes "It is for ..."


OTHER_OPTIONS = Distinction("earlier", "other options")


def distinctions(earlier: Entry, later: Entry) -> Iterator[Distinction]:
    """None, if the later handout is the earlier one made again."""
    old, new = earlier.options, later.options
    if type(old) is not type(new):
        yield OTHER_OPTIONS
        return
    if old.game and new.game:
        if word := _game_word(old.game.source, new.game.source):
            yield Distinction(word, "another game file")
        if sorted(old.game.settings) != sorted(new.game.settings):
            yield OTHER_OPTIONS
    yield from class_distinctions(earlier, later)
    match old, new:
        case WorksheetOptions(topics=topics), WorksheetOptions() if _plain(topics) != _plain(new.topics):
            yield Distinction("-".join(_plain(topics)) or "all-topics", "other topics")
        case ScoreSheetOptions(players=players), ScoreSheetOptions() if _plain(players) != _plain(
            new.players
        ):
            yield Distinction("-".join(players), "other players")
        case WhatsNewOptions(), WhatsNewOptions() if word := _old_rules_word(old.old, new.old):
            yield Distinction(word, "a change from other rules")


def class_distinctions(earlier: Entry, later: Entry) -> Iterator[Distinction]:
    old, new = attendance_of(earlier.options), attendance_of(later.options)
    if not (old and new and earlier.class_list and later.class_list):
        return
    if old.file and not is_file(old.file):
        return  # it could never be updated, and making a handout again is how a moved list is followed
    if old.file and new.file and not _is_same_file(old.file, new.file):
        yield Distinction(_path_word(old.file, new.file), "another class list")
    elif old.file and new.file and old.columns == new.columns:
        return
    elif not earlier.class_list.is_same_class(later.class_list):
        word = "-".join([old.file.stem, *old.columns]) if old.file else f"class-of-{len(old.pupils)}"
        yield Distinction(word, "another class")


def option_distinctions(earlier: Entry, later: Entry) -> list[Distinction]:
    """For two handouts that were asked for together, any difference at all."""
    found = []
    pairs = [(earlier.options.page, later.options.page), (earlier.options, later.options)]
    for old, new in pairs:
        for field in fields(old):
            value = getattr(old, field.name)
            if type(value) in (int, str) and value != getattr(new, field.name, None):
                word = value if isinstance(value, str) else f"{field.name.replace('_', '-')}-{value}"
                found.append(Distinction(word, OTHER_OPTIONS.reason))
    return found or [OTHER_OPTIONS]


def _game_word(old: GameSource, new: GameSource) -> str | None:
    match old:
        case str():
            return None if old == new else "built-in"
        case NamedBytes():
            # The record keeps the text, and not the encoding that it came in.
            is_same = isinstance(new, NamedBytes) and decode(old.content, old.name) == decode(
                new.content, new.name
            )
            return None if is_same else "earlier"
        case Path():
            if not is_file(old):
                return None  # as for a class list that has moved
            if isinstance(new, Path):
                return None if _is_same_file(old, new) else _path_word(old, new)
            return f"from-{old.parent.name}"


def _old_rules_word(old: GameChoice | StoredRules, new: GameChoice | StoredRules) -> str | None:
    if isinstance(old, StoredRules):
        # Each update's page replaces the last one's.
        return None if isinstance(new, StoredRules) else "from-earlier-rules"
    if isinstance(new, GameChoice) and not _game_word(old.source, new.source):
        return None
    name = old.source if isinstance(old.source, str) else Path(old.source.name).stem
    return f"from-{name}"


def _path_word(old: Path, new: Path) -> str:
    """The shortest part of a path that the other lacks."""
    if old.stem.casefold() != new.stem.casefold():
        return old.stem
    for ours, theirs in zip(reversed(old.parent.parts), reversed(new.parent.parts), strict=False):
        if ours != theirs:
            return f"from-{ours}"
    return old.name


def _is_same_file(one: Path, other: Path) -> bool:
    return one == other or (is_file(other) and one.samefile(other))


def _plain(words: tuple[str, ...]) -> list[str]:
    return sorted({word.strip().casefold().replace("_", "-") for word in words})
