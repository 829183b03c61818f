"""The page and the slides that hold a class's results against the exact chances."""

from dataclasses import replace

from printkit.blocks import Blocks, Document, Heading, Keep, Panel, Part, Space, Text, batches, spaced
from printkit.counts.results import ClassResults
from printkit.documents.chart.parts import rounding_note
from printkit.documents.class_results.figures import (
    counts_graph,
    shared_first_word,
    table_down,
    tables_across,
)
from printkit.documents.class_results.findings import Findings, findings, remark_on
from printkit.documents.class_results.sections import Section, endings_section, roll_sections
from printkit.documents.shared.edition import Edition

_SECTION_GAP = Space(2.5, 4)
_GAP = Space(1.5, 1)
_GRAPH_HEIGHTS = (52, 36)  # the lower is tried if that keeps all on one page
_SLIDE_GRAPH_HEIGHT, _SMALL_SLIDE_GRAPH_HEIGHT = 50, 20
_LETTERS_ACROSS, _LARGE_LETTERS_ACROSS = 88, 50  # beside the headings of a table's rows
_LETTERS_UNDER_A_SLIDES_GRAPH = 60  # with more, some bars would go unlabelled
_MOST_SIDEWAYS_BARS, _MOST_SIDEWAYS_BARS_ON_A_SLIDE = 10, 6
_MOST_ROWS_ON_A_SLIDE, _MOST_ROWS_UNDER_A_GRAPH = 8, 2


class ClassResultsPages:
    """Both documents, which share their findings."""

    def __init__(self, edition: Edition, found: ClassResults) -> None:
        self._edition, self._say, self._found = edition, edition.say, found
        self._rolls = roll_sections(edition, found)
        self._endings = endings_section(edition, found)
        self._on_rolls = findings(self._rolls[0], self._say, self._rolls[1:])
        self._on_endings = findings(self._endings, self._say) if self._endings else None
        self._title = self._say("class_results.handout_title")

    def page(self) -> Document:
        """The findings come first, and then the figures behind them."""
        found = self._found
        summary = self._say("class_results.summary", rolls=f"{found.rolls:,}", is_one=found.rolls == 1)
        head = self._edition.masthead(self._title, summary)
        roomy, low = (self._page_body(height) for height in _GRAPH_HEIGHTS)
        layouts = ((head, *roomy), (head, *low), (replace(head, slim=True), *low), (head, *roomy))
        part = Part(layouts, self._edition.footer(), most_pages=1)
        return self._edition.document(self._title, [part])

    def _page_body(self, graph_height: float) -> Blocks:
        say, on_rolls = self._say, self._on_rolls
        verdict = Text(on_rolls.fully, lead=on_rolls.headline)
        blocks: Blocks = (_GAP, Text(say("class_results.key"), "table"), _GAP)
        blocks += (Panel((verdict,), tinted=True, icon="scale-balance"),)
        blocks += (_SECTION_GAP, *self._page_section(self._rolls[0], graph_height))
        for results in self._rolls[1:]:
            shown = self._page_section(results, graph_height)
            if remark := remark_on(results, self._rolls[0], say):
                shown += (_GAP, Text(remark))
            blocks += (_SECTION_GAP, Keep(shown))
        if self._endings and self._on_endings:
            on_endings = self._on_endings
            sentences = on_endings.fully if self._endings.has_any_outside else on_endings.seen
            words = Text(sentences, lead=on_endings.headline)
            blocks += (_SECTION_GAP, Keep((*self._page_section(self._endings, graph_height), _GAP, words)))
        listed = [each for each in (*self._rolls, self._endings) if each and not each.is_of_values]
        notes = (rounding_note(say, (seen.chance for seen in each.observed)) for each in listed)
        return (*blocks, *next(filter(None, notes), ()))

    def _page_section(self, section: Section, graph_height: float) -> Blocks:
        say, heading = self._say, self._heading(section)
        graph = counts_graph(section, say, graph_height)
        if section.is_of_values:
            letters = _LARGE_LETTERS_ACROSS if self._edition.large else _LETTERS_ACROSS
            tables = (Keep((table,)) for table in tables_across(section, say, letters))
            return (heading, graph, _GAP, *spaced(tables))
        table = table_down(section, section.counts, say)
        if (section is self._rolls[0] or section.kind == "winners") and len(
            section.counts
        ) <= _MOST_SIDEWAYS_BARS:
            return (heading, graph, _GAP, Keep((table,)))
        return (Keep((heading, table)),)

    def slides(self) -> Document:
        """The graph with its findings, and then a table for the results and one for any endings."""
        first, on_rolls = self._rolls[0], self._on_rolls
        verdict = Text(on_rolls.briefly, lead=on_rolls.headline)
        title = Heading(self._say("class_results.slide_title", rolls=f"{self._found.rolls:,}"), "chart-bar")
        bare = (title, _GAP, Text(on_rolls.fully, lead=on_rolls.headline))
        slides: list[tuple[Blocks, ...]] = [(bare,)]
        if first.is_of_values or len(first.counts) <= _MOST_SIDEWAYS_BARS_ON_A_SLIDE:
            graph = counts_graph(first, self._say, _SLIDE_GRAPH_HEIGHT)
            slides = [((title, graph, _GAP, verdict), bare)]
        if not self._rolls[-1].is_of_values:
            slides += self._table_slides(self._rolls[-1], None)
        if self._endings:
            slides += self._table_slides(self._endings, self._on_endings)
        look = self._edition.look
        footer = " · ".join(filter(None, [self._edition.footer(), look.label, look.date]))
        parts = [Part(layouts, footer) for layouts in slides]
        return replace(self._edition.document(self._title, parts), slides=True, page_label="")

    def _table_slides(self, section: Section, found: Findings | None) -> list[tuple[Blocks, ...]]:
        under = Text(self._say("class_results.slide_key", has_arrows=section.has_any_outside))
        if found:
            under = Text(found.briefly, lead=found.headline)
        heading = self._heading(section)
        tables = [
            table_down(section, counts, self._say, is_brief=True)
            for counts in batches(section.counts, _MOST_ROWS_ON_A_SLIDE)
        ]
        if len(section.counts) <= _MOST_ROWS_UNDER_A_GRAPH and section is not self._rolls[0]:
            # So short a table would leave half the slide bare.
            graph = counts_graph(section, self._say, _SMALL_SLIDE_GRAPH_HEIGHT)
            return [((heading, graph, _GAP, *tables, _GAP, under), (heading, *tables, _GAP, under))]
        slides: list[tuple[Blocks, ...]] = [((heading, table, _GAP, under),) for table in tables]
        longest = max(len(each.label) for each in section.counts) - len(shared_first_word(section))
        if section.kind == "winners" and longest * len(section.counts) <= _LETTERS_UNDER_A_SLIDES_GRAPH:
            graph = counts_graph(section, self._say, _SLIDE_GRAPH_HEIGHT, is_upright=True)
            slides.insert(0, ((heading, graph, _GAP, under), (heading, _GAP, under)))
        return slides

    def _heading(self, section: Section) -> Heading:
        if section.is_of_matches:
            words = self._say(f"class_results.{section.kind}_heading", count=self._found.matches)
            return Heading(words, "flag-checkered")
        icon = "chart-bar" if section.is_of_values else "dice-multiple-outline"
        return Heading(section.words(self._say)["heading"], icon)
