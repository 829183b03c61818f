"""A second route to every kind's answer: listing dice and replaying rolls, with none of printkit's odds.

Each oracle gets the game and a question's givens, and returns the pieces that its answer must show, in order.
"""

from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import product

from printkit.keyed import Roller
from printkit.rules.play import play

SIX = range(1, 7)


def rolls(dice):
    return list(product(range(1, dice.faces + 1), repeat=dice.count))


def ways(game, totals):
    return sum(sum(roll) in totals for roll in rolls(game.dice))


def chance(game, totals):
    return Fraction(ways(game, totals), len(rolls(game.dice)))


def out_of(game, totals):
    return f"{ways(game, totals)}/{len(rolls(game.dice))}"


def places(number, count):
    near = (Decimal(number.numerator) / Decimal(number.denominator)).quantize(
        Decimal(10) ** -count, ROUND_HALF_UP
    )
    return f"{near:f}"


def row_for(chart, total):
    (row,) = (row for row in chart.rows if total in row.on)
    return row


def repeated(hit, count):
    """The chance of each number of hits, built up one trial at a time."""
    spread = Counter({0: Fraction(1)})
    for _ in range(count):
        spread = Counter({n: spread[n] * (1 - hit) + spread[n - 1] * hit for n in range(count + 1)})
    return spread


def averages(chart, row_of=None):
    own = given = Fraction(0)
    for roll in rolls(chart.dice):
        row = (row_of or (lambda total: row_for(chart, total)))(sum(roll))
        more = averages(row.then) if row.then else (0, 0)
        own, given = own + row.effect.points + more[0], given + row.effect.opponent_points + more[1]
    return own / len(rolls(chart.dice)), given / len(rolls(chart.dice))


def summed(first_term, ratio):
    return sum(float(first_term) * float(ratio) ** n for n in range(3000))


def near(number):
    return Fraction(number).limit_denominator(10**6)


def tires(game, size):
    return sum(red <= size if game.fatigue_on_equal else red < size for red in SIX)


def read_dice(game, v):
    return [sum(roll) for roll in v.shown]


def look_up(game, v):
    return [row_for(game.chart, sum(roll)).name for roll in v.shown]


def missing_die(game, v):
    return [
        next(face for face in range(1, v.sides + 1) if seen + face == seen + hidden)
        for seen, hidden in v.shown
    ]


def score_run(game, v):
    scores, shown = [0, 0], []
    for roll in v.run:
        for row in [row_for(game.chart, sum(roll.faces)), *roll.rows[1:]] if roll.faces else []:
            scores[roll.before.roller] += row.effect.points
            scores[1 - roll.before.roller] += row.effect.opponent_points
        shown.append(f"{scores[0]}–{scores[1]}")
    return shown


def who_leads(game, v):
    return ["Ida" if v.ida > v.tam else "Tam", len(range(min(v.ida, v.tam), max(v.ida, v.tam)))]


def tally_rolls(game, v):
    names = Counter(
        row_for(game.chart, total).name if hasattr(game, "chart") else str(total) for total in v.totals
    )
    plural = "" if hasattr(game, "chart") else "s"
    return [f"{name}{plural}: {names[name]}" for name, _ in v.groups]


def bar_chart(game, v):
    return [*v.heights, max(zip(v.heights, v.names, strict=True))[1]]


def more_likely(game, v):
    assert v.ways == [
        [roll for roll in rolls(game.dice) if sum(roll) in each.totals] for each in (v.one, v.other)
    ]
    gap = ways(game, v.one.totals) - ways(game, v.other.totals)
    return ["A" if gap > 0 else "B", abs(gap)]


def certain_or_impossible(game, v):
    tests = {"exactly": int.__eq__, "over": int.__gt__, "under": int.__lt__}
    truths = [
        {tests[relation](sum(roll), number) for roll in rolls(game.dice)}
        for relation, number, _ in v.statements
    ]
    return [
        "might happen" if len(truth) == 2 else "certain" if True in truth else "impossible"
        for truth in truths
    ]


def pool_spot_counters(game, v):
    return [sum(die < v.face for die in v.blind)]


def pool_spot_move(game, v):
    (move,) = (m for m in v.moves if all(v.table.count(face) >= m.needs.count(face) for face in SIX))
    return [move.name, len(v.table) - len(move.needs)]


