"""The ways to put a tournament's trees on paper: whole, in two halves that join, or in sections."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Blocks, Bracket, Card, Heading, Keep, PageBreak, Space, Text
from printkit.documents.bracket.cards import box_headings
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps, slim_head
from printkit.documents.bracket.sections import Capacity, Section, capacities, cut_to_fit
from printkit.documents.bracket.trees import extra_card, prize_of, trees_of
from printkit.tournament.matches import Branch

_LARGEST_UNCUT = Capacity(leaves=16, columns=5)  # a draw of 32
_LEAVES_ON_A_PAGE = 8  # at the most. Paper for the wall holds twice as many, and large print half


@dataclass(frozen=True)
class TitledBracket:
    """A bracket, and what is said above it."""

    title: str
    bracket: Bracket
    note: str = ""

    def under(self, head: Blocks) -> Blocks:
        """It opens a page. A half also closes it, since its joining marks are measured from the foot."""
        sheet = Keep((*head, Space(2, 12), self.bracket))
        return (sheet, PageBreak()) if self.bracket.half else (sheet,)

    def blocks(self) -> Blocks:
        """It stays on one page with its heading."""
        note = (Text(self.note, "table"), Space(1)) if self.note else ()
        return (Space(4, 6), Keep((Heading(self.title, "tournament"), *note, Space(1, 3), self.bracket)))


def knockout_layouts(contest: Contest) -> tuple[Blocks, ...]:
    """The first bracket shares its page with the head, which is slim where that saves a sheet."""
    steps = knockout_steps(contest)
    joining_steps = [contest.say(f"bracket.{key}") for key in ("fold", "overlap", "match_marks")]
    most_leaves = _LEAVES_ON_A_PAGE * (2 if contest.fills_wall_paper else 1)
    layouts = []
    for first, *later in arrangements(contest, most_leaves // (2 if contest.large else 1)):
        right_half = later.pop(0) if first.bracket.half else None
        rest = [block for each in later for block in each.blocks()]
        for head in (full_head, slim_head):
            opening = first.under(head(contest, first.title, steps))
            if right_half:
                # It has a head like the left half's, so that the two are level across the join.
                opening += right_half.under(head(contest, right_half.title, joining_steps))
            layouts.append((*opening, *rest))
    return tuple(layouts)


def knockout_steps(contest: Contest) -> list[str]:
    """How to fill in a tree."""
    return [*marking_steps(contest, can_be_drawn=False), contest.say("bracket.follow_arrow")]


def arrangements(
    contest: Contest, most_leaves: int, can_join: bool = True
) -> list[tuple[TitledBracket, ...]]:
    """Every tree, in each way that might fit, from the fewest sheets to the most."""
    trees = _Trees(contest)
    sizes = capacities(most_leaves)
    others = [trees.others(capacity) for capacity in sizes]
    found = [(*main, *rest) for main in trees.main_uncut(can_join) for rest in others]
    found += [(*trees.in_sections("main", size), *rest) for size, rest in zip(sizes, others, strict=True)]
    return list(dict.fromkeys(found))


class _Trees:
    """A tournament's trees, built once and then cut to suit each layout."""

    def __init__(self, contest: Contest) -> None:
        self._contest, self._say = contest, contest.say
        self._roots = trees_of(contest)
        self._extra = extra_card(contest)

    def main_uncut(self, can_join: bool) -> Iterator[list[TitledBracket]]:
        """On one sheet, and then on two that join. A big draw goes on neither."""
        say, root, title = self._say, self._roots["main"], self._title("main")
        if not _LARGEST_UNCUT.holds(root):
            return
        whole = self._closing(root, "main")
        yield [TitledBracket(title, whole)]
        if can_join and root.columns > 2 and all(slot.feeder for slot in root.slots):
            yield [
                TitledBracket(say("bracket.left_half", title=title), replace(whole, half="left")),
                TitledBracket(say("bracket.right_half", title=title), replace(whole, half="right")),
            ]

    def others(self, capacity: Capacity) -> list[TitledBracket]:
        """Every tree but the main one."""
        branches = [branch for branch in self._roots if branch != "main"]
        return [each for branch in branches for each in self.in_sections(branch, capacity)]

    def in_sections(self, branch: Branch, capacity: Capacity) -> list[TitledBracket]:
        """The last has the tree's final."""
        say, title = self._say, self._title(branch)
        *early, (root,) = cut_to_fit(self._roots[branch], capacity, say)
        sections = [self._section(roots, title, number, len(early)) for number, roots in enumerate(early, 1)]
        title, note = say("bracket.last_section", title=title) if early else title, ""
        if branch == "final" and self._extra:
            note = say(
                "bracket.about_rematch", unbeaten=self._roots["main"].number, rematch=self._extra.number
            )
        return [*sections, TitledBracket(title, self._closing(root, branch), note)]

    def _section(self, roots: Section, title: str, number: int, count: int) -> TitledBracket:
        key = "bracket.section" if count > 1 else "bracket.only_section"
        heading = self._say(key, title=title, number=number, count=count)
        return TitledBracket(heading, Bracket(roots, box_headings(self._contest)))

    def _closing(self, root: Card, branch: Branch) -> Bracket:
        headings, (prize, winner) = box_headings(self._contest), prize_of(self._contest, root, branch)
        if not prize:
            return Bracket((root,), headings)
        return Bracket(
            (root,), headings, prize, self._extra, is_extra_for_prize=branch == "final", winner=winner
        )

    def _title(self, branch: Branch) -> str:
        return self._say(f"bracket.{self._contest.tournament.format}_{branch}")
