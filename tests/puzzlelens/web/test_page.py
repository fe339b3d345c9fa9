"""The page in a real browser, served as with --lan but on loopback, behind its token.

Any error of a script, breach of the content policy or dialog fails the test.
"""

import re
from dataclasses import replace
from itertools import product

import pytest
from PIL import ExifTags, Image, ImageDraw

from puzzlelens.web import network
from puzzlelens.web.server import Server
from puzzles.edits import with_value
from puzzles.formats.transcription import dump, load
from samples import SAMPLES, booklet, picture
from samples.collection import FOLDER
from tests.browsing import (
    CHROMIUM,
    FLAGS,
    PATIENCE_MS,
    SCREENS,
    cut_off,
    encoded,
    expect,
    expect_answer,
    expect_spot,
    expect_status,
    hold,
    pick_genre,
    playwright,
    png,
    press,
    spot,
    upload,
)
from tests.handwritten import changed, filled_in
from tests.serving import HOSTILE, typed

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium")
on_both = pytest.mark.parametrize("page", SCREENS, indirect=True)
on_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)

FIRST = "row 1, column 1"


@pytest.fixture(scope="module")
def server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "lan_address", lambda: network.LOOPBACK)
        with Server(lan=True, jobs=1) as running:
            yield running


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=CHROMIUM, args=[f"--{flag}" for flag in FLAGS])
        yield launched
        launched.close()


@pytest.fixture
def page(request, browser, server):
    with browser.new_context(**SCREENS[getattr(request, "param", "desktop")]) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(server.url)
        page.wait_for_selector("h1")
        yield page
        assert not faults
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def check(page, key, verdict):
    page.get_by_label("Your answer key").fill(key)
    expect(page.locator(".verdict")).to_be_empty()
    press(page, "Check")
    expect(page.locator(".verdict")).to_contain_text(verdict)
    expect(page.locator(".verdict")).to_be_in_viewport()