def pool_dice_left(game, v):
    ida, tam = ["die"] * game.pool, ["die"] * game.pool
    for giver, taker in [(ida, tam)] * v.lost + [(tam, ida)] * v.won:
        taker.append(giver.pop())
    return [len(ida), len(tam)]


def pool_spot_kick_out(game, v):
    return [min(v.shown.index(face) for face in game.kick_out_on if face in v.shown)]


def experiment_commonest(game, v):
    counts = Counter(map(sum, rolls(game.dice)))
    likeliest = [total for total in sorted(counts) if counts[total] == max(counts.values())]
    spread = repeated(chance(game, likeliest[:1]), 100)
    assert v.share == sum(spread[n] for n in range(v.low, v.high + 1)) >= Fraction(9, 10)
    return likeliest if game.dice.count > 1 else ["No number"]


def outcome_grid(game, v):
    return [min(map(sum, rolls(game.dice))), max(map(sum, rolls(game.dice)))]


def count_ways(game, v):
    return [ways(game, v.event.totals)]


def list_ways(game, v):
    return [ways(game, [v.total])]


def chance_fraction(game, v):
    return [out_of(game, v.event.totals)]


def order_on_scale(game, v):
    ordered = sorted(v.lettered.items(), key=lambda item: ways(game, item[1].totals))
    return [piece for letter, event in ordered for piece in (letter, out_of(game, event.totals))]


def claim_equal_totals(game, v):
    assert ways(game, v.one.totals) != ways(game, v.other.totals)
    return ["Wrong", ways(game, v.one.totals), ways(game, v.other.totals)]


def claim_order(game, v):
    mixed, double = (
        sum(sorted(roll) == pair for roll in rolls(game.dice)) for pair in ([v.a, v.b], [v.double] * 2)
    )
    return ["Right" if mixed == double * (2 if v.right else 1) else "Wrong", mixed, double]


def claim_equal_results(game, v):
    assert chance(game, v.event.totals) != Fraction(1, len(game.chart.rows))
    return ["Wrong", out_of(game, v.event.totals)]


def claim_hard_face(game, v):
    return ["Wrong", out_of(game, [v.face])]


def pool_counter_grid(game, v):
    return [f"{sum(black < white for white in SIX for black in SIX)}/36"]


def pool_fatigue(game, v):
    return [f"{tires(game, v.size)}/6"]


def three_forms(game, v):
    share = chance(game, v.event.totals)
    return [share, places(share, 3), f"{places(100 * share, 1)}%"]


def not_event(game, v):
    return [chance(game, set(game.dice.totals) - set(v.event.totals))]


def either_event(game, v):
    return [chance(game, {*v.one.totals, *v.other.totals})]


def claim_three_totals(game, v):
    verdict = "Right" if ways(game, v.one.totals) == ways(game, v.other.totals) else "Wrong"
    return [verdict, out_of(game, v.one.totals), out_of(game, v.other.totals)]


def expected_count(game, v):
    return [v.rolls * chance(game, v.event.totals)]


def two_roll_tree(game, v):
    hits = [sum(roll) in v.event.totals for roll in rolls(game.dice)]
    pairs = Counter(product(hits, repeat=2))
    assert v.ends == [Fraction(pairs[pair], len(hits) ** 2) for pair in product((True, False), repeat=2)]
    return [
        Fraction(
            sum(n for pair, n in pairs.items() if sum(pair) in ((1,) if v.ask == "once" else (1, 2))),
            len(hits) ** 2,
        )
    ]


def two_stages(game, v):
    if v.row:
        second = [sum(roll) in v.row.on for roll in rolls(v.chart.dice)]
    else:
        second = [sum(roll) not in game.block.on for roll in rolls(game.block.dice)]
    both = [sum(roll) in v.event.totals and passed for roll in rolls(game.dice) for passed in second]
    return [Fraction(sum(both), len(both))]


def claim_due(game, v):
    return ["Right" if v.right else "Wrong", chance(game, v.event.totals)]


def relative_frequency(game, v):
    return [places(Fraction(v.seen, v.rolls), 2), places(chance(game, v.event.totals), 2), "closer"]


