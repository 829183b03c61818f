"""US English, as its differences from British English."""

from collections.abc import Iterable
from pathlib import Path

from printkit.wording.english import ENGLISH, English


class UsEnglish(English):
    """British grammar, but for the comma before the last of three or more items."""

    code = "en-US"

    def joined(self, items: Iterable[object], conjunction: str) -> str:
        words = [str(item) for item in items]
        if len(words) > 2:
            words[-2] += ","
        return super().joined(words, conjunction)


LANGUAGE = UsEnglish(Path("languages", "en-US"), base=ENGLISH)
