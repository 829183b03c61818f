"""What sets one handout apart from another with the same usual name.

Making a handout again, with another seed, paper, length or list of absentees, replaces it. One for another
class, label, game file, topic or pair of players is a different handout, and both are wanted.
So is a tournament that has results.
"""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from printkit.files import NamedBytes, is_file
from printkit.folder.entries import ClassIdentity, Entry
from printkit.handouts.options import (
    BracketOptions,
    GameChoice,
    GameSource,
    HandoutOptions,
    ScoreSheetOptions,
    StoredRules,
    WhatsNewOptions,
    WorksheetOptions,
    has_results,
)
from printkit.plaintext import decode
from printkit.roster.options import ReadingOptions


class Distinction(NamedTuple):
    word: str  # for the earlier handout's file names
    reason: str  # finishes "It is for ..."


OTHER_OPTIONS = Distinction("earlier", "other options")
HAS_RESULTS = "a tournament that has results"


def distinctions(earlier: Entry, later: Entry) -> Iterator[Distinction]:
    """None, if the later handout is the earlier one made again."""
    old, new = earlier.options, later.options
    if type(old) is not type(new):
        yield OTHER_OPTIONS
        return
    # Labels can differ and yet give one name: "8/B" and "8-B", or "young" and the young edition's none.
    if old.page.label.casefold() != new.page.label.casefold():
        yield Distinction("earlier", "another label")
    if old.game and new.game:
        if word := _game_word(old.game.source, new.game.source):
            yield Distinction(word, "another game file")
        if sorted(old.game.settings) != sorted(new.game.settings):
            yield OTHER_OPTIONS
    if (
        earlier.own_class
        and later.own_class
        and (found := _class_distinction(earlier.own_class, later.own_class))
    ):
        yield found
    # Two classes can share a worksheet, if their packs have one seed.
    if earlier.files[0].sha256 != later.files[0].sha256:
        yield from other_pack_classes(earlier, later).values()
    yield from _own_distinctions(old, new)


def _own_distinctions(old: HandoutOptions, new: HandoutOptions) -> Iterator[Distinction]:
    """In the options that only one type of handout has."""
    match old, new:
        case BracketOptions(), BracketOptions() if has_results(old):
            yield Distinction(f"seed-{old.seed}", HAS_RESULTS)
        case WorksheetOptions(), WorksheetOptions():
            if _plain(old.topics) != _plain(new.topics):
                yield Distinction("-".join(_plain(old.topics)) or "all-topics", "other topics")
            # A label of "homework" gives the same name as the option does.
            if old.homework != new.homework:
                yield OTHER_OPTIONS
        case ScoreSheetOptions(), ScoreSheetOptions():
            if _plain(old.players) != _plain(new.players):
                yield Distinction("-".join(old.players), "other players")
        case WhatsNewOptions(), WhatsNewOptions():
            if word := _old_rules_word(old.old, new.old):
                yield Distinction(word, "a change from other rules")


def other_pack_classes(earlier: Entry, later: Entry) -> dict[ClassIdentity, Distinction]:
    """The classes that an earlier pack's worksheet is for, and the later one is not."""
    found = {}
    for old in earlier.packed_for:
        against_each = [_class_distinction(old, new) for new in later.packed_for]
        if against_each and None not in against_each:
            found[old] = next(filter(None, against_each))
    return found


def _class_distinction(old: ClassIdentity, new: ClassIdentity) -> Distinction | None:
    # Where the old list has gone, only the pupils can say whether it has been moved.
    if old.file and new.file and is_file(old.file):
        if not _is_same_file(old.file, new.file):
            return Distinction(_path_word(old.file, new.file), "another class list")
        if _part_of_file(old.reading) == _part_of_file(new.reading):
            return None
    if old.fingerprint.is_same_class(new.fingerprint):
        return None
    if old.file:
        return Distinction("-".join([old.file.stem, *_part_of_file(old.reading)]), "another class")
    pupils = old.fingerprint.pupils
    return Distinction(f"class-of-{len(pupils)}" if pupils else "earlier", "another class")


def _part_of_file(reading: ReadingOptions) -> list[str]:
    """The words that pick one class out of a file."""
    values = [text.partition("=")[2] for text in reading.only]
    return [*filter(None, [reading.sheet]), *values, *reading.columns]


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
                # It could never be updated, and making a handout again is how a moved game is followed.
                return None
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
