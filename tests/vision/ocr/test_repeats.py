import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from samples.style import font_file
from vision.ocr import tesseract, text_lines
from vision.ocr.repeats import originals, word_spans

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
    found = text_lines.read_lines(lines, [True, True, False])
    assert [" ".join(word.text for word in words) for words in found] == [*LINES, "Answer: 3214"]
    assert np.abs(np.array([word.box[::2] for word in found[1]]) - word_spans(lines[1])).max() <= 2
