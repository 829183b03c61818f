"""A game's name, variations and settings into the rules in force."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from pathlib import Path, PurePosixPath

from printkit.definitions.build import build
from printkit.definitions.catalog import locate
from printkit.definitions.faults import Fault, is_known_key, unknown_key
from printkit.definitions.layers import Layer, Stack, merged, read_stack, settings_layer
from printkit.definitions.patch import charts, key_in, leaves, patched, table_at
from printkit.definitions.source import NAMED_TABLES, KeyPath, TomlTable
from printkit.files import NamedBytes
from printkit.problems import InputError, Problem, refusal, suggest
from printkit.rules.game import ChartGame, Game


@dataclass(frozen=True)
class Definition:
    """The rules in force, and where they came from."""

    game: Game
    name: str
    variations: tuple[str, ...]  # in force, those that are always on included
    chosen: tuple[str, ...]
    settings: tuple[str, ...]
    table: TomlTable = field(repr=False)  # the game written out whole
    stack: Stack = field(repr=False)

    @cached_property
    def standard(self) -> Game:
        """The game at the root of `extends`, against which changed rules are marked."""
        root = build(patched({}, merged(self.stack.layers[0])))
        return self.game if isinstance(root, list) else root

    def with_variations(self, names: Sequence[str]) -> "Definition":
        return _resolve(self.name, self.stack, names, [])


def load(
    name: str | Path | NamedBytes,
    variations: Sequence[str] = (),
    settings: Sequence[str] = (),
    folder: Path = Path(),
) -> Definition:
    """Reads a built-in game or a file. Raises InputError with every problem found."""
    return _resolve(*_read(name, folder), variations, settings)


def _read(game: str | Path | NamedBytes, folder: Path) -> tuple[str, Stack]:
    """The game's name, which is its file's without the endings, and what the file says."""
    file = game if isinstance(game, NamedBytes) else locate(str(game), folder)
    # An upload's name can be a whole Windows path.
    stem = PurePosixPath(file.name.replace("\\", "/")).stem if isinstance(file, NamedBytes) else file.stem
    return stem.removesuffix(".toml"), read_stack(file)


def rebuilt(table: TomlTable) -> Game:
    """A game from the table that a folder's record kept of it."""
    game = build(table)
    if isinstance(game, list):
        raise refusal(
            f"The record's copy of the old rules is damaged. {game[0].what}", "Make the handout again."
        )
    return game


def check(
    name: str | Path | NamedBytes, variations: Sequence[str] = (), settings: Sequence[str] = ()
) -> tuple[Definition, list[str]]:
    """Like `load`, but also tries each variation, and returns remarks on what is legal yet may surprise."""
    game_name, stack = _read(name, Path())
    problems: list[Problem] = []
    remarks = []
    try:
        definition = _resolve(game_name, stack, variations, settings)
    except InputError as error:
        problems += error.problems
    said = {problem.what for problem in problems}
    for variation, layer in stack.variations.items():
        try:
            _resolve(game_name, stack, [variation], [])
        except InputError as error:
            if layer[-1].source is stack.source:
                problems += [problem for problem in error.problems if problem.what not in said]
            else:
                remarks.append(
                    f'The inherited variation "{variation}" does not fit this game. {error.problems[0].what}'
                )
    if problems:
        raise InputError(*problems)
    return definition, remarks + list(_remarks(definition))


def _remarks(definition: Definition) -> Iterator[str]:
    stack, game = definition.stack, definition.game
    if len(stack.layers) > 2 and game == definition.standard:
        yield "It changes no rule yet. A line that starts with # is only a note, so remove the # to use it."
    for one, other in combinations(stack.variations, 2):
        is_own = any(stack.variations[name][-1].source is stack.source for name in (one, other))
        if is_own and (about := stack.clash(one, other)):
            yield f'"{one}" and "{other}" cannot be used together: they disagree about {about}.'
    if isinstance(game, ChartGame):
        rows = [row for _, holder in charts(definition.table) for row in holder["chart"].values()]
        if not game.match.outs and any(row.get("out") for row in rows):
            yield "out = true does nothing, as match.outs is not set."
        if len(game.chart.follow_ups) < len(table_at(definition.table, "follow_ups")):
            yield 'A follow-up roll is never made, as no row names it in "then".'


def _resolve(name: str, stack: Stack, variations: Sequence[str], settings: Sequence[str]) -> Definition:
    chosen = stack.choose(variations)
    layers = [*stack.layers, stack.layer_of(chosen), settings_layer(settings)]
    table: TomlTable = {}
    problems = list(stack.problems)
    for layer in layers:
        problems += _idle_removals(table, layer)
        table = patched(table, merged(layer))
    game = build(table)
    if isinstance(game, list):
        problems += [Problem(fault.what, fault.remedy, _origin(fault, layers)) for fault in game]
    if problems or isinstance(game, list):
        raise InputError(*sorted(problems, key=lambda problem: (len(problem.where), problem.where)))
    # An always-on variation that a chosen one overrides is no longer in force.
    kept = [u for u in stack.used if u not in stack.variations or not any(stack.clash(u, c) for c in chosen)]
    in_force = tuple(dict.fromkeys([*kept, *chosen]))
    return Definition(game, name, in_force, tuple(chosen), tuple(settings), table, stack)


def _idle_removals(table: TomlTable, layer: Layer) -> Iterator[Problem]:
    """A misspelt key set to false would otherwise remove nothing, in silence."""
    for patch in layer:
        for path, value in leaves(patch.table):
            if value is not False:
                continue
            if _names_a_row(path):
                rows = table_at(table, *path[:-1])
                if patch.variation is None and key_in(rows, path[-1]) is None:
                    what = f'There is no "{".".join(path)}" to remove.'
                    yield Problem(what, suggest(path[-1], rows), patch.where(path))
            elif not is_known_key(whole := patched(table, patch.table), path):
                fault = unknown_key(whole, path)
                yield Problem(fault.what, fault.remedy, patch.where(path))


def _names_a_row(path: KeyPath) -> bool:
    return len(path) in (2, 4) and path[-2] in NAMED_TABLES


def _origin(fault: Fault, layers: list[Layer]) -> str:
    """The last patch that set one of the fault's keys, or else the one that came closest."""
    patches = [patch for layer in layers for patch in layer]
    for patch in reversed(patches):
        first_layer = patch is patches[0]
        for path in (fault.path,) if first_layer else (*fault.related, fault.path):
            if patch.depth(path) == len(path):
                return patch.where(path)
    return max(reversed(patches), key=lambda patch: patch.depth(fault.path)).where(fault.path)
