"""A booklet of samples in the manner of the Grand Prix."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    HRFlowable,
    KeepTogether,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
    Table,
)

from puzzlelens.output.drawing import compose
from puzzlelens.output.drawing.scene import Area, Lettering, Scene, ScenePart
from puzzles import clues
from puzzles.genre import Board
from samples.collection import SAMPLES, Sample, as_sample
from samples.legends import legend
from samples.pdf import paint
from samples.rules import answer_text, rules
from samples.style import Style, pdf_font

TITLE = "PUZZLELENS SAMPLE BOOKLET"
AUTHOR = "puzzlelens"
NOTES = (
    "Each genre has an example beside its solution, and some have competition puzzles too. "
    "Words in cyan italics are decoration, and are not part of a word list."
)
ACCENT = "#1d4f6e"
MARGIN, HEAD, GUTTER = 42, 66, 20
NARROWEST_PROSE = 160
PUZZLE_SCALE = 1.3
"""How much larger than an example a competition puzzle is."""
BOX_SCALE = 1.45
"""How much farther apart separate boxes stand than cells do."""
SHRINK_LIMIT = 0.85
"""Diagrams are set under one another if they would have to shrink more than this to stand in a row."""


class PrintedSample(NamedTuple):
    """A sample as a booklet prints it."""

    label: str
    sample: Sample


@dataclass(frozen=True)
class SampleSection:
    numbers: range
    samples: tuple[Sample, ...]

    @property
    def label(self) -> str:
        return "-".join(map(str, sorted({self.numbers[0], self.numbers[-1]})))

    @property
    def name(self) -> str:
        return self.samples[0].puzzle.definition.name

    @property
    def examples(self) -> list[Sample]:
        return [sample for sample in self.samples if sample.role == "example"]

    @property
    def puzzles(self) -> list[PrintedSample]:
        samples = (sample for sample in self.samples if sample.role == "puzzle")
        return [PrintedSample(str(number), sample) for number, sample in zip(self.numbers, samples, strict=False)]

    @property
    def points(self) -> list[int]:
        samples = [listing.sample for listing in self.puzzles] or self.examples
        return [5 + len(sample.puzzle.grid.cells) // 2 for sample in samples]


def _sections(samples: Iterable[Sample | str]) -> list[SampleSection]:
    sections, first = [], 1
    for _, group in groupby(map(as_sample, samples), lambda sample: sample.puzzle.genre):
        members = tuple(group)
        count = max(1, sum(sample.role == "puzzle" for sample in members))
        sections.append(SampleSection(range(first, first + count), members))
        first += count
    return sections


def contents(samples: Iterable[Sample | str] = SAMPLES) -> list[PrintedSample]:
    """What the booklet of some samples holds, in reading order, each with its printed number."""
    return [
        listing
        for section in _sections(samples)
        for listing in (*(PrintedSample(section.label, sample) for sample in section.examples), *section.puzzles)
    ]


def booklet(
    samples: Iterable[Sample | str] = SAMPLES,
    style: Style | None = None,
    *,
    cover: bool = True,
    total: int | None = None,
    password: str | None = None,
) -> bytes:
    """A PDF of some samples, by name or as changed copies. Neighbours of one genre share a section.

    The `cover` is the title and the points table, and `total` replaces the table's sum.
    """
    sections, setter = _sections(samples), _Typesetter(style or Style())
    story = setter.cover(sections, total) if cover else []
    for section in sections:
        story += setter.section(section)
    file = io.BytesIO()
    templates = [setter.template("cover", 1)] * cover + [setter.template("body", setter.style.columns)]
    document = BaseDocTemplate(
        file, pagesize=setter.style.paper, pageTemplates=templates, title=TITLE.title(), author=AUTHOR, invariant=True
    )
    document.encrypt = password
    document.build(story)
    return file.getvalue()


def cell_size(sample: Sample, style: Style) -> float:
    """The side of a sample's cells in points, where it has the room."""
    scale = BOX_SCALE if sample.puzzle.definition.board is Board.BOXES else 1
    return style.cell * scale * (PUZZLE_SCALE if sample.role == "puzzle" else 1)


class _Row(Flowable):  # type: ignore[misc]
    """Scenes side by side and centred, with the tops of their grids level."""

    def __init__(self, scenes: Sequence[Scene], cell: float, room: float, style: Style) -> None:
        super().__init__()
        self._scenes, self._style, self._gap = scenes, style, 1.3 * style.spacing
        cells = sum(scene.area.width + self._gap for scene in scenes) - self._gap
        self._area = Area.around(scene.area for scene in scenes)
        self.shrink = min(1.0, room / (cells * cell))
        self._cell = cell * self.shrink
        self.width, self.height = cells * self._cell, self._area.height * self._cell
        self.hAlign = "CENTER"
        self.spaceBefore = self.spaceAfter = 9 * style.spacing

    def draw(self) -> None:
        x = 0.0
        for scene in self._scenes:
            origin = ((x - scene.area.left) * self._cell, self._area.bottom * self._cell)
            paint(self.canv, scene, origin, self._cell, self._style)
            x += scene.area.width + self._gap


