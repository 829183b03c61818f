"""What the user's locale says: the paper that is sold there, and the language that is read."""

import locale
import os
import re

# Each country by its code, and by what Windows calls it in the name of a locale.
_LETTER_COUNTRIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "DO": "Dominican Republic",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}


def local_paper() -> str:
    return paper_for_locale(_locale_name("LC_PAPER"))


def local_tongue_and_country() -> tuple[str, str]:
    return tongue_and_country(_locale_name("LC_MESSAGES"))


def paper_for_locale(name: str) -> str:
    return "letter" if tongue_and_country(name)[1] in _LETTER_COUNTRIES else "a4"


def tongue_and_country(name: str) -> tuple[str, str]:
    """Such as ("es", "CL"), from "es_CL.UTF-8", "es-CL" or "Spanish_Chile.1252". The unknown is empty."""
    first_word = re.split("[-_.@ ]", name)[0]
    tongue = re.match("[a-z]{2,3}(?=_|$)", locale.normalize(first_word.lower()))
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    # Older Windows has "Spanish_Bolivarian Republic of Venezuela".
    named = (code for code, called in _LETTER_COUNTRIES.items() if re.search(rf"_(.* )?{called}\b", name))
    return tongue[0] if tongue else "", country[1] if country else next(named, "")


def _locale_name(category: str) -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", category, "LANG"))
    # Windows sets none of these.
    return next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
