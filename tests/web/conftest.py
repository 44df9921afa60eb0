import re

import pytest

from support.hosting import programs
from support.web.browser import Visitor, chromium
from support.web.site import static_site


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


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return static_site(tmp_path_factory)


@pytest.fixture
def open_page(browser):
    opened = []

    def open_page(address, **context):
        opened.append(Visitor(browser, address, **context))
        return opened[-1]

    yield open_page
    for visitor in opened:
        visitor.page.context.close()
        assert not visitor.faults
        assert all(
            re.match(r"http://127\.0\.0\.1:|file:|data:|blob:", url) for url in visitor.fetched
        )
