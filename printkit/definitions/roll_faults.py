"""Faults between dice and the rows that they are looked up in. These read the raw table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from printkit import limits
from printkit.definitions.faults import KeyFault, named
from printkit.definitions.mechanic_faults import sides_named
from printkit.definitions.schema import POINTS_ROLLED
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.stated_dice import greatest_value, has_wrong_count, sound_dice, stated_dice
from printkit.definitions.tables import chart_holders, claims, table_at
from printkit.definitions.typed_claims import REST, is_of_a_contest, parse_claim, typed_piece
from printkit.definitions.typed_dice import named_dice, parse_dice
from printkit.definitions.values import fixed_word, is_on, parse_totals
from printkit.problems import TypedTerm, mention, suggest
from printkit.rules.claims import Claim, Rank, can_show_both, share_rolls
from printkit.rules.dice import Dice, GameDie

_MOST_VALUES_LISTED = 8
_VALUES_BEFORE_OTHERS = 6
_ON_THE_REST = TypedTerm('on = "rest"', plainly='"rest"')
_CONTEST_ROWS = '"first higher", "second higher", "equal" or "rest"'
_NAMES_OF_VALUES = {"highest": "highest number", "lowest": "lowest number"}


def roll_faults(table: TomlTable) -> Iterator[KeyFault]:
    """In the main chart, each follow-up, the block and the tallies."""
    for holder, _ in chart_holders(table):
        yield from _dice_faults(table, holder)
        yield from _chart_faults(table, holder)
    yield from _dice_faults(table, ("block",))
    yield from _impossible_values(table, ("block",), dice_holder=("block",))
    for name in table_at(table, "tallies"):
        yield from _impossible_values(table, ("tallies", name), dice_holder=())


def _dice_faults(table: TomlTable, holder: KeyPath) -> Iterator[KeyFault]:
    at, read = (*holder, "dice"), (*holder, "read")
    names = [die for die in parse_dice(table_at(table, *holder).get("dice")) or () if isinstance(die, str)]
    known = named_dice(dict.fromkeys(table_at(table, "dice_set"), GameDie(())))
    for name in dict.fromkeys(name for name in names if fixed_word(name) not in known):
        remedy = suggest(name, table_at(table, "dice_set")) if known else ""
        remedy = remedy or mention(
            "Give its faces{}.", TypedTerm(f", as in dice_set.{name} = [1, 2, 2, 3, 3, 4]")
        )
        yield KeyFault(at, f'There is no die called "{name}".', remedy, related=(("dice_set",),))
    dice = stated_dice(table, holder)
    if dice and has_wrong_count(dice):
        what = f"A {dice.read} needs exactly two dice, not {dice.count}."
        yield KeyFault(read, what, "Use two dice, or read them another way.", related=(at,))
    elif dice and greatest_value(dice) > limits.VALUE:
        what = f"These dice can make a {dice.read} of more than {limits.VALUE}."
        yield KeyFault(at, what, "Use fewer dice, or smaller numbers.", related=(read,))


def _chart_faults(table: TomlTable, holder: KeyPath) -> Iterator[KeyFault]:
    """Each roll of the dice needs exactly one row."""
    at = (*holder, "chart")
    chart, dice = table_at(table, *at), sound_dice(table, holder)
    if len(chart) > limits.ROWS:
        return  # the schema reports that
    yield from _shared_pieces(chart, at, dice)
    yield from _reroll_faults(table, at, is_follow_up=bool(holder))
    if dice is None:
        return
    typed = {row: parse_claim(table_at(chart, row).get("on")) for row in chart}
    sound = {row: claim for row, claim in typed.items() if claim}
    misfits = [fault for row, claim in sound.items() for fault in _misfits(table, (*at, row), claim, dice)]
    yield from misfits
    for row, claim in sound.items():
        # Pupils are left to find out that a side can never score.
        if not table_at(chart, row).get("for") and not any(
            fault.path[:-1] == (*at, row) for fault in misfits
        ):
            yield from _impossible_claim((*at, row), claim, dice, holder)
    yield from _shared_faces(sound, at, dice)
    # A faulty `on` may fill any gap once it is mended.
    if chart and len(sound) == len(chart) and not misfits:
        yield from _uncovered_rolls(sound, holder, dice)


def _shared_pieces(chart: TomlTable, at: KeyPath, dice: Dice | None) -> Iterator[KeyFault]:
    rows_by_piece: dict[Claim, list[str]] = defaultdict(list)
    for piece, row in claims(chart):
        rows_by_piece[piece].append(row)
    values_by_pair: dict[tuple[str, str], list[int]] = defaultdict(list)
    for piece, rows in rows_by_piece.items():
        if len(rows) == 1:
            continue
        (one, other), typed = rows[:2], typed_piece(piece)
        if piece == REST:
            what = mention("Both {} and {} have {}.", named(at, one), named(at, other), _ON_THE_REST)
            yield KeyFault((*at, other, "on"), what, "Only one row can. Give the other its own rolls.")
        elif isinstance(typed, str):
            what = mention('Both {} and {} are on "{}".', named(at, one), named(at, other), typed)
            yield KeyFault((*at, other, "on"), what, "Keep it in one row only.")
        elif dice is None or dice.are_plain or typed in dice.ways:
            values_by_pair[one, other].append(typed)
    for (one, other), values in values_by_pair.items():
        what = mention(
            "Both {} and {} cover {}.", named(at, one), named(at, other), _a_value_of(values, dice)
        )
        yield KeyFault((*at, other, "on"), what, f"Keep each {_name_of_a_value(dice)} in one row only.")


def _shared_faces(rows: dict[str, Claim], at: KeyPath, dice: Dice) -> Iterator[KeyFault]:
    """Rows on "any 1" and "any 6" would both claim a roll of 1 and 6."""
    shown = {face for die in dice.each for face in die.faces}
    faces = {row: shown.intersection(claim.numbers) for row, claim in rows.items() if claim.rank is Rank.ANY}
    for one, other in combinations(faces, 2):
        pairs = (pair for pair in product(sorted(faces[one]), sorted(faces[other])) if pair[0] != pair[1])
        if pair := next((pair for pair in pairs if can_show_both(dice, *pair)), None):
            what = mention(
                "Both {} and {} cover a roll that shows {} and {}.", named(at, one), named(at, other), *pair
            )
            remedy = f'Make them one row, on "any {pair[0]}, any {pair[1]}", or put one on something else.'
            yield KeyFault((*at, other, "on"), what, remedy, related=((*at, one, "on"),))


def _reroll_faults(table: TomlTable, at: KeyPath, is_follow_up: bool) -> Iterator[KeyFault]:
    chart = table_at(table, *at)
    for row in chart:
        keys, path = table_at(chart, row), (*at, row, "reroll")
        if not is_on(keys.get("reroll")):
            continue
        others = ("points", "opponent_points", "again", "wins", "out", "then", "for", "loses")
        if not is_follow_up:
            what = mention("{} is only for a row of a follow-up roll.", TypedTerm.of(*path))
            yield KeyFault(path, what, _in_place_of_a_reroll(table, (*at, row)))
        elif other := next((key for key in others if keys.get(key)), None):
            what = mention(
                "{} is rolled again, so its {} could never count.",
                named(at, row),
                TypedTerm(other, (*at, row, other)),
            )
            yield KeyFault(path, what, "Remove one of the two.", related=((*at, row, other),))


def _in_place_of_a_reroll(table: TomlTable, row: KeyPath) -> str:
    if table_at(table, "match").get("pot"):
        return "Give the row some points, or take its numbers off the dice."
    if sides_named(table):
        return "Remove it: a row that scores nothing comes to the same."
    again = TypedTerm("again = true", (*row, "again"), True)
    return mention("Use {}, or leave it as a row that scores nothing.", again)


def _misfits(table: TomlTable, row: KeyPath, claim: Claim, dice: Dice) -> Iterator[KeyFault]:
    """What a row says that makes no sense for these dice, read in this way."""
    holder, name = row[:-2], named(row[:-1], row[-1])
    related = ((*holder, "read"), (*holder, "dice"))
    if dice.read == "contest":
        if claim != REST and not is_of_a_contest(claim):
            what = mention("{} is in a contest, which only says which die is higher.", name)
            yield KeyFault((*row, "on"), what, f"Put it on {_CONTEST_ROWS}.", related)
        if fixed_word(table_at(table, *row).get("points")) == POINTS_ROLLED:
            what = mention("{} cannot score the roll, as a contest gives no number.", name)
            yield KeyFault((*row, "points"), what, "Give it a number of points.", related)
    elif is_of_a_contest(claim):
        contest = TypedTerm('read = "contest"', (*holder, "read"), "contest")
        remedy = mention('Set {}. For two dice that match, use "doubles".', contest)
        yield KeyFault(
            (*row, "on"), mention("{} compares two dice, but this is no contest.", name), remedy, related
        )
    elif claim.rank is Rank.DOUBLES and dice.count == 1:
        what = mention('{} is on "doubles", but there is only one die.', name)
        yield KeyFault((*row, "on"), what, "Use more dice, or put it on some numbers.", related)


def _impossible_claim(row: KeyPath, claim: Claim, dice: Dice, holder: KeyPath) -> Iterator[KeyFault]:
    if claim.rank is Rank.VALUES and not is_of_a_contest(claim):
        yield from _values_out_of_reach(row, claim.numbers, dice, holder)
    elif claim.rank in (Rank.ALL, Rank.ANY) and not any(share_rolls(dice, [claim]).by_claim):
        typed = typed_piece(Claim(claim.rank, claim.numbers[:1]))
        what = mention('{} needs "{}", which these dice cannot show.', TypedTerm.of(*row), typed)
        yield KeyFault(
            (*row, "on"), what, "Use a number that is on the dice, or change the dice.", ((*holder, "dice"),)
        )


def _impossible_values(table: TomlTable, path: KeyPath, dice_holder: KeyPath) -> Iterator[KeyFault]:
    """Of the block or the tally at a path."""
    dice, values = sound_dice(table, dice_holder), parse_totals(table_at(table, *path).get("on"))
    if dice and values and dice.read == "contest":
        what = mention("{} needs a number, and a contest gives none.", TypedTerm.of(*path))
        yield KeyFault(
            (*path, "on"), what, "Remove it, or read the dice another way.", ((*dice_holder, "read"),)
        )
    elif dice and values:
        yield from _values_out_of_reach(path, values, dice, dice_holder)


def _values_out_of_reach(
    path: KeyPath, values: Iterable[int], dice: Dice, holder: KeyPath
) -> Iterator[KeyFault]:
    """With plain dice, a total that cannot come up is a slip. Others leave gaps, which a range may span."""
    typed = set(values)
    impossible = typed - set(dice.values)
    if impossible and (dice.are_plain or impossible == typed):
        these_dice = TypedTerm(str(dice), plainly="these dice") if dice.are_ordinary else "these dice"
        what = mention(
            "{} needs {}, which {} cannot make.",
            TypedTerm.of(*path),
            _a_value_of(impossible, dice),
            these_dice,
        )
        remedy = f"Use {_possible_values(dice, near=min(impossible))}, or change the dice."
        if "chart" in path and len(typed) == 1 and any(min(typed) in die.faces for die in dice.each):
            remedy += f' For that number on any one die, use "any {min(typed)}".'
        yield KeyFault((*path, "on"), what, remedy, related=((*holder, "dice"), (*holder, "read")))


def _uncovered_rolls(rows: dict[str, Claim], holder: KeyPath, dice: Dice) -> Iterator[KeyFault]:
    at = (*holder, "chart")
    if REST in rows.values() or not (gaps := share_rolls(dice, list(rows.values())).unclaimed):
        return
    no_row = mention("No row of {}", TypedTerm(holder[-1], holder)) if holder else "No row"
    is_partly_covered = any(ways < dice.ways[value] for value, ways in gaps.items())
    uncovered = (
        f"every way to roll {_a_value_of(gaps, dice)}" if is_partly_covered else _a_value_of(gaps, dice)
    )
    yield KeyFault(
        at,
        mention("{} covers {}.", no_row, uncovered),
        mention("Add {} to a row, or give one row {}.", "it" if len(gaps) == 1 else "them", _ON_THE_REST),
        related=((*holder, "dice"), (*holder, "read"), *((*at, row, "on") for row in rows)),
    )


def _name_of_a_value(dice: Dice | None) -> str:
    return _NAMES_OF_VALUES.get(dice.read, dice.read) if dice else "total"


def _possible_values(dice: Dice, near: int) -> str:
    low, high, name = dice.values[0], dice.values[-1], _name_of_a_value(dice)
    if len(dice.values) > high - low:
        return f"{name}s from {low} to {high}"
    one, other = sorted(sorted(dice.values, key=lambda value: abs(value - near))[:2])
    return f"a {name} that they can make, such as {one} or {other}"


def _a_value_of(values: Iterable[int], dice: Dice | None) -> str:
    """Such as "a total of 2 or 3"."""
    if dice and dice.read == "contest":
        return " or ".join(f'"{typed_piece(Claim(Rank.VALUES, (value,)))}"' for value in sorted(values))
    listed = [str(value) for value in sorted(values)]
    if len(listed) > _MOST_VALUES_LISTED:
        listed = [*listed[:_VALUES_BEFORE_OTHERS], f"{len(listed) - _VALUES_BEFORE_OTHERS} others"]
    *earlier, last = listed
    return f"a {_name_of_a_value(dice)} of " + (f"{', '.join(earlier)} or {last}" if earlier else last)
