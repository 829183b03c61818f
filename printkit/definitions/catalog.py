"""The built-in games, and finding a game by name or path."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from printkit.files import absolute_path, is_file, is_inside, outside_folder, typed_path
from printkit.problems import nearest, refusal

BUILT_IN_FOLDER = Path(__file__).resolve().parent.parent / "games"
_FIRST_RELEASE = BUILT_IN_FOLDER / "first-release" / "variations.toml"

# Notepad adds ".txt", and Windows hides endings.
_UNTYPED_ENDINGS = ("", ".toml", ".txt", ".toml.txt")


class GameSummary(NamedTuple):
    """What a list of games shows of one."""

    name: str
    title: str
    summary: str
    variations: tuple[str, ...]


class BuiltInName(str):
    """A name that means the built-in game, even where a user has a file of that name."""


def built_in_games() -> dict[str, Path]:
    """Each built-in game's name and file, in alphabetical order."""
    return {path.stem: path for path in sorted(BUILT_IN_FOLDER.glob("*.toml"))}


def first_game() -> str:
    """The built-in game that a newcomer is shown."""
    return (BUILT_IN_FOLDER / "first-game.txt").read_text(encoding="utf-8").strip()


def built_in_summaries() -> list[GameSummary]:
    """Every built-in game in brief. This is quick, as it checks no rules.

    Those of the first release come first, so that each keeps its place in a list that scripts read.
    """
    import tomllib  # late, as even the help text imports this module

    summaries = []
    for name, path in built_in_games().items():
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        summaries.append(GameSummary(name, table["title"], table["summary"], tuple(table["variations"])))
    return sorted(summaries, key=lambda summary: not is_first_released(summary.name))


def first_released_variations(game: str) -> list[str]:
    """The variations that a built-in game had in the first release."""
    return list(_first_release().get(game, []))


def is_first_released(name: str) -> bool:
    """Whether a name has meant a built-in game in every release."""
    return built_in_name(name) in _first_release()


@cache
def _first_release() -> dict[str, list[str]]:
    import tomllib

    return tomllib.loads(_FIRST_RELEASE.read_text(encoding="utf-8"))


def built_in_name(name: str) -> BuiltInName | None:
    """The built-in game that a name such as "Table Tennis" stands for, if any."""
    wanted = name.strip().casefold().replace(" ", "-").replace("_", "-")
    return BuiltInName(wanted) if wanted in built_in_games() else None


def locate(
    name: str, folder: Path, where: str = "", within: Path | None = None, extender: Path | None = None
) -> Path:
    """The file of a game. "./name" always means a file.

    A built-in game of the first release wins over a file of the same bare name. A newer one gives way to
    the file, which may be older than it, unless that is the `extender` whose `extends` gave the name.
    `where` is the line of a game file that gave the name. Without one, it came from the game option.
    Given `within`, no file outside that folder is looked for.
    """
    built_in = built_in_name(name)
    if built_in and (isinstance(name, BuiltInName) or is_first_released(name)):
        return built_in_games()[built_in]
    path = _find_file(name, folder, where, within)
    if built_in and (path is None or (extender and path.samefile(extender))):
        return built_in_games()[built_in]
    if path:
        return path
    remedy = game_remedy(name, "Give the path of a game file, or one of")
    raise refusal(f'There is no game or file called "{name}".', remedy, where, option="" if where else "game")


def lasting_source(name: str) -> BuiltInName | Path:
    """What a typed name means now, in a form that means the same from any folder, and on any later day."""
    path = locate(name, Path())
    return (
        BuiltInName(path.stem)
        if built_in_name(name) and path.parent == BUILT_IN_FOLDER
        else absolute_path(path)
    )


def game_remedy(name: str, before_the_list: str) -> str:
    """For an unknown game: the built-in one that it is probably a slip for, or else a list of them all."""
    games = built_in_games()
    if close := nearest(name, games):
        return f'Did you mean "{close}"?'
    return f"{before_the_list}: {', '.join(games)}."


def _find_file(name: str, folder: Path, where: str, within: Path | None) -> Path | None:
    # A path typed on Windows has backslashes.
    for spelling in (name, name.replace("\\", "/")):
        for ending in _UNTYPED_ENDINGS:
            path = folder / typed_path(spelling + ending)
            if within and not is_inside(path, within):
                raise outside_folder(path.name, where)
            if is_file(path):
                return path
    return None
