"""`dotwords doctor`: which speech, braille and sound paths work here, and how to mend the rest."""

from dotwords.announce.announcement import Announcement, lines, text
from dotwords.announce.output import Output, Page
from dotwords.announce.request import parse
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.devices import checkup
from dotwords.devices.checkup import PATHS, SAMPLE_CELLS, Finding
from dotwords.records import replace
from dotwords.terminal.console import is_interactive

_TERMINAL = "terminal"
_TITLES = {_TERMINAL: "Terminal"} | {name: path.title for name, path in PATHS.items()}
_WRONG_CELLS = (
    "Give your screen reader a table that passes Unicode braille, such as UEB or computer "
    "braille, and use a UTF-8 terminal."
)


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--test", choices=list(PATHS), type=str.lower, help="send a sample along one path")
    add("--voices", action="store_true", help="list the voices for voice mode")
    options.add_json(parser)


async def run(app: App, args: options.Args) -> None:
    if args.voices:
        for name in checkup.voices():
            if args.json:
                options.print_json({"voice": name})
            else:
                app.dialog.tell(name)
        return
    if args.test:
        findings = [checkup.examine(args.test, app.settings, with_sample=True)]
    else:
        findings = [_terminal(), *(checkup.examine(path, app.settings) for path in PATHS)]
    if args.json:
        for finding in findings:
            options.print_json(finding)
        return
    app.dialog.tell(lines(map(_in_words, sorted(findings, key=lambda found: not found.works))))
    if is_interactive() and not args.test:
        await _offer_tests(app, [finding.path for finding in findings if finding.works])


async def from_menu(app: App) -> None:
    await run(app, options.defaults(add_arguments))


def _terminal() -> Finding:
    if is_interactive():
        return Finding(_TERMINAL, True, "It is there for your screen reader to read.")
    return Finding(_TERMINAL, False, "Input or output is piped; run doctor alone to test it.")


def _in_words(finding: Finding) -> Announcement:
    verdict = "yes" if finding.works else "no"
    return text(f"{_TITLES[finding.path]}: {verdict}. {finding.detail}")


async def _offer_tests(app: App, paths: list[str]) -> None:
    labels = [*(_TITLES[path] for path in paths), "Done"]
    while (index := await app.dialog.choose("Test which?", labels, len(paths))) < len(paths):
        if paths[index] == _TERMINAL:
            app.dialog.tell(_in_words(await _test_cells(app)))
        else:
            app.dialog.tell(_in_words(checkup.examine(paths[index], app.settings, True)))


async def _test_cells(app: App) -> Finding:
    """On the prompt line, where braille mode puts them, whatever the player's mode is."""
    settings = app.settings
    question = f"Yes if abc: {SAMPLE_CELLS}"
    app.use_settings(replace(settings, mode="braille", display="terminal"))
    try:
        app.console.show(Output(question, question, (Page(question),)))
        answer = parse((await app.console.read())[:80]).phrase
    finally:
        app.use_settings(settings)
    if answer in ("yes", "y", "you", "abc", "1"):
        return Finding(_TERMINAL, True, "Exact cells reach your display.")
    return Finding(_TERMINAL, False, _WRONG_CELLS)
