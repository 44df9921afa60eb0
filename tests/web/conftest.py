import pytest

from support.browser import Visitor, chromium
from support.hosting import programs


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def start():
    with programs() as start:
        yield start


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(port, link="", **context):
        visitors.append(Visitor(browser, f"http://127.0.0.1:{port}/#{link}", **context))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        assert not visitor.faults
        assert all(url.startswith("http://127.0.0.1:") for url in visitor.fetched)
