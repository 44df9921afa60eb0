"""Says which speech, braille and sound paths work here, and how to mend the rest."""

from dotwords.announce.announcement import Announcement, lines, text
from dotwords.announce.output import Output, Page
from dotwords.announce.request import parse
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Option, Values, one_of, switch
from dotwords.conversation.person import Person
from dotwords.devices import checkup
from dotwords.devices.checkup import PATHS, SAMPLE_CELLS, Finding
from dotwords.records import replace

_TERMINAL = "terminal"
_TITLES = {_TERMINAL: "Terminal"} | {name: path.title for name, path in PATHS.items()}
_WRONG_CELLS = (
    "Give your screen reader a table that passes Unicode braille, such as UEB or computer "
    "braille, and use a UTF-8 terminal."
)


@activity(
    Option("--test", "send a sample along one path", one_of(*PATHS)),
    switch("--voices", "list the voices for voice mode", excludes=("--test",)),
    JSON,
)
async def doctor(person: Person, values: Values) -> None:
    if values.voices:
        for name in checkup.voices():
            if values.json:
                person.write_json({"voice": name})
            else:
                person.tell(name)
        return
    if values.test:
        findings = [checkup.examine(values.test, person.settings, with_sample=True)]
    else:
        findings = [_terminal(person), *(checkup.examine(path, person.settings) for path in PATHS)]
    if values.json:
        for finding in findings:
            person.write_json(finding)
        return
    person.tell(lines(map(_in_words, sorted(findings, key=lambda found: not found.works))))
    if not person.console.is_piped and not values.test:
        await _offer_tests(person, [finding.path for finding in findings if finding.works])


def _terminal(person: Person) -> Finding:
    if not person.console.is_piped:
        return Finding(_TERMINAL, True, "It is there for your screen reader to read.")
    return Finding(_TERMINAL, False, "Input or output is piped; run doctor alone to test it.")


def _in_words(finding: Finding) -> Announcement:
    verdict = "yes" if finding.works else "no"
    return text(f"{_TITLES[finding.path]}: {verdict}. {finding.detail}")


async def _offer_tests(person: Person, paths: list[str]) -> None:
    labels = [*(_TITLES[path] for path in paths), "Done"]
    while (index := await person.choose("Test which?", labels, len(paths))) < len(paths):
        if paths[index] == _TERMINAL:
            person.tell(_in_words(await _test_cells(person)))
        else:
            person.tell(_in_words(checkup.examine(paths[index], person.settings, True)))


async def _test_cells(person: Person) -> Finding:
    """Shows cells on the prompt line, as braille mode does, and asks if they were felt."""
    settings = person.settings
    question = f"Yes if abc: {SAMPLE_CELLS}"
    person.use_settings(replace(settings, mode="braille", display="terminal"))
    try:
        person.console.show(Output(question, question, (Page(question),)))
        answer = parse((await person.console.read())[:80]).phrase
    finally:
        person.use_settings(settings)
    if answer in ("yes", "y", "you", "abc", "1"):
        return Finding(_TERMINAL, True, "Exact cells reach your display.")
    return Finding(_TERMINAL, False, _WRONG_CELLS)
