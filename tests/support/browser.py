"""Open pages in the machine's own Chromium."""

import contextlib
import shutil
import subprocess

from playwright.sync_api import sync_playwright

from support.harness import lacking

PHONE = {"viewport": {"width": 390, "height": 800}}


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        lacking("no Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


def opened(browser, path, **options):
    page = browser.new_context(offline=True, **options).new_page()
    page.goto(path.as_uri())
    return page


def printed(page, path):
    """Return the text of each sheet of paper."""
    if not shutil.which("pdftotext"):
        lacking("no poppler-utils")
    page.pdf(path=path, format="A4")
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split("\f")[:-1]
