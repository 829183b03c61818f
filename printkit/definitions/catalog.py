"""Finding a game by name or path."""

import os
from pathlib import Path

from printkit.problems import nearest, refusal

BUILT_IN_FOLDER = Path(__file__).resolve().parent.parent / "games"


def built_in_games() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUILT_IN_FOLDER.glob("*.toml"))}


def built_in_name(name: str) -> str | None:
    wanted = name.strip().casefold().replace(" ", "-").replace("_", "-")
    return wanted if wanted in built_in_games() else None


def locate(name: str, folder: Path, where: str = "") -> Path:
    """A built-in game wins over a file of the same bare name; "./name" means the file."""
    games = built_in_games()
    if built_in := built_in_name(name):
        return games[built_in]
    # Notepad adds ".txt", Windows hides endings, and a path typed there has backslashes.
    for spelling in (name, name.replace("\\", "/")):
        for ending in ("", ".toml", ".txt", ".toml.txt"):
            try:
                if (path := folder / Path(spelling + ending).expanduser()).is_file():
                    return path
            except (OSError, RuntimeError, ValueError):
                continue
    close = nearest(name, games)
    raise refusal(
        f'There is no game or file called "{name}".',
        f'Did you mean "{close}"?'
        if close
        else f"Give the path of a game file, or one of: {', '.join(games)}.",
        where,
    )


def path_from(folder: Path, path: Path) -> str:
    """How a stored file names another, so that the two can move together."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()
