"""The commands that show, start and check games."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from printkit.cli import options as o
from printkit.cli.terminal import show, show_blocks, show_json, tell
from printkit.problems import InputError

if TYPE_CHECKING:
    from printkit.definitions.loading import Definition
    from printkit.wording.rulebook import Change


def games(
    game: o.OptionalGame = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """List the games, or show one game's rules and variations.

    Example: printkit games wrestling
    """
    if game is None:
        return _list_games(as_json)
    from printkit.definitions.loading import load
    from printkit.wording.rulebook import rulebook

    definition = load(game, variations or (), settings or ())
    title, rules = (
        definition.game.flavour.title,
        [*map(str, rulebook(definition.game))],
    )
    options = {name: _what_it_changes(definition, name) for name in definition.stack.variations}
    if as_json:
        return show_json({"name": definition.name, "title": title, "rules": rules, "variations": options})
    show("\n  ".join([f"{title}. {definition.game.flavour.summary}", *rules]))
    show("\nVariations (choose with -v NAME)" if options else "\nIt has no variations.")
    return show("\n".join("\n    ".join([f"  {name}", *lines]) for name, lines in options.items()))


def _list_games(as_json: bool) -> None:
    from printkit.definitions.catalog import built_in_games
    from printkit.definitions.source import read_source

    tables = {name: read_source(path, name).table for name, path in built_in_games().items()}
    if as_json:
        listed = [
            {"name": name, "title": table["title"], "variations": list(table["variations"])}
            for name, table in tables.items()
        ]
        return show_json({"games": listed})
    for name, table in tables.items():
        show(f"{name:<16}{table['title']}. {table['summary']}")
        show(f"{'':<16}Variations: {', '.join(table['variations'])}")
    return tell("\nFor one game's rules: printkit games GAME")


def _what_it_changes(definition: "Definition", name: str) -> list[str]:
    from printkit.wording.rulebook import changes

    try:
        plain, varied = (definition.with_variations(names).game for names in ([], [name]))
    except InputError:
        return ["It does not fit this game."]
    return [*map(_described, changes(plain, varied))] or ["It changes no rule."]


def _described(change: "Change") -> str:
    return f"{change.title}: {change.after or 'dropped.'}"


def odds(
    game: o.Game, variations: o.Variations = None, settings: o.Settings = None, as_json: o.Json = False
) -> None:
    """Show a game's exact odds.

    Example: printkit odds basketball -v three-point
    """
    from printkit.definitions.loading import load

    definition = load(game, variations or (), settings or ())
    if as_json:
        from printkit.odds.report import odds_report

        return show_json(odds_report(definition.game))
    from printkit.documents.chart.document import odds_blocks
    from printkit.documents.shared.edition import Edition
    from printkit.odds.solver import Solver
    from printkit.wording.english import ENGLISH

    edition = Edition(definition, ENGLISH, Solver())
    blocks = odds_blocks(edition)
    show(edition.footer())
    return show_blocks(blocks)


def new(
    file: Annotated[Path, Argument(metavar="FILE", help="The game file to start, such as house.toml.")],
    base: Annotated[str, Option("--from", metavar="GAME", help="The game to start from.")],
    full: Annotated[bool, Option("--full", help="Write the whole game out.")] = False,
    variations: o.Variations = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Start a game file of your own.

    Example: printkit new house.toml --from wrestling
    """
    from printkit.definitions.starter import start_game

    path = start_game(file.expanduser(), base, variations or [], settings or [], full)
    if as_json:
        return show_json({"files": [path]})
    show(f"Wrote {path}")
    return tell(f"Open it in a text editor and change a line. Then try: printkit check {path}")


def check(
    game: o.Game, variations: o.Variations = None, settings: o.Settings = None, as_json: o.Json = False
) -> None:
    """Find every problem in a game file, and say how the game plays.

    Example: printkit check wrestling
    """
    from printkit.definitions import loading
    from printkit.documents.shared.headline_odds import how_it_plays
    from printkit.wording.rulebook import changes

    try:
        definition, remarks = loading.check(game, variations or (), settings or ())
    except InputError as error:
        if as_json:
            show_json({"ok": False, "problems": [vars(problem) for problem in error.problems]})
        raise
    from printkit.documents.shared.edition import Edition
    from printkit.odds.solver import Solver
    from printkit.wording.english import ENGLISH

    plays = how_it_plays(Edition(definition, ENGLISH, Solver()))
    if as_json:
        return show_json({"ok": True, "problems": [], "plays": plays, "remarks": remarks})
    show("\n  ".join([f"No problems in {definition.game.flavour.title}. How it plays:", *plays]))
    if differences := changes(definition.standard, definition.game):
        show("\n  ".join(["What it changes:", *map(_described, differences)]))
    for remark in remarks:
        tell(f"Note: {remark}")
    return None
