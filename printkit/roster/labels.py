"""Text that stands among the names and is no pupil: titles, totals and a gradebook's own rows."""

import re
from enum import Enum, auto

from printkit.roster.names import folded
from printkit.roster.vocabulary import LONGEST_LABEL, Sense, could_be_a_name, senses_in, terms_in

# As in 7B, 10-A, 5.b and 6ème A, but not 1st.
CLASS_CODE = re.compile(r"\d{1,2}(?!(?:st|nd|rd|th)$)(?:[eè]me|[º°ª])?[ ./-]?[^\W\d]{1,2}\d?")

_GRADEBOOK_ROW = re.compile(
    r"points possible|student test|test student|(?:class |overall |group )?(?:average|mean|median|totals?)"
    r"(?: pupils| students)?(?: \d+)*|date|due date|points|max(?:imum)? (?:points|marks?)|highest|lowest"
    r"|moy de la classe|.* previewuser|actions|invited|sort by .*|page \d+(?: of \d+)?"
    r"|(?:printed|generated|exported) .*\d.*|end of (?:report|list)"
)
_TAG = re.compile(r"(?:[(\[]| [-–—] )([^()\[\]]+)[)\]]?$")
_NUMBERING = re.compile(r"^\d{1,2}[.)] ")


class Section(Enum):
    """Who a title says that the names beneath it are."""

    CLASS = auto()
    ADULTS = auto()
    LEAVERS = auto()
    PUPILS = auto()


def is_bookkeeping(text: str) -> bool:
    """The totals and other rows that gradebooks and reports mix in with their pupils."""
    if len(text) > LONGEST_LABEL:
        return False
    if _GRADEBOOK_ROW.fullmatch(folded(text)):
        return True
    senses = senses_in(text)
    if Sense.DIGITS not in senses:
        return Sense.TOTAL in senses and is_label(text)
    # "25 pupils" is a count, but "Pupil 25" stands in for a name.
    is_count = Sense.SEX in senses or (Sense.PUPIL in senses and (text[0].isdecimal() or ":" in text))
    return Sense.TOTAL in senses or (is_count and Sense.UNKNOWN not in senses)


def is_label(text: str) -> bool:
    """Whether every word is one that forms and reports use, and one at least is no name."""
    senses = senses_in(text)
    return bool(senses) and not senses & {Sense.UNKNOWN, Sense.DIGITS} and not could_be_a_name(text)


def has_private_word(text: str) -> bool:
    """Such as "allergy" or "IEP"."""
    return any(term.sense is Sense.NOTES and not term.is_also_a_name for term in terms_in(text))


def is_labelled_value(text: str) -> bool:
    """As in "Teacher: Ms Brill", but not "Girls: Ada, Chloé" or "Ben: away on Friday"."""
    label, *value = re.split("[:：]", text, maxsplit=1)
    if not (value and value[0].strip() and (is_label(label) or is_bookkeeping(label))):
        return False
    senses = senses_in(label)
    introduces_names = "," in value[0] or bool(senses & {Sense.PUPIL, Sense.SEX}) or senses == {Sense.NAME}
    return Sense.ADULT in senses or not introduces_names


def section_under(title: str) -> Section | None:
    title = _NUMBERING.sub("", title).strip(" #:")
    senses = senses_in(title)
    if Sense.ADULT in senses and senses <= {Sense.ADULT, Sense.NAME}:
        return Section.ADULTS
    if Sense.LEFT in senses and senses <= {Sense.LEFT, Sense.PUPIL}:
        return Section.LEAVERS
    if names_a_class(title):
        return Section.CLASS
    return Section.PUPILS if senses and senses <= {Sense.PUPIL, Sense.SEX, Sense.NAME} else None


def names_a_class(title: str) -> bool:
    """As in "Class 7B", "Period 3" or "7B". "Group 2" is more often a part of one class."""
    senses = senses_in(title)
    is_particular = bool(senses & {Sense.DIGITS, Sense.UNKNOWN}) or bool(re.search(r" \w$", title))
    has_code = any(map(CLASS_CODE.fullmatch, title.split()))
    is_class = any(term.sense is Sense.CLASS and not term.is_also_a_name for term in terms_in(title))
    return Sense.TOTAL not in senses and bool(
        CLASS_CODE.fullmatch(title) or (is_class and is_particular) or (Sense.GROUP in senses and has_code)
    )


def tag_on(name: str) -> Section | None:
    """Whom a remark after a name marks out, as in "Hesper Brill (Host)" or "Odo Venn - left in May"."""
    tag = _TAG.search(name)
    remarks = [senses_in(part) for part in tag[1].split(",")] if tag else []
    if {Sense.ADULT} in remarks:
        return Section.ADULTS
    return Section.LEAVERS if any(Sense.LEFT in senses for senses in remarks) else None
