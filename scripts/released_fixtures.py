"""Makes tests/fixtures/released/ with the first release, which tests/released/ holds later code to.

    git worktree add ../released 6fc6375
    python scripts/released_fixtures.py ../released

Add cases freely. What is already stored must come out the same.
"""

import inspect
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import contextmanager
from pathlib import Path

import tomli_w

RELEASE = "6fc6375"
PROJECT = Path(__file__).resolve().parents[1]
FIXTURES = PROJECT / "tests" / "fixtures" / "released"
RECORD = "printkit-record.toml"
RANDOM_GAMES = 150
RANDOM_GAMES_WITH_QUESTIONS = 12
LEVELS = (1, 2, 3, 4)
FORMATS = ("knockout", "consolation", "double", "round-robin", "groups", "dual")
CLASS_SIZES = (6, 7, 12, 16)
DUAL_CLASS_SIZES = (12, 16)  # enough for two teams of five

HOUSE = 'extends = "wrestling"\nuse = ["near-fall"]\ntitle = "House Wrestling"\n'
INPUTS = {
    "house.toml": HOUSE + "chart.takedown.points = 4\n",
    "cousin.toml": 'extends = "house.toml"\nmatch.periods = 2\nrulings = ["A cocked die is rolled again."]\n',
    "darts.toml": """\
format = 1
title = "Dice Darts"
dice = "3d6"
match = { target = 20, rolls_per_turn = 3 }
chart.bullseye = { on = [3, 18], points = 10 }
chart.treble = { on = "14-17", points = 3 }
chart.single = { on = "9-13", points = 1 }
chart.miss = { on = "rest" }
variations.quick.match.target = 15
""",
    "brawl.toml": """\
kind = "pool"
title = "Pillow Fight"
pool = { dice = 8, kick_out_on = [6], fatigue = "lower or equal" }
moves.swat = { needs = [4] }
moves.whirl = { needs = [2, 3] }
moves.smother = { needs = [1], pins = true }
""",
    "broken.toml": 'extends = "wrestling"\nchart.takedown.ponts = 3\n',
    "twins.txt": "Sam\nZoë Hart\nSam\nIvo Brandt\nNia Okoro\n",
    "register.csv": """\
No,Given,Family
1,Ada,Okafor
2,Ben,Lind
3,Chloé,Marchand
4,Dev,Raman
5,Elif,Şahin
""",
}

# The steps that fill each stored output folder.
FOLDERS = {
    "pack": ["pack wrestling -v near-fall --names class-31.txt --seed 2718"],
    "charts": [
        "chart pool-wrestling --paper letter",
        "chart table-tennis --large-print",
        "chart basketball -v fouls -v defence --set match.periods=2 --set words.side=squad",
    ],
    "scoresheets": [
        "scoresheet hockey --player Ada --player 'Zoë Hart' --copies 2",
        "scoresheet cricket --paper letter --large-print",
    ],
    "worksheets": [
        "worksheet hockey --level 1 --seed 11 --versions 2",
        "worksheet hockey --level 2 --seed 12 --names twins.txt --absent 'Sam (2)' --absent Ivo",
        "worksheet hockey --level 3 --seed 13 --topic claims --topic fractions",
        "worksheet pool-wrestling --level 4 --seed 14 --questions 3 --large-print",
    ],
    "brackets": [
        *(f"bracket cricket --names class-12.txt --seed 21 --format {name}" for name in FORMATS),
        "bracket --blank 6 --third-place",
        "bracket wrestling -v team-dual --blank 10 --format dual",
        "bracket hockey --names class-4.txt --seed 22 --third-place --scoresheets",
    ],
    "class-lists": [
        "bracket --names class-12.txt --seed 31 --absent Ada --absent Ben",
        "bracket --names register.csv --column Given --column 3 --seed 32 --format round-robin",
        "bracket --names - --absent Zoe --seed 33 --format double < twins.txt",
        "pick --names class-31.txt --count 4 --seed 34 --pdf",
        "pick --names class-12.txt --teams 3 --seed 35 --pdf",
        "pick --names class-7.txt --team-size 2 --seed 36 --pdf --large-print",
    ],
    "own-games": [
        "scoresheet house.toml",
        "scoresheet cousin -v tech-fall",
        "worksheet darts.toml -v quick --level 2 --seed 41",
        "scoresheet brawl.toml --set pool.dice=6",
    ],
    "whats-new-from-diff": ["diff wrestling -v tech-fall --pdf", "diff wrestling house.toml --pdf"],
    "whats-new-from-update": [
        {"file": "house.toml", "text": HOUSE + "chart.takedown.points = 5\n"},
        "scoresheet house.toml",
        {"file": "house.toml", "text": INPUTS["house.toml"]},
        "update",
    ],
}

