"""Takes a goal's sentence apart, clause by clause. What is left over must be a list of signs."""

import calendar
import re
from datetime import date
from typing import Literal

from dotwords.braille import signs
from dotwords.english.numbers import put_in_figures
from dotwords.errors import UserError, plain

_GAP = "\0"  # Stands where a clause was. It cannot be typed, as `plain` removes it.
_N = r"(?<![\d.])\b(\d{1,4})"
# "one" is a sign too, so it is a number only in a longer one, or before what it counts.
_ONE_AS_SIGN = re.compile(
    r"(?<!ty[ -])\b(one)\b"
    r"(?! (?:hundred|(?:out )?of \w|(?:\w+ )?(?:sitting|session|day|trial|week|month|year)))"
)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_BY = r"\b(?:by|before|no later than) (?:the )?(?:end of )?"
_DATES = (
    r"(?P<year>\d{4})[-/](?P<month>\d{1,2})[-/](?P<day>\d{1,2})",
    r"(?P<either>\d{1,2})[-/.](?P<other>\d{1,2})[-/.](?P<year>\d{4}|\d\d)",
    rf"{_DAY} (?:of )?{_MONTH},? (?P<year>\d{{4}})",
    rf"{_MONTH} (?:{_DAY},? |of )?(?P<year>\d{{4}})",
)

_LEAST = r"(?:at least |a minimum of |no less than )?"
_OR_MORE = r"(?: or (?:better|higher|greater|more|above))?"
# "with" before the figure is no sign, except at the end of "and for of the with".
_WITH = r"(?:\b(?:(?<!of the )(?<!of, the, )(?<!the and )(?<!the, and )with|at|to) )?"
_IN = r"\b(?:in|on|for|over|across|during) "
_UNIT = (
    r"(?:(?:data[ -]collection|data|teaching|school|daily|braille|recorded|separate) )?"
    r"(?:sitting|session|day|trial|opportunit(?:y|ie)|probe|attempt|occasion|lesson|observation"
    r"|assessment|data point|data collection|time)s?\b"
)
_PERCENT = (
    rf"{_WITH}(?:an? accuracy (?:rate )?of )?{_LEAST}(?<![\d.])(\d+(?:\.\d+)?) ?"
    rf"(?:%|per ?cent\b|(?=(?:accuracy )?{_IN}\d+ ?(?:of|out|/))){_OR_MORE}"
    rf"(?: ?(?:accuracy|accurate|correct(?:ly)?|of the time)\b)?{_OR_MORE}"
)
_SPEED = (
    rf"{_WITH}(?:a (?:rate|speed) of )?{_LEAST}{_N} ?"
    r"(?:(?:correct |braille )?words (?:correct(?:ly)? )?(?:per|a|each) minute|c?wc?pm)\b"
    + _OR_MORE
)
_RATIO = rf"({_IN})?{_LEAST}{_N}(?: (?:out )?of | ?/ ?){_N}\b(?: (consecutive))?( {_UNIT})?"
_RUN = rf"(?:{_IN})?{_N} (?:(?:consecutive|successive|straight) {_UNIT}|{_UNIT} in a row)"
_SOME = rf"{_IN}{_N} {_UNIT}"

