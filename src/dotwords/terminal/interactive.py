"""A console for a person: a prompt, and each answer sent to eye, ear and fingers by their mode."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress

from dotwords.announce.announcement import Refused, text
from dotwords.announce.listener import Listener
from dotwords.announce.output import Output
from dotwords.announce.request import parse
from dotwords.braille.cells import is_cells
from dotwords.conversation.console import Leave
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.terminal import screening, tty
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.brailling import Brailling
from dotwords.terminal.lines import when_told_to_end
from dotwords.terminal.offering import Offering
from dotwords.terminal.printing import Printing
from dotwords.terminal.prompt import PlainPrompt, Prompt
from dotwords.terminal.sounding import Sounding
from dotwords.terminal.speaking import Speaking


class InteractiveConsole:
    """The terminal of a person. It is an `Owner` to its prompt."""

    def __init__(self, settings: Settings) -> None:
        self.is_exploring = False
        self._settings = settings
        self._loop: asyncio.AbstractEventLoop | None = None
        self._prompt: Prompt | None = None
        self._must_leave = False
        self._typing = ("", 0)
        self._last_line = ""
        self._held: deque[Output] = deque()  # Speech that waits for an earcon to end.
        self._holding: asyncio.TimerHandle | None = None
        self._notices: deque[str] = deque()
        self._line = BrailleLine(settings.cells)
        self._printing = Printing(settings, self._line)
        self._speaking = Speaking(self._report)
        self._sounding = Sounding(self._report)
        self._offering = Offering()
        self._brailling = Brailling(self._line, self._report, self._hand_over)
        self._cleanup = ExitStack()
        self._cleanup.enter_context(when_told_to_end(self._leave))
        self._no_echo = self._cleanup.enter_context(ExitStack())
        if not tty.is_dumb():
            self._no_echo.enter_context(tty.without_echo())
        self.configure(settings)

    @property
    def has_display(self) -> bool:
        return self._brailling.is_direct

    @property
    def can_dictate(self) -> bool:
        has_voice = self._settings.mode == "voice" and not self._speaking.is_mute
        return has_voice or not self._speaking.prints

    def configure(self, settings: Settings) -> None:
        self._release()
        if settings.mode != self._settings.mode:
            self._printing.next_line()
        is_recoloured = settings.colours not in ("auto", self._settings.colours)
        if is_recoloured and (why_not := screening.why_no_colour()):
            self._report(why_not)
        if not settings.uses_cells:
            self._line.clear()
        self._settings = self._printing.settings = settings
        for part in (self._speaking, self._sounding, self._brailling):
            part.configure(settings)

    def show(self, output: Output) -> None:
        if output.kind == "answer" or output.picture or output.clears:
            self.is_exploring = output.exploring and not output.leaves
            if self._brailling.display:
                self._brailling.display.picture = output.picture
        self._offering.offer(output.voice_offer)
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
        self._prompt = self._prompt or self._open_prompt()
        self._sounding.start()
        while True:
            self._tell_notices()
            line = await self._read_line(self._prompt)
            if not self._answers_itself(line):
                self._line.answered()
                self._last_line = line.lower()
                return line

    def close(self) -> None:
        self._loop = None
        with self._cleanup as cleanup:
            cleanup.callback(self._tell_notices)  # The voice may fail on its last words.
            for part in (self._brailling, self._sounding, self._speaking, self._offering):
                cleanup.callback(part.close)
            self._release()
            self._tell_notices()
            self._brailling.show_last_words(lingers=not self._must_leave)
            if self._must_leave:
                self._speaking.hush()

    @property
    def takes_six_keys(self) -> bool:
        return self._settings.six_key

    def leader(self, typing: str) -> str:
        return self._printing.leader(typing)

    def turn_page(self, step: int) -> None:
        if self._line.turn(step):
            self._leave_page_behind()
            self._brailling.refresh(is_new=True)

    def on_key(self, is_typed: bool) -> None:
        self._printing.last_key_typed = is_typed
        self._speaking.hush()
        self._sounding.hush()

    def on_focus(self, has_focus: bool) -> None:
        if self._brailling.display:
            self._brailling.display.on_focus(has_focus)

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
        self._printing.open_prompt = prompt
        is_drawn = self._settings.mode == "screen"
        following = asyncio.create_task(self._printing.follow_window()) if is_drawn else None
        try:
            return await prompt.read()
        except BaseException:
            self._line.answered()
            raise
        finally:
            if following:
                following.cancel()
            self._printing.open_prompt = None
            self._note_typing("", 0)

    def _answers_itself(self, line: str) -> bool:
        """Turns a page or lists the voices, which need no game. False for any other line."""
        try:
            phrase = parse(line).phrase
        except Refused:
            return False
        mode = self._settings.mode
        if mode == "voice" and phrase == "set voices":
            self._report(f"Voices: {'; '.join(self._speaking.voices()) or 'none'}.")
            return True
        # One who also hears has had the whole answer, and means `more` for the game.
        turning = ("", "more") if mode == "braille" else ("",) if self._brailling.is_direct else ()
        if phrase in turning and self._line.turn(1):
            self._brailling.refresh(is_new=True)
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
            self._printing.clear()
            self._line.clear()
            if self._prompt:
                self._prompt.forget()
        is_reading = self._printing.open_prompt is not None
        page = self._line.page
        self._line.unread = 0 if output.kind == "answer" else output.unread  # An answer says it.
        if output.kind == "urgent" or output.leaves:
            self._line.interrupt(output.pages)
            self._leave_page_behind()
        else:
            self._line.add(output.pages)
        self._line.mark_time(output.time_mark, self._typing[0])
        is_to_feel = is_cells(output.speech.replace("\n", ""))
        if output.link:  # It is one line however long, so that it can be copied.
            self._printing.print(f"{output.link}\n")
        if self._speaking.prints or is_to_feel:
            self._printing.show(output)
        if not is_to_feel:
            self._speaking.say(output.speech, interrupt=output.kind == "urgent" or output.clears)
        self._brailling.refresh(bool(output.pages) and (not is_reading or page != self._line.page))

    def _leave_page_behind(self) -> None:
        if self._settings.mode == "braille":
            self._printing.next_line()

    def _report(self, sentence: str) -> None:
        """Queues a notice, from any thread. Between prompts it waits, to follow the answer."""
        self._notices.append(sentence)
        self._hand_over(lambda _: self._tell_notices() if self._printing.open_prompt else None)

    def _tell_notices(self) -> None:
        while self._notices:
            notice = Listener(self._settings).answer(text(self._notices.popleft()))
            self._present(replace(notice, unread=self._line.unread, time_mark=self._line.time_mark))
            if self._speaking.is_mute:
                tty.write("\a")  # The only sound left.

    def _leave(self) -> None:
        self._must_leave = True
        self._hand_over(lambda prompt: prompt.leave())

    def _hand_over(self, job: Callable[[Prompt], None]) -> None:
        """Runs a job with the prompt on the event loop, from any thread or a signal."""
        if self._loop and self._prompt:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(job, self._prompt)

    def _open_prompt(self) -> Prompt:
        if not tty.is_dumb():
            # Imported only now, so that the first answer does not wait for it.
            from dotwords.terminal.editor.prompt import EditingPrompt

            with suppress(Exception):  # Each odd console has an error of its own.
                return EditingPrompt(self)
        self._no_echo.close()
        return PlainPrompt(self)