class _Typesetter:
    def __init__(self, style: Style) -> None:
        self.style = style
        self.regular, self.bold = (pdf_font(style.font, face) for face in ("regular", "bold"))
        self.page_width = style.paper[0] - 2 * MARGIN
        self.width = (self.page_width + GUTTER) / style.columns - GUTTER

    def template(self, name: str, columns: int) -> PageTemplate:
        step, height = (self.page_width + GUTTER) / columns, self.style.paper[1] - MARGIN - HEAD
        frames = [Frame(MARGIN + step * i, MARGIN, step - GUTTER, height, 0, 0, 0, 0) for i in range(columns)]
        return PageTemplate(name, frames, onPage=self._furniture)

    def _furniture(self, canvas: Canvas, document: BaseDocTemplate) -> None:
        top = self.style.paper[1] - HEAD + 14
        canvas.setFillColor(ACCENT)
        canvas.rect(MARGIN, top, self.page_width, 22, stroke=False, fill=True)
        canvas.setFont(self.regular, 8)
        canvas.drawRightString(MARGIN + self.page_width, MARGIN - 18, f"Page {document.page}")
        canvas.setFillColor("#ffffff")
        canvas.setFont(self.bold, 11)
        canvas.drawString(MARGIN + 8, top + 7, TITLE)

    def _paragraph(self, text: str, lead: str = "", scale: float = 1.0, **settings: Any) -> Paragraph:
        """A paragraph that opens with some words in bold."""
        size = self.style.text_size * scale
        usual = {"fontName": self.regular, "fontSize": size, "leading": size * 1.25}
        style = ParagraphStyle("text", **usual, spaceAfter=4 * self.style.spacing, **settings)
        return Paragraph(f'<font name="{self.bold}">{lead}</font> {text}', style)

    def cover(self, sections: Sequence[SampleSection], total: int | None) -> list[Flowable]:
        entries = [
            (number, section.name, points)
            for section in sections
            for number, points in zip(section.numbers, section.points, strict=True)
        ]
        lines = [[f"{number}.", name, str(points)] for number, name, points in entries]
        lines.append(["", "TOTAL:", str(sum(points for *_, points in entries) if total is None else total)])
        lines[-1:-1] = [["", "", ""]] * (len(lines) % 2)
        half, size = len(lines) // 2, self.style.text_size
        table = Table(
            [left + right for left, right in zip(lines[:half], lines[half:], strict=True)],
            colWidths=[40, 175, 35] * 2,
            rowHeights=size * 1.35,
            style=[
                ("FONT", (0, 0), (-1, -1), self.regular, size),
                ("FONT", (3, -1), (-1, -1), self.bold, size),
                ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
                *(("ALIGN", (column, 0), (column, -1), "RIGHT") for column in (0, 2, 3, 5)),
            ],
        )
        return [
            NextPageTemplate("body"),
            self._paragraph("", TITLE, 1.9, alignment=TA_CENTER),
            Spacer(0, 8),
            self._paragraph(NOTES, "Special Notes:"),
            self._paragraph("", "Points:"),
            table,
            *([PageBreak()] if self.style.columns > 1 else []),
        ]

    def section(self, section: SampleSection) -> list[Flowable]:
        points = ", ".join(map(str, section.points))
        title = f"{section.label}. {section.name} [{AUTHOR}] ({points} points)"
        heading = [
            self._paragraph("", title, 1.25, spaceBefore=14 * self.style.spacing),
            HRFlowable(width="100%", thickness=0.8, color=ACCENT, spaceBefore=0, spaceAfter=5),
        ]
        first = section.samples[0].puzzle
        columns = any(marker.row is None for sample in section.samples for marker in sample.puzzle.markers)
        prose = [self._paragraph(text) for text in rules(first)]
        prose.append(self._paragraph(answer_text(first, columns), "Answer:"))
        prose += [self._paragraph(example.answer, "Example Answer:") for example in section.examples]
        rows = [row for example in section.examples for row in self._example(example)]
        puzzles = self._puzzles(section.puzzles)
        opening = self._arranged(prose, rows) if rows else [*prose, puzzles.pop(0)]
        return [KeepTogether([*heading, *opening]), *puzzles]

    def _arranged(self, prose: list[Flowable], rows: list[_Row]) -> list[Flowable]:
        taken = max(row.width for row in rows)
        if self.style.diagrams == "beside" and self.width - taken >= NARROWEST_PROSE:
            flush = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (-1, -1), 0)]
            flush.append(("RIGHTPADDING", (0, 0), (0, 0), GUTTER))
            return [Table([[prose, rows]], colWidths=[self.width - taken - 6, taken + 6], style=flush)]
        return [*rows, *prose] if self.style.diagrams == "above" else [*prose, *rows]

    def _example(self, sample: Sample) -> list[_Row]:
        genre, look = sample.puzzle.definition, replace(self.style.look, notes=False)
        scenes = [compose(sample.puzzle, look=look)]
        if clues.TERMS not in genre.layers:
            solved = compose(sample.puzzle, sample.solution, answer=sample.answer, found=sample.found, look=look)
            scenes.append(solved.only(*(part for part in ScenePart if part is not ScenePart.LISTS)))
        return self._rows([*scenes, *filter(None, [legend(genre)])], cell_size(sample, self.style))

    def _puzzles(self, listings: Sequence[PrintedSample]) -> list[_Row]:
        scenes = []
        for label, sample in listings:
            scene = compose(sample.puzzle, look=replace(self.style.look, notes=False))
            number = Lettering((scene.area.left, scene.area.top - 0.55), f"{label}.", 0.55, anchor="start", face="bold")
            scenes.append(replace(scene, parts={**scene.parts, ScenePart.RINGS: (number,)}))
        return self._rows(scenes, cell_size(listings[0].sample, self.style)) if scenes else []

    def _rows(self, scenes: Sequence[Scene], cell: float) -> list[_Row]:
        row = _Row(scenes, cell, self.width, self.style)
        if row.shrink >= SHRINK_LIMIT or len(scenes) == 1:
            return [row]
        (last,) = self._rows(scenes[-1:], cell)
        last.spaceBefore += cell
        return [*self._rows(scenes[:-1], cell), last]
