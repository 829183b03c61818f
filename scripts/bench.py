"""Times printkit against a floor and against icepool in one run. docs/limits.md has the method."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import icepool

import printkit
from printkit.definitions.loading import load
from printkit.odds.report import odds_report
from printkit.tournament.picker import draw_order
from scripts.bench_previews import previews

RUNS = 11
CLASS = Path(__file__).resolve().parents[1] / "docs" / "example-class.txt"
FLOOR = """
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
page = Canvas("floor.pdf")
page.setFont("Vera", 12)
page.drawString(72, 720, "The floor")
page.save()
"""
PRINTKIT = ["-m", "printkit"]
PUPILS = CLASS.read_text(encoding="utf-8").splitlines()
_MIXED = ("support", "support", "stretch", "large", "level 1")
NEEDS = [f"--need={pupil}={need}" for pupil, need in zip(PUPILS, _MIXED, strict=False)]
SWISS = [
    *PRINTKIT,
    "bracket",
    "wrestling",
    "--names",
    "31.txt",
    "--format",
    "swiss",
    "--seed",
    "1",
    "-o",
    "swiss",
]
# Neighbours in the draw meet, and the first of each two wins. The last has the bye.
FIRST_ROUND = [f"--winner={number}={name}" for number, name in enumerate(draw_order(PUPILS, 1)[:-1:2], 1)]
JOBS: dict[str, tuple[list[str], str]] = {
    "floor": (["-c", FLOOR], ""),
    "--help": ([*PRINTKIT, "--help"], "1"),
    "games": ([*PRINTKIT, "games"], ""),
    "one score sheet": ([*PRINTKIT, "scoresheet", "wrestling"], "3.5"),
    "a bracket of 31": ([*PRINTKIT, "bracket", "wrestling", "--names", "31.txt"], ""),
    "a Swiss round of 31": ([*PRINTKIT, "results", *FIRST_ROUND], ""),
    "a pack with a bracket": ([*PRINTKIT, "pack", "wrestling", "--names", "31.txt"], "8"),
    "a pack of Pig": ([*PRINTKIT, "pack", "pig", "--names", "31.txt"], "20"),
    "a pack of the horse race": ([*PRINTKIT, "pack", "horse-race", "--names", "31.txt"], "20"),
    "31 worksheets": ([*PRINTKIT, "worksheet", "wrestling", "--names", "31.txt"], "8"),
    "a mixed lesson for 31": ([*PRINTKIT, "lesson", "wrestling", "--names", "31.txt", *NEEDS], "15"),
    "310 worksheets": ([*PRINTKIT, "worksheet", "wrestling", "--names", "310.txt"], ""),
}


def run(arguments: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds, peak megabytes of memory (0 where the system does not say) and megabytes written."""
    shutil.rmtree(folder / "output", ignore_errors=True)
    if "results" in arguments:
        shutil.copytree(folder / "swiss", folder / "output")
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    child = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=quiet, stderr=quiet)
    status, usage = os.wait4(child.pid, 0)[1:] if hasattr(os, "wait4") else (child.wait(), None)
    seconds = time.perf_counter() - start
    if status:
        raise SystemExit(f"This failed: {arguments}")
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10) if usage else 0
    return seconds, memory, sum(path.stat().st_size for path in folder.glob("output/*.pdf")) / 2**20


def processes() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "31.txt").write_text("\n".join(PUPILS), encoding="utf-8")
        (folder / "310.txt").write_text(
            "\n".join(f"{each} {group}" for group in "ABCDEFGHIJ" for each in PUPILS), encoding="utf-8"
        )
        run(SWISS, folder)
        # Jobs take turns, so that a busy moment slows them all alike. The first round only warms the caches.
        rounds = [
            {job: run(arguments, folder) for job, (arguments, _) in JOBS.items()} for _ in range(RUNS + 1)
        ][1:]
    seconds = {job: median(each[job][0] for each in rounds) for job in JOBS}
    print(f"{'':24}{'seconds':>8}{'x floor':>9}{'target':>8}{'MB used':>9}{'MB written':>12}")
    for job, (_, target) in JOBS.items():
        _, memory, size = rounds[-1][job]
        ratio = seconds[job] / seconds["floor"]
        print(f"{job:24}{seconds[job]:8.2f}{ratio:9.1f}{target:>8}{memory:9.0f}{size:12.2f}")
    growth = seconds["310 worksheets"] / seconds["31 worksheets"]
    print(f"310 worksheets take {growth:.1f} times as long as 31.")


def icepool_basketball() -> object:
    possession = (2 @ icepool.d6).map(lambda total: {2: 3, 12: 3, 6: 2, 7: 2, 8: 2, 11: 1}.get(total, 0))
    return (400 @ possession - 400 @ possession).probability(0)


def icepool_wrestling() -> object:
    result = (2 @ icepool.d6).map(
        lambda total: -2 if total == 2 else -1 if total < 6 else 0 if total < 9 else 2 if total < 12 else 99
    )

    def roll(pinned: bool, attacker: int, lead: int, gain: int) -> tuple[bool, int, int]:
        if pinned or gain == 99:
            return True, attacker, 0
        return False, attacker if gain == 2 else -attacker, lead + attacker * gain

    state = icepool.Die([(False, 1, 0)])
    for opener in (1, -1, 1):
        state = state.map(
            lambda pinned, attacker, lead, o=opener: (pinned, attacker if pinned else o, lead), star=True
        )
        for _ in range(60):
            state = icepool.map(lambda now, gain: roll(*now, gain), state, result, star=False)
    return state.probability((True, 1, 0))


def timed(work: Callable[[], object]) -> tuple[float, object]:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    return median(times), answer


def solvers() -> None:
    for name, setting, theirs, ending in (
        ("basketball", "match.turns_per_side=100", icepool_basketball, "tiebreak"),
        ("wrestling", "match.rolls_per_period=60", icepool_wrestling, "instant_first"),
    ):
        game = load(name, [], [setting]).game
        ours, answer = timed(lambda game=game, ending=ending: odds_report(game)["endings"][ending])
        other, their_answer = timed(theirs)
        if answer != their_answer:
            raise SystemExit(f"icepool disagrees about {name}.")
        print(f"{name} at ten times the length: {ours:.3f} s, icepool {other:.3f} s.")
        print(f"  That is {other / ours:.0f} times as fast.")


if __name__ == "__main__":
    # Installing compiles printkit, as it has the floor's libraries, but a checkout may have no bytecode.
    compileall.compile_dir(Path(printkit.__file__).parent, quiet=1)
    processes()
    previews(
        lambda folder: run(JOBS["floor"][0], folder)[0], RUNS, CLASS.read_text(encoding="utf-8").splitlines()
    )
    solvers()
