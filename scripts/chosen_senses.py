"""Chooses each word's meaning: the one that we wrote for it or its headword, or else WordNet's."""

import re
from collections.abc import Collection, Iterable

from wordnet_senses import PARTS, Sense, WordNet

WRITTEN = -1  # As the place of a sense that is not WordNet's.
_LEANS = re.compile(r"\b(?:one|it|such|that|this|these|those|them)\b")
_NOUN = re.compile(r"(?:an?|the|one|some\w+|what)\b|\w+ (?:that|with)\b")


class Chooser:
    def __init__(
        self,
        written: Iterable[tuple[list[str], str]],
        accepted: Collection[str],
        unfit: Collection[str],
    ) -> None:
        self.accepted = frozenset(accepted)
        self.unfit = unfit
        self.wordnet = WordNet(self.unfit)
        self.written = {
            form: Sense(forms[0], "", text, 0, WRITTEN) for forms, text in written for form in forms
        }

    def is_ours(self, word: str) -> bool:
        sense = self.sense_of(word)
        return sense is not None and sense.place == WRITTEN

    def sense_of(self, word: str) -> Sense | None:
        """Ours if we wrote one, or else the commonest fit sense of the word or its headword."""
        if word in self.written or word in self.unfit:
            return self.written.get(word)
        own = [it for part in PARTS if (it := self.wordnet.commonest(word, part))]
        others = [it for pair in self.wordnet.headwords(word) if (it := self._as_form(*pair))]
        ours = {it.headword for it in others if it.place == WRITTEN}
        others = [it for it in others if it.place == WRITTEN or it.headword not in ours]
        # A word such as "building" is a word of its own, however common "build" is.
        if established := [sense for sense in own if sense.uses > 3 and word[-1] != "s"]:
            return max(established, key=self._weight)
        best = max((*own, *others), key=self._weight, default=None)
        if best is None or best.place != WRITTEN:
            return best
        # A form such as "limits" is a noun and a verb at once, so it takes the senses of both.
        texts = [it.text for it in others if it.headword == best.headword]
        whole = self.written[best.headword].text.split("; ")
        senses = [it for it in whole if any(it in text.split("; ") for text in texts)]
        return best._replace(text="; ".join(senses))

    def _weight(self, sense: Sense) -> tuple[int, bool]:
        return self.wordnet.uses(sense.headword, sense.part), sense.place == WRITTEN

    def _as_form(self, headword: str, part: str) -> Sense | None:
        if headword not in self.accepted:
            return None
        written = self.written.get(headword)
        if written and (text := _as_part(written.text, part)):
            return Sense(headword, part, text, 0, WRITTEN)
        return None if headword in self.unfit else self.wordnet.commonest(headword, part)


def _as_part(written: str, part: str) -> str:
    """The senses that suit a part of speech. A verb that leans on another brings them all."""
    senses = [it for it in written.split("; ") if not it.startswith(("did ", "is "))]
    verbs = [it for it in senses if it.startswith("to ")]
    if part == "verb":
        return written if _LEANS.search(" ".join(verbs)) else "; ".join(verbs)
    rest = [it for it in senses if it not in verbs]
    if part == "noun":
        return "; ".join([it for it in rest if _NOUN.match(it)] or rest)
    return "; ".join(it for it in rest if not _NOUN.match(it))
