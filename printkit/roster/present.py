"""Who is here: telling apart pupils who share a name, and leaving out those who are away."""

from collections import Counter
from collections.abc import Sequence

from printkit.problems import InputError, Problem, nearest
from printkit.roster.headings import folded
from printkit.roster.result import first_then_last


def labelled(names: Sequence[str]) -> list[str]:
    """Namesakes are numbered in the order of the list: "Sam (1)", "Sam (2)"."""
    counts = Counter(name.casefold() for name in names)
    taken, labels = set(counts), []
    numbers: Counter[str] = Counter()
    for name in names:
        label = name
        while counts[name.casefold()] > 1 and label.casefold() in taken:
            numbers[name.casefold()] += 1
            label = f"{name} ({numbers[name.casefold()]})"
        taken.add(label.casefold())
        labels.append(label)
    return labels


def absentees(labels: Sequence[str], typed: Sequence[str]) -> list[str]:
    """The one pupil that each --absent means."""
    away, problems = [], []
    for name in typed:
        matches = _matches(labels, name)
        if len(matches) == 1:
            away += matches
        elif matches:
            options = " or ".join(f'--absent "{match}"' for match in matches[:5])
            problems.append(
                Problem(f'--absent "{name}" matches {len(matches)} pupils.', f"Say which: {options}.")
            )
        else:
            close = nearest(name, labels)
            remedy = (
                f'Did you mean "{close}"?'
                if close
                else "Give --absent once for each pupil, spelt as in the list."
            )
            problems.append(Problem(f'--absent "{name}" matches no one in the list.', remedy))
    if problems:
        raise InputError(*problems)
    return list(dict.fromkeys(away))


def _matches(labels: Sequence[str], name: str) -> list[str]:
    if name in labels:
        return [name]
    wanted = folded(first_then_last(name))
    words = {label: folded(label) for label in labels if wanted}
    whole = [label for label in words if words[label] == wanted]
    return whole or [label for label in words if set(wanted.split()) <= set(words[label].split())]
