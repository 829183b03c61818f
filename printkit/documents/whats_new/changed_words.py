"""Which words of a rule have changed."""

from difflib import SequenceMatcher

_PUNCTUATION = ".,:;()"
_LEAST_SHARED = 0.4  # of their words. Two wordings with less in common are simply different


def changed_words(before: str, after: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The places, from 0, of the words that have gone from `before` and of those that are new in `after`."""
    old, new = before.split(), after.split()
    # A comma that moves is no change, unless it is the only one.
    bare_old, bare_new = ([word.strip(_PUNCTUATION).casefold() for word in words] for words in (old, new))
    if bare_old != bare_new:
        old, new = bare_old, bare_new
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    if matcher.ratio() < _LEAST_SHARED:
        return tuple(range(len(old))), tuple(range(len(new)))
    changes = [change for change in matcher.get_opcodes() if change[0] != "equal"]
    return (
        tuple(place for _, start, end, _, _ in changes for place in range(start, end)),
        tuple(place for _, _, _, start, end in changes for place in range(start, end)),
    )
