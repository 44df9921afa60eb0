import pytest

from dotwords.errors import UserError
from dotwords.store.word.document import Block, is_word_document, read

from support.documents import document, paragraph, run, table

OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def test_headings_lists_and_rows():
    data = document(
        paragraph("Home", "Titel"),
        paragraph("Garden", "Mine"),
        paragraph("pond", in_list="1"),
        paragraph("lamp", in_list="2"),
        paragraph(" "),
        table(["nest", "", "a\nhome"], ["", ""]),
        styles='<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>'
        '<w:style w:styleId="U2"><w:name w:val="heading 2"/></w:style>'
        '<w:style w:styleId="Mine"><w:basedOn w:val="U2"/></w:style>',
        numbering='<w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/>'
        '</w:lvl></w:abstractNum><w:num w:numId="2"><w:abstractNumId w:val="7"/></w:num>',
    )
    row = ("nest", "", "a\nhome")
    assert list(read(data, "it").blocks) == [
        Block("Home", heading=1),
        Block("Garden", heading=2),
        Block("pond", label="1."),
        Block("lamp", label="•"),
        Block("nest\t\ta\nhome", cells=row, labelled_cells=row),
        Block("", cells=("", ""), labelled_cells=("", "")),
    ]


def test_only_what_a_reader_sees_is_read():
    box = f"<w:txbxContent>{paragraph('nest')}</w:txbxContent>"
    data = document(
        f"<w:p>{run('po')}<w:del>{run('u')}</w:del><w:ins>{run('nd')}</w:ins>",
        f"<w:moveFrom>{run('moved')}</w:moveFrom>",
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r><w:r><w:br/></w:r>",
        f"<w:hyperlink>{run('lamp')}</w:hyperlink>",
        f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p>",
        table(["gone"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>"),
    )
    assert [block.text for block in read(data, "it").blocks] == ["pond\nlamp", "nest"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "an old Word document"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "protected by a password"),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.text", "OpenDocument"),
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1 pond}", "rich text"),
        (document(paragraph("pond"))[:-30], "damaged Word document"),
        (document("<w:p>"), "damaged Word document"),
        (document(paragraph("")), "has no text"),
        (document(paragraph("pond"), prologue='<!DOCTYPE a [<!ENTITY b "c">]>'), "DTD"),
        (document(" " * 5_000_000), "4 MB unpacked"),
        (document("<w:p>" * 5000, "</w:p>" * 5000), "nested too deeply"),
    ],
    ids=range(11),
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    assert is_word_document(data)
    with pytest.raises(UserError, match=cause):
        read(data, "it")


def test_text_and_old_workbooks_are_not_documents():
    assert not is_word_document(b"word/words")
    assert not is_word_document(OLD_OFFICE + "Workbook".encode("utf-16-le"))