# Only unaided answers ever count, so these ask for nothing more.
_UNAIDED = (
    r"\b(?:independently|unaided|correctly(?! per\b)|accurately"
    r"|(?:without|with no) (?:prompt(?:s|ing)?|help|assistance|cues))\b"
    r"(?: and(?= with\b| at\b| correctly| accurately| independently))?"
)
_CONDITIONS = (
    r"\b(?:given|when (?:given|presented|shown|asked))\b[^,\0]*?"
    r"(?=[,\0]|\.?$| (?:the )?[^\s,]+ will\b)",
    r"\bas (?:measured|documented|shown|recorded|evidenced) (?:by|in|through) [^\0]*?(?=\0|\.?$)",
    r"\b(?:using|on|with) (?:an?|the|her|his|their) (?:[a-z]+ ){0,2}?"
    r"(?:braille ?writer|brailler|slate and stylus|display|notetaker|flash ?cards?)\b",
    r"\b(?:by|before) (?:the )?(?:end of (?:the |this )?|next )?(?:annual |school |current )?"
    r"(?:iep(?: year| period| cycle| review)?|year|term|semester|quarter|review)(?: date)?\b",
    r"\b(?:within|in) (?:\d+|one|a) (?:instructional |school )?(?:week|month|year)s?\b",
    r"\b(?:in isolation|by touch|tactually|tactilely|from dictation|from memory|aloud|orally"
    r"|on flash ?cards|in (?:un)?contracted (?:braille|ueb))\b",
)
_KIND_OF_WORDS = (
    r"(?<=\w )(?:(?:her|his|their|the|weekly) )*"
    r"(?:spelling|sight|high[ -]frequency|cvc|vocabulary|dolch|fry|familiar) words\b"
)
# Why a phrase cannot be measured. These are refused even in a condition.
_NEVER = {
    r"\b(?:passages?|sentences?|paragraphs?|text|stor(?:y|ies)|books?|comprehension)\b": (
        "Dotwords tries only signs and single words"
    ),
    r"\b(?:prompt(?:s|ing)?|cues?|assistance|support|help)\b": "only unaided answers are counted",
    r"\babout \d+": "a figure must be exact",
}
_CANNOT = {
    r"\b(?:errors?|mistakes?|miscues?)\b": "accuracy is a percentage of answers that are right",
    r"\b(?:numbers|numerals|digits|punctuation|nemeth|capitals?|capitalization)\b": (
        "Dotwords tries only letters, contractions and words"
    ),
    r"\b(?:(?:per|a) (?:minute|second)|seconds|minutes)\b": "speed is measured in words a minute",
    r"\b(?:weeks|weekly|months|monthly|every day)\b": "a goal counts sittings, whenever they fall",
    r"\b(?:his|her|their) (?:first |last |full )?name\b|\bbut not\b|\bexcept\b|\bone letter\b"
    r"|\bgrade[ -](?:level|\w+ words)\b": "it needs a list of just the signs to count",
}

_READ = r"read(?:s|ing)?|identif(?:y|ies|ying)|recogni[sz](?:e|es|ing)|decod(?:e|es|ing)"
_WRITE = r"writ(?:e|es|ing)|brailling|spell(?:s|ing)?|produc(?:e|es|ing)|typ(?:e|es|ing)"
# "braille" and "name" are signs too, so they are verbs only where a verb is due.
_VERB = rf"(?:{_READ}|{_WRITE}|braille|name)"
_WILL = r"(?:will|shall|can|should|must|is to)(?: be able to)?"
_LABEL = "(?:contraction|sign|symbol)s?"


