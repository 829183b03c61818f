"""The lines of a typed list that head the names beneath them.

Teams are called "Staff" and "Class Act", so a line's words are seldom enough. Its place counts too.
"""

import re

from printkit.roster.counting import most
from printkit.roster.labels import Section, is_label, is_labelled_value, names_a_class, section_under
from printkit.roster.names import is_one_word, looks_like_person
from printkit.roster.vocabulary import LONGEST_LABEL, could_be_a_name

_TITLE = re.compile(
    r"(?:class|classe|year|grade|period|room|form|set|group|block)\b.*\d.*|.*\b(?:list|register|roster|class)\b.*"
    r"|.*\b\d{1,2}[a-z]{1,2}\b.*",
    re.I,
)
_MOST_WORDS_IN_A_TITLE = 3


def title_lines(lines: list[tuple[int, str]], marked: list[bool]) -> set[int]:
    """Their numbers. Each line has its number and text, and is `marked` if it has a number or a bullet."""
    texts = [text for _, text in lines]
    after_gaps = {index for index in range(1, len(lines)) if lines[index][0] - lines[index - 1][0] > 1}
    titles = {
        index
        for index, text in enumerate(texts)
        if text.endswith(":") or text.startswith("# ") or is_labelled_value(text)
    }
    # In a list of classes or of subjects, lines that look like titles are the entrants.
    if not most(_has_title_words, texts):
        titles |= _opening_titles(texts, titles, after_gaps)
    if not most(lambda text: _is_a_section(text) or _has_title_words(text), texts):
        titles |= _section_titles(texts, titles, after_gaps) | _paragraph_titles(texts, titles, after_gaps)
    if most(bool, marked):
        # In a numbered list, a bare line that opens a paragraph heads the names beneath it.
        for index in range(len(texts)):
            opens_paragraph = index in after_gaps or index == 0 or index - 1 in titles
            if opens_paragraph and not marked[index] and any(marked[index + 1 : index + 3]):
                titles.add(index)
    return {lines[index][0] for index in titles}


def _opening_titles(texts: list[str], titles: set[int], after_gaps: set[int]) -> set[int]:
    """Those before the first name."""
    are_whole_names = most(lambda text: looks_like_person(text) and not is_one_word(text), texts)
    opening = set()
    for index, text in enumerate(texts[:-1]):
        is_short = len(text) < LONGEST_LABEL and not re.search("[,;\t].*[,;\t]", text)
        stands_alone = after_gaps == {index + 1}
        is_title = (
            _has_title_words(text)
            or (stands_alone and not could_be_a_name(text))
            or (are_whole_names and is_one_word(text) and is_label(text))
        )
        if is_short and is_title:
            opening.add(index)
        elif index not in titles and any(map(str.isalnum, text)):
            break
    return opening


def _section_titles(texts: list[str], titles: set[int], after_gaps: set[int]) -> set[int]:
    """Such as "Girls" or "Class 7C", further down."""
    first = next((index for index in range(len(texts)) if index not in titles), 0)
    sections = {index for index, text in enumerate(texts[:-1]) if _is_a_section(text)}
    # With no gaps, a second title is known by there being a first.
    opens_with_one = min(sections, default=len(texts)) <= first
    return {
        index
        for index in sections
        if index == first or index in after_gaps or (opens_with_one and index - 1 not in sections)
    }


def _paragraph_titles(texts: list[str], titles: set[int], after_gaps: set[int]) -> set[int]:
    """Such as "Red Table", if every paragraph opens like that and no other line does."""
    openers = {index for index in {0, *after_gaps} if index + 1 < len(texts) and index + 1 not in after_gaps}
    no_names = {index for index, text in enumerate(texts) if not could_be_a_name(text)}
    return openers if len(openers) > 1 and openers <= no_names <= openers | titles else set()


def _has_title_words(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and bool(_TITLE.fullmatch(text))


def _is_a_section(text: str) -> bool:
    section = section_under(text)
    if section is Section.CLASS:
        # "Ada Okafor, class 7B" is a pupil.
        is_bare = not re.search("[,;\t|(]| [-–] ", text) and len(text.split()) <= _MOST_WORDS_IN_A_TITLE
        return is_bare and names_a_class(text)
    return section is not None and is_label(text)
