"""The frame of every HTML page that we write: one file, in large print, with no script."""

from html import escape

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


def page(title: str, style: str, body: str, points: int = USUAL_POINTS, h1: str = "") -> str:
    """A whole HTML page. The title is text; the body and any h1 are markup, already escaped."""
    size = f":root {{ --size: {points / 12:.4g}rem; }}"
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{size}{_STYLE}{style}</style>\n</head>\n"
        f"<body>\n<main>\n<h1>{h1 or escape(title)}</h1>\n{body}\n</main>\n</body>\n</html>\n"
    )


def scrolling(label: str, markup: str) -> str:
    """Wraps markup to scroll by itself, from the keyboard too, if a magnified view is narrower."""
    return (
        f'<div class="wide" role="group" aria-label="{escape(label)}" tabindex="0">{markup}</div>'
    )
