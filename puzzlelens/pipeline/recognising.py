"""The tasks that read the prose of several scanned pages together, as they have most of their words in common."""

from __future__ import annotations

import pickle
from collections.abc import Iterator

from puzzlelens.options import Options
from puzzlelens.pipeline.messages import PageWords
from vision.ocr.prose import set_prose
from vision.ocr.tesseract import read_words


def set_sheets(unread: list[bytes]) -> Iterator[tuple[bytes, list[bytes]]]:
    """From each page's PageText, words and Prose: what `place_words` needs, and the sheets."""
    texts, layers, proses = zip(*map(pickle.loads, unread), strict=True)
    plan, sheets = set_prose(proses)
    yield pickle.dumps((texts, layers, plan)), [pickle.dumps(sheet) for sheet in sheets]


def read_sheet(sheet: bytes) -> Iterator[bytes]:
    yield pickle.dumps(read_words(pickle.loads(sheet)))


def place_words(plan: bytes, read: list[bytes], options: Options, in_parts: bool) -> Iterator[PageWords]:
    from parsers.booklet import has_heading, with_recognised

    texts, layers, setting = pickle.loads(plan)
    for text, layer, words in zip(texts, layers, setting.words([pickle.loads(each) for each in read]), strict=True):
        whole = with_recognised(text, layer, words)
        yield PageWords(pickle.dumps(words), pickle.dumps(whole), in_parts and has_heading(whole, options.catalogue))
