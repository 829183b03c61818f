"""The icons that a page can show: the Material Design Icons, by the names that their own catalogue uses."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = "fonticon_mdi7"
_CODE = r' = "\\U([0-9a-f]{8})"'
_SHAPE_OF_A_NAME = re.compile("[a-z0-9-]+")


def font_path() -> Path:
    """The font that holds every icon."""
    return _folder() / "fonts" / "materialdesignicons-webfont.ttf"


@cache
def icon_code(name: str) -> int | None:
    """Where the font keeps an icon, such as "table-tennis". None, if there is no such icon."""
    if not _SHAPE_OF_A_NAME.fullmatch(name):
        return None
    # The list is Python, so it has "import_" for "import".
    found = re.search(f"    {name.replace('-', '_')}_?{_CODE}", _catalogue())
    return int(found[1], 16) if found else None


def icon_names() -> list[str]:
    """Every name, for suggesting one."""
    return list(icon_codes())


def icon_codes() -> dict[str, int]:
    """Where the font keeps each icon."""
    found = re.findall(rf"(\w+){_CODE}", _catalogue())
    return {name.strip("_").replace("_", "-"): int(code, 16) for name, code in found}


@cache
def _catalogue() -> str:
    """The package's list, as text: importing its 7,000 names takes longer than making a score sheet."""
    return (_folder() / "mdi7.py").read_text(encoding="utf-8")


def _folder() -> Path:
    spec = find_spec(_PACKAGE)
    assert spec and spec.origin, "printkit is installed with its icons."
    return Path(spec.origin).parent
