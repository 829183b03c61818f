"""The code that a sheet shares with its key."""

from collections.abc import Sequence

from printkit.documents.shared.edition import Edition
from printkit.keyed import digest
from printkit.questions.sheets import Version
from printkit.rules.code import short_code


def questions_code(edition: Edition, versions: Sequence[Version]) -> str:
    """For a footer. It changes with any question or answer of any version, and with who has which."""
    questions = {id(question): question for version in versions for question in version.questions}
    digests = {key: digest(each.text, each.figure, each.answer) for key, each in questions.items()}
    sheets = [(version.pupil, [digests[id(each)] for each in version.questions]) for version in versions]
    return edition.say("worksheet.questions_code", code=short_code(sheets))
