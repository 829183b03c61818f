"""The kinds of question that plain games have too, worked for any dice by listing every roll.

An oracle gives the answer to each part: its very words, a number, a pattern to find in it, or None for a part
that has no one answer.
"""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, product
from math import prod

from tests.support.plain_rolls import READS, rolls_of
from tests.worksheets.oracles.asking import hits
from tests.worksheets.seen import DIE_FACES, Roll
from tests.worksheets.wider.rolls import Rolls
from tests.worksheets.writing import NUMBER_WORDS, joined, rounded, to_places

ORACLES = {}
_TIMES = {"once": 1, "twice": 2, "three times": 3, "four times": 4}


def oracle(function):
    ORACLES[function.__name__] = function
    return function


@dataclass(frozen=True)
class Asked:
    words: str  # all that the question says
    table: list[list[str | Roll]]  # its figure
    rolls: Rolls
    old: Rolls | None = None  # before any variation

    def find(self, sentence):
        """What stands in the slots of some of its words: <n> a number, <event> an event, <text> anything."""
        slots = {
            "n": (r"\d+", int),
            "event": (
                f"(?i:{self.rolls.any_event})",
                lambda name: self.rolls.events[name[0].lower() + name[1:]],
            ),
            "text": (".+?", str),
        }
        parts = re.split(r"<(\w+)>", sentence)
        pattern = "".join(
            f"({slots[part][0]})" if at % 2 else re.escape(part) for at, part in enumerate(parts)
        )
        found = re.search(pattern, re.sub(f"[{DIE_FACES}]", _as_a_number, self.words))
        assert found, f"It should say: {sentence}"
        return [slots[name][1](text) for name, text in zip(parts[1::2], found.groups(), strict=True)]

    def chance(self, sentence):
        """That of the event which is the first slot, and then whatever is in the others."""
        event, *others = self.find(sentence)
        return self.rolls.chance(event), *others

    def pictured(self, row):
        return [self.rolls.by_faces[cell.faces] for cell in row if isinstance(cell, Roll)]


def _as_a_number(die):
    return f"a {DIE_FACES.index(die[0]) + 1}"


def starting(words):
    return re.compile("^" + re.escape(words))


def judged(is_right, reason=""):
    return re.compile(rf"^(Tam|Ida) is {'right' if is_right else 'wrong'}: {reason}")


# Level 1


def _sums(asked):
    """The faces of each sum in a row of pictures, with whatever follows its equals sign."""
    faces = []
    for cell in (cell for row in asked.table for cell in row):
        faces += cell.faces if isinstance(cell, Roll) else ()
        words = cell.note if isinstance(cell, Roll) else cell
        if words.startswith(("=", "→")):
            yield faces, words[1:].strip()
            faces = []


def _read_asked_for(words):
    reads = {
        "total": "total",
        "product": "product",
        "difference": "difference",
        "high": "highest",
        "low": "lowest",
    }
    return READS[reads[re.search("total|product|difference|high|low", words)[0]]]


@oracle
def read_dice(asked):
    read = _read_asked_for(asked.words)
    assert read is READS[asked.rolls.read.replace("contest", "highest")]
    return [joined(read(faces) for faces, _ in _sums(asked))]


@oracle
def missing_die(asked):
    signs = {"total": int.__add__, "product": int.__mul__, "difference": int.__sub__}
    hidden = []
    for (seen, _), made in _sums(asked):
        (face,) = (face for face in range(21) if signs[asked.rolls.read](seen, face) == int(made))
        hidden.append(face)
    return [joined(hidden)]


@oracle
def look_up(asked):
    names = [asked.rolls.row_name(each.key) for each in asked.pictured(asked.table[0])]
    return [re.compile("^" + ", ".join(rf"(\w+ for )?{name}" for name in names) + "$")]


