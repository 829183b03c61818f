"""Elimination matches as trees of cards."""

from dataclasses import replace

from printkit.blocks import Block, Blocks, Bracket, Card, Keep, Masthead, PageBreak, Slot, Space, Text
from printkit.documents.bracket.contest import Contest, hint_for
from printkit.documents.bracket.sections import TWO_SIDED_COLUMNS, Capacity, cut_to_fit
from printkit.tournament.matches import Branch, Match, WinnerOf

# Each tree, by the branch of its last match, with the branches that it draws.
_TREES: dict[Branch, tuple[Branch, ...]] = {
    "main": ("main",),
    "consolation": ("consolation",),
    "final": ("final", "losers"),
}
_NAMED_STAGES = ("final", "semi_finals", "quarter_finals")  # by depth
_FINAL_AND_REMATCH = 2  # columns, which stay on one sheet


class Trees:
    """A tournament's trees, built once and then cut to suit each layout."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._tournament = contest.tournament
        self._say = contest.say
        self._last_of = {match.branch: match for match in self._tournament.matches}
        self._winner_goes_to = {
            side.winner_of: match.number
            for match in self._tournament.matches
            for side in match.sides
            if isinstance(side, WinnerOf)
        }
        self._roots = {branch: self._tree(branch) for branch in _TREES if branch in self._last_of}

    def blocks(self, capacity: Capacity, head: Masthead) -> Blocks:
        """Each section of the main tree starts a sheet. The rest follows on where it fits."""
        blocks: list[Block] = []
        for branch, root in self._roots.items():
            least_depth = min(_FINAL_AND_REMATCH, capacity.columns) if branch == "final" else 1
            sections = list(cut_to_fit(root, capacity, self._say, least_depth))
            for number, section in enumerate(sections, 1):
                heading = self._heading(branch, number, len(sections))
                bracket = self._bracket(section, branch, capacity, is_last=number == len(sections))
                if branch == "main":
                    blocks += [PageBreak(), replace(head, handout_title=heading), Space(1, 6), bracket]
                else:
                    blocks += [Space(3, 6), Keep((Text(heading, "heading"), bracket))]
        return tuple(blocks)

    def _heading(self, branch: Branch, number: int, sections: int) -> str:
        title = self._say(f"bracket.{self._tournament.format}_{branch}")
        if sections == 1:
            return self._say("bracket.with_final", title=title) if branch == "final" else title
        if number == sections:
            return self._say("bracket.last_section", title=title)
        return self._say("bracket.section", title=title, number=number, count=sections - 1)

    def _bracket(self, root: Card, branch: Branch, capacity: Capacity, is_last: bool) -> Bracket:
        if onward := self._winner_goes_to.get(int(root.number)):
            prize = self._say("bracket.onward", number=onward)
        else:
            prize = self._say("bracket.consolation_prize" if branch == "consolation" else "bracket.champion")
        third_place = None
        if is_last and "third" in self._last_of:
            card = self._card(self._last_of["third"], branches=())
            third_place = replace(card, stage=self._say("bracket.third_place"))
        if root.leaves > capacity.leaves:
            return Bracket(self._with_byes(root, TWO_SIDED_COLUMNS), prize, third_place, two_sided=True)
        return Bracket(root, prize, third_place)

    def _with_byes(self, card: Card, columns: int) -> Card:
        """On a two-sided sheet only the outer columns are wide enough for names, so byes get cards there."""
        first_round = self._say("bracket.round", number=1)
        if columns == 1:
            return replace(card, stage=first_round)
        slots = []
        for slot in card.slots:
            if slot.feeder:
                feeder = self._with_byes(slot.feeder, columns - 1)
            else:
                feeder = Card("", first_round, (slot,), self._say("bracket.bye"))
            slots.append(Slot(feeder=feeder))
        return replace(card, slots=tuple(slots))

    def _tree(self, branch: Branch) -> Card:
        root = self._card(self._last_of[branch], _TREES[branch])
        stages: list[str] = []
        level = [root]
        while level:
            stages.append(self._stage(branch, level, depth=len(stages)))
            level = [feeder for card in level for feeder in card.feeders]
        return _with_stages(root, stages)

    def _card(self, match: Match, branches: tuple[Branch, ...]) -> Card:
        """A match, fed by the cards of earlier matches in these branches. Other sides get a name or hint."""
        slots = []
        for side in match.sides:
            earlier = self._tournament.match(side.winner_of) if isinstance(side, WinnerOf) else None
            if earlier and earlier.branch in branches:
                slots.append(Slot(feeder=self._card(earlier, branches)))
            else:
                slots.append(Slot(self._contest.printed_name(side), hint_for(self._say, side)))
        return Card(str(match.number), "", tuple(slots))

    def _stage(self, branch: Branch, cards: list[Card], depth: int) -> str:
        """The heading of a column of cards. The root's depth is 0."""
        matches = [self._tournament.match(int(card.number)) for card in cards]
        if matches[0].branch == "final":
            return self._say("bracket.rematch" if matches[0].if_needed else "bracket.final")
        if branch == "main" and self._tournament.format != "double":
            full_round = 2**depth
            if len(matches) <= full_round // 2:
                return self._say("bracket.play_in")
            if depth < len(_NAMED_STAGES):
                return self._say(f"bracket.{_NAMED_STAGES[depth]}")
        rounds = {match.round for match in matches}
        if len(rounds) == 1:
            return self._say("bracket.round", number=matches[0].round)
        return self._say("bracket.rounds", first=min(rounds), last=max(rounds))


def _with_stages(card: Card, stages: list[str]) -> Card:
    stage, *earlier = stages
    slots = (Slot(feeder=_with_stages(slot.feeder, earlier)) if slot.feeder else slot for slot in card.slots)
    return replace(card, stage=stage, slots=tuple(slots))
