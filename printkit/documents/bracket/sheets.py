"""The ways to put a tournament's trees on paper: whole, in two halves that join, or in sections."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Block, Blocks, Bracket, Card, Heading, Keep, PageBreak, Space, Text
from printkit.documents.bracket.cards import box_headings
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps, slim_head
from printkit.documents.bracket.sections import Capacity, Section, capacities, cut_to_fit
from printkit.documents.bracket.trees import third_place_card, trees_of
from printkit.tournament.matches import Branch

_LARGEST_UNCUT = Capacity(leaves=16, columns=5)  # a draw of 32
_FINAL_AND_REMATCH = 2  # columns
_LEAVES_ON_A_PAGE = 8  # at the most. Paper for the wall holds twice as many, and large print half


@dataclass(frozen=True)
class TitledBracket:
    """A bracket, and what is said above it."""

    title: str
    bracket: Bracket
    note: str = ""

    def blocks(self) -> Blocks:
        """It stays on one page with its heading."""
        note = (Text(self.note, "table"), Space(1)) if self.note else ()
        section = Keep((Heading(self.title, "tournament"), *note, Space(1, 3), self.bracket))
        # A half reaches down to the foot of its page, from which its joining marks are measured.
        return (PageBreak(), section, PageBreak()) if self.bracket.half else (Space(4, 6), section)


def knockout_layouts(contest: Contest) -> tuple[Blocks, ...]:
    """The first bracket shares its page with the head, which is slim where that saves a sheet."""
    steps = knockout_steps(contest)
    most_leaves = _LEAVES_ON_A_PAGE * (2 if contest.fills_wall_paper else 1)
    layouts = []
    for first, *later in arrangements(contest, most_leaves // (2 if contest.large else 1)):
        rest = [block for each in later for block in each.blocks()]
        for head in (
            full_head(contest, first.title, steps, is_wide=True),
            slim_head(contest, first.title, steps),
        ):
            opening: Block = Keep((*head, Space(2, 12), first.bracket))
            layouts.append((opening, *rest))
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
        self._third_place = third_place_card(contest)

    def main_uncut(self, can_join: bool) -> Iterator[list[TitledBracket]]:
        """On one sheet, and then on two that join. A big draw goes on neither."""
        say, root, title = self._say, self._roots["main"], self._title("main")
        if not _LARGEST_UNCUT.holds(root):
            return
        whole = self._closing(root, "main")
        yield [TitledBracket(title, whole)]
        if can_join and root.columns > 2 and all(slot.feeder for slot in root.slots):
            first_slot, second_slot = root.slots
            left = Bracket((root.feeders[0],), whole.box_headings, half="left")
            final = replace(root, slots=(replace(first_slot, feeder=None), second_slot))
            right = replace(whole, roots=(final,), half="right")
            yield [
                TitledBracket(say("bracket.left_half", title=title), left),
                TitledBracket(say("bracket.right_half", title=title), right, say("bracket.join")),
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
        if branch == "final":
            has_losers_matches = root.columns > _FINAL_AND_REMATCH
            title = (
                say("bracket.with_final", title=title) if has_losers_matches else say("bracket.grand_final")
            )
            unbeaten = self._roots["main"].number
            note = say("bracket.about_rematch", unbeaten=unbeaten, rematch=root.number)
        else:
            title, note = say("bracket.last_section", title=title) if early else title, ""
        return [*sections, TitledBracket(title, self._closing(root, branch), note)]

    def _section(self, roots: Section, title: str, number: int, count: int) -> TitledBracket:
        key = "bracket.section" if count > 1 else "bracket.only_section"
        heading = self._say(key, title=title, number=number, count=count)
        return TitledBracket(heading, Bracket(roots, box_headings(self._contest)))

    def _closing(self, root: Card, branch: Branch) -> Bracket:
        """The winners' side of a double elimination leads on to the final, and so has no prize."""
        prize = "bracket.consolation_prize" if branch == "consolation" else "bracket.champion"
        return Bracket(
            (root,), box_headings(self._contest), "" if root.onward else self._say(prize), self._third_place
        )

    def _title(self, branch: Branch) -> str:
        return self._say(f"bracket.{self._contest.tournament.format}_{branch}")