@on_phone
def test_a_camera_photo_with_exif_rotation_has_its_key_checked_on_the_first_screen(page):
    answer, exif = SAMPLES["skyscrapers-2"].answer, Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = Image.open(FOLDER / "photo.jpg").transpose(Image.Transpose.ROTATE_90)
    upload(page, "photo.jpg", encoded(sideways, "JPEG", exif=exif, quality=90), "#camera")
    expect_status(page, "solved")
    for part in (".badge", ".takes", ".tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".takes")).to_contain_text("2 parts, with commas between")
    assert answer not in page.content()
    assert page.locator(".part-solution").count() == 0
    check(page, answer, "the key is right")
    check(page, "21345, 12345", "part 2 of the key")
    expect_answer(page, answer)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy")
    expect(page.locator(".answer button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == answer


@on_both
def test_a_booklet_is_read_on_after_a_break_and_keeps_its_score(page):
    names = ["skyscrapers", "skyscrapers-2", "masyu"]
    cut_off(page, after="Skyscrapers")
    upload(page, "booklet.pdf", booklet(names))
    expect(page.locator(".bar")).to_contain_text("may be unread")
    press(page, "Read the rest")
    expect(page.locator(".booklet")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".puzzles a")).to_have_count(3)
    expect(page.get_by_label("Examples")).to_contain_text("Masyu")
    page.get_by_label("Puzzles", exact=True).get_by_role("link").click()
    check(page, SAMPLES["skyscrapers-2"].answer, "the key is right")
    press(page, "Next puzzle")
    expect(page.locator(".bar")).to_contain_text("example")
    page.go_back()
    page.reload()
    expect(page.locator(".bar")).to_contain_text(re.compile(r"Score:\s([1-9]\d*)\sof\s\1"))
    press(page, "Show all solutions")
    expect(page.locator(".puzzles code")).to_have_text([SAMPLES[names[i]].answer for i in (1, 0, 2)])
    page.get_by_label("Filter by number or genre").fill("masyu")
    expect(page.locator(".puzzles a")).to_have_count(1)


@on_both
def test_a_correction_outlives_a_reload_and_is_undone_one_step_at_a_time(page):
    sample = SAMPLES["sudoku"]
    page.get_by_title("Genre").click()
    pick_genre(page, "Sudoku")
    upload(page, "misprint.png", png(replace(sample, puzzle=with_value(sample.puzzle, ("cells", 0, 0), "2"))))
    expect_status(page, "no-solution")
    expect(page.locator(".mend").first).to_be_in_viewport()
    spot(page, FIRST).click()
    held = hold(page, "correct")
    press(page, "4")
    page.reload()
    assert held
    expect(page.locator(".editor")).to_contain_text(FIRST)
    expect_status(page, "solved")
    expect(page.locator("article")).not_to_contain_text("no solution")
    expect(page.locator(".lead .caveat")).to_contain_text("compare that with the picture")
    hold(page, "correct")
    press(page, "5")
    press(page, "Undo")
    expect_status(page, "solved")
    press(page, "Close")
    for button, digit in (("Undo", "2"), ("Redo", "4"), ("Redo", "5"), ("Undo", "4")):
        press(page, button)
        expect_spot(page, FIRST, digit)
    expect_answer(page, sample.answer)


@on_both
def test_a_picture_that_gave_no_puzzle_is_read_again_by_its_corners(page):
    sample = SAMPLES["sudoku"]
    paper = picture(sample).convert("L")
    _, top, right, bottom = paper.point(lambda grey: 255 * (grey < 128)).getbbox()
    left = right - (bottom - top)
    page.route("**/api/read*", lambda route: route.fulfill(body='{"type": "done"}\n'), times=1)
    upload(page, "sideways.png", encoded(paper.transpose(Image.Transpose.ROTATE_90)))
    expect(page.locator(".bar")).to_contain_text("No puzzle")
    page.reload()
    for caption in ("Turn, crop or mark the grid", "Turn right", "Corners"):
        press(page, caption)
    expect(page.get_by_label("Handle 1")).to_be_visible()
    shown = page.locator(".stage image").bounding_box()
    scale = shown["width"] / paper.width
    for number, (x, y) in enumerate([(right, top), (right, bottom), (left, bottom), (left, top)], 1):
        page.get_by_label(f"Handle {number}").hover()
        page.mouse.down()
        page.mouse.move(shown["x"] + x * scale, shown["y"] + y * scale)
        page.mouse.up()
    page.get_by_title("Genre").click()
    pick_genre(page, "Sudoku")
    page.get_by_label("Rows").fill("6")
    with page.expect_request("**/api/read*corners=*size=6*"):
        press(page, "Read again")
    expect_answer(page, sample.answer)


def test_a_calendar_gets_no_genre_but_a_link_and_can_be_cropped(page):
    calendar = Image.new("RGB", (760, 600), "white")
    pen = ImageDraw.Draw(calendar)
    for day, (y, x) in enumerate(product(range(50, 550, 100), range(30, 730, 100)), -2):
        pen.rectangle((x, y, x + 100, y + 100), outline="black", width=2)
        pen.text((x + 50, y + 50), str(day) if 0 < day < 31 else "", "black", anchor="mm", font_size=44)
    upload(page, "calendar.png", encoded(calendar))
    expect_status(page, "unreadable")
    expect(page.locator("h1")).to_have_text("Puzzle")
    expect(page.get_by_role("link", name="Open in Penpa+ as drawn")).to_be_in_viewport()
    for caption in ("Read again…", "Crop", "Zoom"):
        press(page, caption)
    for _ in range(3):
        page.get_by_label("Handle 1").press("ArrowRight")
    with page.expect_request("**/api/read*crop=0.0*"):
        press(page, "Read again")
    expect_status(page, "unreadable")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(page.locator(".error").first).to_be_empty()


def test_another_genre_has_the_picture_read_again_until_a_clue_is_edited(page):
    sample = SAMPLES["futoshiki"]
    page.get_by_title("Genre").click()
    pick_genre(page, "Nurikabe")
    page.evaluate(
        """(bytes) => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        list(png(sample)),
    )
    press(page, "Solve as drawn")
    press(page, "Mark row 2")
    expect(page.get_by_label("Marked for the answer", exact=True)).to_have_value(re.compile("r2"))
    page.get_by_title("Genre").click()
    pick_genre(page, "Futoshiki")
    expect_answer(page, sample.answer)
    page.get_by_label("Marked for the answer", exact=True).fill("c3 r4 r1")
    press(page, "Set: Marked for the answer")
    press(page, "Mark row 2")
    expect(page.get_by_label("Marked for the answer", exact=True)).to_have_value("c3 r4 r1 r2")
    expect(page.locator(".answer code")).to_contain_text("".join(sample.solution[1]))
    expect(page.locator(".bar")).not_to_contain_text("edited")


@on_phone
def test_borders_have_a_mode_of_their_own_and_a_missing_one_is_offered(page):
    border = "the border in row 1, between columns 4 and 5"
    upload(page, "rooms.json", typed("lits"))
    expect_status(page, "solved")
    assert spot(page, border).count() == 0
    press(page, "Borders")
    assert min(spot(page, border).bounding_box()[side] for side in ("width", "height")) >= 36
    place = spot(page, border).bounding_box()
    spot(page, border).tap()
    expect(page.locator(".mend").first).to_be_visible()
    assert spot(page, border).bounding_box() == pytest.approx(place, abs=2)
    press(page, f"draw {border}")
    expect_answer(page, SAMPLES["lits"].answer)
    page.locator("summary").click()
    expect(page.locator("details .caveat")).to_contain_text("puzz.link link leaves out the markers")


def test_the_keyboard_corrects_cells_and_cages(page):
    cells = [["3", "", "", "", ""], *[[""] * 5] * 4]
    page.locator("#text").fill(typed("tomtom", cells=cells).decode())
    assert "monospace" in page.locator("#text").evaluate("(box) => getComputedStyle(box).fontFamily")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".target").first).to_be_visible()
    spot(page, "row 1, column 2").focus()
    for key in ("ArrowLeft", "Delete"):
        page.keyboard.press(key)
    expect_spot(page, FIRST, "12x")
    expect_status(page, "solved")
    page.keyboard.type("++\n")
    expect(page.locator(".editor .error")).to_have_text(re.compile(r"^'\+\+' is not a cage's clue"))
    page.reload()
    expect(page.get_by_role("textbox", name="Cage's clue")).to_have_value("++")


@on_phone
def test_an_arrow_clue_is_changed_part_by_part(page):
    upload(page, "walls.json", typed("castle-wall"))
    spot(page, "row 1, column 2").tap()
    for caption in ("White", "3", "↓"):
        press(page, caption)
    expect_spot(page, "row 1, column 2", "w3v")
    page.get_by_role("textbox", name="Clue").fill("b 2 >")
    press(page, "Set: Clue")
    expect_answer(page, SAMPLES["castle-wall"].answer)


def test_a_ringed_fleet_is_tapped_and_a_half_corrected_download_opens_again(page):
    sample = SAMPLES["battleships"]
    upload(page, "ships.json", typed("battleships", fleet=[1]))
    expect_status(page, "no-solution")
    spot(page, "the fleet").click()
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(page.locator(".badge")).to_have_text("Incomplete")
    page.locator("summary").click()
    with page.expect_download() as download:
        press(page, "Download .txt")
    press(page, "All files")
    upload(page, "half.txt", download.value.path().read_bytes())
    expect(page.locator(".status")).to_contain_text("the fleet is missing")
    page.get_by_label("Fleet", exact=True).fill(", ".join(map(str, sample.puzzle.fleet)))
    page.keyboard.press("Enter")
    expect_answer(page, sample.answer)


@on_phone
def test_a_filled_sheet_is_graded_and_a_hint_goes_on_from_it(page):
    sample = SAMPLES["sudoku"]
    page.evaluate(
        """(link) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.setData("text/plain", link);
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        dump(sample.puzzle, "puzzlink"),
    )
    press(page, "Hint")
    expect(page.locator(".hint")).to_contain_text("Rule")
    expect(page.locator(".drawing svg")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".part-solution")).to_have_count(1)
    sheet = filled_in(sample.puzzle, changed(sample.solution, {(0, 1): "1"}))
    upload(page, "sheet.jpg", encoded(sheet, "JPEG", quality=90), "#sheet")
    expect(page.locator(".grade")).to_contain_text("wrong: row 1, column 2")
    expect(page.locator(".grade polygon").first).to_be_visible()
    press(page, "Hint")
    expect(page.locator(".hint")).to_contain_text("Your entry at r1c2 is wrong")


def test_an_empty_grid_of_a_variant_is_started(page):
    press(page, "Start from an empty grid")
    expect(page.get_by_role("dialog").locator("h3")).to_contain_text(["loops", "shading"])
    pick_genre(page, "Sudoku", "Diagonal")
    for side in ("Rows", "Columns"):
        page.get_by_label(side).fill("4")
    press(page, "Start")
    expect_status(page, "multiple")
    page.locator("summary").click()
    with page.expect_download() as download:
        press(page, "Download .json")
    puzzle = load(download.value.path().read_bytes())[0].puzzle
    assert (puzzle.genre, puzzle.variants, puzzle.rows) == ("sudoku", ("diagonal",), 4)


@on_phone
def test_stop_removes_nothing_and_remove_is_undone(page):
    page.route("**/api/setup", lambda route: route.abort(), times=1)
    page.reload()
    hold(page, "read")
    upload(page, "locked.pdf", booklet(["masyu"], cover=False, password="sesame & co"))
    page.get_by_role("button", name="Stop").dblclick()
    expect(page.locator(".bar")).to_contain_text("Stopped")
    press(page, "Try again")
    for password in ("wrong", "sesame & co"):
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
    expect_status(page, "solved")
    for caption in ("All files", "Remove locked.pdf", "Undo"):
        press(page, caption)
    expect(page.locator(".files")).to_contain_text("Masyu")
    page.reload()
    expect(page.locator(".files")).to_contain_text("Masyu")
    for caption in ("Clear everything", "Delete them"):
        press(page, caption)
    expect(page.locator(".files")).to_have_count(0)
    assert page.evaluate("import('./static/store.js').then((store) => store.all(''))") == []
    press(page, "Start from an empty grid")
    expect(page.get_by_role("dialog")).to_contain_text("Nurikabe")


@on_phone
def test_names_and_puzzle_text_stay_text(page):
    upload(page, HOSTILE, b"%PDF-1.4 and no more")
    expect(page.locator(".fault")).to_contain_text("damaged")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    press(page, "All files")
    upload(page, HOSTILE * 2, f"title: {HOSTILE}\n{dump(SAMPLES['scrabble'].puzzle, 'text')}".encode())
    expect(page.locator("h1")).to_contain_text("Scrabble")
    expect(page.locator("h1")).to_contain_text(HOSTILE)
    page.locator("summary").click()
    page.get_by_label("Words", exact=True).fill("</text><script>alert(3)</script>")
    press(page, "Set: Words")
    expect(page.locator(".drawing svg")).to_contain_text("<SCRIPT>")
    assert page.locator("main script, main img[src]").count() == 0
