"""Which older encoding a file is in. Detectors misread short Western lists, so Western is tried first."""

import codecs
import re
import unicodedata

WESTERN = "windows-1252"
# Those that are guessed, with what each is for.
OLDER_ENCODINGS = {
    WESTERN: "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "cp874": "Thai",
    "gb18030": "simplified Chinese",
    "cp950": "traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac-roman": "Western European, from a Mac",
    "cp850": "Western European, from MS-DOS",
}

_TWO_BYTES_A_LETTER = ("gb18030", "cp950", "cp932", "cp949")

_SAMPLE_CELLS = 400
_LONGEST_CELL = 500
_SHARE_OF_SLIPS = 0.1  # of words that may be ill formed even in the right reading
# The accented letters of each Western language. Icelandic and Estonian are left to the detector,
# because theirs are how Turkish and Hungarian look when they are misread.
_WESTERN_ALPHABETS = (
    "àâçéèêëîïôùüÿœ",
    "äöüßé",
    "áéíóúüñ",
    "áâãàçéêíóôõú",
    "àèéìòù",
    "åæøéü",
    "åäöé",
    "àçèéíïòóú",
)
# Where a Western name does not have those letters, and a misread Central European or Baltic one does.
_MISREAD = re.compile(
    r"[aeiou]ø|ø[aíáu]|øi\b|æ\b|æ[aiou]|õ(?!e)|[ìù]\w|ò[aeiou]|^[êñ]|^è(?!ric|ve)|[aeo]è|iè\b|è[aeiouíá]"
    r"|[^aeiouáéíóú]ñ|ñ(?![aeiouáéíóú])|ç(?![aouãõà])|ã(?![eo]|\b)|cã\b|[^aeiou][ëï]|œ(?!u)|ê(?=[bdgkp])|î(?![tcn])"
)
# Signs that are at home beside words. Inside one, each is some other encoding's letter.
_PUNCTUATION = re.compile(
    r"\xa0|[‘“”„«»€•·]+(?![^\W\d])|(?<![^\W\d])(?:[‘’“„«»–—•·…€]+|£(?=\d))|(?<=[a-z])…(?![^\W\d])|[°ºª]"
    r"|(?<=\b[A-Za-z])[’‘´]|[’´–](?=[A-Z][a-z]|(?:s|t|ll|re|ve|d|m)\b)|(?<=s)’|(?<=l)·(?=l)"
)
# Irish puts a small letter before a capital, as in Ó hÉalaí.
_IRISH_PREFIX = re.compile(r"^[hnt](?=[ÁÉÍÓÚ])|^Ma?c(?=[ÁÉÍÓÚ])")


def reads_as_western(text: str) -> bool:
    """Whether this reading as Windows-1252 gives only words that could be Western names."""
    return all(_is_well_formed(word) and _is_western(word.lower()) for word in _accented_words(text))


def likeliest_encoding(content: bytes) -> str:
    import chardet

    # English headings, numbers and addresses would drown the few names.
    cells = dict.fromkeys(cell for cell in re.split(rb"[\r\n\t,;<>]", content) if not cell.isascii())
    sample = b"\n".join(cell for cell in list(cells)[:_SAMPLE_CELLS] if len(cell) <= _LONGEST_CELL)
    shares = {encoding: _share_well_formed(sample, encoding) for encoding in OLDER_ENCODINGS}
    best = [encoding for encoding, share in shares.items() if share >= max(shares.values()) - _SHARE_OF_SLIPS]
    if two_byte := [encoding for encoding in best if encoding in _TWO_BYTES_A_LETTER]:
        found = chardet.detect(sample, include_encodings=best, no_match_encoding=best[0], compat_names=False)
        for encoding in two_byte:
            if codecs.lookup(found["encoding"] or WESTERN).name == encoding:
                return encoding
    one_byte = [encoding for encoding in best if encoding not in two_byte]
    return max(
        one_byte, key=lambda encoding: shares[encoding] + _confidence(sample, encoding), default=best[0]
    )


def _share_well_formed(sample: bytes, encoding: str) -> float:
    words = _accented_words(sample.decode(encoding, "replace"))
    return sum(map(_is_well_formed, words)) / len(words) if words else 1


def _confidence(sample: bytes, encoding: str) -> float:
    """The detector knows prose, and makes little of a register in capitals, so they are lowered for it."""
    import chardet

    prose = " ".join(map(_as_in_prose, sample.decode(encoding, "replace").split())).encode(
        encoding, "replace"
    )
    return chardet.detect(prose, include_encodings=[encoding], no_match_encoding=encoding)["confidence"]


def _as_in_prose(word: str) -> str:
    return word[0] + word[1:].replace("İ", "i").lower() if word.isupper() else word


def _accented_words(text: str) -> set[str]:
    """Those with anything beyond ASCII in them."""
    lines = "\n".join(line for line in text.splitlines() if not line.isascii())[
        : _SAMPLE_CELLS * _LONGEST_CELL
    ]
    words = re.split(r"[\x00-@\[-`{-\x7f\u3000-\u3002（）・，：]+", _PUNCTUATION.sub(" ", lines))
    return {word for word in words if not word.isascii()}


def _is_well_formed(word: str) -> bool:
    """Whether it has only letters, of one kind of script, and no accented capital among small letters."""
    if not all(unicodedata.category(letter)[0] in "LM" for letter in word):
        return False
    is_latin = [unicodedata.name(letter, "").startswith("LATIN") for letter in word]
    if any(is_latin) and (not all(is_latin) or (len(word) > 2 and not re.search("[A-Za-z]", word))):
        return False
    rest = _IRISH_PREFIX.sub("", word).replace("ß", "")[1:]
    accented, plain = re.sub("[A-Za-z]", "", rest), re.sub("[^A-Za-z]", "", rest)
    if word[0].isupper() and rest.isupper():
        return True
    return accented == accented.lower() and not (plain.isupper() and len(plain) > 1)


def _is_western(word: str) -> bool:
    accented = {letter for letter in word if not letter.isascii()}
    return any(accented <= set(alphabet) for alphabet in _WESTERN_ALPHABETS) and not _MISREAD.search(word)
