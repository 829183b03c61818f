"""The picker's handouts: names picked, and teams."""

from itertools import combinations

from printkit.documents.shared.edition import BaseEdition
from printkit.handouts.draft import Draft, DraftFile
from printkit.handouts.options import PickOptions, TeamsOptions
from printkit.listing import listed
from printkit.problems import Option, mention
from printkit.roster.attendance import require_present
from printkit.tournament import picker

Teams = dict[str, tuple[str, ...]]  # by letter


def names_picked(options: PickOptions) -> list[str]:
    present = require_present(options.attendance)
    return picker.pick(present, options.seed, options.count, options.apart, options.memory)


def teams_made(options: TeamsOptions) -> Teams:
    present = require_present(options.attendance)
    return picker.teams(
        present, options.seed, options.teams, options.team_size, options.apart, options.memory
    )


def picked_draft(options: PickOptions, edition: BaseEdition) -> Draft:
    from printkit.documents.picked.document import picked_document

    document = picked_document(edition, names_picked(options), options.seed)
    return Draft(options, (DraftFile.of(edition, "picked", document),), rules_printed=None)


def teams_draft(options: TeamsOptions, edition: BaseEdition) -> Draft:
    from printkit.documents.picked.document import teams_document

    teams = teams_made(options)
    file = DraftFile.of(edition, "teams", teams_document(edition, teams, options.seed))
    return Draft(options, (file,), rules_printed=None, advice=teams_advice(options, teams))


def teams_advice(options: TeamsOptions, teams: Teams) -> tuple[str, ...]:
    """Who is alone, and who has a partner that they have had before."""
    advice: list[str] = []
    everyone = [name for team in teams.values() for name in team]
    alone = [team[0] for team in teams.values() if len(team) == 1]
    if 0 < len(alone) < len(teams):
        fewer = Option("teams", len(everyone) // 2)
        outcome = "pairs and one three" if len(everyone) % 2 else "pairs"
        warning = f"Warning: {listed(alone)} {'is' if len(alone) == 1 else 'are'} alone."
        advice.append(mention("{} For {}, use {} instead.", warning, outcome, fewer))
    if options.memory:
        times, places = (
            options.memory.times_together(everyone),
            {name: at for at, name in enumerate(everyone)},
        )
        pairs = (pair for team in teams.values() for pair in combinations(team, 2))
        if again := [f"{one} with {other}" for one, other in pairs if times[places[one], places[other]]]:
            advice.append(f"No way was found to give everyone new partners. Together again: {listed(again)}.")
    return tuple(advice)
