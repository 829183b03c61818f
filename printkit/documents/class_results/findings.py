"""What a class should make of its results, in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.documents.class_results.sections import Section
from printkit.odds.observed import BEYOND_LUCK, any_beyond_luck, chance_of_any_outside, verdict_on
from printkit.wording.voice import Voice

_MOST_NAMED = 5
_FEW_EXPECTED = 5  # if even the likeliest count is expected less often than this, little can be told


class Findings(NamedTuple):
    """A verdict, and its grounds at three lengths."""

    headline: str
    seen: str  # which counts are outside their ranges
    briefly: str  # that, and how often luck does as much
    fully: str  # all that, and what to conclude


def findings(section: Section, say: Voice, others: Sequence[Section] = ()) -> Findings:
    """`others` show the same rolls another way, and a count that is far out there decides it too."""
    verdict: str = verdict_on(section.observed, [seen for other in others for seen in other.observed])
    if verdict == "inside" and max(seen.expected for seen in section.observed) < _FEW_EXPECTED:
        verdict = "too_few"
    headline, advice = say.filled(f"class_results.verdict_{verdict}", of_matches=section.is_of_matches)
    if verdict == "far":
        # Values that each lean a little one way can add up to a result that is far out.
        among = sum(len(each.counts) for each in (section, *others))
        section = next(each for each in (section, *others) if any_beyond_luck(each.observed, among))
    seen, luck = _what_is_outside(section, say), _how_often_by_luck(section, say)
    if verdict in ("many", "far"):
        # Said alone, that luck often puts one count outside would argue against the verdict.
        rarity, contrast = (
            say(f"class_results.rarity_{verdict}", rare=BEYOND_LUCK, in_contrast=each)
            for each in (False, True)
        )
        return Findings(headline, seen, f"{seen} {rarity}", f"{seen} {luck} {contrast} {advice}")
    return Findings(headline, seen, f"{seen} {luck}", f"{seen} {luck} {advice}")


def remark_on(results: Section, values: Section, say: Voice) -> str:
    """What to make of a result outside its range, where the verdict has spoken only of values."""
    if not results.has_any_outside or verdict_on(values.observed, results.observed) in ("many", "far"):
        return ""
    return f"{_what_is_outside(results, say)} {_how_often_by_luck(results, say)}"


def _what_is_outside(section: Section, say: Voice) -> str:
    thing = say.language.noun(section.words(say)["noun"])
    outside = [each.label for each in section.counts if each.observed.is_outside]
    if not outside:
        return say("class_results.all_inside", thing=thing)
    if len(outside) > _MOST_NAMED:
        return say("class_results.many_outside", thing=thing, count=len(outside), among=len(section.counts))
    if not section.is_of_values:
        outside = list(map(say.language.quoted, outside))
    return say("class_results.outside", names=outside, is_one=len(outside) == 1)


def _how_often_by_luck(section: Section, say: Voice) -> str:
    thing, chance = say.language.noun(section.words(say)["noun"]), chance_of_any_outside(section.observed)
    if not chance:
        return say("class_results.none_can_be_outside", thing=thing)
    return say(
        "class_results.luck",
        thing=thing,
        of_matches=section.is_of_matches,
        percent=say.language.percent(chance, 0),
    )
