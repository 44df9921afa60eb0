"""Lists as schools hand them out: with headings, pairs, sentences and weeks, in Word or braille."""

from pathlib import Path

import pytest

from dotwords.braille import louis
from dotwords.braille.cells import to_brf
from dotwords.errors import UserError
from dotwords.school.lessons import lesson_file
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.wordlists import wordlist
from dotwords.school.wordlists.columns import Ambiguous
from dotwords.store.settings import Settings
from dotwords.words import ueb

from support.documents import document, paragraph, table
from support.errors import raises_by_flags

DATA = Path(__file__).parents[2] / "data"
SAMPLES = DATA / "school-lists"
EXPECTED = [line.split("\t") for line in (SAMPLES / "expected.tsv").read_text().splitlines()[1:]]


def written(found):
    return " ".join(Lesson("", found.words, capitals=found.capitals).in_print(found.words))


def titles(found):
    return [each.text for each in found.skipped if each.reason == "a title"]


def read(tmp_path, data, name="list.docx", **options):
    (tmp_path / name).write_bytes(data)
    return wordlist.read(str(tmp_path / name), **options)


@pytest.mark.parametrize(("name", "words"), EXPECTED)
def test_every_sample_gives_its_words(name, words):
    assert written(wordlist.read(str(SAMPLES / name))) == words


@pytest.mark.parametrize(
    ("text", "words", "headings"),
    [
        ("SPELLING\npond\nlamp\nCHALLENGE\nmilk", "pond lamp milk", ["SPELLING", "CHALLENGE"]),
        ("Animals\ncat\ndog\nColours\nred\nblue", "cat dog red blue", ["Animals", "Colours"]),
        ("1. pond\n2. lamp\nHarder\n3. Review", "pond lamp Review", ["Harder"]),
        (
            "pond\nlamp\nTricky words\nsaid\nName ____",
            "pond lamp said",
            ["Tricky words", "Name ____"],
        ),
        ("pond\nlamp\nBonus: melt", "pond lamp melt", ["Bonus"]),
        ("Bonus word: melt\npond, lamp", "melt pond lamp", ["Bonus word"]),
        (
            "Red group – pond, lamp\nBlue group – nest",
            "pond lamp nest",
            ["Red group", "Blue group"],
        ),
        ("Animals - cat, dog, hen", "cat dog hen", ["Animals"]),
        ("Short Long\npond lake\nlamp kite", "pond lake lamp kite", ["Short Long"]),
        ("Monday\ncat\ndog\nMarch\nred\nblue", "Monday cat dog March red blue", []),
        ("March May June\npond lamp nest", "March May June pond lamp nest", []),
        ("Monday\nMarch\nlamp\nReview\nCanada", "Monday March lamp Canada", ["Review"]),
        ("term: a group of words\nlamp: a light, torch, lantern", "term lamp", []),
        ("Pond\nlamp\nnest", "Pond lamp nest", []),
        ("Pond\nReview\nBonus\nLamp", "Pond Review Bonus Lamp", []),
        ("pond\nreview\nbonus\nname\ndate", "pond review bonus name date", []),
        ("1. man / men\n2. go → went\n3. is/am/are", "man men go went is am are", []),
        ("man/men, foot/feet, cat/s", "man men foot feet cat cats", []),
        ("equip (–ped, –ment)\nhope(ing)", "equip equipped equipment hope hoping", []),
        ("jump(s, ed), baby(ies), lamp", "jump jumps jumped baby babies lamp", []),
        ("(un)happy\ncolo(u)r\nrun(verb)\npen (knife)", "happy unhappy color colour run pen", []),
        ("don’t, I’m, a, boys’, 'cats', o'clock", "don't I'm a boys' cats o'clock", []),
        ("Word,Due\nI,1\na,2\ncan't,3", "I a can't", []),
    ],
)
def test_headings_labels_pairs_and_endings(text, words, headings):
    found = wordlist.parse(text, "list")
    assert (written(found), titles(found)) == (words, headings)


@pytest.mark.parametrize(
    "form",
    [
        "{} - {}\n{} - {}",
        "1. {}: {}\n2. {}: {}",
        "{} ({})\n{} ({})",
        "{}\t{}\n{}\t{}",
        "{}, {}\n{}, {}",
        "1. {} {}\n2. {} {}",
        "1. {}\n{}\n2. {}\n{}",
        "{}\n{}\n{}\n{}",
        'Word,Notes,Meaning,Sentence\n{},hard one,a pool,"{}"\n{},easy one,a light,"{}"',
    ],
)
def test_a_sentence_beside_a_word_is_kept(form):
    kept = (("pond", "At last, we saw the pond."), ("lamp", "Is the lamp on?"))
    found = wordlist.parse(form.format(*kept[0], *kept[1]), "list")
    assert (found.words, found.sentences, found.skipped) == (("pond", "lamp"), kept, ())


def test_what_is_no_sentence_is_not_kept():
    assert not wordlist.parse("Word,Notes\npond,hard for Mia\nlamp,next week", "list").sentences
    assert not wordlist.parse("pond (noun)\nsudden(ly)", "list").sentences
    found = wordlist.parse("pond - " + "very " * 90, "list")
    assert (found.words, found.sentences) == (("pond",), ())
    assert found.skipped[0].reason == "a sentence of more than 200 characters"


def test_a_pairs_sentence_goes_to_the_form_that_it_uses():
    assert wordlist.parse("man/men - Two men ran.", "list").sentences == (("men", "Two men ran."),)


