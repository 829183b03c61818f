"""Times the app's previews in a real browser, as part of bench.py."""

import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

from tests.support.app import running_app
from tests.support.chromium import chromium

TARGET = 1.5
FOUNDING_GAMES = ("Wrestling", "Basketball", "Wrestling with Dice")
HANDOUTS = ("Score sheet", "Dice chart", "Worksheet", "Bracket")

# Chooses a game, and gives the seconds until the frame that shows its first page.
_TIME_A_CHANGE = """async (radio) => {
  const pages = document.querySelector(".pages");
  const [old, start] = [pages.firstElementChild, performance.now()];
  radio.click();
  await new Promise((resolve) => new MutationObserver(resolve).observe(pages, { childList: true }));
  await new Promise(requestAnimationFrame);
  const first = pages.firstElementChild;
  if (first === old || !first?.naturalWidth) throw new Error("No new page was shown.");
  return (performance.now() - start) / 1000;
}"""


def previews(time_floor: Callable[[Path], float], runs: int, names: list[str]) -> None:
    """The change is always of game, which is the dearest: its variations are found before its pages."""
    seconds: dict[str, list[float]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as name,
        running_app(Path(name, "printkit")) as app,
        chromium() as browser,
    ):
        app.call("add_class", title="Class", names=names)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(app.url)
        page.get_by_role("radio", name=FOUNDING_GAMES[-1], exact=True).check()
        for _ in range(runs + 1):
            for handout in HANDOUTS:
                page.get_by_role("radio", name=handout, exact=True).check()
                for game in FOUNDING_GAMES:
                    _wait_until_idle(page)
                    radio = page.get_by_role("radio", name=game, exact=True)
                    seconds[f"{game}, {handout.lower()}"].append(radio.evaluate(_TIME_A_CHANGE))
                _wait_until_idle(page)
            seconds["floor"].append(time_floor(Path(name)))
    # The first round only warms the caches.
    medians = {job: median(times[1:]) for job, times in seconds.items()}
    floor = medians.pop("floor")
    print(f"From a change to the first page of its preview, beside a floor of {floor:.2f} s:")
    for job, taken in medians.items():
        print(f"{job:36}{taken:8.2f}{taken / floor:9.1f}{TARGET:8}")


def _wait_until_idle(page) -> None:
    page.wait_for_selector('.pages[aria-busy="false"]')
    page.wait_for_selector(".plays:not(.stale) > p")
