"""Draws docs/pages.png, the README's picture, from a real pack."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit

DOCS = Path(__file__).resolve().parents[1] / "docs"
HEIGHT, GAP = 620, 14


def main() -> None:
    pupils = printkit.Pupils.of(printkit.read_names(DOCS / "example-class.txt"))
    requests = [
        printkit.Request("chart", "wrestling"),
        printkit.Request("scoresheet", "basketball"),
        printkit.Request("worksheet", "wrestling", level=1, seed=2718),
        printkit.Request("bracket", "wrestling", pupils=pupils, seed=2718),
    ]
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        for file in printkit.make_handouts(requests, folder).files:
            if file.role != "key":
                page = pypdfium2.PdfDocument(file.path.read_bytes())[file.role == "chart"]
                picture = page.render(scale=HEIGHT / page.get_height(), grayscale=True).to_pil()
                pages.append(ImageOps.expand(picture, GAP // 2, fill=200))
    sheet = Image.new("L", (sum(page.width for page in pages), pages[0].height), 200)
    left = 0
    for page in pages:
        sheet.paste(page, (left, 0))
        left += page.width
    sheet.quantize(16).save(DOCS / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
