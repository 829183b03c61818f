"""Judging what kind of file a class list is, by its content, since its name often misleads."""

import re
from typing import NamedTuple

from printkit.problems import refusal
from printkit.roster.formats import markup
from printkit.roster.formats.archives import ZIP_MARK, unpacked
from printkit.roster.formats.encodings import Decoded, decode_list, known_encoding
from printkit.roster.formats.rich_text import RTF_MARK, rich_text
from printkit.roster.formats.sheets import Line, Sheet, require_few_lines
from printkit.roster.formats.spreadsheets import OLE_MARK, spreadsheet_sheets
from printkit.roster.formats.word_processors import word_processor_document

_OLD_WORD_STREAM = "WordDocument".encode("utf-16-le")
_APPLE_MEMBER = "Index/Document.iwa"


class Opened(NamedTuple):
    """One of the first three is given."""

    sheets: list[Sheet] | None = None
    document: list[Line] | None = None
    text: str = ""
    decoded: Decoded | None = None  # for a file whose encoding had to be judged


def open_file(content: bytes, where: str, encoding: str | None) -> Opened:
    if encoding is not None:
        known_encoding(encoding)
    if content.startswith(RTF_MARK):
        return Opened(document=rich_text(content, where).lines())
    if content.startswith((ZIP_MARK, OLE_MARK)):
        return _open_office_file(content, where)
    decoded = decode_list(content, where, encoding)
    if markup.is_excel_xml(decoded.text):
        return Opened(sheets=markup.excel_xml_sheets(decoded.text, where), decoded=decoded)
    if markup.is_web_page(decoded.text):
        return Opened(document=markup.web_page(decoded.text, where).lines(), decoded=decoded)
    # A spreadsheet can leave a million empty rows at the end of a CSV file.
    text = decoded.text.rstrip(" \t\n,;")
    require_few_lines(text.count("\n"), where)
    # Excel writes and obeys a first line such as "sep=;".
    return Opened(text=re.sub(r'(?i)\A"?sep=."?(?=\n)', "", text), decoded=decoded)


def _open_office_file(content: bytes, where: str) -> Opened:
    members = unpacked(content, where) if content.startswith(ZIP_MARK) else {}
    if document := word_processor_document(members, where):
        return Opened(document=document.lines())
    if _APPLE_MEMBER in members:
        remedy = "Open it, and choose File, Export To, then Word or Excel."
        raise refusal("This is a Pages or Numbers file, which cannot be read.", remedy, where)
    if not members and _OLD_WORD_STREAM in content:
        remedy = "Open it in Word, and save it as .docx."
        raise refusal("This is an older Word file, which cannot be read.", remedy, where)
    return Opened(sheets=spreadsheet_sheets(content, members, where))
