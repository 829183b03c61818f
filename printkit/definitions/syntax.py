"""Parsing TOML that a teacher typed: mending the harmless slips, and explaining the rest."""

import re
import tomllib
from typing import Any

from printkit.definitions.values import shortened
from printkit.problems import InputError, Problem, refusal

SEE_THE_FORMAT = "Compare it with docs/format.md."

_MOST_BAD_LINES = 8
_LONGEST_PARSED_AGAIN = 100_000  # letters; each bad line costs another parse of the whole text
_QUOTED_LINE_LENGTH = 70
_MOST_KEY_PARTS = 50  # far more than any key of the format has
_FEW_DOTS = 1000

_QUOTED_OR_COMMENT = r'''"""[\s\S]*?"""|(?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*'''
_ODD_SPACE = r"[^\S\n\t ]|\u200b"
_SLIP = rf"(?P<kept>{_QUOTED_OR_COMMENT})|(?P<space>{_ODD_SPACE})|(?<==)[ \t]*(?P<flag>true|false)\b"


def mend_slips(text: str) -> str:
    """Outside quotes, odd spaces and capitals in True and False have only one meaning."""

    def mended(found: re.Match[str]) -> str:
        if found["space"]:
            return " "
        if found["flag"]:
            return f" {found['flag'].lower()}"
        return found["kept"]

    return re.sub(_SLIP, mended, text, flags=re.IGNORECASE)


def parse_toml(text: str, label: str) -> dict[str, Any]:
    """The text's table. After a bad line it blanks that line and tries again, to report several at once."""
    refuse_endless_keys(text, label)
    lines = text.split("\n")
    most_problems = _MOST_BAD_LINES if len(text) < _LONGEST_PARSED_AGAIN else 1
    problems: list[Problem] = []
    while len(problems) < most_problems:
        remaining = "\n".join(lines)
        try:
            table = tomllib.loads(remaining)
        except tomllib.TOMLDecodeError as error:
            # An error with no line number is at the end of the text.
            found = re.search(r"line (\d+)", str(error))
            number = int(found[1]) if found else remaining.rstrip().count("\n") + 1
            line = lines[number - 1].strip()
            problems.append(_bad_line(line, str(error), f"{label}, line {number}"))
            lines[number - 1] = ""
            # After a broken heading or list, later complaints would only be echoes.
            if not found or "=" not in line or line.count("[") != line.count("]"):
                break
        except (RecursionError, ValueError):
            raise refusal("It holds a value far too long to read.", SEE_THE_FORMAT, label) from None
        else:
            if not problems:
                return table
            break
    raise InputError(*problems)


def refuse_endless_keys(text: str, label: str) -> None:
    """tomllib's time and memory grow with the square of a dotted key's length, so look before it does."""
    if text.count(".") <= _FEW_DOTS:
        return
    bare = re.sub(rf"'''[\s\S]*?'''|{_QUOTED_OR_COMMENT}", "text", text)
    dotted_runs = re.findall(r"(?:\.[ \t]*[\w-]+[ \t]*)+", bare)
    if any(run.count(".") > _MOST_KEY_PARTS for run in dotted_runs):
        raise nested_too_deeply(label)


def nested_too_deeply(label: str) -> InputError:
    """The refusal of tables within tables, far beyond any that the format has."""
    return refusal("Its keys are nested too deeply.", SEE_THE_FORMAT, label)


def _bad_line(line: str, error: str, where: str) -> Problem:
    fault, remedy = _diagnosis(line, error)
    # The quoted line has no full stop, so only a line break sets the remedy apart from it.
    return Problem(f"This line {fault}: {shortened(line, _QUOTED_LINE_LENGTH)}", f"\n  {remedy}", where)


def _diagnosis(line: str, error: str) -> tuple[str, str]:
    """The likeliest fault in a line that tomllib refused, and its remedy."""
    if re.search("[“”‘’„«»]", line):
        return (
            "has curly quotes",
            'Retype them as straight quotes ("), and turn off smart quotes in your editor.',
        )
    if any(word in error for word in ("twice", "overwrite", "Duplicate", "Cannot")):
        return "sets something that is already set", "Change the earlier line instead."
    if "\\" in line:
        return "has a backslash", "Write / in its place."
    if "=" not in line and not line.startswith("["):
        return "sets nothing", "If it is a note, start it with #. Otherwise write key = value."
    if re.match(r"[\w.-]+( +[\w.-]+)+ *=", line):
        return "has spaces in its key", "Join the words with _, as in rolls_per_period."
    if re.search(r"=\s*\d+\s*,\s*\d", line):
        return "has a list with no brackets", "Write it like [11, 12]."
    if re.search(r"=\s*(\d+\s*[-–d]\s*\d|(?!true|false)[^\W\d])", line):
        return (
            "has a value with no quotes",
            'Write numbers in digits, and put words and ranges in quotes, as in "3-5".',
        )
    return "cannot be read", "Write it as key = value, and close every quote and bracket."
