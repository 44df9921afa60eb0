"""A link as a QR code."""

import segno

_LONGEST = 2000  # Characters. A phone reads a denser code poorly from a screen.


def draw_code(link: str, title: str) -> str:
    """Returns SVG, in black on white, or "" for a link that is too long."""
    if len(link) > _LONGEST:
        return ""
    # Packed data is as good as random, so one mask does as well as a slow search of all eight.
    code = segno.make(link, error="l", mask=2, micro=False)
    return code.svg_inline(light="#fff", omitsize=True, svgclass="code", title=title)
