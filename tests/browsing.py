"""Using the page in a real browser, as a person would."""

import io
import json
import shutil

import pytest

from samples import picture

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Each new window would draw the browser's own pop-ups and start a spare renderer, at twice the cost of our page.
UNUSED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess"),
    *("BackForwardCache", "RenderDocument", "PaintHolding", "Translate", "OptimizationHints", "MediaRouter"),
)
FLAGS = (
    *("disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run"),
    *("disable-gpu", "disable-software-rasterizer", f"disable-features={','.join(UNUSED_FEATURES)}"),
)
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 900}},
}
PATIENCE_MS = 120_000


def upload(page, name, data, control="#file"):
    page.locator(control).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def spot(page, name):
    return page.locator(f'.target[aria-label^="{name}:"]')


def pick_genre(page, name, *variants):
    """In the open list of genres."""
    page.get_by_label("Search the genres").fill(name)
    for caption in (name, *variants):
        page.get_by_role("dialog").get_by_role("button", name=caption, exact=True).click()
    page.get_by_role("button", name=f"Use {name}").click()


def expect_status(page, status):
    expect(page.locator("article[aria-busy=false]")).to_have_attribute("data-status", status)


def expect_spot(page, name, text):
    expect(spot(page, name)).to_have_attribute("aria-label", f"{name}: {text}")


def expect_answer(page, answer):
    press(page, "Show solution")
    expect(page.locator(".answer code")).to_have_text(answer)


def hold(page, route):
    """Keeps the next request to a route from the server. Gives a list that will hold it."""
    held = []
    page.route(f"**/api/{route}*", lambda request: held.append(request), times=1)
    return held


def cut_off(page, after):
    """Makes the next reading end, as if the server had stopped, with the first card whose title has `after`."""

    def answer(route):
        lines = route.fetch(timeout=PATIENCE_MS).text().splitlines(keepends=True)
        last = next(i for i, line in enumerate(lines) if after in json.loads(line).get("title", ""))
        route.fulfill(body="".join(lines[: last + 1]))

    page.route("**/api/read*", answer, times=1)


def encoded(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def png(sample):
    return encoded(picture(sample))
