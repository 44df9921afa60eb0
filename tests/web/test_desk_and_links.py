"""A teacher's week with no host: three browsers, with nothing between them but links."""

import subprocess

from dotwords.braille.signs import parse_signs

from support.needs import need_programs
from support.pupil import Pupil
from support.web.browser import ZOOMED, violations
from support.web.site import serving

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# The scripted child reads each output as the page receives it.
KEEP_OUTPUT = """{
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const frame = parse(text);
    window.output = (frame?.told?.at(-1) ?? frame)?.output ?? window.output;
    return frame;
  };
}"""
WORDS = ("chip", "then", "bag")
CHILDREN = {
    "Mia": ("ch the", "braille display, 20 cells"),
    "Sam": ("none", "screen, large print"),
    "Jo": ("nls 5.3", "voice of the game"),
}
OTHERS = ("Al", "Bo", "Cy")


class Teacher:
    """Counts each click, and each field filled, as a step."""

    def __init__(self, visitor):
        self.visitor, self.page, self._steps = visitor, visitor.page, 0
        self.page.wait_for_selector("#view h2")

    def fills(self, label, text):
        self._steps += 1
        field = self.page.get_by_label(label, exact=True)
        field.select_option(text) if label == "Way of reading" else field.fill(text)

    def ticks(self, name):
        self._steps += 1
        self.page.get_by_role("checkbox", name=name).check()

    def presses(self, name):
        self._steps += 1
        self.page.get_by_role("button", name=name, exact=True).press("Enter")
        return self.visitor.answer()

    def count_steps(self):
        steps, self._steps = self._steps, 0
        return steps

    def row(self, name):
        return self.page.locator(
            "#view tr", has=self.page.get_by_role("button", name=name)
        ).inner_text()


def scan(element, path):
    element.screenshot(path=path)
    return subprocess.run(
        ["zbarimg", "-q", "--raw", path], capture_output=True, text=True
    ).stdout.strip()


def do_homework(child, known):
    """Returns the link that she hands in."""
    child.arrives()
    child.page.evaluate(KEEP_OUTPUT)
    child.types("again")
    pupil = Pupil(WORDS, parse_signs(known))
    while (line := pupil.reply(child.page.evaluate("output"))) is not None:
        child.page.fill("#line", line)
        child.page.evaluate("document.getElementById('move').requestSubmit()")
        child.answer()
    assert "Hand it in?" in child.page.evaluate("output.text")
    child.page.fill("#line", "yes")
    child.page.click("#enter")
    child.page.wait_for_selector("#sending button")
    link = child.page.input_value("#sending textarea")
    child.page.wait_for_function(
        "async (it) => await navigator.clipboard.readText() === it", arg=link
    )
    assert not violations(child.page)
    return link


def test_from_a_pasted_list_to_a_true_report_by_links_alone(site, open_page, tmp_path):
    need_programs("zbarimg")
    with serving(site) as address:
        teacher = Teacher(open_page(f"{address}#do=desk&mode=screen", **CLIPBOARD))
        page = teacher.page
        for name, (known, way) in CHILDREN.items():
            teacher.fills("Name", name)
            teacher.fills("Signs known", known)
            teacher.fills("Way of reading", way)
            teacher.presses("Add the student")
        assert teacher.count_steps() == 12

        teacher.fills("Paste the words", "\n".join(WORDS))
        teacher.fills("Name", "Mia")
        teacher.presses("Add the student")
        wrong = page.locator("[aria-invalid]:focus")
        assert (wrong.get_attribute("name"), wrong.input_value()) == ("name", "Mia")
        assert not violations(page)
        for name in OTHERS:
            teacher.fills("Name", name)
            teacher.presses("Add the student")
        assert page.locator(":focus").inner_text() == "Add the student"
        assert page.get_by_label("Paste the words").input_value() == "\n".join(WORDS)

        teacher.count_steps()
        teacher.fills("Paste the words", "\n".join(WORDS))
        teacher.fills("Lesson's name", "Week 4")
        for name in (*CHILDREN, *OTHERS):
            teacher.ticks(name)
        teacher.presses("See the new lesson in braille")
        assert not violations(page)
        teacher.presses("Keep it and set it as homework")
        assert teacher.count_steps() == 10
        links = {
            it: page.get_by_label(f"{it}'s homework", exact=True).input_value()
            for it in (*CHILDREN, *OTHERS)
        }
        assert scan(page.locator("svg.code:visible"), tmp_path / "screen.png") == links["Al"]
        assert not violations(page)
        teacher.presses("Print sheet for Sam")
        sheet = page.frame_locator("iframe").locator("svg.code")
        assert scan(sheet, tmp_path / "sheet.png") == links["Sam"]
        for _ in range(2):
            teacher.presses("Back")

        mia = open_page(links["Mia"] + ".", **CLIPBOARD)
        from_mia = do_homework(mia, "ch the")
        assert mia.page.evaluate("document.documentElement.dataset.mode") == "braille"
        mia.page.close()
        sam = open_page(links["Sam"], **CLIPBOARD)
        from_sam = do_homework(sam, "none")
        sam.page.goto(from_mia)
        sam.sees("Nothing changed. Open it where you keep your students")
        assert sam.page.input_value("#view textarea") == from_mia
        sam.page.close()

        # Mail opens it in a new tab, while the desk is still open in the first.
        teacher.visitor.page = page.context.new_page()
        teacher.visitor.page.goto(from_mia)
        teacher = Teacher(teacher.visitor)
        assert "Added 8 trials and 2 finished games to Mia" in teacher.visitor.answer()
        assert "opened in another tab" in page.inner_text("#loading")
        teacher.fills(
            "Paste one link, or several",
            f"From Mia: {from_mia}\n\n{from_sam[:90]}\n{from_sam[90:]}.",
        )
        answer = teacher.presses("Take in the work")
        assert "No new trials or games for Mia" in answer and "Added 6 trials" in answer
        assert "back, and done" in teacher.row("Mia") and "back, and done" in teacher.row("Sam")
        assert "not back" in teacher.row("Jo")

        teacher.presses("Mia")
        teacher.fills("The goal, as it stands in the plan", "will read 60 words a minute aloud")
        teacher.presses("Add the goal")
        teacher.fills("Score for goal 1", "half typed")
        teacher.page.reload()
        teacher = Teacher(teacher.visitor)
        assert (
            teacher.page.get_by_label("Score for goal 1", exact=True).input_value() == "half typed"
        )
        assert not teacher.page.get_by_label("The goal, as it stands in the plan").input_value()
        teacher.presses("Back to the caseload")
        teacher.count_steps()
        teacher.presses("Mia")
        teacher.fills("Score for goal 1", "48 wpm")
        assert "48 wpm" in teacher.presses("Save the score for goal 1")
        assert teacher.count_steps() == 3
        teacher.page.evaluate(
            "document.querySelectorAll('#view details').forEach((it) => it.open = true)"
        )
        assert not violations(teacher.page)
        teacher.page.set_viewport_size(ZOOMED["viewport"])
        assert teacher.page.evaluate("document.documentElement.scrollWidth") <= 320

        teacher.presses("Back to the caseload")
        assert teacher.page.locator(":focus").inner_text() == "Mia"
        assert teacher.page.locator(".rows").first.evaluate(
            "(it) => it.scrollWidth <= it.clientWidth"
        )
        teacher.presses("Progress notes for everyone")
        notes = teacher.page.frame_locator("iframe").locator("main").inner_text()
        for fact in (
            "Mia did 8 braille trials",
            "48 wpm",
            "Sam did 6 braille",
            "Jo has no recorded",
        ):
            assert fact in notes
