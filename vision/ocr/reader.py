"""The readers of labels: our network with Tesseract as a second opinion, or Tesseract itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from puzzles.errors import MissingProgramError, ProgramError
from puzzles.marks import Guess
from vision.evidence import reweighed
from vision.ocr import network, tesseract
from vision.ocr.frame import ARROWS
from vision.ocr.label_page import read_labels
from vision.ocr.network import Sighting
from vision.page import Pixels

RIVAL_CHANCE = 0.35
"""A label is doubtful when its second reading is this likely."""
SECOND_OPINION_WEIGHT = 2.0
"""How many times likelier a reading becomes when Tesseract, fully confident, agrees with it."""
UNKNOWN_TO_TESSERACT = ARROWS | {"÷", "★"}
TESSERACT_TRUST = (0.5, 0.95)
"""The chance given to Tesseract's reading at no confidence, and at full confidence."""


class GlyphReader(ABC):
    """A crop holds one label as ink: 0 for the paper. Its margins, size and darkness do not matter."""

    def read(self, crops: Sequence[Pixels]) -> list[tuple[Guess, ...]]:
        """The readings of each crop, likeliest first."""
        return [sighting.guesses for sighting in self.review(crops, network.sightings(crops))]

    @abstractmethod
    def review(self, crops: Sequence[Pixels], seen: Sequence[Sighting]) -> list[Sighting]:
        """The last word on some crops, given what the network made of them."""


class NetworkReader(GlyphReader):
    """The network reads. Where it cannot choose between two letters or two numbers, Tesseract has a vote."""

    def review(self, crops: Sequence[Pixels], seen: Sequence[Sighting]) -> list[Sighting]:
        reviewed = list(seen)
        doubtful = [i for i, sighting in enumerate(seen) if _is_doubtful(sighting)]
        try:
            opinions = read_labels([crops[i] for i in doubtful])
        except (MissingProgramError, ProgramError):
            return reviewed
        for i, opinion in zip(doubtful, opinions, strict=True):
            if opinion.value:
                weights = {opinion.value: SECOND_OPINION_WEIGHT**opinion.chance}
                reviewed[i] = seen[i]._replace(guesses=reweighed(seen[i].guesses, weights))
        return reviewed


class TesseractReader(GlyphReader):
    """Tesseract reads. The network supplies the alternatives, and the signs that Tesseract's model lacks."""

    def __init__(self) -> None:
        tesseract.require()

    def review(self, crops: Sequence[Pixels], seen: Sequence[Sighting]) -> list[Sighting]:
        reviewed = list(seen)
        texts = [sighting.guesses[0].value for sighting in seen]
        legible = [i for i, text in enumerate(texts) if text and UNKNOWN_TO_TESSERACT.isdisjoint(text)]
        least, most = TESSERACT_TRUST
        for i, opinion in zip(legible, read_labels([crops[i] for i in legible]), strict=True):
            if opinion.value:
                trust = least + (most - least) * opinion.chance
                chances = {text: (1 - trust) * chance for text, chance in seen[i].guesses}
                first = Guess(opinion.value, trust + chances.pop(opinion.value, 0))
                reviewed[i] = seen[i]._replace(guesses=(first, *(Guess(*other) for other in chances.items())))
        return reviewed


def glyph_reader(ocr: str = "auto") -> GlyphReader:
    """The reader for "auto" or "tesseract". The latter raises MissingProgramError without Tesseract."""
    readers: dict[str, type[GlyphReader]] = {"auto": NetworkReader, "tesseract": TesseractReader}
    if ocr not in readers:
        raise ValueError(f"ocr is 'auto' or 'tesseract', not {ocr!r}")
    return readers[ocr]()


def _is_doubtful(sighting: Sighting) -> bool:
    if len(sighting.guesses) < 2 or sighting.guesses[1].chance < RIVAL_CHANCE or sighting.pen > 0.5:
        return False
    first, second = (guess.value for guess in sighting.guesses[:2])
    return len(first) == len(second) and ((first + second).isdigit() or (first + second).isalpha())