OTHER_COMMANDS = [
    "games",
    "games hockey",
    "games pool-wrestling -v six-only",
    "games darts.toml",
    "odds cousin.toml",
    "odds darts.toml -v quick",
    "odds brawl.toml",
    "check cricket",
    "check house.toml",
    "check broken.toml",
    "names register.csv --column Given",
    "names twins.txt --absent Nia",
    "names - < class-4.txt",
    "new mine.toml --from hockey",
    "new whole --from cricket --full",
    "diff wrestling -v near-fall",
    "diff wrestling -v tech-fall",
    "diff wrestling -v team-dual",
    "diff hockey -v hot-goalie",
    "diff basketball -v fouls -v shot-clock",
    "diff pool-wrestling -v six-only --set moves.chop.needs=[3]",
    "diff wrestling cousin.toml",
    "scoresheet wrestling -v tech-fall -v choice -o elsewhere",
    "bracket --blank 7 --format groups --large-print",
]


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    checkout = Path(sys.argv[1]).resolve()
    head = subprocess.run(["git", "-C", checkout, "rev-parse", "HEAD"], capture_output=True, text=True)
    if not head.stdout.startswith(RELEASE):
        sys.exit(f"{checkout} is not a checkout of {RELEASE}.\n\n{__doc__}")
    # printkit and the random games come from the release, and the way to run a command from this project.
    sys.path[:0] = [str(checkout), str(PROJECT)]
    from tests.support.games import EVERY_VARIATION, GAMES

    shutil.rmtree(FIXTURES, ignore_errors=True)
    store_inputs()
    random_games = store_random_games()
    games = [f"{game} -v {variation}" if variation else game for game, variation in EVERY_VARIATION]
    store_folders()
    store_commands("commands", [*OTHER_COMMANDS, *(f"odds {game}" for game in games)])
    store_commands("draws", draw_commands())
    store_commands("questions", question_commands(GAMES, games, random_games))
    store_rules_codes(games, random_games)
    store_interface()


def write(name, text):
    path = FIXTURES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def write_json(name, cases):
    """One case a line, which keeps the files small."""
    lines = (f"{json.dumps(key)}: {json.dumps(case, ensure_ascii=False)}" for key, case in cases.items())
    write(f"{name}.json", "{\n" + ",\n".join(lines) + "\n}\n")


@contextmanager
def copy_of_inputs():
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(FIXTURES / "inputs", Path(folder), dirs_exist_ok=True)


def store_inputs():
    from tests.support.games import CLASS

    for name, text in INPUTS.items():
        write(f"inputs/{name}", text)
    for size in (2, 3, 4, *CLASS_SIZES, len(CLASS)):
        write(f"inputs/class-{size}.txt", "\n".join(CLASS[:size]) + "\n")


def store_random_games():
    """One file holds them all. The first few are also inputs, to set worksheets from."""
    from printkit import InputError
    from tests.support.games import defined, random_table

    tables, seed = {}, 0
    while len(tables) < RANDOM_GAMES:
        seed += 1
        table = random_table(seed)
        if seed % 10 == 0:
            table["rulings"] = [f"Ruling number {seed}."]
        try:
            defined(tomli_w.dumps(table))
        except InputError:
            continue  # a game that could never end
        tables[f"random-{seed}"] = table
    write("random-games.toml", tomli_w.dumps(tables))
    for name in list(tables)[:RANDOM_GAMES_WITH_QUESTIONS]:
        write(f"inputs/{name}.toml", tomli_w.dumps(tables[name]))
    return list(tables)


