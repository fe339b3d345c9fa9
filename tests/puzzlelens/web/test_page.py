"""The page in a real browser. Any error of a script, breach of the content policy or dialog fails the test."""

import io
import shutil
from dataclasses import replace

import pytest

from puzzlelens.web import network
from puzzlelens.web.server import Server
from puzzles.edits import with_value
from puzzles.formats.transcription import dump, load
from samples import SAMPLES, booklet, contents, picture
from samples.collection import FOLDER
from tests.serving import HOSTILE, SLOW, typed

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium")

FLAGS = ("disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run")
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 900}},
}
PATIENCE_MS = 180_000
on_both = pytest.mark.parametrize("page", SCREENS, indirect=True)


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
        yield page
        assert not faults
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def upload(page, name, data, control="#file"):
    page.set_input_files(control, {"name": name, "mimeType": "application/octet-stream", "buffer": data})
    page.wait_for_selector(".batch[aria-busy=false]")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def spot(page, name):
    return page.locator(f'.target[aria-label^="{name}:"]')


def expect_status(page, status):
    expect(page.locator("article")).to_have_attribute("data-status", status)


def expect_answer(page, answer):
    press(page, "Show solution")
    expect(page.locator(".answer code")).to_have_text(answer)


def png(sample):
    picture(sample).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@on_both
def test_the_sample_photo_gives_its_answer_once_asked(page):
    answer = SAMPLES["skyscrapers-2"].answer
    upload(page, "photo.jpg", (FOLDER / "photo.jpg").read_bytes(), "#camera")
    expect_status(page, "solved")
    assert answer not in page.content()
    assert page.locator(".part-solution").count() == 0
    for key, verdict in (("21345, 12345", "part 2 of the key"), (answer, "the key is right")):
        page.get_by_label("Your answer key").fill(key)
        press(page, "Check")
        expect(page.locator(".verdict")).to_contain_text(verdict)
    expect_answer(page, answer)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy")
    expect(page.locator(".answer button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == answer


@on_both
def test_the_sample_booklet_gives_every_answer(page):
    upload(page, "booklet.pdf", (FOLDER / "booklet.pdf").read_bytes())
    page.get_by_text("Show all solutions").click()
    assert page.locator(".answer code").all_inner_texts() == [
        sample.answer for _, sample in contents() if sample.answer
    ]


@on_both
def test_a_wrong_cell_is_corrected(page):
    sample = SAMPLES["sudoku"]
    page.select_option("#genre", "sudoku")
    upload(page, "misprint.png", png(replace(sample, puzzle=with_value(sample.puzzle, ("cells", 0, 0), "2"))))
    expect_status(page, "no-solution")
    press(page, "Find the fault")
    expect(page.locator(".legend")).to_contain_text("at fault")
    spot(page, "row 1, column 1").click()
    press(page, sample.puzzle.cells[0][0])
    expect_answer(page, sample.answer)
    press(page, "Undo")
    expect_status(page, "no-solution")


@on_both
def test_a_broken_file_shows_its_message(page):
    upload(page, "broken.pdf", b"%PDF-1.4 and no more")
    expect(page.locator(".fault")).to_contain_text("damaged")


def test_the_keyboard_reaches_and_corrects_an_outside_clue(page):
    sample = SAMPLES["skyscrapers-2"]
    page.locator("#text").fill(typed("skyscrapers-2", top=[None, None, 1, None, None]).decode())
    page.keyboard.press("Control+Enter")
    expect_status(page, "no-solution")
    page.get_by_role("button", name="Remove").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowUp", "Enter", "Escape", "3"):
        page.keyboard.press(key)
    expect_answer(page, sample.answer)


def test_borders_cages_and_a_refused_value(page):
    sample = SAMPLES["tomtom"]
    upload(page, "cages.json", typed("tomtom"))
    spot(page, "the border in row 1, between columns 1 and 2").click()
    press(page, "Bold border")
    expect(page.locator(".badge")).not_to_have_text("Solved")
    press(page, "Undo")
    spot(page, "row 1, column 1").click()
    page.keyboard.type("++\n")
    expect(page.locator(".error")).to_contain_text("not a cage's clue")
    page.locator(".editor input").fill("1x")
    page.keyboard.press("Enter")
    expect_status(page, "no-solution")
    press(page, "Undo")
    expect_answer(page, sample.answer)


def test_the_fleet_is_edited_and_the_transcription_downloaded(page):
    sample = SAMPLES["battleships"]
    upload(page, "ships.json", typed("battleships", fleet=[1]))
    page.locator("summary").click()
    page.get_by_label("Fleet", exact=True).fill(", ".join(map(str, sample.puzzle.fleet)))
    page.keyboard.press("Enter")
    expect_answer(page, sample.answer)
    with page.expect_download() as download:
        press(page, "Download .txt")
    assert load(download.value.path().read_bytes())[0].puzzle == sample.puzzle


def test_a_pasted_screenshot_gets_another_genre_and_other_marked_rows(page):
    sample = SAMPLES["futoshiki"]
    page.select_option("#genre", "futoshiki-nonconsecutive")
    page.evaluate(
        """(bytes) => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        list(png(sample)),
    )
    expect_status(page, "no-solution")
    page.locator("summary").click()
    page.get_by_label("Genre", exact=True).select_option("futoshiki")
    expect_answer(page, sample.answer)
    _, _, width, height = map(float, page.locator(".stack svg").get_attribute("viewBox").split())
    shape = page.locator(".stack img").evaluate("(image) => image.width / image.height")
    assert width / height == pytest.approx(shape, abs=0.01)
    press(page, "Mark row 2")
    expect(page.locator(".answer code")).to_contain_text("".join(sample.solution[1]))


def test_a_dropped_link_is_solved_behind_the_token(page, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: network.LOOPBACK)
    with Server(lan=True, jobs=1) as server:
        page.goto(server.url)
        page.evaluate(
            """(link) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.setData("text/plain", link);
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            dump(SAMPLES["nurikabe"].puzzle, "puzzlink"),
        )
        expect_status(page, "solved")
    page.get_by_label("Your answer key").press("Enter")
    expect(page.locator(".verdict")).to_contain_text("cannot be reached")


def test_a_locked_pdf_asks_for_its_password(page):
    upload(page, "locked.pdf", booklet(["masyu"], cover=False, password="sesame & co"))
    for password in ("wrong", "sesame & co"):
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
    expect_answer(page, SAMPLES["masyu"].answer)


def test_work_can_be_stopped(page):
    page.locator("#text").fill(SLOW.decode())
    press(page, "Solve")
    expect(page.get_by_role("status")).to_have_text("Reading…")
    press(page, "Stop")
    expect(page.get_by_role("status")).to_have_text("Stopped.")


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_names_and_puzzle_text_stay_text(page):
    upload(page, HOSTILE * 2, f"title: {HOSTILE}\n{dump(SAMPLES['scrabble'].puzzle, 'text')}".encode())
    expect(page.locator("h2")).to_have_text(HOSTILE * 2)
    expect(page.locator("h3")).to_contain_text(HOSTILE)
    page.locator("summary").click()
    page.get_by_label("Words", exact=True).fill("</text><script>alert(3)</script>")
    press(page, "Set: Words")
    expect(page.locator(".drawing svg")).to_contain_text("<SCRIPT>")
    assert page.locator("main script, main img[src]").count() == 0