@oracle
def score_run(asked):
    table, rolls = asked.table, asked.rolls
    has_rollers = table[0][0] == "Who rolls"
    _, *pictures = table[has_rollers]
    scores, history = dict.fromkeys((row[0].removesuffix(" has") for row in table[has_rollers + 1 :]), 0), []
    for place, picture in enumerate(pictures, 1):
        rows = []
        if isinstance(picture, Roll):  # or else it was blocked
            landing = rolls.by_faces[picture.faces]
            rows.append(rolls.chart[landing.key] | {"points": rolls.points(landing)})
            for name in re.findall(r"then (\w+)", picture.note):
                rows.append(rolls.table["follow_ups"][rows[-1]["then"]]["chart"][name.lower()])
        for row in rows:
            roller = table[0][place] if has_rollers else row.get("for")
            for name in scores:
                scores[name] += row.get("points" if name == roller else "opponent_points", 0)
        history.append(joined(scores.values(), "–"))
    return [re.compile(f" have {joined(history[:-1])}, then {history[-1]}\\.$")]


@oracle
def who_leads(asked):
    ida, tam = map(int, re.findall(r"has (\d+)", asked.words))
    return ["Ida" if ida > tam else "Tam", abs(ida - tam)]


@oracle
def tally_rolls(asked):
    *pictures, headings, _, _ = asked.table
    if pictures:
        keys = [each.key for row in pictures for each in asked.pictured(row)]
    else:
        key_of = {each.value: each.key for each in asked.rolls.all}
        keys = [key_of[int(value)] for value in re.findall(r"\d+", asked.words)]
    counts = Counter(map(asked.rolls.row_name, keys))
    names = [
        max(
            (
                asked.rolls.row_name(key)
                for key in asked.rolls.chart
                if each.endswith(asked.rolls.row_name(key))
            ),
            key=len,
        )
        for each in headings[1:]
    ]
    assert sum(counts[name] for name in names) == len(keys)
    return [joined((f"{name}: {counts[name]}" for name in names), "; ")]


@oracle
def bar_chart(asked):
    is_across = asked.table[0][0] != "Period"
    (_, *names), (_, *heights) = asked.table if is_across else zip(*asked.table, strict=True)
    tallest = names[heights.index(max(heights, key=int))]
    return [f"Bars of {joined(heights)}", tallest if is_across else f"Period {tallest}"]


@oracle
def more_likely(asked):
    first, second = asked.find("A shows every way to roll <event>. B shows every way to roll <event>.")
    pictured = [each.faces for row in asked.table for each in asked.pictured(row)]
    assert sorted(pictured) == sorted(each.faces for each in [*first, *second])
    return ["A" if len(first) > len(second) else "B", abs(len(first) - len(second))]


@oracle
def certain_or_impossible(asked):
    is_one_die = asked.rolls.read == "contest" or not re.search(r"dice| and ", asked.words.partition(".")[0])
    values = {each.faces[0] if is_one_die else each.value for each in asked.rolls.all}
    verdicts = []
    for statement, *_ in asked.table[1:]:
        relation, number = re.fullmatch(r"You get (more than |less than |)(\d+)\.", statement).groups()
        test = {"": int.__eq__, "more than ": int.__gt__, "less than ": int.__lt__}[relation]
        results = {test(value, int(number)) for value in values}
        verdicts.append(
            "might happen" if len(results) > 1 else "certain" if True in results else "impossible"
        )
    return [joined(verdicts)]


# Level 2


@oracle
def count_ways(asked):
    return [len(*asked.find("land to give <event>?"))]


@oracle
def chance_fraction(asked):
    (event,) = asked.find("she gets <event>?")
    return [starting(f"{len(event)}/{asked.rolls.outcomes}")]


@oracle
def outcome_grid(asked):
    (_, *tops), *rows = asked.table
    assert [[row[0].faces[0] for row in rows], [top.faces[0] for top in tops]] == asked.rolls.dice
    values = [[asked.rolls.by_faces[row[0].faces + top.faces].value for top in tops] for row in rows]
    for row, of_row in zip(rows, values, strict=True):
        assert all(cell in ("", str(value)) for cell, value in zip(row[1:], of_row, strict=True))
    is_in_runs = asked.rolls.read == "total" and asked.rolls.table["dice"][0] == "2"
    listed = f"^The top row is {joined(values[0])}, and the bottom row is {joined(values[-1])}\\.$"
    return [
        re.compile(
            f"{listed}|^The rows run {values[0][0]}–{values[0][-1]},"
            if is_in_runs
            else f"{listed}|^The rows run"
        )
    ]


