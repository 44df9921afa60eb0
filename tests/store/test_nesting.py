"""In a browser, deep JSON is refused before it can kill Python."""

import pytest

from dotwords.records import _is_too_deep


@pytest.mark.parametrize(
    ("text", "is_deep"),
    [
        ("[" * 100 + "]" * 100 + "[]", False),
        ('{"a":' * 101 + "1" + "}" * 101, True),
        ("[" * 101, True),
        ("[" * 60 + "[" * 60 + "]" * 60, True),
        ("[" + "{}," * 500 + "1]", False),
        ('["' + "[" * 200 + '"]', False),
        ('["\\"' + "[" * 200 + '"]', False),
        ('["\\\\",' + "[" * 200, True),
        ('["' + "]" * 200 + '",' + "[" * 200, True),
    ],
    ids=range(9),
)
def test_depth_is_counted_outside_strings(text, is_deep):
    assert _is_too_deep(text) == is_deep
