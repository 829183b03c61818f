"""The words and tables of a page, in the terminal. Pictures are left out."""

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text as RichText

from printkit.blocks import FRACTION_SLASH, Blocks, Cell, Columns, Heading, Item, Keep, Panel, Table, Text
from printkit.cli.terminal import printable, show, write_result

_AS_TYPED = str.maketrans({FRACTION_SLASH: "/", "\N{NO-BREAK SPACE}": " "})


def show_blocks(blocks: Blocks) -> None:
    for block in blocks:
        if isinstance(block, Item):
            show(" ".join([block.label, *(_words(each) for each in block.blocks if isinstance(each, Text))]))
        elif isinstance(block, Text):
            show(f"\n{_words(block)}" if block.style == "heading" else _words(block))
        elif isinstance(block, Heading):
            show(f"\n{block.text}")
        elif isinstance(block, Table):
            _show_table(block)
        elif isinstance(block, Keep):
            show_blocks(block.blocks)
        elif isinstance(block, Columns):
            for column in block.columns:
                show_blocks(column)
        elif isinstance(block, Panel):
            if block.title:
                show(f"\n{block.title}")
            show_blocks(block.blocks)


def _words(text: Text | Cell) -> str:
    return f"{text.lead} {text.text}".strip().translate(_AS_TYPED)


def _show_table(table: Table) -> None:
    rows = table.rows
    if table.title:
        show(f"\n{table.title}")
    if table.note:
        show(table.note)
    if any(cell.span > 1 for cell in rows[0].cells):
        # A terminal's table cannot span columns, so headings that do become a line above it.
        show("\n" + "; ".join(cell.text for cell in rows[0].cells) + ":")
        rows = rows[1:]
    texts = [[printable(_words(cell)) for cell in row.cells] for row in rows]
    body = texts[1:] if table.headed else texts
    columns = [column for column in range(len(table.weights)) if any(row[column] for row in body)]
    shown = RichTable(box=box.SIMPLE_HEAD, show_header=table.headed, show_edge=False, collapse_padding=True)
    for column in columns:
        is_left = rows[-1].cells[column].align == "left"
        shown.add_column(RichText(texts[0][column]), justify="left" if is_left else "right", overflow="fold")
    for row in body:
        shown.add_row(*(RichText(row[column]) for column in columns))
    console = Console()
    with console.capture() as captured:
        console.print(shown)
    if console.legacy_windows:
        # An old console cannot read rich's codes for bold.
        write_result(RichText.from_ansi(captured.get()).plain + "\n")
    else:
        write_result(captured.get())