class Wording:
    """A goal's sentence. Each method takes one kind of clause out of it, or raises UserError."""

    def __init__(self, typed: str) -> None:
        parts = _ONE_AS_SIGN.split(signs.joined_dots(typed.lower()))
        self._rest = "".join(it if it == "one" else put_in_figures(it) for it in parts)
        self.unchecked: list[str] = []  # Conditions that no trial records.
        self._take(_UNAIDED)
        self._check(_NEVER)

    def day(self) -> str:
        found = [each for pattern in _DATES for each in self._take(rf"{_BY}{pattern}\b")]
        if vague := re.search(rf"{_BY}(?:\d[\d/.-]*|{_MONTH}(?: \d+)?)", self._rest):
            raise UserError(f'"{vague[0]}" is not a whole date; write one like by 2027-05-28.')
        return _day_of(found[0]) if _only(found, "dates") else ""

    def per_minute(self) -> int | None:
        found = self._take(_SPEED)
        return int(found[0][1]) if _only(found, "speeds") else None

    def percent(self) -> int | None:
        found = self._take(_PERCENT)
        if not _only(found, "percentages"):
            return None
        if "." in found[0][1]:
            raise UserError(f"A goal's percentage is a whole number, not {plain(found[0][1], 9)}.")
        return int(found[0][1])

    def ratios(self) -> list[tuple[int, int, bool]]:
        """Each "4 of 5 trials", and whether they are consecutive."""
        found = self._take(_RATIO)
        for each in found:
            after = each.string[each.end() :]
            if not each[5] and re.match(r" (?:\w+ )?(?:letter|\w*sign|contraction|word)s", after):
                raise _which(each[0])
        # Of two, the one that counts sessions or days is of sittings, so it goes last.
        found.sort(key=lambda each: bool(re.search("sitting|session|day|lesson", each[0])))
        return [(int(each[2]), int(each[3]), bool(each[4])) for each in found]

    def run(self) -> tuple[int, bool] | None:
        """The number in "3 consecutive sessions" or "over 3 sessions", and which it was."""
        in_a_row = self._take(_RUN)
        found = in_a_row + self._take(_SOME)
        return (int(found[0][1]), bool(in_a_row)) if _only(found, "counts") else None

    def conditions(self) -> None:
        """Keeps each condition that changes no figure, and refuses any that would."""
        for pattern in _CONDITIONS:
            for found in self._take(pattern):
                clause = found[0].strip(" ,.")
                if _names_signs(clause) or re.search(rf"\b{_WILL} {_VERB}\b", clause):
                    raise UserError(
                        f'"{plain(clause, 60)}" may hold the goal\'s signs or skill; '
                        "put the signs straight after read or write, and this clause last."
                    )
                self.unchecked.append(clause)
        self.unchecked += re.findall(_KIND_OF_WORDS, self._rest)
        self._rest = re.sub(_KIND_OF_WORDS, "words", self._rest)
        self._check(_CANNOT)

    def skills(self) -> set[Literal["read", "write", "spell"]]:
        growing = r"\b(?:increase|improve) (?:her |his |their )?(?:braille )?"
        self._rest = re.sub(
            rf"{growing}(reading|writing) (?:speed|rate|accuracy)", r"\1", self._rest
        )
        self._rest = re.sub(rf"\b({_WILL})[ \0]+(?={_VERB}\b)", r"\1 ", self._rest)
        more = rf"(?:(?:,? and |, | ?/ ?){_VERB}\b(?!,))*"
        subject = r"(?:^|(?<=[\0,:])) ?(?:the )?(?:[^\s\0,]+ ){0,2}?"
        found = self._take(rf"(?:{subject}|\b){_WILL} (?P<verbs>{_VERB}{more})\b")
        for each in found:
            if _names_signs(each[0].removeprefix("ed ").replace(" ed ", " ")):  # Ed is a name.
                raise UserError("Put a goal's signs after read or write.")
        found += self._take(
            rf"(?:\b(?:in|for|to|braille) )*\b(?P<verbs>(?:{_READ}|{_WRITE}){more})\b"
        )
        if not found:
            found = self._take(r"^[\0, ]*(?:to )?(?P<verbs>braille) (?=\w)")
        if not found and (other := re.search(rf"\w {_WILL} (\w+)", self._rest)):
            raise UserError(f'It asks to "{other[1]}", and Dotwords tries reading and writing.')
        kinds: list[set[Literal["read", "write", "spell"]]] = [
            {
                "read"
                if re.fullmatch(f"{_READ}|name", verb)
                else "spell"
                if "spell" in verb
                else "write"
                for verb in re.findall(rf"\b{_VERB}\b", each["verbs"])
            }
            for each in found
        ]
        if any(kind != kinds[0] for kind in kinds):
            raise UserError("A goal has one list of signs; give reading and writing a goal each.")
        return kinds[0] if kinds else set()

    def tiles(self, *, is_of_words: bool) -> tuple[str, ...]:
        """The signs that all the rest names."""
        rest = re.sub(r"\0[ ,]*and(?= ?\0)|\bin (?:braille|ueb)\b", _GAP, self._rest)
        nouns = (
            "letters|alphabet|contraction|sign|words|group|strong|lower|short|dots|initial|final"
        )
        rest = re.sub(rf"\b(?:braille|ueb) (?=(?:{nouns}))", "", rest)
        rest, words = re.subn(
            r"(?:\b(?:in|within) |(?<=\0 )|(?<=contracted ))(?:whole |single |braille )?words\b"
            r"(?: (?:containing|with|using|that (?:contain|have|use|include))\b)?",
            _GAP,
            rest,
        )
        if words and not is_of_words:
            self.unchecked.append("whole words only")
        rest = re.sub(r"[:()]|\bfollowing\b|\.(?=[ \0]|$)", " ", rest)
        lists = [" ".join(part.split()).strip(" ,;") for part in rest.split(_GAP)]
        lists = [part for part in lists if part]
        for part in lists if len(lists) > 1 else ():
            if signs.whole_words().issuperset(re.findall(r"\w+", part) or [""]):
                raise UserError(
                    f'"{plain(part, 40)}" could be signs or English; '
                    "put all of a goal's signs straight after read or write."
                )
        named = ", ".join(map(_without_labels, lists))
        if named in ("braille", "ueb"):
            return ()
        _refuse_english(named, is_labelled=bool(re.search(r"sign|contraction|short.?form", rest)))
        for word in re.findall(r"[^\W\d]+", named):
            if word in ("new", "target", "targeted", "taught", "known", "learned", "introduced"):
                raise _which(named)
        try:
            return signs.parse_signs(_counted(named), with_letters=True, style="sentence")
        except signs.NoSuchSign:
            raise UserError(
                f'It does not understand "{plain(named, 60)}" as a list of signs.'
            ) from None

    def _take(self, pattern: str) -> list[re.Match[str]]:
        found = list(re.finditer(pattern, self._rest))
        self._rest = re.sub(pattern, _GAP, self._rest)
        return found

    def _check(self, causes: dict[str, str]) -> None:
        for pattern, cause in causes.items():
            if found := re.search(pattern, self._rest):
                raise UserError(f'It asks for "{found[0]}", and {cause}.')


