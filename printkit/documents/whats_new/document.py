"""What a change of rules changes: the rules in words, and the odds."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction

from printkit.blocks import Bars, Block, Blocks, Cell, Document, Graph, Part, Space, Text, listing
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import Figure, headline_figures
from printkit.problems import InputError
from printkit.rules.code import rules_code
from printkit.rules.game import Game
from printkit.wording.numbers import narrow_percent
from printkit.wording.rulebook import changes
from printkit.wording.voice import Voice

_ENDINGS = ("instant", "lead", "points", "tiebreak", "draw")


@dataclass(frozen=True)
class Shift:
    """A figure under the old rules and the new. None where those rules do not give it."""

    label: str
    before: Figure | None
    after: Figure | None

    @property
    def moved(self) -> bool:
        return not (self.before and self.after and self.before.value == self.after.value)


def shifts(edition: Edition, old: Game) -> dict[str, Shift]:
    new = edition.game
    before, after = ({figure.key: figure for figure in headline_figures(game)} for game in (old, new))
    both = after | before
    for figures in (before, after):
        # Where there are whole-match odds, an ending that is not listed cannot happen.
        if "first" in figures:
            figures |= {
                key: replace(both[key], value=Fraction(0))
                for key in _ENDINGS
                if key in both and key not in figures
            }
    order = [*(key for key in _ENDINGS if key in both), *both]
    return {
        key: Shift((after.get(key) or before[key]).label, before.get(key), after.get(key)) for key in order
    }


def comparison(edition: Edition, old: Game, moves: Collection[Shift]) -> Blocks:
    new = edition.game
    say = Voice(new)
    blocks: list[Block] = [Text(say("changes.rules_heading"), "heading")]
    headings = [say("changes.before"), say("changes.after")]
    rows: list[list[Cell | str]] = [
        [
            Cell(change.title, "strong"),
            change.before or say("changes.added"),
            change.after or say("changes.removed"),
        ]
        for change in changes(old, new)
    ]
    blocks.append(
        listing([say("changes.rule"), *headings], rows, (0.55, 1, 1), style="body", give=4)
        if rows
        else Text(say("changes.same_rules"))
    )
    blocks += [Space(5, 5), Text(say("changes.odds_heading"), "heading")]
    if not moves:
        return (*blocks, Text(say("changes.no_odds")))
    if not any(shift.moved for shift in moves):
        blocks += [Text(say("changes.same_odds")), Space(1)]
    unknown = say("changes.unknown")
    figures = [
        [shift.label, *(each.shown if each else unknown for each in (shift.before, shift.after))]
        for shift in moves
    ]
    return (*blocks, listing(["", *headings], figures, (3, 1, 1), 1, "body"))


def whats_new_document(edition: Edition, old: Game) -> Document:
    say = edition.say
    try:
        moves = list(shifts(edition, old).values())
    except InputError:
        moves = []  # the class still needs the new rules of a game too long to solve
    head = edition.masthead(say("changes.kind"), say("changes.subtitle", code=rules_code(old)))
    body = (head, Space(4, 3), *comparison(edition, old, moves))
    pairs = [(s.label, s.before, s.after) for s in moves if s.before and s.after and s.before.is_chance]
    layouts = [body]
    if pairs:
        series = []
        for name, figures in (
            ("before", [pair[1] for pair in pairs]),
            ("after", [pair[2] for pair in pairs]),
        ):
            chances = [figure.value for figure in figures]
            hatched = (name == "after",) * len(chances)
            series.append(
                Bars(
                    tuple(map(float, chances)),
                    tuple(map(narrow_percent, chances)),
                    say(f"changes.{name}"),
                    hatched,
                )
            )
        layouts = [
            (*body, Space(4, 4), Graph(tuple(pair[0] for pair in pairs), tuple(series), 45, sideways=True))
        ]
    return edition.document(say("changes.kind"), [Part(tuple(layouts), edition.footer())])