def class_results(game, v):
    ends = [list(play(game, Roller(seed)))[-1].after for seed in range(400)]
    if "second chooses" not in game.match.openers:
        seen = sum(end.winner == 0 if v.ending == "first" else end.ending == v.ending for end in ends)
        assert abs(seen / len(ends) - v.share) < 0.1
    spread, (low, high, share) = repeated(v.share, 15), v.ranges[15]
    assert share == sum(spread[n] for n in range(low, high + 1)) >= Fraction(9, 10)
    return [f"{float(15 * Fraction(places(v.share, 2))):g}", low, high]


def pool_two_dice_counter(game, v):
    return [Fraction(sum(min(pair) < v.face for pair in product(SIX, SIX)), 36)]


def pool_tired_twice(game, v):
    return [Fraction(tires(game, v.sizes[0]) * tires(game, v.sizes[1]), 36)]


def expected_points(game, v):
    own, given = averages(game.chart)
    if not given:
        return [own, v.rolls * own]
    return [own, given, abs(v.rolls * (own - given)) or "neither"]


def at_least_once(game, v):
    return [places(1 - repeated(chance(game, v.event.totals), v.rolls)[0], 3)]


claim_adding_rolls = at_least_once


def claim_one_face(game, v):
    return [f"{sum(v.face in roll for roll in product(range(1, v.sides + 1), repeat=2))}/{v.sides**2}"]


def conditional(game, v):
    known = [sum(roll) for roll in rolls(game.dice) if sum(roll) in v.known.totals]
    return [Fraction(sum(total in v.wanted.totals for total in known), len(known))]


def independence(game, v):
    given = [
        roll
        for roll in rolls(game.dice)
        if (roll[0] % 2 == 0 if v.test == "even" else roll[0] == game.dice.faces)
    ]
    hits = sum(sum(roll) in v.event.totals for roll in given)
    unmoved = Fraction(hits, len(given)) == chance(game, v.event.totals)
    return ["Independent" if unmoved else "Not independent", Fraction(hits, len(rolls(game.dice)))]


def binomial(game, v):
    return [places(repeated(chance(game, v.event.totals), v.rolls)[v.hits], 3)]


def sudden_death(game, v):
    effects = [row_for(game.chart, sum(roll)).effect for roll in rolls(game.dice)]
    signs = Counter(
        1 if e.wins else (e.points > e.opponent_points) - (e.points < e.opponent_points) for e in effects
    )
    win, level, lose = (signs[sign] / len(effects) for sign in (1, 0, -1))
    ida = sum(level**roll * (lose if roll % 2 else win) for roll in range(3000))
    return [near(ida if v.opens else 1 - ida)]


def repeated_rounds(game, v):
    return [
        places(
            near(sum(float(v.level) ** (n - 1) * float(1 - v.level) for n in range(2 - v.odd, 6000, 2))), 3
        )
    ]


def first_to_roll(game, v):
    hit = chance(game, v.event.totals)
    return [near(summed(hit, (1 - hit) ** 2))]


def variation_effect(game, v):
    moved = averages(game.chart, lambda total: v.new if total == v.total else row_for(game.chart, total))
    change = (moved[0] - moved[1]) - (averages(game.chart)[0] - averages(game.chart)[1])
    return ["Up" if change > 0 else "Down", abs(change)]


def make_it_fair(game, v):
    key = "opponent_points" if v.row.effect.opponent_points else "points"
    changed = type(v.row)(v.row.id, v.row.name, v.row.on, v.row.effect._replace(**{key: v.needed}))
    own, given = averages(
        game.chart, lambda total: changed if total in v.row.on else row_for(game.chart, total)
    )
    assert own == given + v.offer
    return [v.needed]


def pool_kick_out(game, v):
    safe = [1 - repeated(Fraction(len(game.kick_out_on), 6), held)[0] for held in range(v.needed + 1)]
    return [
        places(safe[v.held], 3),
        next(held for held, share in enumerate(safe) if 100 * share >= v.percent),
    ]


def pool_holding(game, v):
    seen = Counter({frozenset(): 1})
    for _ in range(v.held):
        seen = sum(
            (Counter({held | {face}: count}) for held, count in seen.items() for face in SIX), Counter()
        )
    return [
        places(Fraction(sum(count for held, count in seen.items() if held >= set(v.wanted)), 6**v.held), 3)
    ]


def pool_big_counter(game, v):
    return [
        places(sum(share for ones, share in repeated(Fraction(1, 6), v.held).items() if ones >= v.size), 3)
    ]
