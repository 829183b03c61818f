"""A game's name, variations and settings into the rules in force."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from printkit.definitions.build import build
from printkit.definitions.catalog import locate
from printkit.definitions.extending import read_stack
from printkit.definitions.faults import FaultyTableError
from printkit.definitions.patch import patched
from printkit.definitions.remarks import clashing_variations, idle_keys, sides_by_mistake
from printkit.definitions.settings import settings_layer
from printkit.definitions.source import TomlTable
from printkit.definitions.stack import PatchStack, merged
from printkit.definitions.tracing import apply_layers
from printkit.files import NamedBytes
from printkit.problems import InputError, Problem, refusal
from printkit.rules.game import Game

_CHANGES_NO_RULE = (
    "It changes no rule yet. A line that starts with # is only a note, so remove the # to use it."
)


@dataclass(frozen=True)
class Definition:
    """The rules in force, and where they came from."""

    game: Game
    name: str  # the game file's, without its endings
    variations: tuple[str, ...]  # all that are in force: those always on, and then those chosen
    chosen: tuple[str, ...]  # the variations that the caller asked for
    settings: tuple[str, ...]
    table: TomlTable = field(repr=False)  # the game written out whole
    stack: PatchStack = field(repr=False)

    @cached_property
    def standard(self) -> Game:
        """The game at the root of `extends`, against which changed rules are marked."""
        try:
            return build(patched({}, merged(self.stack.layers[0])))
        except FaultyTableError:  # the root is only part of a game, which later patches complete
            return self.game

    def with_variations(self, names: Sequence[str]) -> "Definition":
        """The same file with these variations in place of the chosen ones, and with no settings."""
        return define(self.name, self.stack, names, settings=())

    def with_another_variation(self, name: str) -> "Definition":
        """As if the caller had asked for this one too."""
        return define(self.name, self.stack, [*self.chosen, name], self.settings)


def load(
    name: str | Path | NamedBytes,
    variations: Sequence[str] = (),
    settings: Sequence[str] = (),
    folder: Path = Path(),
    within: Path | None = None,
) -> Definition:
    """Reads a built-in game, a file or a file's bytes. Raises InputError with every problem found.

    A relative path starts from `folder`. A game given as bytes can extend only a built-in game.
    Given `within`, no file outside that folder is read, other than a built-in game.
    """
    game_name, stack = _read(name, folder, within)
    return define(game_name, stack, variations, settings)


def check(
    name: str | Path | NamedBytes, variations: Sequence[str] = (), settings: Sequence[str] = ()
) -> tuple[Definition, list[str]]:
    """Like `load`, but also tries each variation, and returns remarks on what is legal yet may surprise."""
    game_name, stack = _read(name, Path())
    problems: list[Problem] = []
    remarks: list[str] = []
    try:
        definition = define(game_name, stack, variations, settings)
    except InputError as error:
        problems += error.problems
    already_said = {problem.what for problem in problems}
    # The file's author may never have seen the newer ones.
    for variation in (name for name in stack.variations if name not in stack.newer_variations):
        try:
            define(game_name, stack, [variation], settings=())
        except InputError as error:
            if stack.is_inherited(variation):
                cause = error.problems[0].what
                remarks.append(f'The inherited variation "{variation}" does not fit this game. {cause}')
            else:
                problems += [problem for problem in error.problems if problem.what not in already_said]
    if problems:
        raise InputError(*problems)
    if stack.extends_another and definition.game == definition.standard:
        remarks.append(_CHANGES_NO_RULE)
    remarks += sides_by_mistake(definition.game)
    return definition, [*remarks, *clashing_variations(stack), *idle_keys(definition.game, definition.table)]


def rebuilt(table: TomlTable) -> Game:
    """A game from the table that a folder's record kept of it."""
    try:
        return build(table)
    except FaultyTableError as error:
        what = f"The record's copy of the old rules is damaged. {error.faults[0].what}"
        raise refusal(what, "Make the handout again.") from None


def _read(game: str | Path | NamedBytes, folder: Path, within: Path | None = None) -> tuple[str, PatchStack]:
    """The game's name, and what its file says."""
    file: Path | NamedBytes
    if isinstance(game, NamedBytes):
        # An upload's name can be a whole Windows path.
        file, stem = game, PurePosixPath(game.name.replace("\\", "/")).stem or "game"
    else:
        file = locate(game if isinstance(game, str) else str(game), folder, within=within)
        stem = file.stem
    # Notepad saves house.toml as house.toml.txt.
    return stem.removesuffix(".toml"), read_stack(file, within)


def define(name: str, stack: PatchStack, variations: Sequence[str], settings: Sequence[str]) -> Definition:
    """The rules that a file's patches give, with these variations and settings."""
    chosen = stack.find_variations(variations, option="variations")
    layers = [*stack.layers, stack.layer_of(chosen), settings_layer(settings)]
    table, game = apply_layers(layers, stack.problems)
    still_on = [each for each in stack.always_on if not _is_overridden(stack, each, chosen)]
    in_force = tuple(dict.fromkeys([*still_on, *chosen]))
    return Definition(game, name, in_force, tuple(chosen), tuple(settings), table, stack)


def _is_overridden(stack: PatchStack, always_on: str, chosen: Sequence[str]) -> bool:
    """A chosen variation beats one that is always on. One that a later file removed has already applied."""
    return always_on in stack.variations and any(stack.clash(always_on, other) for other in chosen)
