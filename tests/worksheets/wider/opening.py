"""Reading a game from the top of its worksheet, as a pupil who has nothing else must."""

import re
from itertools import product

from tests.support.plain_rolls import READS
from tests.worksheets.writing import NUMBER_WORDS, read_totals

_HOW_TO_READ = {
    "added together": "total",
    "Add them.": "total",
    "Multiply them.": "product",
    "Take the smaller number from the larger.": "difference",
    "Take the highe": "highest",
    "Take the lowe": "lowest",
    "See wh": "contest",
}
_ONE_DIE = r"the \S+ die|die [A-Z]"


def dice_told(facts):
    """The name and the faces of each die that a roll uses."""
    listed = re.findall(rf"(?i:({_ONE_DIE})) has ([\d, ]+)\.", facts)
    faces = {name.lower(): read_totals(numbers) for name, numbers in listed}
    used = re.match(r"A roll uses (.*?)(, one white and one black)?(, added together)?\.", facts)[1]
    dice = []
    for words in re.split(", | and ", used):
        count = next((NUMBER_WORDS.index(word) for word in words.split() if word in NUMBER_WORDS), 1)
        name = re.sub(r"\b(two|three) (of )?", "", words).replace("dice", "die").lower()
        sides = re.search(r"(\d+)-sided", name)
        dice += [(name, faces.get(name) or list(range(1, int(sides[1] if sides else 6) + 1)))] * count
    return dice


def rolls_told(sheet):
    """For each way that the dice can land: its faces, and the chart's words in the first column that fits."""
    dice = dice_told(sheet.facts)
    read = next((read for words, read in _HOW_TO_READ.items() if words in sheet.facts), "total")
    columns = []
    for title, (labels, results) in sheet.charts:
        if title:
            break  # a follow-up
        columns += zip(labels, results, strict=True)
    for faces in product(*(faces for _, faces in dice)):
        fitting = [
            result
            for label, result in columns
            if _fits(label, faces, READS[read](faces), [name for name, _ in dice])
        ]
        is_rest = len(fitting) == 2 and columns[-1] == ("Anything else", fitting[1])
        says_other = any(label.startswith("Any other") for label, _ in columns)
        assert len(fitting) == 1 or is_rest or says_other or "use the first that it fits" in sheet.facts
        # A row that is named after what it is on has its name only in its label.
        is_nameless = re.match(r"\d+ \S+ for ", fitting[0])
        yield (
            faces,
            next(label for label, result in columns if result is fitting[0]) if is_nameless else fitting[0],
        )


def _fits(label, faces, value, die_names):
    numbers = [int(number) for number in re.findall(r"\d+", label)]
    words = label.lower()
    if words == "anything else":
        return True
    if isinstance(value, str):
        first, second = ("first die", "second die") if len(set(die_names)) == 1 else die_names
        said = {"first higher": f"{first} higher", "second higher": f"{second} higher", "equal": "equal"}
        return said[value].removeprefix("the ") in words.split(", ")
    if re.search("double|^all |the same", words):
        return len(set(faces)) == 1 and (not numbers or faces[0] in numbers)
    if re.search("on (either|any) die", words):
        return not set(faces).isdisjoint(numbers)
    if parity := re.search(r"\b(even|odd)\b", words):
        return value % 2 == (parity[1] == "odd")
    return value in read_totals(label)
