"""A scripted child who does a whole lesson, crosswords too, from the outputs that she is sent."""

import asyncio
import re
from random import Random

import pytest

from dotwords.activities.common.identity import become, open_folder
from dotwords.braille import signs
from dotwords.conversation.activity import start
from dotwords.records import to_plain
from dotwords.school.practice.word_marking import word_in

from support.consoles import Desk

_CELLS = "[⠁-⣿]+"


class Pupil:
    def __init__(self, words, known, slips=0.0):
        self.cells = {it: word_in(it, known).shown for it in words}
        self.slips, self.rng = slips, Random(1)
        self._word, self._tried = "", set()

    def reply(self, output):
        """Returns her next line, or None once the lesson is over. The output is plain JSON."""
        scene = output["scene"]
        if scene["kind"] == "drill":
            return "" if scene["title"]["text"] == "New signs" else self._answer(output)
        if scene["kind"] == "lobby":
            self._tried = set()
            return "go"
        if scene["kind"] not in ("game", "result"):
            return None
        if scene.get("choices"):
            return "1"
        left = (it["text"].split(",")[0] for it, is_built in scene["words"] if not is_built)
        if scene["kind"] == "game" and (
            word := next((it for it in left if it not in self._tried), "")
        ):
            self._tried.add(word)
            return word
        offers = [it["line"] for it in scene["offers"]]
        return "next" if "next" in offers else "done" if scene["kind"] == "game" else "quit"

    def _answer(self, output):
        question = output["text"].splitlines()[-1]
        is_slip = self.rng.random() < self.slips
        if re.search("Which (sign|word)", question):
            felt = output["pages"][-1]["cells"] if "pages" in output else question
            cells = re.findall(_CELLS, felt)[-1]
            named = (word for word, it in self.cells.items() if it == cells)
            return "zebra" if is_slip else next(named, None) or signs.tiles_with(cells)[0]
        if question.endswith("Now in full."):
            return self._word
        if not question.endswith(("Write it.", "Now with signs.")):
            self._word = question.split()[-1].rstrip(".")
            return ""
        return self.cells[self._word] + ("⠵" if is_slip else "")


def do_homework(device, name, pupil):
    async def sit():
        desk = Desk()
        open_folder(device.root)
        become(desk.person, name)
        await desk.begin(start(desk.person, "homework"))
        for _ in range(400):
            if not desk.is_running or (line := pupil.reply(to_plain(desk.outputs[-1]))) is None:
                break
            await desk.hand_in(line)
        else:
            pytest.fail(f"The homework never ended: {desk.heard[-800:]}")
        await desk.leave()

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOTWORDS_HOME", str(device.folder))
        asyncio.run(sit())
