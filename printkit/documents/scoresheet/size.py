"""The limit on a score sheet's boxes."""

from printkit import limits
from printkit.documents.scoresheet.plan import Plan
from printkit.documents.scoresheet.players import player_boxes, tally_boxes
from printkit.problems import any_of, mention, refusal
from printkit.rules.game import ChartGame, Series


def require_few_enough_boxes(game: ChartGame, series: Series | None, plan: Plan) -> None:
    """Refuses a sheet with too many boxes, and names the settings that account for most of them.

    A line counts as one box. Lines that are only a guess do not count, as they have a limit of their own.
    """
    in_periods = sum(stretch.lines for stretch in plan.stretches if not stretch.is_guess)
    if plan.kind == "innings" and not plan.both_score:
        in_periods //= 2  # as where the sides share a line
    in_tiebreak = plan.tiebreak.round_lines if plan.tiebreak else 0
    in_a_match = in_periods + in_tiebreak + player_boxes(game) + tally_boxes(game)
    in_all = in_a_match
    if series:
        # The table of wins has a column for each match, and one for the total.
        in_all = in_a_match * series.matches + series.matches + 1
    if in_all <= limits.SCORE_BOXES:
        return
    settings = _settings_of_biggest_part(game, in_periods, in_tiebreak)
    if series and in_a_match < limits.SCORE_BOXES:
        settings.insert(0, "series.team_size" if series.is_dual else "series.best_of")
    require_boxes(in_all, settings)


def require_boxes(boxes: int, settings: list[str]) -> None:
    """Refuses a sheet of any kind that has too many, and names these settings."""
    if boxes > (most := limits.SCORE_BOXES):
        what = f"A score sheet for this game would need {boxes:,} boxes, and the most is {most:,}."
        raise refusal(what, mention("Lower {}.", any_of(settings)))


def _settings_of_biggest_part(game: ChartGame, in_periods: int, in_tiebreak: int) -> list[str]:
    if tally_boxes(game) > max(in_periods, in_tiebreak):
        tally = max(game.tallies, key=lambda tally: tally.players * tally.limit)
        values = {f"tallies.{tally.id}.limit": tally.limit, f"tallies.{tally.id}.players": tally.players}
        return [setting for setting, value in values.items() if value > 1]
    if in_tiebreak > in_periods:
        return ["match.tiebreak.turns_per_side"]
    schedule = game.schedule
    settings = ["match.period_minutes" if schedule.period_minutes else f"match.{schedule.length_key}"]
    if schedule.periods > 1:
        settings.append("match.periods")
    return settings
