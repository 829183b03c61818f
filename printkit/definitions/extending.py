"""Reading a game file with all that it extends, and the keys that are about the file and not the game."""

from pathlib import Path

from printkit import limits
from printkit.definitions.catalog import (
    BUILT_IN_FOLDER,
    built_in_games,
    built_in_name,
    first_released_variations,
    game_remedy,
    locate,
)
from printkit.definitions.source import Source, read_source
from printkit.definitions.stack import Patch, PatchStack
from printkit.definitions.tables import key_in
from printkit.definitions.values import as_list, as_typed, cannot_be, unquoted
from printkit.files import NamedBytes
from printkit.plaintext import tidy
from printkit.problems import InputError, Option, Problem, mention, refusal

FORMAT = 1  # the version of the game format
FILE_KEYS = ("format", "extends", "use", "variations")


def read_stack(
    file: Path | NamedBytes,
    within: Path | None = None,
    extended_by: tuple[Path, ...] = (),
    unsaved: bytes | None = None,
) -> PatchStack:
    """The file's patches, on top of those of the game that it extends, which must be built in or `within`.

    `unsaved` is read in place of what the file holds.
    """
    source = read_source(file if unsaved is None else NamedBytes(file.name, unsaved), _label(file))
    if not source.table:
        remedy = 'Start it with a line such as extends = "wrestling".'
        raise refusal("The file holds no game.", remedy, source.label)
    _check_format(source)
    if "extends" in source.table:
        stack = _extended_stack(source, file, within, extended_by)
        stack.source = source
    else:
        stack = PatchStack(source)
    _add_variations(stack)
    if isinstance(file, Path) and file.resolve().parent == BUILT_IN_FOLDER:
        stack.built_in_variations = set(stack.variations)
        stack.newer_variations = set(stack.variations) - set(first_released_variations(file.stem))
    always_on = _variations_in_use(stack)
    body = Patch({key: value for key, value in source.table.items() if key not in FILE_KEYS}, source)
    if stack.extends_another:
        stack.layers += [stack.layer_of(always_on), (body,)]
    else:
        # The body is the base game, so its variations go on top of it.
        stack.layers += [(body,), stack.layer_of(always_on)]
    stack.always_on += [name for name in always_on if name not in stack.always_on]
    return stack


def _label(file: Path | NamedBytes) -> str:
    if isinstance(file, NamedBytes):
        return file.name
    return f"the built-in game {file.stem}" if file.parent == BUILT_IN_FOLDER else str(file)


def _check_format(source: Source) -> None:
    version = source.table.get("format", FORMAT)
    if unquoted(version) in (f"{FORMAT}", f"{FORMAT}.0"):
        return
    where = source.where(("format",))
    if type(version) is int and version > FORMAT:
        what = f"This file was made for a newer printkit (format {as_typed(version)})."
        raise refusal(what, "Upgrade printkit.", where)
    raise refusal(cannot_be("format", version), f"Write format = {FORMAT}, or remove the line.", where)


def _extended_stack(
    source: Source, file: Path | NamedBytes, within: Path | None, extended_by: tuple[Path, ...]
) -> PatchStack:
    name, where = source.table["extends"], source.where(("extends",))
    if not isinstance(name, str):
        raise refusal(cannot_be("extends", name), "Give one game or file name, in quotes.", where)
    if isinstance(file, NamedBytes):
        base = _built_in_only(name, where)
        stack = read_stack(base)
    else:
        chain = (*extended_by, file)
        base = locate(name, file.parent, where, within, extender=file)
        _check_chain(chain, base, where)
        stack = read_stack(base, within, chain)
    stack.bases.insert(0, base)
    return stack


def _check_chain(chain: tuple[Path, ...], base: Path, where: str) -> None:
    if base.resolve() in map(Path.resolve, chain):
        circle = " extends ".join(path.name for path in (*chain, base))
        raise refusal(f"The files go round in a circle: {circle}.", "Make one extend a built-in game.", where)
    if len(chain) > limits.EXTENDS_DEPTH:
        what = f"More than {limits.EXTENDS_DEPTH} files extend one another."
        remedy = mention("Write one out whole: start a new game from it, with {}.", Option("full"))
        raise refusal(what, remedy, where, option="game")


def _built_in_only(name: str, where: str) -> Path:
    """A game from memory may be a stranger's upload, so it must never cause a file to be read."""
    if built_in := built_in_name(name):
        return built_in_games()[built_in]
    what = f'This game did not come from a folder, so it can extend only a built-in game, not "{name}".'
    raise refusal(what, game_remedy(name, "Write the game out whole, or extend one of"), where)


def _add_variations(stack: PatchStack) -> None:
    """A file can add variations, add to those that it inherits, and remove them with `false`.

    A built-in variation that may be newer than the file gives way whole, so that the file keeps its meaning.
    """
    source = stack.source
    variations = source.table.get("variations", {})
    remedy = "Write each as a heading, such as [variations.short], with its changes beneath."
    if variations is False:
        stack.variations.clear()
        stack.built_in_variations.clear()
        stack.newer_variations.clear()
        return
    if not isinstance(variations, dict) or len(variations) > limits.VARIATIONS:
        what = f"variations should be a table of up to {limits.VARIATIONS} variations."
        stack.problems.append(Problem(what, remedy, source.where(("variations",))))
        return
    for typed, table in variations.items():
        if (newer := key_in(stack.variations, typed)) and newer in stack.newer_variations:
            del stack.variations[newer]
            stack.newer_variations.remove(newer)
        name = key_in(stack.variations, typed) or tidy(typed)[: limits.WORD_LENGTH]
        stack.built_in_variations.discard(name)
        if table is False:
            stack.variations.pop(name, None)
        elif isinstance(table, dict):
            stack.variations[name] = (*stack.variations.get(name, ()), Patch(table, source, typed))
        else:
            what = cannot_be(f"variations.{typed}", table)
            stack.problems.append(Problem(what, remedy, source.where(("variations", typed))))


def _variations_in_use(stack: PatchStack) -> list[str]:
    """The variations that the file's `use` names. If they are faulty, the stack keeps the problems."""
    use = stack.source.table.get("use")
    if not use:
        return []
    try:
        return stack.find_variations(map(unquoted, as_list(use)), where=stack.source.where(("use",)))
    except InputError as error:
        stack.problems += error.problems
        return []
