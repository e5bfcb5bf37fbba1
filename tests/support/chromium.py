"""Using the pages as a person does, in Chromium."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def press(view, name):
    _click(view, view.get_by_role("button", name=name, exact=True))


def follow(view, name):
    _click(view, view.get_by_role("link", name=name).first)


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def last_reply(page):
    return page.locator(".theirs").last


def tap(page, label):
    last_reply(page).get_by_role("button", name=label, exact=True).click()


def check_access(view, schemes=("light",)):
    """No fault that axe can find, and no sideways scrolling on a phone."""
    view.wait_for_load_state()
    expect(view.locator(".waiting")).to_have_count(0)
    size = view.viewport_size
    view.set_viewport_size(PHONE)
    assert view.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], view.url
    # The bar passes over every field in turn, so what it hides just now is chance.
    view.evaluate("document.querySelector('.saving')?.style.setProperty('position', 'static')")
    view.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
    for scheme in schemes:
        view.emulate_media(color_scheme=scheme)
        found = view.evaluate("tags => axe.run({runOnly: tags, preload: false})", WCAG_AA)
        faults = [(each["id"], each["nodes"][0]["html"]) for each in found["violations"]]
        assert faults == [], (view.url, faults)
    view.emulate_media(color_scheme="light")
    view.set_viewport_size(size)


def _click(view, target):
    target.click()
    # A new page shows its buttons before the scripts that answer them have run.
    view.wait_for_load_state()
