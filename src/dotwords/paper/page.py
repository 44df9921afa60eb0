"""The frame of every HTML page that we write: one file, in large print, with no script."""

from htpy import Node, Renderable, body, div, h1, head, html, main, meta, style, title
from markupsafe import Markup

MIN_POINTS, USUAL_POINTS, MAX_POINTS = 12, 18, 72

_STYLE = """
:root { color-scheme: light dark; }
body {
  font: var(--size)/1.4 Verdana, "DejaVu Sans", sans-serif;
  margin: 0.75em; max-width: 42em; overflow-wrap: anywhere;
}
h1 { font-size: 1.4em; }
h2 { font-size: 1.2em; }
h3 { font-size: 1em; }
h1, h2, h3 { margin: 0.8em 0 0.3em; break-after: avoid; }
p, ul { margin: 0.4em 0; }
table { border-collapse: collapse; overflow-wrap: normal; }
caption { text-align: left; }
tr, li, figure { break-inside: avoid; }
.wide { overflow-x: auto; margin: 0.5em 0; padding: 1px; position: relative; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@page { margin: 15mm; }
@media print {
  :root { color-scheme: light; }
  body { margin: 0; max-width: none; }
  .wide { overflow: visible; }
}
"""


def write_page(
    name: str, css: str, content: Node, points: int = USUAL_POINTS, heading: Node = None
) -> str:
    """Returns a whole HTML page. Its heading is its name, unless another is given."""
    size = f":root {{ --size: {points / 12:.4g}rem; }}"
    about = head[
        meta(charset="utf-8"),
        meta(name="viewport", content="width=device-width, initial-scale=1"),
        title[name],
        style[Markup(size + _STYLE + css)],
    ]
    return f"{html(lang='en')[about, body[main[h1[heading or name], content]]]}\n"


def let_scroll(label: str, content: Node) -> Renderable:
    """Wraps content to scroll by itself, from the keyboard too, if a magnified view is narrower."""
    return div(".wide", role="group", aria_label=label, tabindex="0")[content]