@oracle
def experiment_commonest(asked):
    by_result = "which result" in asked.words
    ways = Counter(
        asked.rolls.row_name(each.key) if by_result else str(each.value) for each in asked.rolls.all
    )
    assert ways.keys() <= {cell for row in asked.table for cell in row}
    likeliest = [name for name in ways if ways[name] == max(ways.values())]
    if len(likeliest) == len(ways):
        return [None, None, re.compile("is likelier than another")]
    either = f"({'|'.join(likeliest)})"
    return [
        None,
        None,
        re.compile(
            rf"^Results vary\. {either}((, | and ){either}){{{len(likeliest) - 1}}} (is|are) likeliest"
        ),
    ]


@oracle
def list_ways(asked):
    if "add up to" in asked.words:
        (total,) = asked.find("add up to <n>.")
        return [sum(each.value == total for each in asked.rolls.all)]
    return [len(*asked.find("can give <event>. The same"))]


@oracle
def one_die_chance(asked):
    name, number = asked.find("Tam rolls just <text>. What is the chance that it shows more than <n>?")
    place = next((at for at, names in enumerate(asked.rolls.die_names) if name in names), 0)
    chance = asked.rolls.chance(asked.rolls.where(lambda each: each.faces[place] > number))
    return [re.compile(f"(^| = ){chance}$")]


@oracle
def order_on_scale(asked):
    ways = dict(
        zip("ABC", map(len, asked.find("A is <event>, B is <event> and C is <event>. ")), strict=True)
    )
    order = sorted(ways, key=ways.get)
    chances = joined(f"{letter} ({ways[letter]}/{asked.rolls.outcomes})" for letter in order)
    return [chances, joined(order)] if "The line has" in asked.words else [chances]


@oracle
def claim_equal_totals(asked):
    claim = "<event> is just as likely as <event>"
    one, other = map(len, asked.find(f"So {claim}." if "luck" in asked.words else f"“{claim},"))
    return [judged(one == other, f"{one} ways? against {other}$")]


@oracle
def claim_equal_results(asked):
    (event,) = asked.find("the chance of <event> is ")
    results = NUMBER_WORDS.index(found) if (found := asked.find(" has <text> ")[0]).isalpha() else int(found)
    can_come_up = len({each.key for each in asked.rolls.all})
    assert results == can_come_up or "The chart has" in asked.words
    chance, share = asked.rolls.chance(event), Fraction(1, results)
    claim = re.search(rf" is (more than |less than |)1/{results}\b", asked.words)[1]
    is_right = {"more than ": chance > share, "less than ": chance < share, "": chance == share}[claim]
    return [judged(is_right, f"it is {len(event)}/{asked.rolls.outcomes}$")]


@oracle
def doubles(asked):
    (event,) = asked.find(
        "that gives each of them <event>. " if len(asked.rolls.dice) == 1 else "that gives <event>. "
    )
    sides = len(asked.rolls.dice[0])
    faces = sorted(each.faces[0] for each in event if len(set(each.faces)) == 1)
    listed = joined(f"{face} and {face}" for face in faces)
    return [listed, Fraction(len(faces), sides**2), Fraction(sides - len(faces), sides**2)]


def _first_wrong_line(asked, right_lines):
    """Each of those is what a line must end in, if it is right."""
    lines = (line.replace("⁄", "/") for _, line in asked.table)
    return next(
        at for at, (line, right) in enumerate(zip(lines, right_lines, strict=False), 1) if right not in line
    )


@oracle
def spot_the_miscount(asked):
    (event,), outcomes = asked.find("the chance of <event>, but"), asked.rolls.outcomes
    lines = [f" in {len(event)} way", f" in {outcomes} way", f" {len(event)}/{outcomes}."]
    return [_first_wrong_line(asked, lines), asked.rolls.chance(event)]


