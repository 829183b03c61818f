"""The commands that show, start and check games."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from printkit.cli import options as o
from printkit.cli.flags import as_typed
from printkit.cli.terminal import show, show_json, show_message, show_messages
from printkit.problems import InputError, mention


def games(
    game: o.OptionalGame = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """List the games, or show one game's rules and variations.

    Example: printkit games wrestling
    """
    if game is None:
        _list_games(as_json)
        return
    from printkit.cli.choices import chosen_game, chosen_language
    from printkit.jobs.games import describe_game

    described = describe_game(chosen_game(game, variations, settings), chosen_language(language))
    if as_json:
        show_json(described.as_json())
        return
    show("\n  ".join([f"{described.title}. {described.summary}", *described.rules]))
    show("\nVariations (choose with -v NAME)" if described.variations else "\nIt has no variations.")
    show("\n".join("\n    ".join([f"  {name}", *lines]) for name, lines in described.variations.items()))


def _list_games(as_json: bool) -> None:
    from printkit.jobs.catalog import list_games

    listed = list_games()
    if as_json:
        show_json(listed.as_json())
        return
    for each in listed.games:
        show(f"{each.name:<16}{each.title}. {each.summary}")
        show(f"{'':<16}Variations: {', '.join(each.variations)}")
    show_message("\nFor one game's rules: printkit games GAME")


def odds(
    game: o.Game,
    variations: o.Variations = None,
    settings: o.Settings = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Show a game's exact odds.

    Example: printkit odds basketball -v three-point
    """
    from printkit.cli.choices import chosen_game, chosen_language
    from printkit.jobs.games import exact_odds, odds_in_words

    chosen = chosen_game(game, variations, settings)
    if as_json:
        show_json(exact_odds(chosen))
        return
    from printkit.cli.tables import show_blocks

    page = odds_in_words(chosen, chosen_language(language))
    show(page.heading)
    show_blocks(page.blocks)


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
    from printkit.files import typed_path
    from printkit.jobs.games import new_game

    started = new_game(typed_path(file), base, variations or [], settings or [], full)
    if as_json:
        show_json(started.as_json())
        return
    show(f"Wrote {started.path}")
    show_message(f"Open it in a text editor and change a line. Then try: printkit check {started.path}")


def check(
    game: o.Game,
    variations: o.Variations = None,
    settings: o.Settings = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Find every problem in a game file, and say how the game plays.

    Example: printkit check wrestling
    """
    from printkit.cli.choices import chosen_game, chosen_language
    from printkit.jobs.games import FaultyGame, check_game

    result = check_game(chosen_game(game, variations, settings), chosen_language(language))
    if isinstance(result, FaultyGame):
        if as_json:
            show_json(FaultyGame(tuple(problem.worded(as_typed) for problem in result.problems)).as_json())
        raise InputError(*result.problems)
    if as_json:
        show_json(result.as_json())
        return
    show("\n  ".join([f"No problems in {result.title}. How it plays:", *result.plays]))
    if result.changes:
        show("\n  ".join(["What it changes:", *result.changes]))
    show_messages(mention("Note: {}", remark) for remark in result.remarks)
