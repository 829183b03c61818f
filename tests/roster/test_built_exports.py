"""Exports that are built at random from a known class, in every container and encoding."""

from functools import partial
from random import Random
from typing import NamedTuple

import pytest

from printkit import InputError, read_names
from tests.roster import containers
from tests.roster.containers import Box

EXPORTS_OF_EACH_KIND = 40


class Language(NamedTuple):
    encoding: str
    headings: str  # first name, last name, whole name, notes, parent, role, class, ID
    roles: str  # a pupil's, then adults'
    first: str
    last: str
    notes: str
    order: str = "{first} {last}"


LANGUAGES = [
    Language(
        "cp1252",
        "First name|Surname|Student|Medical|Parent name|Role|Class|Student ID",
        "Student|Teacher|Aide",
        "Ivo|Mira|Odo|Zoë|Renée|Tam|Ada|Bo",
        "Tarn|Quell|Venn|Núñez|de la Haye|O'Dell|Lusk|Brill",
        "Nut allergy|Epilepsy|Foster Care|Asthma, has inhaler|Hearing Aid\nSits Near Front",
    ),
    Language(
        "mac-roman",
        "Prénom|Nom|Nom complet|Observations|Responsable|Rôle|Classe|Matricule",
        "Élève|Enseignant",
        "Maël|Zoé|Anaïs|Noé|Léonie|Gaëtan|Inès|Côme",
        "Béranchon|Lefèbre|Créach|Dufrêne|Orsel|Vigné|Hélias|Tardy",
        "Asthme|Garde Alternée|allergie aux noix",
    ),
    Language(
        "cp1250",
        "Imię|Nazwisko|Imię i nazwisko|Uwagi|Rodzic|Rola|Klasa|PESEL",
        "Uczeń|Nauczyciel",
        "Łucja|Michał|Żaneta|Paweł|Małgosia|Jaś|Błażej|Ola",
        "Żurek|Gąsior|Wróbel|Kępa|Sołtys|Dąbek|Miś|Pająk",
        "Padaczka|Astma Oskrzelowa|uczulenie na orzechy",
    ),
    Language(
        "cp1251",
        "Имя|Фамилия|ФИО|Примечание|Родитель|Роль|Класс|СНИЛС",
        "Ученик|Учитель",
        "Иво|Мира|Одо|Ульяна|Глеб|Лев|Вера|Яна",
        "Тарн|Квелл|Венн|Дрозд|Черныш|Лапин|Ершов|Юдин",
        "Эпилепсия|Астма|аллергия на орехи",
    ),
    Language(
        "cp1253",
        "Όνομα|Επώνυμο|Ονοματεπώνυμο|Παρατηρήσεις|Κηδεμόνας|Ρόλος|Τμήμα|ID",
        "Μαθητής|Εκπαιδευτικός",
        "Άγγελος|Ζωή|Ίρις|Λυδία|Φοίβος|Νεφέλη|Ορέστης|Δανάη",
        "Βρεττός|Ξένου|Λαμπίρη|Ζήκου|Ρήγας|Φλώρος|Χρόνη|Τζώρτζης",
        "Επιληψία|Άσθμα",
    ),
    Language(
        "cp1254",
        "Adı|Soyadı|Adı Soyadı|Açıklama|Veli Adı|Rol|Sınıf|Öğrenci No",
        "Öğrenci|Öğretmen",
        "Çağrı|Işıl|Doğa|Barış|Şule|Ilgın|Yağız|Tuğçe",
        "Işık|Taşdelen|Gökpınar|Kılıç|Uğurlu|Aydoğmuş|Çınar|Şimşek",
        "Astım|Fındık Alerjisi",
    ),
    Language(
        "gbk",
        "名|姓|姓名|备注|家长|角色|班级|学号",
        "学生|教师",
        "月白|星川|云灯|语棠|知夏|亦舟|清和|望舒",
        "林|何|苏|孙|许|沈|顾|周",
        "哮喘|花生过敏",
        "{last}{first}",
    ),
    Language(
        "cp932",
        "名|姓|氏名|備考|保護者|役割|組|学籍番号",
        "生徒|教員",
        "奏太|結衣|陽菜|大和|美月|悠真|千尋|湊斗",
        "月野|星川|雲田|浅葉|森下|高瀬|水原|若林",
        "喘息|卵アレルギー",
        "{last} {first}",
    ),
    Language(
        "cp949",
        "이름|성|성명|비고|보호자|역할|반|학번",
        "학생|교사",
        "온별|루솔|한결|새봄|누리|나율|도담|라온",
        "권|김|박|최|정|윤|한|서",
        "천식|땅콩 알레르기",
        "{last}{first}",
    ),
]
TEXTS = {
    "csv": containers.delimited,
    "semicolons": partial(containers.delimited, separator=";"),
    "tabs": partial(containers.delimited, separator="\t"),
    "html": containers.web_page,
    "xml": containers.excel_xml,
}
FILES = {kind: getattr(containers, kind) for kind in ("xlsx", "ods", "docx", "odt", "rtf")}
UNKNOWN_HEADINGS = ["Zorvan", "Quillet", "Brannock", "Veshti", "Olmar", "Tuvik", "Pellin", "Drusk", "Yavo"]


