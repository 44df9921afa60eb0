"""A passage goes on paper in a browser with no host, and so with no liblouis."""

from support.running import run
from support.teaching import DATA
from support.web.browser import Visitor
from support.web.site import serving, static_site

POND = DATA / "passages" / "pond.txt"


def test_a_passage_is_uploaded_and_comes_back_as_braille(browser, tmp_path, tmp_path_factory):
    with serving(static_site(tmp_path_factory)) as address:
        ann = Visitor(browser, f"{address}#do=export&mode=speech").arrives()
    ann.goes("passage")
    brf = ann.uploads(POND).downloads("braille, 40", tmp_path)
    assert "not sure of their contractions: Ben, Okonedo." in ann.answer()
    assert brf.read_text() == run("export", "text", POND, DOTWORDS_LIBLOUIS="none").stdout
    assert not ann.faults
    ann.page.context.close()
