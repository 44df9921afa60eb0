"""A console for a person: a prompt, and each answer sent to eye, ear and fingers by their mode."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from dotwords.announce.announcement import text
from dotwords.announce.listener import Listener
from dotwords.announce.output import Output
from dotwords.announce.request import parse
from dotwords.braille.cells import BLANK
from dotwords.store.settings import Settings
from dotwords.terminal import printing, tty
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.brailling import Brailling
from dotwords.terminal.console import Leave
from dotwords.terminal.lines import when_told_to_end
from dotwords.terminal.prompt import PlainPrompt, Prompt, can_edit
from dotwords.terminal.sounding import Sounding
from dotwords.terminal.speaking import Speaking

if TYPE_CHECKING:
    from dotwords.terminal.display import OwnDisplay


class InteractiveConsole:
    def __init__(self, settings: Settings) -> None:
        self.is_exploring = False
        self._settings = settings
        self._loop: asyncio.AbstractEventLoop | None = None
        self._prompt: Prompt | None = None
        self._is_reading = self._must_leave = False
        self._typing = ("", 0)
        self._last_line = ""
        self._held: deque[Output] = deque()  # Speech that waits for an earcon to end.
        self._holding: asyncio.TimerHandle | None = None
        self._notices: deque[str] = deque()
        self._line = BrailleLine(settings.cells)
        self._speaking = Speaking(self._report)
        self._sounding = Sounding(self._report)
        self._brailling = Brailling(self._line, self._report, self._open_display)
        self._cleanup = ExitStack()
        self._cleanup.enter_context(when_told_to_end(self._leave))
        self._quiet = self._cleanup.enter_context(ExitStack())
        if can_edit():
            self._quiet.enter_context(tty.without_echo())
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self._release()
        if not settings.uses_cells:
            self._line.clear()
        self._settings = settings
        for part in (self._speaking, self._sounding, self._brailling):
            part.configure(settings)

    def show(self, output: Output) -> None:
        if output.kind == "answer" or output.picture:
            self.is_exploring = output.exploring and not output.leaves
        if self._brailling.display and (output.kind == "answer" or output.picture or output.clears):
            self._brailling.display.picture = output.picture
        self._held.append(output)
        wait = self._sounding.play(output)
        if self._holding:
            return
        if wait and self._loop and self._loop.is_running():
            self._holding = self._loop.call_later(wait, self._release)
        else:
            self._release()

    async def read(self) -> str:
        self._loop = asyncio.get_running_loop()
        while self._holding:
            await asyncio.sleep(self._holding.when() - self._loop.time())
        if "sound" in self._last_line:
            self._sounding.explain_silence()
        self._tell_notices()
        self._prompt = self._prompt or self._open_prompt()
        self._sounding.start()
        while True:
            line = await self._read_line(self._prompt)
            if not self._is_ours(line):
                self._line.answered()
                self._last_line = line.lower()
                return line

    def close(self) -> None:
        self._loop = None
        with self._cleanup as cleanup:
            for part in (self._brailling, self._sounding, self._speaking):
                cleanup.callback(part.close)
            self._release()
            self._tell_notices()
            if self._settings.mode == "braille":
                tty.write(tty.as_lines("\n".join(self._line.rest())))
            if self._must_leave:
                self._speaking.hush()
            elif self._brailling.display:
                self._brailling.display.linger()
        self._tell_notices()

    @property
    def takes_six_keys(self) -> bool:
        return self._settings.six_key

    def leader(self, typing: str) -> str:
        """A screen reader would speak any prompt after every answer, so its users get none."""
        if self._settings.mode == "braille":
            return self._line.text(is_typing=bool(typing)) + BLANK * bool(typing)
        return "> " if self._settings.mode == "screen" else ""

    def turn_page(self, step: int) -> None:
        left = self._left_behind()
        if self._line.turn(step):
            self._brailling.refresh(is_new=True)
            self._print(left)

    def on_key(self) -> None:
        self._speaking.hush()
        self._sounding.hush()

    def on_edit(self, typing: str, cursor: int) -> None:
        if (typing, cursor) != self._typing:
            self._speaking.echo(self._typing[0], typing, cursor)
            self._note_typing(typing, cursor)

    def _note_typing(self, typing: str, cursor: int) -> None:
        self._typing = (typing, cursor)
        if self._brailling.display:
            self._brailling.display.on_edit(typing, cursor)

    async def _read_line(self, prompt: Prompt) -> str:
        if self._must_leave:
            raise Leave
        self._is_reading = True
        try:
            return await prompt.read()
        except Leave:
            self._line.answered()
            raise
        finally:
            self._is_reading = False
            self._note_typing("", 0)

    def _is_ours(self, line: str) -> bool:
        """Turning a page and listing the voices need no game."""
        mode = self._settings.mode
        phrase = parse(line).phrase if len(line) < 20 else line
        turns = mode == "braille" and phrase in ("", "more")
        if (turns or (self._brailling.is_direct and not phrase)) and self._line.turn(1):
            self._brailling.refresh(is_new=True)
            return True
        if mode == "voice" and phrase == "set voices":
            self._report(f"Voices: {'; '.join(self._speaking.voices()) or 'none'}.")
            self._tell_notices()
            return True
        return False

    def _release(self) -> None:
        if self._holding:
            self._holding.cancel()
            self._holding = None
        while self._held:
            self._present(self._held.popleft())

    def _present(self, output: Output) -> None:
        if output.clears:
            self._line.clear()
            if self._prompt:
                self._prompt.forget()
        replaces = output.kind == "urgent" or (output.leaves and self._is_reading)
        lines = self._left_behind() if replaces else ""
        page = self._line.page
        self._line.unread = output.unread
        if replaces:
            self._line.interrupt(output.pages)
        else:
            self._line.add(output.pages)
        if self._speaking.prints:
            lines += printing.lines_for(output, self._settings)
        self._print(lines, output.clears)
        self._speaking.say(output.speech, interrupt=output.kind == "urgent")
        self._brailling.refresh(
            bool(output.pages) and (not self._is_reading or page != self._line.page)
        )

    def _left_behind(self) -> str:
        """The page on the prompt line stays in the terminal when another takes its place."""
        is_shown = self._settings.mode == "braille" and self._is_reading
        return tty.as_lines(self._line.text(is_typing=True)) if is_shown else ""

    def _print(self, lines: str, clears: bool = False) -> None:
        if self._is_reading and self._prompt:
            self._prompt.print_above(lines, clears)
            return
        if clears:
            tty.clear()
        tty.write(lines)

    def _report(self, sentence: str) -> None:
        """From any thread. Between two prompts it waits, so that it follows the answer."""
        self._notices.append(sentence)
        self._hand_over(lambda _: self._tell_notices() if self._is_reading else None)

    def _tell_notices(self) -> None:
        while self._notices:
            self._present(Listener(self._settings).answer(text(self._notices.popleft())))
            if self._speaking.is_mute:
                tty.write("\a")

    def _leave(self) -> None:
        self._must_leave = True
        self._hand_over(lambda prompt: prompt.leave())

    def _hand_over(self, job: Callable[[Prompt], None]) -> None:
        """From any thread, or a signal."""
        if self._loop and self._prompt:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(job, self._prompt)

    def _open_prompt(self) -> Prompt:
        if can_edit():
            # Imported only now, so that the first answer does not wait for it.
            from dotwords.terminal.editor.prompt import EditingPrompt

            with suppress(Exception):  # Each odd console has an error of its own.
                return EditingPrompt(self)
        self._quiet.close()
        return PlainPrompt(self)

    def _open_display(self) -> "OwnDisplay":
        from dotwords.terminal.display import OwnDisplay

        return OwnDisplay(self._line, self._report, self._hand_over)
