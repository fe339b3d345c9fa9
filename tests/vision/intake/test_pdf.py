import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from puzzles.errors import InputError, PasswordError
from tests.typesetting import HEIGHT, WIDTH, Typesetter
from vision.intake import open_document

WHITE, CYAN = (1, 1, 1), (0, 0.7, 0.95)


@pytest.fixture
def book(tmp_path):
    return Typesetter(tmp_path / "a.pdf")


def first_page(path, password=None, zoom=1.0):
    with open_document(path, password) as document:
        return document.page(1, zoom)


def words(page):
    return [word.text for word in page.words]


def test_words_have_their_style_and_place(book):
    book.heading(100, 200, "Tapa rules", 20)
    book.text(100, 300, "ORNAMENT", 10, "Times-Italic", CYAN)
    tapa, _, ornament = (page := first_page(book.save())).words
    assert (tapa.text, tapa.bold, tapa.italic, tapa.size) == ("Tapa", True, False, 50)
    assert (ornament.bold, ornament.italic, ornament.colour[0]) == (False, True, 0)
    assert (page.chars[0].box.left, page.chars[0].box.bottom) == pytest.approx((251, 500), abs=2)


def test_only_text_that_leaves_ink_counts(book):
    book.text(100, 100, "white", colour=WHITE)
    book.heading(100, 200, "Stale heading")
    book.fill(90, 180, 200, 30, WHITE)
    book.heading(100, 200, "Fresh title here")
    book.text(100, 300, "pasted over")
    book.canvas.drawImage(ImageReader(Image.effect_mandelbrot((80, 30), (-2, -1, 1, 1), 20)), 90, HEIGHT - 310, 80, 30)
    book.canvas.drawString(100, 100, "unseen", mode=3)
    book.text(700, 100, "outside")
    book.text(100, 500, "★●", font="ZapfDingbats")
    book.fill(90, 380, 200, 30, (0, 0, 0))
    book.text(100, 400, "banner", colour=WHITE)
    assert words(first_page(book.save())) == ["Fresh", "title", "here", "banner"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_comes_upright(book, tmp_path, degrees):
    book.heading(100, 200, "Tapa rules", 20)
    straight = first_page(book.save())
    pdf = pdfium.PdfDocument(book.path)
    pdf[0].set_rotation(degrees)
    pdf.save(tmp_path / "turned.pdf")
    turned = first_page(tmp_path / "turned.pdf")
    assert (turned.image == straight.image).all()
    assert turned.words[0].box == pytest.approx(straight.words[0].box, abs=0.1)


def test_text_drawn_sideways_comes_upright_without_its_watermark(book):
    book.canvas.rotate(90)
    book.text(100, HEIGHT + 200, "Sideways page of text")
    book.canvas.rotate(-45)
    book.text(300, HEIGHT, "DRAFT", 40)
    page = first_page(book.save())
    assert words(page) == ["Sideways", "page", "of", "text"]
    assert page.image.shape[1] > page.image.shape[0]


def test_a_slanted_font_that_hides_it(book):
    font = TTFont("Swash", "VeraIt.ttf")
    font.face.name, font.face.flags, font.face.italicAngle = b"Swash", 4, 12
    registerFont(font)
    book.text(100, 200, "DECOY", font="Swash", colour=CYAN)
    book.text(100, 220, "PLAIN", colour=CYAN)
    assert [word.italic for word in first_page(book.save()).words] == [True, False]


def test_a_scan_keeps_its_resolution_and_loses_its_hidden_text(book):
    book.canvas.drawImage(ImageReader(Image.new("L", (1240, 1755), 240)), 0, 0, WIDTH, HEIGHT)
    book.canvas.drawString(100, 100, "recognised long ago " * 6, mode=3)
    page = first_page(book.save())
    assert (page.origin, len(page.chars), page.grey.shape) == ("picture", 0, (1755, 1240))


def test_a_zoomed_page_leads_back_to_the_source(book):
    book.text(100, 100, "word")
    page = first_page(book.save(), zoom=1.5)
    with open_document(book.path) as document:
        assert page.to_source @ (*page.grey.shape[::-1], 1) == pytest.approx(
            (*document.source(1).shape[1::-1], 1), abs=1
        )


def test_passwords(tmp_path):
    book = Typesetter(tmp_path / "locked.pdf", encrypt="sesame")
    book.text(100, 100, "secret")
    with pytest.raises(PasswordError, match="--password"):
        first_page(book.save())
    with pytest.raises(PasswordError, match="wrong"):
        first_page(book.path, "barley")
    assert words(first_page(book.path, "sesame")) == ["secret"]


@pytest.mark.parametrize(
    ("count", "side", "message"), [(1001, 10, "limit of 1000"), (1, 5000, "69 inches"), (0, 10, "no pages|damaged")]
)
def test_limits(tmp_path, count, side, message):
    pdf = pdfium.PdfDocument.new()
    for _ in range(count):
        pdf.new_page(side, side)
    pdf.save(tmp_path / "a.pdf")
    with pytest.raises(InputError, match=message):
        first_page(tmp_path / "a.pdf")


def test_the_values_of_form_fields_are_drawn(book):
    book.text(100, 100, "Sudoku")
    book.canvas.acroForm.textfield("7", x=200, y=HEIGHT - 240, width=40, height=40, fontSize=24, borderWidth=0)
    field = first_page(book.save()).grey[510:590, 500:590]
    assert field.min() < 80 < np.median(field)


def test_pasted_pictures_have_their_boxes(book):
    book.canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 100, HEIGHT - 300, 80, 40)
    assert first_page(book.save()).pasted == (pytest.approx((250, 650, 450, 750), abs=1),)
