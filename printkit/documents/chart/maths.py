"""The odds of a chart game, section by section. The dice chart prints them and the terminal shows them."""

from collections import Counter
from collections.abc import Iterator

from printkit.blocks import Block, Blocks, Cell, Space, Table, Text, listing, pictured, table_row
from printkit.documents.chart.graphs import scores, spread_graph, totals_graph
from printkit.documents.shared.chart_tables import rounding_note
from printkit.documents.shared.headline_odds import Figure, endings, scores_sentence, winners
from printkit.odds.extras import expected_tally, series_scores, tally_chance
from printkit.odds.match import expected_points, match_odds, score_spread, timer_table
from printkit.odds.result import either
from printkit.rules.game import ChartGame
from printkit.wording.numbers import decimal, one_in, percent
from printkit.wording.voice import Voice

_GRAPH_HEIGHT = 36
_LONGEST_NAME_IN_GRID = 13
_SERIES_COLUMNS = 6


def _section(title: str, *blocks: Block) -> Blocks:
    return (Text(title, "heading"), *blocks)


def outcome_grid(game: ChartGame, say: Voice, large: bool) -> Blocks:
    dice = game.dice
    if dice.count != 2 or dice.faces > (8 if large else 12):
        return ()
    names = [line.name for line in game.chart.rows]
    spelt = not large and dice.faces <= 6 and max(map(len, names)) <= _LONGEST_NAME_IN_GRID
    marks = dict(zip(game.chart.rows, names if spelt else _initials(names), strict=True))
    faces = range(1, dice.faces + 1)

    def heading(face: int, index: int) -> Cell:
        return Cell(dice=(pictured(dice.faces, (face, face))[index],), align="centre", open=True)

    def outcome(total: int) -> Cell:
        return Cell(
            marks[game.chart.row_for(total)], "note", "centre", str(total), shaded=scores(game, total)
        )

    rows = [table_row(Cell(open=True), *(heading(face, 1) for face in faces))]
    rows += [table_row(heading(a, 0), *(outcome(a + b) for b in faces), height=6.5, give=2.5) for a in faces]
    legend = "" if spelt else " ".join(f"{mark}: {line.name}." for line, mark in marks.items())
    return _section(
        say("odds.grid_heading"),
        Table(tuple(rows), (0, *[1] * dice.faces), die_size=4.6),
        Space(1),
        Text(say("odds.grid_note", legend=legend), "note"),
    )


def _initials(names: list[str]) -> list[str]:
    counts, seen = Counter(name[0].upper() for name in names), Counter[str]()
    marks = []
    for name in names:
        seen[letter := name[0].upper()] += 1
        marks.append(letter if counts[letter] == 1 else f"{letter}{seen[letter]}")
    return marks


def totals_section(game: ChartGame, say: Voice) -> Blocks:
    graph = totals_graph(game, say, _GRAPH_HEIGHT)
    note = [Text(say("odds.hatched_note"), "note")] if any(graph.series[0].hatched) else []
    return _section(say("odds.totals_heading"), graph, *note)


def _chances(figures: list[Figure]) -> Table:
    return listing(
        (), ([each.label, each.shown, one_in(each.value)] for each in figures), (1, 0, 0), 1, give=2.5
    )


def endings_section(game: ChartGame, say: Voice) -> Blocks:
    if not (odds := match_odds(game)):
        return _section(say("odds.timer_heading"), Text(say("odds.timer")), Space(1), _timer_table(game, say))
    figures = endings(game)
    story = (Space(2), Text(say("odds.story", odds=odds, rolls=either(odds.rolls))))
    rounding = rounding_note(say, [figure.value for figure in figures])
    return _section(say("odds.endings_heading"), _chances(figures), *rounding, *story)


def _timer_table(game: ChartGame, say: Voice) -> Table:
    stretches = timer_table(game)
    scored = all(stretch.score for stretch in stretches)
    rows = []
    for stretch in stretches:
        if stretch.score and scored:
            middle = [decimal(stretch.score.mean, 1), "{}–{}".format(*stretch.score.middle(80))]
        else:
            middle = [percent(stretch.odds.wins[side]) for side in ("first", "second")]
        rows.append([str(stretch.count), *middle, percent(stretch.odds.draw)])
    headings = ("count", *(("mean", "middle") if scored else ("opener", "other")), "level")
    return listing([say(f"odds.timer_{heading}") for heading in headings], rows, (1.3, 1, 1, 0.8), 0)


def toss_section(game: ChartGame, say: Voice) -> Blocks:
    own, given = expected_points(game)
    per_roll = Text(say("odds.average_roll", own=own, given=given))
    if not (odds := match_odds(game)):
        return _section(say("odds.roll_heading"), per_roll)
    verdict = Text(say("odds.toss_verdict", edge=odds.wins["first"] - odds.wins["second"]))
    rounding = rounding_note(say, list(odds.wins.values()))
    figures = [*winners(game), *(figure for figure in endings(game) if figure.key == "draw")]
    return _section(
        say("odds.toss_heading"), _chances(figures), *rounding, Space(2), verdict, Space(1), per_roll
    )


def spread_section(game: ChartGame, say: Voice) -> Blocks:
    odds = match_odds(game)
    if score := score_spread(game):
        graph = spread_graph(score, say, say("odds.score_axis"), _GRAPH_HEIGHT, score.middle(80))
        note = [Text(say("odds.middle_note"), "note")] if graph.series[0].hatched else []
        return _section(
            say("odds.scores_heading"), graph, *note, Space(1.5), Text(scores_sentence(say, score))
        )
    if not odds or not (margins := odds.gaps):
        return ()
    graph = spread_graph(margins, say, say("odds.margin_axis"), _GRAPH_HEIGHT)
    return _section(
        say("odds.margins_heading"), graph, Space(1.5), Text(say("odds.margins", mean=margins.mean))
    )


def extras_section(game: ChartGame, say: Voice) -> Blocks:
    blocks = list(_extras(game, say))
    return _section(say("odds.extras_heading"), *blocks) if blocks else ()


def _extras(game: ChartGame, say: Voice) -> Iterator[Block]:
    odds = match_odds(game)
    if game.block:
        yield Text(say("odds.block"))
    if odds and odds.choices:
        for best in dict.fromkeys(odds.choices.values()):
            periods = [period + 1 for period, choice in odds.choices.items() if choice == best]
            yield Text(say("odds.choice", best=best, periods=periods))
    for tally in game.tallies:
        chance, expected = tally_chance(game, tally), expected_tally(game, tally)
        yield Text(say("odds.tally", tally=tally, chance=chance, expected=expected))
    if series := series_scores(game):
        # Either side is as likely to win by a given score, so the two are shown as one.
        by_score = {
            score: chance * (1 if score[0] == score[1] else 2)
            for score, chance in series.items()
            if score[0] >= score[1]
        }
        likeliest = sorted(
            sorted(by_score, key=lambda score: -by_score[score])[:_SERIES_COLUMNS],
            key=lambda score: score[1] - score[0],
        )
        yield Text(say("odds.series", all=len(likeliest) == len(by_score)))
        top = [say("odds.series_score"), *(f"{won}–{lost}" for won, lost in likeliest)]
        chances = [say("chart.percent"), *(percent(by_score[score]) for score in likeliest)]
        yield listing(top, [chances], [0, *[1] * len(likeliest)], 1)
        yield from rounding_note(say, list(by_score.values()))