def _refuse_english(named: str, *, is_labelled: bool) -> None:
    """Refuses a word such as "it" or "every time", unless it is plainly named as a sign."""
    english = signs.whole_words() - signs.in_classes("strong contraction")
    named = re.sub(r"(?<=contracted) braille\b", "", named)
    parts = [part.split() for part in re.split(r"[,;]|\band\b", named) if part.strip()]
    for words in parts:
        is_alone = len(words) == 1 and parts[1:]
        if not (is_alone or is_labelled) and (doubtful := english.intersection(words) - {"letter"}):
            raise UserError(
                f'"{min(doubtful)}" could be a sign or English; if it is the sign, say so.'
            )


def _without_labels(listed: str) -> str:
    """A list less the nouns that describe it, as in "the ch and sh signs"."""
    listed = re.sub(r"\b(?:each letter|letters) (?:of|in) the alphabet", "letters", listed)
    listed = re.sub(r"^(?:each|every) letter$", "letters", listed)
    listed = re.sub(rf"(?:,| and) the {_LABEL} (?=\w)", ", ", listed)
    listed = re.sub(r"^(?:the )?letter (?=[a-z]\b)", "", listed)
    listed = re.sub(r"(^|\bletters and )(?:the )?contractions$", r"\1all contractions", listed)
    # In "the signs for ch and sh", for is English unless its own class follows.
    listed = re.sub(rf"^(?:the )?{_LABEL} (?:for (?!(?:and|of|the|with)\b))?", "", listed)
    kind = r"(?:(?:strong|lower|alphabetic) )?(?:group|word)signs?|shortforms?"
    ending = re.fullmatch(rf"(?:the (?!and ))?(.*?\b(\w+)) (?:{_LABEL}|({kind}))", listed)
    if not ending or ending[2] in ("letter", "word", "part"):
        return listed
    described = signs.parse_signs(ending[3]) if ending[3] else signs.table()
    return ending[1] if ending[2] in described else listed


def _counted(named: str) -> str:
    """The list less a figure that only counts a class, as in "all 26 letters"."""
    for found in re.finditer(r"(?<!dots )(?<!grade )\b(\d+) ?([^,]*)", named):
        try:
            is_whole = len(signs.parse_signs(found[2], with_letters=True)) == int(found[1])
        except UserError:
            is_whole = False
        if re.fullmatch(r"20\d\d", found[1]):
            raise UserError("A goal's one date is when it is due; write it like by 2027-05-28.")
        if not is_whole:
            raise _which(found[0])
        named = named.replace(found[0], found[2])
    return named


def _names_signs(clause: str) -> bool:
    parts = signs.table().keys() - signs.whole_words() - {"a", "s", "less"}
    return bool(
        parts.intersection(re.findall("[a-z]+", clause))
        or re.search(
            r"signs?\b|contraction|short.?form|dots \d|letters|alphabet|containing", clause
        )
    )


def _which(phrase: str) -> UserError:
    return UserError(f'"{plain(phrase, 60)}" does not say which signs the goal is on; name them.')


def _only(found: list[re.Match[str]], what: str) -> bool:
    if len(found) > 1:
        raise UserError(f"That goal has {len(found)} {what}; give only the one to be reached.")
    return bool(found)


def _day_of(found: re.Match[str]) -> str:
    """The date that was written. A month alone means its last day."""
    parts = found.groupdict()
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "either" in parts:
        month, day = sorted((int(parts["either"]), int(parts["other"])))
        if month != day <= 12:
            raise UserError(
                f'"{found[0]}" could have its day or its month first; write it like 2027-05-28.'
            )
    else:
        name = parts["month"]
        month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
        day = int(parts["day"] or calendar.monthrange(year or 1, month)[1])
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        raise UserError(f'"{found[0]}" names a day that is not in the calendar.') from None