# Level 3


@oracle
def three_forms(asked):
    (chance,) = asked.chance("she gets <event>. Give")
    return [chance, to_places(chance, 3), f"{to_places(100 * chance, 1)}%"]


@oracle
def not_event(asked):
    return [asked.rolls.chance(asked.rolls.all - asked.find("anything except <event>.")[0])]


@oracle
def either_event(asked):
    sentence = (
        "A is <event>. B is <event>. Find" if "A or B" in asked.words else "gets either <event> or <event>."
    )
    one, other = asked.find(sentence)
    assert one.isdisjoint(other)
    return [asked.rolls.chance(one | other)]


@oracle
def claim_three_totals(asked):
    numbers = asked.find("<n>, <n> or <n> is as likely as rolling <n>, <n> or <n>,")
    one, other = (sum(each.value in run for each in asked.rolls.all) for run in (numbers[:3], numbers[3:]))
    return [judged(one == other, f"{one}/{asked.rolls.outcomes} against {other}/")]


@oracle
def expected_count(asked):
    return [asked.chance("expect to get <event>?")[0] * asked.find(" <n> times. How")[0]]


@oracle
def rolls_needed(asked):
    chance, wanted = asked.chance("until <event> has come up <n> times")
    return [wanted / chance]


@oracle
def expected_difference(asked):
    ida, tam, rolls = asked.find("gives <event>. Tam counts it if it gives <event>. After <n> rolls")
    return [rolls * (asked.rolls.chance(ida) - asked.rolls.chance(tam))]


@oracle
def two_roll_tree(asked):
    chance, how = asked.chance("that he gets <event> <text> once.")
    if "Take the" in asked.words:
        given = Fraction(*asked.find("on one roll as <n>/<n>."))
        assert abs(given - chance) < Fraction(1, 30)
        chance = given
    _, once, twice = hits(chance, 2)
    return [None, once if how == "exactly" else once + twice]


@oracle
def two_stages(asked):
    table = asked.rolls.table
    if "stops it on" in asked.words:
        block = {"dice": table["block"]["dice"], "chart": {"on": table["block"], "off": {"on": "rest"}}}
        keys = [key for _, _, key in rolls_of(table, block)]
        return [asked.chance("first roll is <event>.")[0] * Fraction(keys.count("off"), len(keys))]
    chance, _, name = asked.chance("she gets <event>, and that the <text> “<text>”.")
    (follow_up,) = table["follow_ups"].values()
    keys = [key for _, _, key in rolls_of(table, follow_up) if not follow_up["chart"][key].get("reroll")]
    return [chance * Fraction(keys.count(name.lower()), len(keys))]


@oracle
def claim_due(asked):
    return [judged("Nothing has changed" in asked.words), *asked.chance("the probability of <event> now.")]


@oracle
def relative_frequency(asked):
    rolls, seen, event = asked.find(" <n> times, and <n> of his rolls gave <event>. Find")
    return [to_places(Fraction(seen, rolls), 2), to_places(asked.rolls.chance(event), 2), None]


@oracle
def venn_diagram(asked):
    a, b = asked.find("A is <event>. B is <event>. ")
    if "B has" in asked.words:
        assert asked.find("B has <n> <text>, and A shares <n>")[::2] == [len(b), len(a & b)]
    regions = (
        f"A only {len(a - b)}, both {len(a & b)}, B only {len(b - a)}, neither {len(asked.rolls.all - a - b)}"
    )
    return [regions, asked.rolls.chance(a | b)]


@oracle
def two_way_table(asked):
    a, b = asked.find("Is it <event>? Is it <event>? ")
    everything = asked.rolls.all
    counts = (
        [len(down & across) for across in (b, everything - b, everything)]
        for down in (a, everything - a, everything)
    )
    wanted = b - a if "both “Anything else”" in asked.words else a - b
    return [joined(map(joined, counts), "; "), asked.rolls.chance(wanted)]


