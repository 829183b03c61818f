"""A definition file's TOML, and the line that each key is on."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from printkit.files import NamedBytes, read_bytes
from printkit.limits import DEFINITION_BYTES
from printkit.plaintext import decode
from printkit.problems import InputError, Problem, refusal

TomlTable = dict[str, Any]
KeyPath = tuple[str, ...]

# Tables whose keys are the user's own names.
NAMED_TABLES = ("chart", "follow_ups", "tallies", "moves", "variations")

_DEEPEST = 12
_KEY_PART = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_KEY = rf"{_KEY_PART}(?:\s*\.\s*{_KEY_PART})*"
_QUOTED_OR_SLIP = re.compile(
    r'''("""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*)|([^\S\n\t ]|\u200b)|(?<==)[ \t]*(true|false)\b''',
    re.I,
)


@dataclass(frozen=True)
class Source:
    label: str
    text: str
    table: TomlTable

    def where(self, path: KeyPath) -> str:
        wanted = tuple(map(same_key, path))
        for length in range(len(wanted), 0, -1):
            if line := self._lines.get(wanted[:length]):
                return f"{self.label}, line {line}"
        return self.label

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        header: KeyPath = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if found := re.match(rf"\s*\[+\s*({_KEY})\s*\]", line):
                path = header = _split_key(found[1])
            elif found := re.match(rf"\s*({_KEY})\s*=", line):
                path = header + _split_key(found[1])
            else:
                continue
            for length in range(1, len(path) + 1):
                lines.setdefault(path[:length], number)
        return lines


def same_key(key: str) -> str:
    """The spelling under which two keys count as one."""
    return re.sub(r"[\s-]+", "_", key.strip().casefold())


def read_source(file: Path | NamedBytes, label: str) -> Source:
    text = _QUOTED_OR_SLIP.sub(_mend_slip, decode(read_bytes(file, DEFINITION_BYTES), label))
    return Source(label, text, plain_keys(_parse(text, label), label))


def plain_keys(table: TomlTable, where: str, named: bool = False, depth: int = 0) -> TomlTable:
    """Fixed keys in their usual spelling; the user's own names as typed."""
    if depth > _DEEPEST:
        raise refusal("Its keys are nested too deeply.", "Compare it with docs/format.md.", where)
    result: TomlTable = {}
    seen = set()
    for key, value in table.items():
        plain = same_key(key)
        if plain in seen:
            raise refusal(f'"{key}" is given twice, in two spellings.', "Spell it one way throughout.", where)
        seen.add(plain)
        if isinstance(value, dict):
            value = plain_keys(value, where, not named and plain in NAMED_TABLES, depth + 1)
        result[key if named else plain] = value
    return result


def _split_key(key: str) -> KeyPath:
    return tuple(same_key(part.strip("\"'")) for part in re.findall(_KEY_PART, key))


def _mend_slip(found: re.Match[str]) -> str:
    """Outside quotes, odd spaces and capitals in True and False have only one meaning."""
    return found[1] or (" " if found[2] else f" {found[3].lower()}")


def _parse(text: str, label: str) -> TomlTable:
    """Blanks each bad line and tries again, so that one run reports several."""
    lines = text.split("\n")
    problems: list[Problem] = []
    while len(problems) < (8 if len(text) < 100_000 else 1):
        try:
            table = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"line (\d+)", str(error))
            number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
            line, lines[number - 1] = lines[number - 1].strip(), ""
            problems.append(Problem(*_explain(line, str(error)), f"{label}, line {number}"))
            # After a broken heading or list, later complaints would only be echoes.
            if not found or "=" not in line or line.count("[") != line.count("]"):
                break
        except (RecursionError, ValueError):
            raise refusal(
                "It holds a value far too long to read.", "Compare it with docs/format.md.", label
            ) from None
        else:
            if not problems:
                return table
            break
    raise InputError(*problems)


def _explain(line: str, error: str) -> tuple[str, str]:
    shown = line if len(line) <= 70 else line[:70] + "..."
    if re.search("[“”‘’„«»]", line):
        return (
            f"This line has curly quotes: {shown}",
            '\n  Retype them as straight quotes ("), and turn off smart quotes in your editor.',
        )
    if "twice" in error or "overwrite" in error or "Duplicate" in error or "Cannot" in error:
        return (
            f"This line sets something that is already set: {shown}",
            "\n  Change the earlier line instead.",
        )
    if "\\" in line:
        return f"This line has a backslash: {shown}", "\n  Write / in its place."
    if "=" not in line and not line.startswith("["):
        return (
            f"This line sets nothing: {shown}",
            "\n  If it is a note, start it with #. Otherwise write key = value.",
        )
    if re.match(r"[\w.-]+( +[\w.-]+)+ *=", line):
        return (
            f"This line has spaces in its key: {shown}",
            "\n  Join the words with _, as in rolls_per_period.",
        )
    if re.search(r"=\s*\d+\s*,\s*\d", line):
        return f"This line has a list with no brackets: {shown}", "\n  Write it like [11, 12]."
    if re.search(r"=\s*(\d+\s*[-–d]\s*\d|(?!true|false)[^\W\d])", line):
        return (
            f"This line has a value with no quotes: {shown}",
            '\n  Write numbers in digits, and put words and ranges in quotes, as in "3-5".',
        )
    return (
        f"This line cannot be read: {shown}",
        "\n  Write it as key = value, and close every quote and bracket.",
    )
