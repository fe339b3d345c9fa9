import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from samples.style import font_file
from vision.ocr import tesseract, text_lines
from vision.ocr.quoted import quoted_symbol
from vision.ocr.repeats import originals
from vision.ocr.word_spans import final_stop, word_spans

LINES = [
    "each row has one cell, and no cell. Its 16 rows are not hot now",
    "the row and the cell, are not 18 rows, nor the cells in each now",
]


def printed(text, family="source-sans", blur=1.0, seed=0):
    rng, line = np.random.default_rng(seed), Image.new("L", (5200, 160), 255)
    ImageDraw.Draw(line).text(
        (60 + seed, 120), text.replace(" ", "  "), 0, ImageFont.truetype(font_file(family, "regular"), 136), "ls"
    )
    soft = np.asarray(line.reduce(4).filter(ImageFilter.GaussianBlur(blur)))
    return (soft + rng.normal(0, 3, soft.shape)).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("family", ["source-sans", "caladea"])
@pytest.mark.parametrize("blur", [0.4, 0.8])
def test_only_the_same_words_are_repeats(family, blur):
    lines = [printed(text, family, blur, seed) for seed, text in enumerate(LINES)]
    pictures = [line[:, left:right] for line in lines for left, right in word_spans(line)]
    words = " ".join(LINES).split()
    assert len(pictures) == len(words)
    firsts = originals(pictures)
    assert [words[first] for first in firsts] == words
    assert len(set(firsts)) <= len(set(words)) + 2


@pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
def test_repeats_are_put_back_where_they_stand():
    lines = [printed(text, seed=seed) for seed, text in enumerate([*LINES, "Answer: 3214"])]
    setting, sheets = text_lines.set_lines(lines, [True, True, False])
    found = setting.words([tesseract.read_words(sheet) for sheet in sheets])
    assert [" ".join(word.text for word in words) for words in found] == [*LINES, "Answer: 3214"]
    assert np.abs(np.array([word.box[::2] for word in found[1]]) - word_spans(lines[1])).max() <= 2


@pytest.mark.parametrize("family", ["source-sans", "caladea"])
def test_stops_and_commas_are_told_by_their_shapes(family):
    line = printed("cell. cell, cell rows: rows; mini 4.5 end.", family, 0.6)
    stops = [final_stop(line[:, left:right])[0] for left, right in word_spans(line)]
    assert stops == [".", ",", "", "", "", "", "", "."]


def test_only_a_quoted_bar_or_question_mark_is_read_without_tesseract():
    line = printed("""'I' "?" "I" 'L' '1' '|' I it's 'IT'""", blur=0.6)
    found = [quoted_symbol(line[:, left:right]) for left, right in word_spans(line)]
    assert found == ["'I'", '"?"', '"I"', *[None] * 6]


def test_a_line_that_stands_on_every_page_is_set_once():
    lines = [printed(text, seed=seed)[:, :400] for seed, text in enumerate(["Round 4", "Page 1", "Round 4", "Page 7"])]
    setting, _ = text_lines.set_lines(lines, [False] * 4)
    assert [row.parts[0].line for row in setting.sheets[0]] == [0, 1, 3]
