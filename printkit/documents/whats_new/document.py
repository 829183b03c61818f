"""What a change of rules changes: the words that differ, and the odds that have moved."""

from fractions import Fraction

from printkit.blocks import (
    Bars,
    Blocks,
    Cell,
    Document,
    Graph,
    Heading,
    Panel,
    Part,
    Space,
    Table,
    TableRow,
    Text,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.documents.whats_new.changed_words import changed_words
from printkit.documents.whats_new.shifts import Shift, shifts
from printkit.odds.solver import TooMuchWork
from printkit.rules.code import rules_code
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.wording.changes import Change, changes
from printkit.wording.voice import Voice

_HEIGHT_FOR_A_PAIR_OF_BARS = 10
_HEIGHT_FOR_A_LEGEND = 14
_LEAST_MOVE_GRAPHED = Fraction(1, 100)  # any less, and the two bars look the same


def whats_new_document(edition: Edition, old: Game) -> Document:
    """How the edition's rules and odds differ from the old game's. The graph goes if that saves a page."""
    say = edition.say
    try:
        odds = list(shifts(edition, old).values())
    except TooMuchWork:
        odds = []  # the class still needs the rules of a game too long to solve
    moved = [shift for shift in odds if _shows_a_move(say, shift)]
    title, rules = say("changes.handout_title"), changes(old, edition.game, edition.language)
    body = (
        edition.masthead(title),
        *_which_sheets(say, rules_code(old), rules_code(edition.game)),
        Space(4, 3),
        Heading(say("changes.rules_heading"), "book-open-variant"),
        *_who_is_who(say, edition.game, rules),
        *_rule_cards(say, rules),
        Space(4, 5),
        Heading(say("changes.odds_heading"), "scale-balance"),
        *_odds(say, odds, moved),
    )
    with_graph = (*body, *_graph(say, moved))
    part = Part((with_graph, body, with_graph), edition.footer(), most_pages=1)
    return edition.document(title, [part])


def _which_sheets(say: Voice, old_code: str, new_code: str) -> Blocks:
    """How to tell a sheet that is out of date."""
    if old_code == new_code:
        return ()
    words = Text(say("changes.codes", old=old_code, new=new_code), lead=say("changes.check_sheets"))
    return (Space(3, 2), Panel((words,), tinted=True, icon="file-refresh-outline"))


def _who_is_who(say: Voice, game: Game, rules: list[Change]) -> Blocks:
    """Explains what the changed rules call each side, if they call it anything."""
    if isinstance(game, ChartGame):
        words = game.flavour.words
        terms = {words.roller: "changes.roller", words.opponent: "changes.opponent"}
        if words.roller == words.opponent:
            return ()  # one word for both tells them apart no better for being explained
    elif isinstance(game, PoolGame):
        terms = {say("changes.attacker_word"): "changes.attacker"}
    else:
        return ()  # its rules speak to the players, or name each side
    wording = " ".join(f"{change.before} {change.after}" for change in rules).casefold()
    if not any(term and term.casefold() in wording for term in terms):
        return ()
    return (Text(" ".join(say(key) for term, key in terms.items() if term)), Space(2))


def _rule_cards(say: Voice, rules: list[Change]) -> Blocks:
    if not rules:
        return (Text(say("changes.same_rules")),)
    return spaced((_rule_card(say, change) for change in rules), 2.5, 2)


def _rule_card(say: Voice, change: Change) -> Table:
    """The old wording is over the new, so that the eye can run down from one to the other."""

    def row(label: str, words: str, highlights: tuple[int, ...] = ()) -> TableRow:
        heading = Cell(say(label), "label", is_heading=True)
        return table_row(heading, Cell(words, "body", highlights=highlights), height=7.5, give=3)

    if not change.before:
        rows = [row("changes.new_rule", change.after, _all_of(change.after))]
    elif not change.after:
        rows = [
            row("changes.before", change.before),
            row("changes.after", say("changes.removed"), _all_of(say("changes.removed"))),
        ]
    else:
        gone, new = changed_words(change.before, change.after)
        rows = [row("changes.before", change.before, gone), row("changes.after", change.after, new)]
    return Table(tuple(rows), (1, 7), "rules", title=change.title)


def _all_of(words: str) -> tuple[int, ...]:
    return tuple(range(len(words.split())))


def _shows_a_move(say: Voice, shift: Shift) -> bool:
    """Whether the figures differ as they are printed."""
    return not (shift.before and shift.after) or shift.before.shown(say) != shift.after.shown(say)


def _odds(say: Voice, odds: list[Shift], moved: list[Shift]) -> Blocks:
    """A table of the figures that moved. The rest are only named."""
    if not odds:
        return (Text(say("changes.no_odds")),)
    if not any(shift.moved for shift in odds):
        return (Text(say("changes.same_odds")),)
    blocks: list[Table | Text] = []
    for heading, is_ending in (("changes.endings", True), ("changes.figures", False)):
        if of_this_sort := [shift for shift in moved if shift.is_ending == is_ending]:
            blocks.append(_moved_table(say, say(heading), of_this_sort))
    barely_moved = [shift.label for shift in odds if shift.moved and shift not in moved]
    unmoved = [shift.label for shift in odds if not shift.moved]
    for lead, labels in (("changes.barely_moved", barely_moved), ("changes.unmoved", unmoved)):
        if labels:
            blocks.append(Text(" · ".join(labels), "table", lead=say(lead)))
    return spaced(blocks, 2.5)


def _moved_table(say: Voice, heading: str, moved: list[Shift]) -> Table:
    figures = (Cell(say(f"changes.{key}"), "label", "centre") for key in ("before", "after"))
    rows = [table_row(Cell(heading, "label"), *figures, Cell(say("changes.direction"), "label"))]
    for shift in moved:
        before, after = shift.shown(say)
        cells = (
            Cell(shift.label, "body", is_heading=True),
            Cell(before, "body", "centre"),
            Cell(after, "body", "centre", highlights=_all_of(after)),
            _direction(say, shift),
        )
        rows.append(table_row(*cells, height=6.5, give=2))
    return Table(tuple(rows), (3, 1, 1, 1.5), "rules", headed=True, die_size=4)


def _direction(say: Voice, shift: Shift) -> Cell:
    if not (shift.before and shift.after):
        return Cell()
    way = "up" if shift.after.value > shift.before.value else "down"
    return Cell(
        say(f"changes.{'chance' if shift.after.is_chance else 'average'}_{way}"), icon=f"arrow-{way}-bold"
    )


def _graph(say: Voice, odds: list[Shift]) -> Blocks:
    """A pair of bars for each chance that has moved enough to be seen."""
    labels, before, after = [], [], []
    for shift in odds:
        if not (shift.before and shift.after and shift.before.is_chance):
            continue
        if abs(shift.after.value - shift.before.value) >= _LEAST_MOVE_GRAPHED:
            labels.append(shift.label)
            before.append(shift.before.value)
            after.append(shift.after.value)
    if not labels:
        return ()
    series = (
        _bars(say, say("changes.before"), before, hatched=False),
        _bars(say, say("changes.after"), after, hatched=True),
    )
    height = _HEIGHT_FOR_A_LEGEND + _HEIGHT_FOR_A_PAIR_OF_BARS * len(labels)
    return (
        Space(4, 4),
        Graph(tuple(labels), series, height, value_title=say("changes.chance"), sideways=True),
    )


def _bars(say: Voice, name: str, chances: list[Fraction], hatched: bool) -> Bars:
    captions = tuple(map(say.language.short_percent, chances))
    return Bars(tuple(map(float, chances)), captions, name, tuple(hatched for _ in chances))
