"""Plain text for the terminal: results to standard output, and messages to standard error."""

import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING

from printkit.wording.numbers import exact

if TYPE_CHECKING:
    from printkit.blocks import Blocks, Table

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN = str.maketrans({"–": "-", "−": "-", "’": "'", "“": '"', "”": '"', "…": "...", "•": "*"})
_PARTS_WORTH_A_BAR = 50


def prepare() -> None:
    """An old Windows console cannot show every name, and that must not stop a run."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII here means only that no locale is set.
            encoding = "utf-8" if codecs.lookup(stream.encoding).name == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _safe(text: object) -> str:
    shown = _CONTROL.sub(" ", str(text))
    return shown if "utf" in (sys.stdout.encoding or "").lower() else shown.translate(_PLAIN)


def show(text: object = "") -> None:
    print(_safe(text))


def tell(text: object) -> None:
    sys.stdout.flush()
    print(_safe(text), file=sys.stderr)


def show_json(data: dict[str, object]) -> None:
    def encoded(value: object) -> str:
        return exact(value) if isinstance(value, Fraction) else str(value)

    print(json.dumps(data, default=encoded, indent=2))


def show_blocks(blocks: "Blocks") -> None:
    """The words and tables of a page. Pictures are left out."""
    from printkit.blocks import Item, Table, Text

    for block in blocks:
        if isinstance(block, Item):
            show(
                " ".join(
                    [
                        block.label,
                        *(
                            f"{text.lead} {text.text}".strip()
                            for text in block.blocks
                            if isinstance(text, Text)
                        ),
                    ]
                )
            )
        elif isinstance(block, Text):
            show("\n" * (block.style == "heading") + f"{block.lead} {block.text}".strip())
        elif isinstance(block, Table):
            _show_table(block)


def _show_table(table: "Table") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    lines = table.rows
    if any(cell.span > 1 for cell in lines[0].cells):
        # A terminal's table cannot span columns, so headings that do become a line above it.
        show("\n" + "; ".join(cell.text for cell in lines[0].cells) + ":")
        lines = lines[1:]
    rows = [[f"{cell.lead} {cell.text}".strip() for cell in line.cells] for line in lines]
    used = [
        column for column in range(len(table.weights)) if any(row[column] for row in rows[table.headed :])
    ]
    shown = Table(box=box.SIMPLE_HEAD, show_header=table.headed, show_edge=False, collapse_padding=True)
    for column in used:
        is_right = table.rows[-1].cells[column].align != "left"
        shown.add_column(
            Text(_safe(rows[0][column])), justify="right" if is_right else "left", overflow="fold"
        )
    for row in rows[table.headed :]:
        shown.add_row(*(Text(_safe(row[column])) for column in used))
    Console().print(shown)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """It appears only once a job turns out to be a long one."""
    with ExitStack() as stack:
        bar = None

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if total >= _PARTS_WORTH_A_BAR:
                if bar is None:
                    from rich.console import Console
                    from rich.progress import Progress

                    bar = stack.enter_context(Progress(console=Console(stderr=True), redirect_stdout=False))
                    bar.add_task("Drawing pages", total=total)
                bar.update(bar.task_ids[0], completed=done)

        yield advance
