"""Makes every kind of document, and has veraPDF check them all against PDF/UA-1.

Give a folder to keep the PDFs in. Without one they are thrown away.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, get_args

from printkit.tournament.matches import Format

ROOT = Path(__file__).resolve().parents[1]
NOT_INSTALLED = (
    "veraPDF is not installed, or is not on your PATH. conda-forge has it:\n"
    "  conda install -c conda-forge verapdf"
)
# Scripts that are drawn as outlines, over hidden text.
SHAPED_NAMES = ["محمد عبد الله", "שרה כהן", "Sam שָׂרָה", "प्रिया शर्मा", "น้ำผึ้ง", "Արամ"]
GAMES = ("wrestling", "pool-wrestling")  # these get every handout and option
THEN = " && "  # between commands that share a folder
LOOKS = ("--young", "--large-print", "--colour --label 8B --date today", "--language en-US --paper letter")


def commands() -> Iterator[str]:
    for game in sorted(path.stem for path in (ROOT / "printkit" / "games").glob("*.toml")):
        yield f"pack {game} --seed 1"
    for game in ("pig", "horse-race", "odd-dice"):
        yield from (f"pack {game} --names class.txt --seed 1 {look}" for look in LOOKS)
        yield from (f"lesson {game} --part {part} --seed 1" for part in (1, 2, 3))
    for game in GAMES:
        yield from (f"pack {game} --names class.txt --seed 1 {look}" for look in LOOKS)
        yield from (f"worksheet {game} --level {level} --seed 1" for level in (1, 2, 3, 4))
        for part, level in product((1, 2, 3), (1, 3, 4)):
            yield f"lesson {game} --part {part} --level {level} --copies 2 --seed 1"
        yield f"compare {game} --counts 2=3,3=9,4=7,5=12,6=15"
        yield f"scoresheet {game} --compact --copies 4"
        yield f"chart {game} --paper a3"
        yield f"pack {game} --names shaped.txt --seed 1 --scoresheets"
    for name in get_args(Format):
        yield f"bracket wrestling --names class.txt --seed 1 --format {name}"
        leavers = " ".join(f"--withdraw {pupil}" for pupil in ("Ada", "Ben", "Dev", "Hugo", "Zeke"))
        fresh = f"bracket wrestling --names class.txt --seed 1 --format {name} --colour"
        yield f"{fresh}{THEN}results {leavers} --add Orla --certificates"
    yield "pack basketball -v fouls -v defence -v best-of-three --seed 1"
    yield "pack basketball -v shot-clock --seed 1"
    yield "bracket hockey --names class.txt --seed 1 --paper a3 --third-place"
    yield "bracket --blank 40 --paper tabloid"
    yield "bracket hockey --names shaped.txt --seed 1 --format groups --scoresheets --compact"
    yield "worksheet hockey --names class.txt --seed 1"
    yield "worksheet hockey --seed 1 --topic combined --topic expectation --topic mistakes --questions 12"
    yield "lesson hockey --names shaped.txt --seed 1 --need Sam=support,large"
    yield "worksheet cricket --seed 1 --versions 2"
    yield "worksheet hockey --names shaped.txt --seed 1"
    yield "pick --names class.txt --teams 4 --seed 1 --pdf"
    yield "pick --names shaped.txt --count 3 --seed 1 --pdf"
    yield "diff wrestling -v near-fall -v tech-fall --pdf"
    yield "diff pool-wrestling -v six-only --pdf"


def make_documents(folder: Path) -> dict[Path, str]:
    """Each PDF, with the command that made it."""
    shutil.copy(ROOT / "docs" / "example-class.txt", folder / "class.txt")
    (folder / "shaped.txt").write_text("\n".join(SHAPED_NAMES), encoding="utf-8")
    made = {}
    for number, command in enumerate(commands(), 1):
        for step in command.split(THEN):
            arguments = [sys.executable, "-m", "printkit", *shlex.split(step), "--out", str(number)]
            done = subprocess.run(arguments, cwd=folder, capture_output=True, encoding="utf-8", check=False)
            pdfs = sorted((folder / str(number)).glob("*.pdf"))
            if done.returncode or not pdfs:
                raise SystemExit(f"This made no PDF: printkit {step}\n{done.stderr}")
        made |= dict.fromkeys(pdfs, command)
    return made


def faults_by_file(verapdf: str, pdfs: list[Path]) -> dict[Path, list[str]]:
    """One run checks them all, since Java is slow to start."""
    arguments = [verapdf, "--flavour", "ua1", "--format", "json", *map(str, pdfs)]
    done = subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)
    try:
        jobs = json.loads(done.stdout)["report"]["jobs"]
    except (ValueError, KeyError):
        raise SystemExit(f"veraPDF gave no report.\n{done.stderr}") from None
    reported = {Path(job["itemDetails"]["name"]).resolve(): faults_in(job) for job in jobs}
    return {pdf: reported.get(pdf, ["veraPDF did not check it."]) for pdf in pdfs}


def faults_in(job: dict[str, Any]) -> list[str]:
    """A line for each rule that one file breaks."""
    if not job.get("validationResult"):
        return ["veraPDF could not read it."]
    results = job["validationResult"]
    (result,) = results if isinstance(results, list) else [results]  # older versions give just one
    faults = [
        f"{rule['clause']}-{rule['testNumber']} ({rule['failedChecks']} places): {rule['description']}"
        for rule in result["details"]["ruleSummaries"]
    ]
    return [] if result["compliant"] else faults or ["It does not comply."]


def check(folder: Path) -> int:
    """Prints what fails, and gives the exit code."""
    verapdf = shutil.which("verapdf")
    if verapdf is None:
        raise SystemExit(NOT_INSTALLED)
    folder.mkdir(parents=True, exist_ok=True)
    made = make_documents(folder.resolve())
    failed = {pdf: faults for pdf, faults in faults_by_file(verapdf, list(made)).items() if faults}
    for pdf, faults in failed.items():
        print(f"{pdf.name}, from: printkit {made[pdf]}", *faults, sep="\n  ")
    print(f"{len(made) - len(failed)} of {len(made)} PDFs pass as PDF/UA-1.")
    return int(bool(failed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(check(Path(sys.argv[1] if sys.argv[1:] else scratch)))
