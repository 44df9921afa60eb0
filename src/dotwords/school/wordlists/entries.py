"""One entry of a word list: the word in it, or why it cannot be a lesson's word."""

import re
from collections.abc import Iterable
from functools import lru_cache

from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.school.wordlists.word_forms import forms_of
from dotwords.words.lexicon import barred_words, fold

MAX_WORDS = 2000
LONGEST_WORD = 30
LONGEST_SENTENCE = 200
TITLE = "a title"

NUMBERING = re.compile(r"\s*(?:[(#]?\d{1,4}(?:[.):]\s*|\s+(?:[-–—]\s+)?)|\(?[a-zA-Z][.)]\s+)")
_BULLET = re.compile(r"\s*(?:[-–—*•·▪◦●○■□☐☑✓✔➢\ue000-\uf8ff]\s*)*")
_REMARK = re.compile(r"(?<=\S)(?: [-–—=] .*|[–—].* .*|: .*)$")
_BRACKETED = re.compile(r"(?<=\S)(?: ?\([^()]*\)| ?\[[^\[\]]*\])$")
_PART_OF_SPEECH = re.compile(
    r"(?i)(?:(?:n|v|noun|verb|adj\w*|adv\w*|prep\w*|pron\w*|conj\w*)\b\W*)+"
)
_EDGES = " \t\n\"'“”‘’.!?*_"
BETWEEN_ENTRIES = re.compile(r"[,;|\t]| {2,}| (?=\d{1,4}[.)] ?[^\W\d])")


class Skipped(Record, frozen=True):
    text: str
    reason: str


class Item(Record, frozen=True):
    text: str
    skip: str = ""  # The reason, if its place in the list already shows that it is no word.
    sentence: str = ""  # From another column or line.


class WordList(Record, frozen=True):
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    capitals: tuple[str, ...] = ()  # Those of the words that have any, as they were written.
    sentences: tuple[tuple[str, str], ...] = ()
    weeks: tuple[tuple[str, str], ...] = ()  # If it took several: what picks each, and its title.


def bare(entry: str) -> str:
    """The entry without its number, bullet, quotes, or a remark such as a meaning."""
    return _unquoted(_BRACKETED.sub("", _apart(entry)[0]))


def _apart(entry: str) -> tuple[str, str]:
    """The entry without its number or bullet, and the meaning after its dash or colon."""
    entry = " ".join(entry.split())
    if entry.startswith('"') or entry.count('"') == 1:
        entry = entry.strip('"')
    if found := NUMBERING.match(entry) or _BULLET.match(entry):
        entry = entry[found.end() :]
    head = _REMARK.sub("", entry[: 10 * LONGEST_WORD])
    if head.count("(") > head.count(")"):  # The dash is inside brackets.
        return entry[: 10 * LONGEST_WORD], ""
    return head, entry[len(head) :].lstrip(" -–—=:")


def _unquoted(text: str) -> str:
    word = text.strip(_EDGES)
    is_possessive = word.endswith("s") and text.startswith((f"{word}'", f"{word}’"))
    return f"{word}'" if is_possessive else word


def _read(entry: str) -> tuple[list[str], str]:
    """The words that an entry stands for, and the sentence or meaning that it gives them."""
    head, meaning = _apart(entry)
    if forms := forms_of(head.strip(_EDGES)):
        return forms, meaning
    bracketed = _BRACKETED.search(head)
    remark = bracketed[0].strip()[1:-1] if bracketed else ""
    word = bare(entry)
    return forms_of(word) or [word], meaning or (
        "" if _PART_OF_SPEECH.fullmatch(remark) else remark
    )


@lru_cache(maxsize=1000)  # Several rules in turn ask about each line.
def is_word_like(entry: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z'’-]*[a-z']|[ai]", fold(_read(entry)[0][0])))


def is_sentence(text: str) -> bool:
    return " " in text and text.rstrip("\"”’'").endswith((".", "!", "?"))


def parts_of(line: str) -> list[str]:
    """The line cut at commas, tabs and the like, except inside brackets."""
    masked = re.sub(r"\([^()]*\)", lambda inside: "_" * len(inside[0]), line)
    edges = [0, *(at for cut in BETWEEN_ENTRIES.finditer(masked) for at in cut.span()), len(line)]
    return [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def is_several(text: str) -> bool:
    parts = [part for part in parts_of(text) if part.strip()]
    return len(parts) > 1 and 2 * sum(map(is_word_like, parts)) > len(parts)


def gather(entries: Iterable[Item], name: str) -> WordList:
    words: dict[str, str] = {}
    sentences: dict[str, str] = {}
    skipped = []
    for entry in entries:
        forms, meaning = ([bare(entry.text)], "") if entry.skip else _read(entry.text)
        sentence = plain(entry.sentence or meaning, LONGEST_SENTENCE + 1)
        for form in forms:
            word = as_written(form).lower()
            reason = entry.skip or ("a repeat" if word in words else fault_of(word))
            if not reason:
                words[word] = as_written(form)
            elif re.search(r"[^\W_]", entry.text if entry.skip else word):
                shown = form if forms[1:] or NUMBERING.match(entry.text) else entry.text
                skipped.append(Skipped(plain(shown, 60), reason))
            if entry.skip or word not in words or not re.search(r"[^\W\d_]", sentence):
                continue
            if len(sentence) > LONGEST_SENTENCE:
                why = f"a sentence of more than {LONGEST_SENTENCE} characters"
                skipped.append(Skipped(plain(sentence, 60), why))
            elif _goes_with(sentence, form, forms):
                sentences.setdefault(word, sentence)
        if len(words) > MAX_WORDS:
            raise UserError(f"{name} has too many words: the limit is {MAX_WORDS}.")
    in_order = tuple((word, sentences[word]) for word in words if word in sentences)
    return WordList(tuple(words), tuple(skipped), with_capitals(words.values()), in_order)


def _goes_with(sentence: str, form: str, forms: list[str]) -> bool:
    """A sentence beside a pair goes to the form that it uses, and a meaning to the first."""
    used = re.findall(r"[\w'’]+", sentence.lower())
    return form in ([each for each in forms if each.lower() in used] or forms[:1])


def as_written(word: str) -> str:
    """The word folded as for tiles, but with its capitals."""
    word = re.sub("[’‘ʼ`´]", "'", word)
    return "".join(fold(char).upper() if char.isupper() else fold(char) for char in word)


def with_capitals(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if not word.islower())


def fault_of(word: str) -> str:
    """Why a lesson may not hold the word, or "". It need not be in our word list."""
    if not re.search(r"[^\W\d_]", word):
        return "not a word"
    if " " in word:
        return "more than one word"
    if re.fullmatch("[a-z]+(-[a-z]+)+", word):
        return "no tile has a hyphen"
    if not re.fullmatch("[a-z]+('[a-z]+)*|[a-z]+s'", word):
        return "tiles have only the letters A to Z"
    if len(word) < 2 and word not in "aio":
        return "only one letter"
    if len(word) > LONGEST_WORD:
        return f"more than {LONGEST_WORD} letters"
    is_barred = word.partition("'")[0] in barred_words()
    return "an offensive word, which never counts in play" if is_barred else ""
