"""What the headings in a school's export mean."""

import re
import unicodedata
from typing import Literal

Role = Literal["preferred", "preferred last", "first", "last", "full", "other"]

_OWNER = r"(?:(?:student|pupil|learner|child|participant|player|member|user)s? ?)?"
_GIVEN = r"(?:first|given|fore|christian|f) ?names?|first"
_FAMILY = r"(?:last|family|sur|l) ?names?|last"
_PREFERRED = r"(?:preferred|chosen|pref)"
_ROLES: dict[Role, str] = {
    "preferred last": rf"{_OWNER}{_PREFERRED} ?(?:{_FAMILY})|nom d usage",
    "preferred": rf"{_OWNER}(?:{_PREFERRED} ?(?:{_GIVEN}|(?:full )?name)?|nick ?name|known as|goes by)"
    r"|prenom d usage|rufname|roepnaam",
    "first": rf"{_OWNER}(?:legal )?(?:{_GIVEN})(?: s| legal)?"
    r"|prenoms?|vorname|voornaam|fornamn|fornavn|imie|имя",
    "last": rf"{_OWNER}(?:legal )?(?:{_FAMILY})(?: legal)?|nom de famille|nachname|familienname|apellidos?"
    r"|cognome|sobrenome|achternaam|efternamn|etternavn|efternavn|nazwisko|фамилия",
    "full": rf"{_OWNER}(?:legal |full |display |sortable )?names?(?: last first| first last)?"
    r"|(?:student|pupil|learner|participant|player)s?|child|children|name of (?:student|pupil|child)"
    r"|last ?first|first (?:name )?(?:and )?last(?: name)?|last name first name|surname (?:and )?forename"
    r"|eleves?|nom|nom (?:et )?prenom|prenom (?:et )?nom|nom complet|nom de l eleve|schuler(?:in|innen)?"
    r"|nombres?|nombre completo|alumn[oa]s?|estudiantes?|nome|aluno|alunno|naam|leerling|namn|navn|姓名|氏名",
    "other": r".*\b(?:id|e ?mail|username|login|class|classe|section|grade|score|marks?|gender|sex|sexe|dob"
    r"|birth|number|num|no|group|form|year|homeroom|notes?|comments?)\b.*",
}
_NOT_A_PUPIL = re.compile(
    r"points possible|student test|test student|(?:class |overall |group )?(?:average|mean|median|totals?)"
    r"(?: pupils| students)?(?: \d+)*|moyenne(?: de la classe)?|date|due date|points"
    r"|max(?:imum)? (?:points|marks?)|highest|lowest|moy de la classe|.* previewuser|actions|invited"
    r"|sort by .*|(?:(?:males?|females?|boys|girls|total) \d+ ?)+"
    r"|\d+ (?:pupils|students|eleves)|page \d+(?: of \d+)?|(?:printed|generated|exported) .*\d.*"
)


def folded(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not "\u0300" <= c <= "\u036f")
    return " ".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split())


def role_of(heading: str) -> Role | None:
    """What a heading says that its column holds. "other" is a known heading that is no name."""
    if len(heading) > 60:
        return None
    # Blackboard and others add notes in square brackets.
    plain = folded(re.sub(r"\[.*\]|['’]s\b", "", heading))
    if plain in ("user name", "username"):
        return "other"
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, plain)), None)


def is_bookkeeping(text: str) -> bool:
    """The rows that gradebooks mix in with their pupils."""
    return len(text) < 60 and bool(_NOT_A_PUPIL.fullmatch(folded(text)))
