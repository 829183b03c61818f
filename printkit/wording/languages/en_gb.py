"""British English, in which the books at the top of templates/ are written."""

from printkit.wording.english import ENGLISH as LANGUAGE

__all__ = ["LANGUAGE"]
