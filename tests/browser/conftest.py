import pytest
from playwright.sync_api import expect

from tests.browser.teacher import Teacher
from tests.support.app import running_app
from tests.support.chromium import chromium

MILLISECONDS_OF_PATIENCE = 60_000

expect.set_options(timeout=MILLISECONDS_OF_PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def app(tmp_path):
    with running_app((tmp_path / "printkit").resolve()) as running:
        yield running


@pytest.fixture
def new_tab(browser, app):
    """Opens the app. No tab may have a script fail, break the security policy or ask another host."""
    faults = []
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(MILLISECONDS_OF_PATIENCE)
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    context.on(
        "request",
        lambda sent: (
            sent.url.startswith("http") and not sent.url.startswith(app.url) and faults.append(sent.url)
        ),
    )

    def new_tab():
        page = context.new_page()
        page.goto(app.url)
        return Teacher(page)

    yield new_tab
    context.close()
    assert faults == []


@pytest.fixture
def teacher(new_tab):
    return new_tab()