class Export(NamedTuple):
    grid: list
    pupils: list
    private: list
    language: Language


def build(random, is_understood):
    """Unless it `is_understood`, the headings of its names are unknown words, or it has no headings."""
    language = random.choice(LANGUAGES)
    first, last, notes, roles = (
        text.split("|") for text in (language.first, language.last, language.notes, language.roles)
    )
    columns = ["first", "last", "whole", "notes", "parent", "role", "class", "id"]
    headings = dict(zip(columns, language.headings.split("|"), strict=True)) | {"email": "Email"}
    names = [{"first": one, "last": other} for one in first for other in last]
    random.shuffle(names)
    people, parents = names[: random.randint(4, 12)], [language.order.format(**name) for name in names[20:40]]
    used = random.choice([["first", "last"], ["whole"]])
    used += random.sample([*columns[3:], "email"], random.randint(1, 6))
    random.shuffle(used)
    for number, person in enumerate(people):
        is_adult = "role" in used and number > 2 and random.random() < 0.3
        person |= {
            "whole": language.order.format(**person),
            "notes": random.choice([*notes, ""]),
            "parent": parents[number],
            "role": random.choice(roles[1:]) if is_adult else roles[0],
            "class": "7B",
            "id": str(50300 + 7 * number),
            "email": f"p{number}@example.org",
        }
    pupils = [person["whole"] for person in people if person["role"] == roles[0]]
    if {"id", "email"} & set(used):
        people += random.sample(people, random.randint(0, 2))
    rows = [
        [Box(person[column], comment=random.choice(["", "secret"])) for column in used] for person in people
    ]
    if "class" in used and random.random() < 0.5:
        _merge_down(rows, used.index("class"))
    if not is_understood:
        headings |= dict(zip(("first", "last", "whole"), random.sample(UNKNOWN_HEADINGS, 3), strict=True))
    if is_understood or random.random() < 0.6:
        rows.insert(0, [Box(headings[column]) for column in used])
    titles = [
        [Box("Autumn term 2031", len(used)), *[None] * (len(used) - 1)],
        [Box("Printed 04/09/2031")],
        [],
    ]
    footer = [[], [Box(f"Total: {len(pupils)}")]] if random.random() < 0.3 else []
    private = [*notes, *parents, "secret", "@", "503"]
    return Export(titles[: random.randint(0, 3)] + rows + footer, pupils, private, language)


def _merge_down(rows, column):
    rows[0][column].height = len(rows)
    for row in rows[1:]:
        row[column] = None


def saved(export, kind, random):
    """Its bytes, and whether they are in Unicode."""
    if kind in FILES:
        return FILES[kind](export.grid), True
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", *[export.language.encoding] * 3])
    return TEXTS[kind](export.grid).encode(encoding), encoding.startswith("utf")


def leaks(export, names):
    return [name for name in names for text in export.private if text.split("\n")[0] in name]


@pytest.mark.parametrize("kind", [*TEXTS, *FILES])
def test_an_export_with_known_headings_is_read_right(kind):
    for seed in range(EXPORTS_OF_EACH_KIND):
        export = build(random := Random(f"{kind} {seed}"), is_understood=True)
        content, is_unicode = saved(export, kind, random)
        found = read_names(content, encoding=None if is_unicode else export.language.encoding)
        assert (found.names, found.warnings) == (export.pupils, []), seed


@pytest.mark.parametrize("kind", [*TEXTS, *FILES])
def test_nothing_private_is_read_and_a_wrong_reading_is_never_silent(kind):
    right = 0
    for seed in range(EXPORTS_OF_EACH_KIND):
        random = Random(f"{kind} {seed}")
        export = build(random, is_understood=random.random() < 0.4)
        try:
            found = read_names(saved(export, kind, random)[0])
        except InputError:
            continue
        assert leaks(export, found.names) == [], seed
        assert found.names == export.pupils or found.warnings, seed
        right += found.names == export.pupils
    # To refuse everything would pass otherwise.
    assert right > EXPORTS_OF_EACH_KIND / 3
