"""The paper that is sold where the user is."""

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
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    # Windows sets none of these.
    return paper_for_locale(next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE))


def paper_for_locale(name: str) -> str:
    """From a name such as "es_CL.UTF-8", "es-CL" or "Spanish_Chile.1252"."""
    for code, country in _LETTER_COUNTRIES.items():
        # Older Windows has "Spanish_Bolivarian Republic of Venezuela".
        if re.search(rf"[_-]{code}\b|_(.* )?{country}\b", name):
            return "letter"
    return "a4"
