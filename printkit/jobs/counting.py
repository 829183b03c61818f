"""Reading what a class counted, whether it was typed or saved in a file."""

import re
from pathlib import Path

from printkit import limits
from printkit.counts.files import TallyFile, read_tallies
from printkit.counts.headings import Recogniser
from printkit.counts.names import results_as_counted, results_called, results_of
from printkit.counts.typed import Counts, parse_counts
from printkit.files import NamedBytes, is_file, read_bytes, typed_path
from printkit.rules.game import Game
from printkit.wording.languages import USUAL_LANGUAGE, language_of
from printkit.wording.voice import Voice

_TYPED = re.compile(r"[^/\\]*=|.*[=:] *\d+[\s,;.]*$|[\d\s,;-]*$", re.DOTALL)


def read_counts(
    source: str | Path | NamedBytes, game: Game, sheet: str | None = None, encoding: str | None = None
) -> TallyFile:
    """Text is a file's path, unless it looks like "2=3, 3=7" and there is no file of that name."""
    say = Voice(game, language_of(USUAL_LANGUAGE))
    if isinstance(source, str):
        if _TYPED.match(source) and not is_file(typed_path(source)):
            counts = parse_counts(source)
            return TallyFile(counts, _results_left_out(counts, game, say))
        source = typed_path(source)
    where = source.name if isinstance(source, NamedBytes) else str(source)
    known = Recogniser(game, say)
    return read_tallies(read_bytes(source, limits.CLASS_LIST_BYTES), where, known, sheet, encoding)


def _results_left_out(counts: Counts, game: Game, say: Voice) -> list[str]:
    """A lesson has a class copy just two results, and those alone would seem to be all of its rolls."""
    if not any(isinstance(name, str) for name, _ in counts):
        return []
    results = results_as_counted(results_of(game, say), (name for name, _ in counts), say)
    named = [results_called(str(name), results, say) for name, _ in counts]
    missing = [each.name for each in results if each.chance and [each] not in named]
    if not (all(named) and missing):
        return []
    return [f"Warning: 0 was counted for {say.language.listed(missing)}. If any came up, give its count too."]