@pytest.mark.parametrize(
    "text",
    [
        "Spelling\nWeek 3\npond\nlamp\n\nWeek 4\nnest\nBonus\npond\nWeek 5\nmilk",
        "Week 3: pond, lamp\nWeek 4: nest, pond\nWeek 5: milk",
        "Week 3: pond lamp\nWeek 4: nest pond\nWeek 5: milk",
        "Week 3 - pond, lamp\nWeek 4 - nest, pond\nWeek 5 - milk",
        "Unit 1\nWeek 3: home\n1. pond\n2. lamp\nWeek 4: pets\n1. nest\n2. pond\nWeek 5\n1. milk",
        "List three\npond lamp\nList four\nnest pond\nList five\nmilk",
        "Week 3\tpond, lamp\nWeek 4\tnest, pond\nWeek 5\tmilk",
        "Week,Word\n3,pond\n3,lamp\n4,nest\n,pond\n5,milk",
        "Week 3,pond,lamp\nWeek 4,nest,pond\nWeek 5,milk,",
        "Week 3,\npond,A pond.\nlamp,A lamp.\nWeek 4,\nnest,A nest.\npond,\nWeek 5,\nmilk,",
    ],
)
def test_one_week_of_several(text):
    assert wordlist.parse(text, "list", week="4").words == ("nest", "pond")
    assert wordlist.parse(text, "list").words == ("pond", "lamp", "nest", "milk")
    with pytest.raises(Ambiguous) as doubt:
        wordlist.parse(text, "list", week="")
    assert list(doubt.value.choices) == ["3", "4", "5"]
    with raises_by_flags(UserError, match="no week 1; give --week 3 to 5, or all"):
        wordlist.parse(text, "list", week="1")


def test_weeks_in_columns_or_with_dates():
    assert wordlist.parse("Week 3,Week 4\npond,nest\nlamp,milk", "list", week="4").words == (
        "nest",
        "milk",
    )
    dated = "Week of May 4\npond\nlamp\nWeek of May 11\nnest"
    for week in ("2", "week of may 11"):
        assert wordlist.parse(dated, "list", week=week).words == ("nest",)
    with raises_by_flags(UserError, match="leave out --week"):
        wordlist.parse("pond\nlamp", "list", week="2")


@pytest.mark.parametrize(
    "body",
    [
        [paragraph("Home", "Title"), *map(paragraph, ("pond", "lamp", "nest", "milk"))],
        [paragraph("Dear parents, please help."), paragraph("pond, lamp, nest, milk")],
        [paragraph("Mrs Lee"), table(["pond", "nest"], ["lamp", "milk"])],
        [table(["Home", "Farm"], ["pond\nlamp", "nest\nmilk"])],
        [table(["#", "Word"], ["1", "pond"], ["2", "lamp"]), paragraph("Bonus: nest, milk")],
        [
            paragraph("Home"),
            *(paragraph(it, in_list="1") for it in ("pond", "lamp", "nest", "milk")),
        ],
    ],
    ids=range(6),
)
def test_word_documents(tmp_path, body):
    assert written(read(tmp_path, document(*body))) == "pond lamp nest milk"


def test_a_word_document_with_a_table_for_each_week(tmp_path):
    data = document(
        paragraph("Week 1", "Heading1"),
        table(["Word", "Meaning"], ["pond", "a small lake"]),
        paragraph("Week 2"),
        table(["Word", "Meaning"], ["lamp", "a light"]),
    )
    assert read(tmp_path, data, week="2").sentences == (("lamp", "a light"),)


@pytest.mark.parametrize(
    "rows",
    [
        [["Week 1", "pond\nlamp"], ["Week 2", "nest\nmilk"]],
        [["Week", "Words"], ["1", "pond, lamp"], ["2", "nest\nmilk"]],
        [["Week 1", "Week 2"], ["pond\nlamp", "nest\nmilk"]],
        [["Week 1", "Week 2"], ["pond", "nest"], ["lamp", "milk"]],
    ],
)
def test_a_word_table_of_weeks(tmp_path, rows):
    assert read(tmp_path, document(table(*rows)), week="2").words == ("nest", "milk")


@pytest.mark.parametrize("has_liblouis", [True, False])
@pytest.mark.parametrize("known", [None, ()], ids=["contracted", "uncontracted"])
@pytest.mark.parametrize("save", [to_brf, lambda cells: to_brf(cells).lower(), str])
def test_braille_lists(tmp_path, monkeypatch, save, known, has_liblouis):
    if not has_liblouis:
        monkeypatch.setattr(louis, "available", lambda: False)
    lines = ["Week 3", "1. Monday", "2. can't", "3. child, mother", "4. man/men", "5. sudden(ly)"]
    cells = [ueb.transcribe(line, known).cells for line in lines]
    cells[2] += "⠀" * 9 + "⠼⠁\f"
    name = "list.txt" if save is str else "LIST.BRF"
    found = read(tmp_path, save("\r\n".join(cells)).encode(), name)
    assert written(found) == "Monday can't child mother man men sudden suddenly"
    assert [each.text for each in found.skipped] == ["Week 3"]


def test_a_stored_lesson_with_sentences():
    path = DATA / "frozen" / "lesson-sentences.txt"
    lesson = lesson_file.read(str(path))
    assert (lesson.words, lesson.capitals) == (("i", "can't", "name", "boys'"), ("I",))
    assert lesson.sentences == (("can't", "I can't swim."), ("name", "words: what you are called"))
    restamped = path.read_text().replace("format 2", f"format {lesson_file.FORMAT}")
    assert lesson_file.as_text(lesson) == restamped


def test_words_for_a_child_who_knows_some_letters():
    lesson = Lesson("A", ("cat", "can't", "dog"))
    assert lesson.words_for(Settings()) == lesson.words
    assert lesson.words_for(Settings(letters=("a", "c", "t"))) == ("cat",)
    assert lesson.words_for(Settings(letters=("a", "c", "t"), teaching=("n",))) == ("cat", "can't")
