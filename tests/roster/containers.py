"""Writes a grid of cells as each kind of file that a class list comes in."""

import csv
import zipfile
from dataclasses import dataclass
from html import escape
from io import BytesIO, StringIO

import openpyxl
from openpyxl.comments import Comment

CELL_WIDTH = 1500  # in an RTF file's units
_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


@dataclass
class Box:
    """A cell. In a grid, None stands wherever a merged cell covers another."""

    text: str
    width: int = 1
    height: int = 1
    comment: str = ""


def grid_of(rows):
    return [
        [cell if cell is None or isinstance(cell, Box) else Box(str(cell)) for cell in row] for row in rows
    ]


def zipped(members):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return saved.getvalue()


def delimited(grid, separator=","):
    csv.writer(saved := StringIO(), delimiter=separator).writerows(
        [box.text if box else "" for box in row] for row in grid
    )
    return saved.getvalue()


def web_page(grid):
    def cell(box):
        comment = f'<span style="display:none">{box.comment}</span>' if box.comment else ""
        text = escape(box.text).replace("\n", "<br>")
        return f'<td colspan={box.width} rowspan="{box.height}">{text}{comment}</td>'

    rows = "\n".join(f"<tr>{''.join(map(cell, filter(None, row)))}</tr>" for row in grid)
    return f"<html><body><table>{rows}</table></body></html>"


def excel_xml(grid):
    def cell(column, box):
        comment = f"<Comment><ss:Data>{box.comment}</ss:Data></Comment>" if box.comment else ""
        place = f'ss:Index="{column}" ss:MergeAcross="{box.width - 1}" ss:MergeDown="{box.height - 1}"'
        return f'<Cell {place}><Data ss:Type="String">{escape(box.text)}</Data>{comment}</Cell>'

    rows = "".join(
        f'<Row ss:Index="{number}">'
        + "".join(cell(column, box) for column, box in enumerate(row, 1) if box and box.text)
        + "</Row>"
        for number, row in enumerate(grid, 1)
        if row
    )
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">'
        f'<Worksheet ss:Name="One"><Table>{rows}</Table></Worksheet></Workbook>'
    )


def workbook(sheets):
    """From each sheet's name to its grid."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, grid in sheets.items():
        sheet = book.create_sheet(name)
        for top, row in enumerate(grid, 1):
            for left, box in enumerate(row, 1):
                if box and box.text:
                    sheet.cell(top, left, box.text).comment = (
                        Comment(box.comment, "") if box.comment else None
                    )
                if box and box.width * box.height > 1:
                    sheet.merge_cells(None, top, left, top + box.height - 1, left + box.width - 1)
    book.save(saved := BytesIO())
    return saved.getvalue()


def xlsx(grid):
    return workbook({"One": grid})


def _open_document(grid, kind):
    def cell(box):
        if box is None:
            return "<table:covered-table-cell/>"
        spans = f'table:number-columns-spanned="{box.width}" table:number-rows-spanned="{box.height}"'
        comment = (
            f"<office:annotation><text:p>{box.comment}</text:p></office:annotation>" if box.comment else ""
        )
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in box.text.split("\n"))
        return f'<table:table-cell office:value-type="string" {spans}>{comment}{lines}</table:table-cell>'

    rows = "".join(
        f"<table:table-row>{''.join(map(cell, row or [Box('')]))}</table:table-row>" for row in grid
    )
    body = f'<office:{kind}><table:table table:name="One">{rows}</table:table></office:{kind}>'
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_ODF}><office:body>{body}</office:body>"
            "</office:document-content>",
        }
    )


def ods(grid):
    return _open_document(grid, "spreadsheet")


def odt(grid):
    return _open_document(grid, "text")


def _with_tall_cells_continued(grid):
    """Each row's cells, with whether each continues the one above. Word has no heights."""
    for top, row in enumerate(grid):
        cells = []
        for left, box in enumerate(row):
            above = next(
                (grid[up][left] for up in reversed(range(top)) if grid[up][left:] and grid[up][left]), None
            )
            if box:
                cells.append((box, False))
            elif above and above.height > 1 and not (cells and cells[-1][0].width > 1):
                cells.append((Box(""), True))
        yield cells


def word_paragraphs(text):
    return "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in text.split("\n"))


def word_table(grid):
    def cell(box, is_continued):
        merge = "<w:vMerge/>" if is_continued else '<w:vMerge w:val="restart"/>' if box.height > 1 else ""
        deleted = f"<w:del>{word_paragraphs(box.comment)}</w:del>" if box.comment else ""
        settings = f'<w:tcPr><w:gridSpan w:val="{box.width}"/>{merge}</w:tcPr>'
        return f"<w:tc>{settings}{word_paragraphs(box.text)}{deleted}</w:tc>"

    rows = ("".join(cell(*each) for each in row) for row in _with_tall_cells_continued(grid))
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"


def word_document(body):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'}
    )


def docx(grid):
    return word_document(word_table(grid))


def rtf(grid):
    def text(box):
        letters = "".join(letter if letter.isascii() else rf"\u{ord(letter)}?" for letter in box.text)
        comment = rf"{{\*\annotation {box.comment}}}" if box.comment else ""
        return r"\pard\intbl " + letters.replace("\n", r"\par ") + comment + r"\cell"

    rows = []
    for row in _with_tall_cells_continued(grid):
        edge, layout = 0, r"\trowd"
        for box, is_continued in row:
            edge += box.width * CELL_WIDTH
            layout += r"\clvmrg" * is_continued + rf"\cellx{edge}"
        rows.append(layout + "".join(text(box) for box, _ in row) + r"\row")
    return (r"{\rtf1\ansi " + "\n".join(rows) + r"\pard\par}").encode()
