"""Draws the pictures in docs/, from the real app and real handouts."""

import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit
from tests.support.app import running_app
from tests.support.chromium import chromium

DOCS = Path(__file__).resolve().parents[1] / "docs"
HEIGHT, GAP = 620, 14
BACKGROUND = (200, 200, 200)


def draw_app() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        running_app(Path(name, "printkit")) as app,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(app.url)
        page.wait_for_selector(".plays:not(.stale) > p")
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    ImageOps.expand(picture, 1, fill=BACKGROUND).quantize(128).save(DOCS / "app.png", optimize=True)


def draw_pages() -> None:
    pupils = printkit.Pupils(printkit.read_names(DOCS / "example-class.txt").names[:16])
    requests = [
        printkit.Request("scoresheet", "horse-race"),
        printkit.Request("scoresheet", "basketball", ["short"], young=True, colour=True),
        printkit.Request("lesson", "hockey", part=2, seed=2718),
        printkit.Request("bracket", "cricket", pupils=pupils, seed=2718, format="groups", colour=True),
    ]
    pages = []
    for file in printkit.render_handouts(requests).files:
        if file.role not in ("slides", "guide"):
            page = pypdfium2.PdfDocument(file.content)[0]
            picture = page.render(scale=HEIGHT / page.get_height()).to_pil().convert("RGB")
            pages.append(ImageOps.expand(picture, GAP // 2, fill=BACKGROUND))
    sheet = Image.new("RGB", (sum(page.width for page in pages), pages[0].height), BACKGROUND)
    left = 0
    for page in pages:
        sheet.paste(page, (left, 0))
        left += page.width
    sheet.quantize(64).save(DOCS / "pages.png", optimize=True)


if __name__ == "__main__":
    draw_app()
    draw_pages()
