"""US English."""

from printkit.wording.english import English


class UsEnglish(English):
    code = "en-US"


LANGUAGE = UsEnglish()
