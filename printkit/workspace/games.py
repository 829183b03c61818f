"""The games that a workspace offers, and editing them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from printkit import limits
from printkit.definitions.assemble import key_as_words
from printkit.definitions.build import build
from printkit.definitions.catalog import BUILT_IN_FOLDER, BuiltInName, built_in_games, locate
from printkit.definitions.editing import edited_text
from printkit.definitions.extending import read_stack
from printkit.definitions.faults import FaultyTableError
from printkit.definitions.loading import Definition, define
from printkit.definitions.source import TomlTable
from printkit.definitions.stack import PatchStack
from printkit.definitions.starter import bare_extending_game, starter_games
from printkit.definitions.syntax import mend_slips
from printkit.files import read_bytes, write_whole
from printkit.folder.lock import locked
from printkit.plaintext import decode
from printkit.problems import InputError, refusal
from printkit.workspace.place import Workspace, free_name, stems_in
from printkit.workspace.tallies import erase_game_tallies

_UNSAVED = "unsaved.toml"


@dataclass(frozen=True)
class GameText:
    """A game file that is being edited."""

    workspace: Workspace
    file: Path | None  # None until a new game is saved
    text: str
    line_end: str = "\n"

    def stack(self) -> PatchStack:
        file = self.file or self.workspace.games / _UNSAVED
        return read_stack(file, self.workspace.root, unsaved=self.text.encode())

    def definition(self) -> Definition:
        return define(self.file.stem if self.file else "game", self.stack(), (), ())

    def stating(self, wanted: TomlTable) -> "GameText":
        """The same file, edited to state this game. Raises InputError with each fault, at its key."""
        try:
            build(wanted)
        except FaultyTableError as error:
            raise InputError(*(fault.as_problem() for fault in error.faults)) from None
        return replace(
            self, text=edited_text(self.text, wanted, lambda text: replace(self, text=text).stack())
        )


def game_sources(workspace: Workspace) -> dict[str, str | Path]:
    """The built-in games by their names, and then the user's own by their files' names."""
    own = workspace.files_in(workspace.games, ".toml", ".toml.txt")
    return {**{name: BuiltInName(name) for name in built_in_games()}, **{path.name: path for path in own}}


def game_source(workspace: Workspace, name: str) -> str | Path:
    sources = game_sources(workspace)
    if name not in sources:
        raise refusal("That game is no longer here.", "Choose another.", option="game")
    return sources[name]


def base_source(definition: Definition) -> str | Path | None:
    """The game that this one extends, if any."""
    if not definition.stack.bases:
        return None
    base = definition.stack.bases[0]
    return BuiltInName(base.stem) if base.parent == BUILT_IN_FOLDER else base


def open_game(workspace: Workspace, name: str) -> GameText:
    """The user's own game. For a built-in game, a new file that extends it, and for a starter, a copy."""
    if name in (starters := starter_games()):
        return GameText(workspace, None, starters[name].read_text(encoding="utf-8"))
    source = game_source(workspace, name)
    if isinstance(source, str):
        return GameText(workspace, None, _start_from_built_in(workspace, source))
    content = read_bytes(source, limits.DEFINITION_BYTES)
    text = mend_slips(decode(content, source.name))
    return GameText(workspace, source, text, "\r\n" if b"\r" in content else "\n")


def _start_from_built_in(workspace: Workspace, name: str) -> str:
    """A whole copy, if `extends` would give the user's own file of that name instead."""
    built_in = built_in_games()[name]
    # As a file would give the name: plain text, and no BuiltInName.
    if locate(str(name), workspace.games, within=workspace.root) == built_in:
        return bare_extending_game(name)
    return built_in.read_text(encoding="utf-8")


def save_game(workspace: Workspace, name: str, change: Callable[[TomlTable], TomlTable]) -> Path:
    """`change` is given the game as it is at this moment, so that an edit made elsewhere is not lost."""
    with locked(workspace.games):
        opened = open_game(workspace, name)
        edited = opened.stating(change(opened.stack().table()))
        title = edited.definition().game.flavour.title
        taken = [*stems_in(workspace.games), *built_in_games()]
        file = edited.file or workspace.games / f"{free_name(title, taken)}.toml"
        if edited.file is None or edited != opened:
            write_whole(file, edited.text.replace("\n", edited.line_end).encode())
        return file


def broken_by(saved: GameText, edited: Definition) -> list[str]:
    """A warning for each of the file's own variations, and each game built on it, that an edit breaks."""
    old, new, broken = saved.stack(), edited.stack, []
    for name in new.variations:
        if not new.is_inherited(name) and _is_sound(old, [name]) and not _is_sound(new, [name]):
            what = f'The variation "{key_as_words(name)}" would no longer fit this game.'
            broken.append(f"{what} It stays in the file, but is not offered until it fits again.")
    for other in _built_on(saved.workspace, saved.file):
        on_new = replace(other, layers=[*new.layers, *other.layers[len(old.layers) :]])
        if _is_sound(other, []) and not _is_sound(on_new, []):
            broken.append(f'"{_title(other)}" is built on this game, and would no longer work.')
    return broken


def is_title_taken(workspace: Workspace, title: str) -> bool:
    """By one of the user's own games."""
    return any(_title(stack).casefold() == title.casefold() for stack in _own_stacks(workspace))


def unused_title(workspace: Workspace, title: str) -> str:
    """The title, with a number if one of the user's games has it already."""
    titles = (title if number == 1 else f"{title} {number}" for number in count(1))
    return next(each for each in titles if not is_title_taken(workspace, each))


def delete_game(workspace: Workspace, name: str) -> None:
    """Its handouts stay, and can still be printed."""
    with locked(workspace.games):
        file = game_source(workspace, name)
        if isinstance(file, str):
            raise refusal("A built-in game cannot be deleted.", "Choose one of your own.")
        if others := _built_on(workspace, file):
            raise refusal(f'"{_title(others[0])}" is built on this game.', "Delete that one first.")
        erase_game_tallies(workspace, name)
        file.unlink()


def _own_stacks(workspace: Workspace) -> Iterator[PatchStack]:
    """Of those that can be read."""
    for source in game_sources(workspace).values():
        if isinstance(source, Path):
            with suppress(InputError):
                yield read_stack(source, workspace.root)


def _built_on(workspace: Workspace, base: Path | None) -> list[PatchStack]:
    if base is None:
        return []
    return [stack for stack in _own_stacks(workspace) if base.resolve() in map(Path.resolve, stack.bases)]


def _title(stack: PatchStack) -> str:
    return str(stack.table().get("title", ""))


def _is_sound(stack: PatchStack, variations: list[str]) -> bool:
    try:
        define("game", stack, variations, ())
    except InputError:
        return False
    return True
