"""The languages that pages can be printed in. Each is a module here, such as en_gb.py, with a `LANGUAGE`.

Nothing lists them, and a language's grammar is imported only when it is used.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printkit.wording.language import Language

USUAL_LANGUAGE = "en-GB"


def language_codes() -> list[str]:
    """Such as "en-GB", in alphabetical order."""
    modules = (path.stem for folder in __path__ for path in Path(folder).glob("[a-z]*.py"))
    return sorted({_code(module) for module in modules})


def language_of(code: str) -> "Language":
    """The language with one of `language_codes`."""
    language: Language = import_module(f"{__name__}.{code.lower().replace('-', '_')}").LANGUAGE
    return language


def nearest_language(tongue: str, country: str) -> str:
    """The code that best suits a reader, from codes such as "es" and "US"."""

    def fit(code: str) -> tuple[bool, bool, bool]:
        own_tongue, _, own_country = code.partition("-")
        return own_tongue == tongue, bool(country) and own_country == country, code == USUAL_LANGUAGE

    return max(language_codes(), key=fit)


def _code(module: str) -> str:
    tongue, _, country = module.partition("_")
    return f"{tongue}-{country.upper()}" if country else tongue