def store_folders():
    from tests.support.commands import follow_steps

    folders = {}
    for name, steps in FOLDERS.items():
        with copy_of_inputs() as folder:
            printed = follow_steps(folder, steps)
            write(f"records/{name}.toml", (folder / "output" / RECORD).read_text(encoding="utf-8"))
            files = sorted(path.name for path in (folder / "output").glob("*.pdf"))
        folders[name] = {"steps": steps, "json": printed, "files": files}
    write_json("folders", folders)


def store_commands(name, lines):
    from tests.support.commands import json_from

    printed = {}
    for line in lines:
        with copy_of_inputs() as folder:
            printed[line] = json_from(folder, line)
    write_json(name, printed)


def draw_commands():
    for name in FORMATS:
        for size in DUAL_CLASS_SIZES if name == "dual" else CLASS_SIZES:
            yield f"bracket --names class-{size}.txt --format {name} --seed {size * 1009}"
        if name != "round-robin":
            yield f"bracket --names class-31.txt --format {name} --seed 0"
    yield "bracket --names class-2.txt --seed 1"
    yield "bracket --names class-3.txt --format double --seed 2"
    yield "bracket --names class-7.txt --third-place --seed 3"
    yield "bracket --names twins.txt --seed 4"
    yield "bracket wrestling --set series.team_size=3 --names class-16.txt --format dual --seed 5"
    for seed in (0, 7, 123456):
        for choice in ("", "--count 31", "--teams 4", "--team-size 3", "--count 5 --absent Ada"):
            yield f"pick --names class-31.txt --seed {seed} {choice}".strip()


def question_commands(built_in_games, with_variations, random_games):
    for level in LEVELS:
        for game in built_in_games:
            yield f"worksheet {game} --level {level} --seed {100 + level} --versions 2"
    # One level each is enough to show that a variation or a game file keeps its questions too.
    others = [game for game in with_variations if game not in built_in_games]
    others += [f"{name}.toml" for name in random_games[:RANDOM_GAMES_WITH_QUESTIONS]]
    for seed, game in enumerate(others):
        yield f"worksheet {game} --level {LEVELS[seed % len(LEVELS)]} --seed {seed}"


def store_rules_codes(games, random_games):
    from printkit.wording.rulebook import rules_code
    from tests.support.commands import run_in
    from tests.support.games import defined

    others = ["house.toml", "cousin.toml", "darts.toml", "brawl.toml", "wrestling -v choice -v tech-fall"]
    printed = {}
    for game in [*games, *others]:
        footer = run_in(FIXTURES / "inputs", f"odds {game}").out.splitlines()[0]
        printed[game] = re.search(r"[Rr]ules ([A-Z2-9]{6})\b", footer)[1]
    tables = tomllib.loads((FIXTURES / "random-games.toml").read_text(encoding="utf-8"))
    write_json("rules-codes", printed)
    write_json(
        "random-rules-codes",
        {name: rules_code(defined(tomli_w.dumps(tables[name])).game) for name in random_games},
    )


def store_interface():
    import printkit
    from printkit.cli.app import app
    from tests.support.commands import options_in_help

    commands = ["", *(command.callback.__name__ for command in app.registered_commands)]
    write_json("options", {command: options_in_help(command) for command in commands})
    public = {name: getattr(printkit, name) for name in printkit.__all__ if name != "InputError"}
    public["Pupils.of"] = printkit.Pupils.of
    signatures = {name: parameters_of(each) for name, each in public.items()}
    # The manual never offered this one.
    signatures["load"] = [each for each in signatures["load"] if each["name"] != "folder"]
    write_json("signatures", signatures)


def parameters_of(function):
    parameters = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.default is parameter.empty:
            parameters.append({"name": name})
        else:
            parameters.append({"name": name, "default": repr(parameter.default)})
    return parameters


if __name__ == "__main__":
    main()