@oracle
def exactly_one(asked):
    rolls = asked.rolls
    if len(rolls.dice) == 1:
        neither, one, both = hits(*asked.chance("look for <event>. What"), 2)
        return [one, one + both, neither]
    event, _, face = asked.find("looks for <event>, and counts how many dice show <text> <n>.")
    one, some = (
        rolls.where(lambda each: each.faces.count(face) == 1),
        rolls.where(lambda each: face in each.faces),
    )
    return list(map(rolls.chance, (one, some, one & event)))


@oracle
def frequency_tree(asked):
    if "twice, and notes" not in asked.words:
        return [None, None]  # a block or a follow-up is on plain dice, as in the tests of plain games
    chance, trials = asked.chance("each roll is <event>. She does this <n> times")
    ends = [trials * prod(each) for each in product((chance, 1 - chance), repeat=2)]
    return [f"{trials * chance} and {trials * (1 - chance)}, then {joined(ends)}", hits(chance, 2)[1]]


@oracle
def spot_the_mistake(asked):
    (event,), outcomes = asked.find("other than <event>. He"), asked.rolls.outcomes
    others = outcomes - len(event)
    rolls = asked.find("how many of <n> rolls")[0] if "how many of" in asked.words else 1
    answer = Fraction(rolls * others, outcomes)
    lines = [f" in {len(event)} way", f"= {others} way", f" {others}/{outcomes}.", f"= {answer} roll"]
    return [_first_wrong_line(asked, lines), answer]


# Level 4


@oracle
def at_least_once(asked):
    (chance,), (rolls,) = asked.chance("she gets <event> at least once"), asked.find(" <n> times. Find")
    return [to_places(sum(hits(chance, rolls)[1:]), 3)]


@oracle
def binomial(asked):
    (chance, times), (rolls,) = (
        asked.chance("he gets <event> exactly <text>, to"),
        asked.find(" <n> times. Find"),
    )
    return [to_places(hits(chance, rolls)[_TIMES[times]], 3)]


@oracle
def claim_adding_rolls(asked):
    chance, top, bottom, _, rolls = asked.chance(
        "gives <event> with probability <n>/<n>, <text> once in <n> rolls"
    )
    assert chance == Fraction(top, bottom)
    return [None, to_places(sum(hits(chance, rolls)[1:]), 3)]


@oracle
def conditional(asked):
    known, wanted = asked.find("Given that he gets <event>, find the probability that it is <event>. Give")
    return [Fraction(len(known & wanted), len(known))]


@oracle
def given_from_table(asked):
    a, b = asked.find("A is <event>. B is <event>. The table")
    (both, a_only), (b_only, _) = counts = [list(map(int, row[1:])) for row in asked.table[1:]]
    if "counts the ways" in asked.words:
        assert counts == [[len(a & b), len(a - b)], [len(b - a), len(asked.rolls.all - a - b)]]
    return [Fraction(both, both + b_only), Fraction(both, both + a_only), None]


@oracle
def independence(asked):
    rolls = asked.rolls
    name, shown, b = asked.find(
        "A is the event that <text> shows <text>. B is the event that she gets <event>. Are"
    )
    assert name in rolls.die_names[0] or (name, len(rolls.dice)) == ("the die", 1)
    if shown == "an even number":
        a = rolls.where(lambda each: each.faces[0] % 2 == 0)
    else:
        a = rolls.where(lambda each: each.faces[0] == int(shown.split()[1]))
    both, multiplied = rolls.chance(a & b), rolls.chance(a) * rolls.chance(b)
    return [
        f"Independent: {both} = {both}" if both == multiplied else f"Not independent: {both} ≠ {multiplied}"
    ]


@oracle
def first_to_roll(asked):
    (chance,) = asked.chance("first to get <event> wins")
    return [1 / (2 - chance)]  # from p = chance + (1 - chance)(1 - p)


@oracle
def race_of_three(asked):
    miss = 1 - asked.chance("first to get <event> wins")[0]
    return [to_places(miss**2 / (1 + miss + miss**2), 3)]


