"""The patches that make up a game, in order, each knowing where it was written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from printkit.definitions.clashes import disagreement
from printkit.definitions.patch import combined, patched
from printkit.definitions.source import KeyPath, Source, TomlTable, british_spelling
from printkit.definitions.tables import key_in
from printkit.problems import InputError, Problem, suggest


class Patch(NamedTuple):
    """The keys set in one place: a file's body, one of its variations, or a setting."""

    table: TomlTable
    source: Source
    variation: str | None = None  # its name as that file spells it

    def where(self, path: KeyPath) -> str:
        """Where this patch sets a key of the game."""
        return self.source.where(path if self.variation is None else ("variations", self.variation, *path))

    def parts_set(self, path: KeyPath) -> int:
        """How many parts of a path this patch has a say in. Removing or replacing a table settles all."""
        table = self.table
        for index, typed in enumerate(path):
            key = key_in(table, typed)
            if key is None:
                return index
            if not isinstance(table[key], dict):
                break
            table = table[key]
        return len(path)


# Patches that are merged and then applied as one, so that none takes totals from another.
Layer = tuple[Patch, ...]


def merged(layer: Layer) -> TomlTable:
    """A layer's patches as one table."""
    return reduce(combined, (patch.table for patch in layer), {})


@dataclass
class PatchStack:
    """A game file with everything that it extends: the layers to apply, and the variations on offer."""

    source: Source  # the file itself, not one that it extends
    layers: list[Layer] = field(default_factory=list)  # the first is the game at the root of `extends`
    variations: dict[str, Layer] = field(default_factory=dict)  # a patch from each file that adds to one
    built_in_variations: set[str] = field(default_factory=set)  # whose names are not a user's text
    # Those that are newer than the first release, and so than some users' files.
    newer_variations: set[str] = field(default_factory=set)
    always_on: list[str] = field(default_factory=list)  # the variations that a file names in `use`
    problems: list[Problem] = field(default_factory=list)  # held back, to be reported with any others
    bases: list[Path] = field(default_factory=list)  # the files that it extends, the nearest first

    @property
    def extends_another(self) -> bool:
        return bool(self.bases)

    def table(self) -> TomlTable:
        """The game written out whole, with no variation chosen. It has yet to be checked."""
        return reduce(patched, map(merged, self.layers), {})

    def find_variations(self, names: Iterable[str], *, where: str = "", option: str = "") -> list[str]:
        """The named variations, in the order and spelling of their definitions, if they exist and agree."""
        keys, problems = set(), []
        for name in names:
            key = key_in(self.variations, name) or key_in(self.variations, british_spelling(name))
            if key is None:
                what = f'This game has no variation called "{name}".'
                problems.append(Problem(what, suggest(name, self.variations), where, option))
            else:
                keys.add(key)
        found = [name for name in self.variations if name in keys]
        for one, other in combinations(found, 2):
            if about := self.clash(one, other):
                what = f'The variations "{one}" and "{other}" disagree about {about}.'
                problems.append(Problem(what, "Choose one of them.", where, option))
        if problems:
            raise InputError(*problems)
        return found

    def clash(self, one: str, other: str) -> str | None:
        """What two variations disagree about, in words, if anything."""
        return disagreement(merged(self.variations[one]), merged(self.variations[other]))

    def layer_of(self, variations: Iterable[str]) -> Layer:
        """Some variations as one layer, so that their order does not matter."""
        return tuple(patch for name in variations for patch in self.variations[name])

    def is_inherited(self, variation: str) -> bool:
        """Whether the file itself says nothing of a variation."""
        return self.variations[variation][-1].source is not self.source
