"""The patches that make up a game, in order, each knowing where it was written."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations
from pathlib import Path

from printkit import limits
from printkit.definitions.catalog import BUILT_IN_FOLDER, built_in_games, built_in_name, locate
from printkit.definitions.clashes import disagreement
from printkit.definitions.patch import combined, key_in
from printkit.definitions.source import KeyPath, Source, TomlTable, plain_keys, read_source
from printkit.definitions.values import shown
from printkit.files import NamedBytes
from printkit.plaintext import tidy
from printkit.problems import InputError, Problem, nearest, refusal, suggest

FORMAT = 1


@dataclass(frozen=True)
class Patch:
    table: TomlTable
    source: Source
    variation: str | None = None

    def where(self, path: KeyPath) -> str:
        return self.source.where(path if self.variation is None else ("variations", self.variation, *path))

    def depth(self, path: KeyPath) -> int:
        """How much of a path this patch has a say in. Removing or replacing a table settles all of it."""
        table = self.table
        for index, typed in enumerate(path):
            if (key := key_in(table, typed)) is None:
                return index
            if not isinstance(table := table[key], dict):
                break
        return len(path)


Layer = tuple[Patch, ...]  # applied as one patch, so their order does not matter


def merged(layer: Layer) -> TomlTable:
    return reduce(combined, (patch.table for patch in layer), {})


@dataclass
class Stack:
    """A definition file with everything that it extends."""

    source: Source
    layers: list[Layer] = field(default_factory=list)
    variations: dict[str, Layer] = field(default_factory=dict)
    used: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def choose(self, names: Iterable[str], where: str = "") -> list[str]:
        """The named variations in the order they are defined, if they exist and agree."""
        found, problems = set(), []
        for name in names:
            if (key := key_in(self.variations, name)) is None:
                what = f'This game has no variation called "{name}".'
                problems.append(Problem(what, suggest(name, self.variations), where))
            found.add(key)
        chosen = [name for name in self.variations if name in found]
        for one, other in combinations(chosen, 2):
            if about := self.clash(one, other):
                what = f'The variations "{one}" and "{other}" disagree about {about}.'
                problems.append(Problem(what, "Choose one of them.", where))
        if problems:
            raise InputError(*problems)
        return chosen

    def clash(self, one: str, other: str) -> str | None:
        return disagreement(merged(self.variations[one]), merged(self.variations[other]))

    def layer_of(self, names: Iterable[str]) -> Layer:
        return tuple(patch for name in names for patch in self.variations[name])


def _label(file: Path | NamedBytes) -> str:
    if isinstance(file, NamedBytes):
        return file.name
    return f"the built-in game {file.stem}" if file.parent == BUILT_IN_FOLDER else str(file)


def read_stack(file: Path | NamedBytes, extended_by: tuple[Path, ...] = ()) -> Stack:
    source = read_source(file, _label(file))
    body = dict(source.table)
    if not body:
        raise refusal(
            "The file holds no game.", 'Start it with a line such as extends = "wrestling".', source.label
        )
    _check_format(body.pop("format", FORMAT), source)
    stack = _base(body.pop("extends"), source, file, extended_by) if "extends" in body else Stack(source)
    stack.source = source
    extends = bool(stack.layers)
    _add_variations(stack, body.pop("variations", {}), source)
    use = body.pop("use", [])
    try:
        names = [shown(name).strip('"') for name in (use if isinstance(use, list) else [use] if use else [])]
        used = stack.choose(names, source.where(("use",)))
    except InputError as error:
        stack.problems += error.problems
        used = []
    # A file that extends nothing is its own base, so its variations go on top of it.
    layers = [stack.layer_of(used), (Patch(body, source),)]
    stack.layers += layers if extends else layers[::-1]
    stack.used += [name for name in used if name not in stack.used]
    return stack


def settings_layer(settings: Sequence[str]) -> Layer:
    patches = []
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        label = f"--set {setting[:80]}"
        if not (key and equals and text):
            raise refusal("A setting needs a key and a value.", "Write it like match.periods=4.", label)
        try:
            value = tomllib.loads(f"value = {text.lower() if text.lower() in ('true', 'false') else text}")[
                "value"
            ]
        except (ValueError, RecursionError):
            # The shell has usually eaten the quotes.
            listed = text.startswith("[") and text.endswith("]")
            value = [part.strip(" \"'") for part in text[1:-1].split(",")] if listed else tidy(text)
        for part in reversed(key.split(".")):
            value = {tidy(part): value}
        table = plain_keys(value, label)
        patches.append(Patch(table, Source(label, "", table)))
    return tuple(patches)


def _check_format(version: object, source: Source) -> None:
    where = source.where(("format",))
    if type(version) is int and version > FORMAT:
        raise refusal(
            f"This file was made for a newer printkit (format {shown(version)}).", "Upgrade printkit.", where
        )
    if shown(version).strip('"') not in (f"{FORMAT}", f"{FORMAT}.0"):
        raise refusal(
            f"format cannot be {shown(version, 60)}.", f"Write format = {FORMAT}, or remove the line.", where
        )


def _base(name: object, source: Source, file: Path | NamedBytes, extended_by: tuple[Path, ...]) -> Stack:
    where = source.where(("extends",))
    if not isinstance(name, str):
        raise refusal(
            f"extends cannot be {shown(name, 60)}.", "Give one game or file name, in quotes.", where
        )
    if isinstance(file, NamedBytes):
        return read_stack(_built_in_base(name, where))
    chain = (*extended_by, file)
    path = locate(name, file.parent, where)
    if path.resolve() in map(Path.resolve, chain):
        circle = " extends ".join(link.name for link in (*chain, path))
        raise refusal(f"The files go round in a circle: {circle}.", "Make one extend a built-in game.", where)
    if len(chain) > limits.EXTENDS_DEPTH:
        what = f"More than {limits.EXTENDS_DEPTH} files extend one another."
        raise refusal(what, "Write one out whole with: printkit new FILE --from GAME --full", where)
    return read_stack(path, chain)


def _built_in_base(name: str, where: str) -> Path:
    """A game from memory may be a stranger's upload, so it must never cause a file to be read."""
    games = built_in_games()
    if built_in := built_in_name(name):
        return games[built_in]
    if close := nearest(name, games):
        remedy = f'Did you mean "{close}"?'
    else:
        remedy = f"Write the game out whole, or extend one of: {', '.join(games)}."
    what = f'This game did not come from a folder, so it can extend only a built-in game, not "{name}".'
    raise refusal(what, remedy, where)


def _add_variations(stack: Stack, variations: object, source: Source) -> None:
    remedy = "Write each as a heading, such as [variations.short], with its changes beneath."
    if variations is False:
        stack.variations.clear()
    elif not isinstance(variations, dict) or len(variations) > limits.VARIATIONS:
        what = f"variations should be a table of up to {limits.VARIATIONS} variations."
        stack.problems.append(Problem(what, remedy, source.where(("variations",))))
    else:
        for typed, table in variations.items():
            name = key_in(stack.variations, typed) or tidy(typed)[: limits.WORD_LENGTH]
            if table is False:
                stack.variations.pop(name, None)
            elif isinstance(table, dict):
                stack.variations[name] = (*stack.variations.get(name, ()), Patch(table, source, typed))
            else:
                what = f"variations.{typed} cannot be {shown(table, 60)}."
                stack.problems.append(Problem(what, remedy, source.where(("variations", typed))))
