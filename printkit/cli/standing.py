"""Where a tournament stands, in the terminal."""

from collections.abc import Sequence

from printkit.blocks import listing
from printkit.cli.terminal import show
from printkit.jobs.tournament_json import champion_name, team_name
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress
from printkit.tournament.tables import TableLine


def show_standing(progress: Progress, with_tables: bool) -> None:
    tournament = progress.tournament
    counts = f"{len(tournament.results)} in, and {len(progress.to_play)} to play"
    of_rounds = f"Round {progress.round} of {max(progress.round, tournament.rounds)}"
    show("All the results are in." if progress.is_over else f"{of_rounds}. Results: {counts}.")
    if champion := champion_name(progress):
        show(f"Champion: {champion}")
    if tournament.results and with_tables:
        for group, table in progress.tables.items():
            _show_table(f"Group {group}" if group else "Standings", table, tournament)
        if progress.teams_table:
            _show_table("Standings", progress.teams_table, tournament)
    if progress.ready:
        show("\nReady to play")
    width = len(str(len(tournament.matches)))
    for match in progress.ready:
        one, other = progress.names(match)
        show(f"  {match.number:>{width}}  {one} v {other}")
    for bye in tournament.byes:
        if bye.round == progress.round and not progress.is_over:
            show(f"  Bye: {bye.name}")
    if tournament.departures:
        show(f"\nWithdrawn: {', '.join(departure.name for departure in tournament.departures)}")


def _show_table(title: str, table: Sequence[TableLine], tournament: Tournament) -> None:
    from printkit.cli.tables import show_blocks  # rich is slow to import, and a knockout has no table

    tie_break = {"difference": "Diff.", "opponents": "Opp. wins", "head-to-head": ""}[tournament.tie_break]
    rows = []
    for line in table:
        figure = (
            f"{line.difference:+}"
            if tournament.tie_break == "difference"
            else f"{float(line.opponents_wins):g}"
        )
        rows.append(
            [
                f"{line.place}{' (coin)' if line.coin_for else ''}",
                team_name(line.name) if tournament.format == "dual" else line.name,
                str(line.played),
                f"{float(line.wins):g}",
                figure if tie_break else "",
            ]
        )
    show(f"\n{title}")
    show_blocks((listing(["Place", "Name", "Played", "Wins", tie_break], rows, [1] * 5, numbers_from=2),))
