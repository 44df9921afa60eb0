"""Builds small Word documents."""

import io
import zipfile
from xml.sax.saxutils import escape

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(text):
    return f"<w:r><w:t>{escape(text)}</w:t></w:r>"


def paragraph(text, style="", in_list=""):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    properties += f'<w:numPr><w:numId w:val="{in_list}"/></w:numPr>' if in_list else ""
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines()))}</w:tc>"

    each = ("<w:tr>" + "".join(map(cell, row)) + "</w:tr>" for row in rows)
    return "<w:tbl>" + "".join(each) + "</w:tbl>"


def document(*body, prologue="", **parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, xml in {"document": f"<w:body>{''.join(body)}</w:body>", **parts}.items():
            packed.writestr(f"word/{name}.xml", f"{prologue}<w:{name} {NAMESPACE}>{xml}</w:{name}>")
    return data.getvalue()
