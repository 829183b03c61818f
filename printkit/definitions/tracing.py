"""Applying a game's layers in order, and tracing each fault to the patch that caused it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from printkit.definitions.build import build, game_kind, kind_name
from printkit.definitions.faults import MOST_FAULTS, FaultyTableError, KeyFault, is_known_key, unknown_key
from printkit.definitions.patch import patched
from printkit.definitions.source import NAMED_TABLES, KeyPath, TomlTable
from printkit.definitions.stack import Layer, Patch, merged
from printkit.definitions.tables import dotted, key_in, leaves, table_at
from printkit.problems import InputError, Problem, suggest, worded
from printkit.rules.game import Game


def apply_layers(layers: Sequence[Layer], earlier_problems: Sequence[Problem]) -> tuple[TomlTable, Game]:
    """The merged table and its rules. Raises InputError with the earlier problems and all that it finds."""
    table: TomlTable = {}
    problems = list(earlier_problems)
    for layer in layers:
        for patch in layer:
            problems += islice(_idle_removals(table, patch), MOST_FAULTS)
        table = patched(table, merged(layer))
    try:
        game = build(table)
    except FaultyTableError as error:
        patches = [patch for layer in layers for patch in layer]
        problems += [fault.as_problem(_origin(fault, patches)) for fault in error.faults]
    else:
        if not problems:
            return table, game
    raise InputError(*sorted(problems, key=_reading_order))


def _idle_removals(table: TomlTable, patch: Patch) -> Iterator[Problem]:
    """A misspelt key set to false would otherwise remove nothing, in silence."""
    removals = [path for path, value in leaves(patch.table) if value is False]
    if not removals:
        return
    result = patched(table, patch.table)
    root = game_kind(kind_name(result)).keys
    for path in removals:
        if _ends_in_a_users_name(path):
            names = table_at(table, *path[:-1])
            # A variation may remove a row that only another variation adds.
            if patch.variation is None and key_in(names, path[-1]) is None:
                what = f'There is no "{dotted(path)}" to remove.'
                yield Problem(what, suggest(path[-1], names), patch.where(path))
        elif not is_known_key(root, result, path):
            fault = unknown_key(root, result, path)
            yield Problem(fault.what, fault.remedy, patch.where(path))


def _ends_in_a_users_name(path: KeyPath) -> bool:
    """True of chart.pin, and of follow_ups.check.chart.miss."""
    match path:
        case (table, _) | (_, _, table, _):
            return table in NAMED_TABLES
        case _:
            return False


def _origin(fault: KeyFault, patches: Sequence[Patch]) -> str:
    """The last patch that set one of the fault's keys, or else the one that came closest."""
    # The first patch is the base game. It changed no key, so only the fault's own can be its doing.
    for patch in reversed(patches[1:]):
        for path in (*fault.related, fault.path):
            if patch.parts_set(path) == len(path):
                return patch.where(path)
    return max(reversed(patches), key=lambda patch: patch.parts_set(fault.path)).where(fault.path)


def _reading_order(problem: Problem) -> tuple[bool, int, str]:
    """Files before settings. Shorter places come first, so that line 9 is before line 10."""
    place = worded(problem.where, lambda option: str(option.value))
    return problem.option == "settings", len(place), place
