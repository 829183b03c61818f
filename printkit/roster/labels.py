"""Text that stands among the names and is no pupil: titles, totals and a gradebook's own rows."""

import re
from enum import Enum, auto
from itertools import takewhile

from printkit.roster.names import PARTICLES, folded, is_lower_case, is_one_word, looks_like_person
from printkit.roster.vocabulary import LONGEST_LABEL, Sense, could_be_a_name, senses_in, terms_in

# As in 7B, 10-A, 5.b and 6ème A, but not 1st.
CLASS_CODE = re.compile(r"\d{1,2}(?!(?:st|nd|rd|th)$)(?:[eè]me|e |[º°ª])?[ ./-]?[^\W\d]{1,2}\d?")

_GRADEBOOK_ROW = re.compile(
    r"points possible|student test|test student|(?:class |overall |group )?(?:average|mean|median|totals?)"
    r"(?: pupils| students)?(?: \d+)*|date|due date|points|max(?:imum)? (?:points|marks?)|highest|lowest"
    r"|moy de la classe|.* previewuser|actions|invited|sort by .*|page \d+(?: of \d+)?"
    r"|(?:printed|generated|exported) .*\d.*|end of (?:report|list)"
)
_SHORTEST_REMARK = 3  # in letters
_TAG = re.compile(r"(?:[(\[]| [-–—] )([^()\[\]]+)[)\]]?$")
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|Sheet \d+:) ")


class Section(Enum):
    """Who a title says that the names beneath it are."""

    CLASS = auto()
    ADULTS = auto()
    LEAVERS = auto()
    NOTES = auto()
    PUPILS = auto()
    UNKNOWN = auto()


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


def is_a_person(text: str) -> bool:
    """Whether it is written as names are, and has no word that forms and reports use."""
    return looks_like_person(text) and could_be_a_name(text)


def is_a_whole_name(text: str) -> bool:
    return is_a_person(text) and not is_one_word(text)


def is_a_remark(cell: str) -> bool:
    """What may be written beside a pupil, as "absent" is in place of a mark."""
    return is_lower_case(cell) or not senses_in(cell).isdisjoint({Sense.ATTENDANCE, Sense.CONDITION})


def class_label(text: str) -> str:
    """As far as the first word of any remark, so that a message can quote it."""
    return " ".join(takewhile(_could_be_in_a_label, text.split())).strip(" -–:,")


def _could_be_in_a_label(word: str) -> bool:
    is_prose = is_lower_case(word) and len(word) >= _SHORTEST_REMARK and senses_in(word) == {Sense.UNKNOWN}
    return not (is_prose or has_private_word(word))


def has_private_word(text: str) -> bool:
    """Such as "allergy" or "IEP"."""
    return any(
        term.sense in (Sense.NOTES, Sense.CONDITION) and not term.is_also_a_name for term in terms_in(text)
    )


def without_conditions(name: str) -> str:
    """Without any medical condition in it, or the lower-case words and the punctuation that came with it."""
    if Sense.CONDITION not in senses_in(name):
        return name
    words = re.sub(r"[,;/*()]", " ", name).split()
    for length in (2, 1):
        for start in reversed(range(len(words) - length + 1)):
            if [term.sense for term in terms_in(" ".join(words[start : start + length]))] == [
                Sense.CONDITION
            ]:
                del words[start : start + length]
    capitalised = [word for word in words if word in PARTICLES or not is_lower_case(word)]
    return " ".join(words if name.islower() else capitalised)


def is_labelled_value(text: str) -> bool:
    """As in "Teacher: Ms Brill", but not "Girls: Ada, Chloé" or "Ben: away on Friday"."""
    label, *value = re.split("[:：]", text, maxsplit=1)
    if not (value and value[0].strip()):
        return False
    senses = senses_in(label)
    if not (is_label(label) or is_bookkeeping(label)):
        return senses == {Sense.ADULT} and looks_like_person(value[0])
    introduces_names = (
        bool(re.search("[,;]", value[0])) or bool(senses & {Sense.PUPIL, Sense.SEX}) or senses == {Sense.NAME}
    )
    return Sense.ADULT in senses or not introduces_names


def section_under(title: str) -> Section | None:
    text = _NUMBERING.sub("", title.strip(" #")).strip(" :")
    senses = senses_in(text)
    # A colon makes a title of words that are only partly known, as in "Parent helpers:".
    known = senses - {Sense.UNKNOWN} if title.endswith(":") else senses
    if Sense.ADULT in known and known <= {Sense.ADULT, Sense.NAME}:
        return Section.ADULTS
    if Sense.LEFT in senses and senses <= {Sense.LEFT, Sense.PUPIL} and folded(text) != "left":
        return Section.LEAVERS
    if known and known <= {Sense.NOTES, Sense.CONDITION}:
        return Section.NOTES
    if _mentions_a_class(text) and _mentions_a_class(class_label(text)):
        return Section.CLASS
    return Section.PUPILS if senses and senses <= {Sense.PUPIL, Sense.SEX, Sense.NAME} else None


def names_a_class(text: str) -> bool:
    """Beyond doubt, as "Class 7B" does. "Class Act" may be a team, and "Jo Klass" a pupil."""
    return _mentions_a_class(text) and bool(re.search(r"\d| \w$", text))


def _mentions_a_class(title: str) -> bool:
    """As in "Robins Class", "Period 3" or "7B". "Group 2" is more often a part of one class."""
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
