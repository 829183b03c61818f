"""A game's variations as choices: what each does, and which can be added to those already chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.definitions.assemble import key_as_words
from printkit.definitions.loading import Definition
from printkit.documents.shared.edition import variation_name
from printkit.problems import InputError
from printkit.rules.game import Game
from printkit.wording.changes import Change, changes
from printkit.wording.language import Language


@dataclass(frozen=True)
class VariationChoice:
    name: str
    title: str
    changes: list[Change]  # from the game with no variation chosen
    is_chosen: bool
    clashes_with: list[str]  # the titles of the chosen ones that rule it out


def variation_choices(plain: Definition, wanted: Sequence[str], language: Language) -> list[VariationChoice]:
    """Each variation that fits the game and changes a rule. If two are wanted that clash, the first wins."""
    offered = {
        name: changed
        for name in plain.stack.variations
        if (game := _game_with(plain, [name])) and (changed := changes(plain.game, game, language))
    }
    chosen: list[str] = []
    for name in dict.fromkeys(wanted):
        if name in offered and _game_with(plain, [*chosen, name]):
            chosen.append(name)
    titles = {name: key_as_words(variation_name(plain, name, language)) for name in offered}
    return [
        VariationChoice(
            name,
            titles[name],
            changed,
            name in chosen,
            [titles[each] for each in _rivals(plain, chosen, name)],
        )
        for name, changed in offered.items()
    ]


def _rivals(plain: Definition, chosen: list[str], name: str) -> list[str]:
    if name in chosen or _game_with(plain, [*chosen, name]):
        return []
    # It may go with each of them, and yet not with all.
    return [each for each in chosen if not _game_with(plain, [each, name])] or chosen


def _game_with(plain: Definition, names: list[str]) -> Game | None:
    try:
        return plain.with_variations(names).game
    except InputError:
        return None