@oracle
def waiting_time(asked):
    chance, _, rolls = asked.chance("until she gets <event>. Find <text> exactly <n> rolls")
    return [to_places(hits(chance, rolls - 1)[0] * chance, 3), to_places(sum(hits(chance, rolls)[1:]), 3)]


@oracle
def spot_the_flaw(asked):
    chance, times, _, places = asked.chance("getting <event> exactly <text> in three <text> to <n> decimal")
    written = Fraction(*map(int, re.search(r"(\d+)[/⁄](\d+)", asked.table[0][1]).groups()))
    line = (
        1 if written != chance else _first_wrong_line(asked, ["", " 3 orders", "no line is right to its end"])
    )
    return [line, rounded(hits(chance, 3)[_TIMES[times]], places)]


def _mean_points(rolls, key="points", side=None):
    def of_rows(rows):
        lost = any(row.get("loses") for row in rows)
        return 0 if lost else sum(row.get(key, 0) for row in rows if row.get("for") == side)

    return rolls.mean(of_rows)


@oracle
def expected_points(asked):
    rolls, times = asked.rolls, int(re.search(r"(\d+) (rolls|times)", asked.words)[1])
    if "from one roll, and from" in asked.words:
        return [_mean_points(rolls), times * _mean_points(rolls)]
    if "for the roller" in asked.words:
        names, means = (
            ("roller", "other player"),
            [_mean_points(rolls, key) for key in ("points", "opponent_points")],
        )
    else:
        names = asked.find("from one roll for <text>, and for <text>. Over")
        means = [_mean_points(rolls, side=name) for name in names]
    gap = times * (means[0] - means[1])
    return [*means, f"{names[gap < 0]} by {abs(gap)}" if gap else "neither gains"]


@oracle
def variation_effect(asked):
    value, new, old = asked.find(" of <n> counts as “<text>” instead of “<text>”.")
    new, old = (asked.rolls.chart[name.lower()] for name in (new, old))
    rise = sum(
        sign * (row.get("points", 0) - row.get("opponent_points", 0)) for sign, row in ((1, new), (-1, old))
    )
    change = rise * asked.rolls.chance(asked.rolls.where(lambda each: each.value == value))
    return [f"{'Up' if change > 0 else 'Down'} by {abs(change)}"]


@oracle
def make_it_fair(asked):
    rolls, (name,) = asked.rolls, asked.find("What should “<text>” be worth")
    own, given = _mean_points(rolls), _mean_points(rolls, "opponent_points")
    if "simply given" in asked.words:
        (given,) = asked.find("simply given <n>")
    row, chance = rolls.chart[name.lower()], rolls.chance(rolls.in_row(name))
    if row.get("points"):
        return [row["points"] + (given - own) / chance]
    return [row["opponent_points"] + (own - given) / chance]


# A change of rules


def _before_and_now(asked):
    """The ways of the row that the question names, and all the ways, in each game."""
    name = re.search(r"(?:You got|gave) “(.+?)”", asked.words)[1]
    return [(len(rolls.in_row(name)), rolls.outcomes) for rolls in (asked.old, asked.rolls)]


@oracle
def changed_ways(asked):
    (before, outcomes), (now, same_outcomes) = _before_and_now(asked)
    assert outcomes == same_outcomes
    change = Fraction(asked.find("In <n> ")[0] * abs(now - before), outcomes)
    return [before, now, change] if before else [now, outcomes - now, change]


@oracle
def changed_chance(asked):
    before, now = (Fraction(*each) for each in _before_and_now(asked))
    change = int(re.search(r"[Ii]n (\d+) rolls", asked.words)[1]) * abs(now - before)
    assert not before or ("more times" in asked.words) == (now > before)
    return [before, now, change] if before else [now, 1 - now, change]


@oracle
def changed_at_least_once(asked):
    before, now = (Fraction(*each) for each in _before_and_now(asked))
    rolls, _, percent = asked.find("once in <n> such <text> at least <n>%")
    enough = next(times for times in count(1) if 100 * (1 - (1 - now) ** times) >= percent)
    return [*(to_places(sum(hits(each, rolls)[1:]), 3) for each in (before, now) if each), enough]
