"""What a row is `on`, as people type it."""

import re

from printkit import limits
from printkit.definitions.values import as_list, fixed_word, parse_totals
from printkit.rules.claims import EVEN, ODD, Claim, Rank
from printkit.rules.dice import EQUAL, FIRST_HIGHER, SECOND_HIGHER

REST = Claim(Rank.REST)
CLAIMS_IN_WORDS = {
    "doubles": Claim(Rank.DOUBLES),
    "odd": Claim(Rank.PARITY, (ODD,)),
    "even": Claim(Rank.PARITY, (EVEN,)),
    "first higher": Claim(Rank.VALUES, (FIRST_HIGHER,)),
    "second higher": Claim(Rank.VALUES, (SECOND_HIGHER,)),
    "equal": Claim(Rank.VALUES, (EQUAL,)),
    "rest": REST,
}
_WORDS_OF_CLAIMS = {claim: words for words, claim in CLAIMS_IN_WORDS.items()}
_RANKS_OF_FACES = {"all": Rank.ALL, "any": Rank.ANY}


def parse_claim(value: object) -> Claim | None:
    """None if it is nothing that a row can be on, or if it mixes ranks."""
    if totals := parse_totals(value):
        return Claim(Rank.VALUES, totals)
    parts = claim_parts(value)
    if not parts or len({(part.rank, is_of_a_contest(part)) for part in parts}) > 1:
        return None
    return Claim(parts[0].rank, tuple(sorted({number for part in parts for number in part.numbers})))


def claim_parts(value: object) -> list[Claim]:
    """Each item of a list, or of words with commas between. None of them, if one cannot be read."""
    parts: list[Claim] = []
    for item in as_list(value)[: limits.FACES]:
        rank = Rank.VALUES  # in "any 1, 6", the 6 takes its rank from the 1
        pieces: list[object] = list(item.split(",", limits.FACES)) if isinstance(item, str) else [item]
        for piece in pieces:
            if isinstance(piece, str) and (found := re.fullmatch(r"\s*(all|any)\s*(.+)", piece.casefold())):
                rank, piece = _RANKS_OF_FACES[found[1]], found[2].strip().removesuffix("s")
            if isinstance(piece, str) and (worded := CLAIMS_IN_WORDS.get(str(fixed_word(piece)))):
                parts.append(worded)
            elif numbers := parse_totals(piece):
                parts.append(Claim(rank, numbers))
            else:
                return []
    return parts


def is_of_a_contest(claim: Claim) -> bool:
    """Whether it is on which die is higher."""
    return claim.rank is Rank.VALUES and claim.numbers[0] < 0


def pieces_of(claim: Claim) -> list[Claim]:
    """The least things that one row can take from another: a total, "any 1", "odd" and so on."""
    return [Claim(claim.rank, (number,)) for number in claim.numbers] or [claim]


def typed_piece(piece: Claim) -> int | str:
    """As it is written in a game file."""
    if piece in _WORDS_OF_CLAIMS:
        return _WORDS_OF_CLAIMS[piece]
    (number,) = piece.numbers
    return number if piece.rank is Rank.VALUES else f"{piece.rank.name.lower()} {number}"
