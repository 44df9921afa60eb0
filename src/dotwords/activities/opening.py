"""Opens a link that was tapped or pasted, whatever it carries."""

from dotwords.activities.common.teaching import NotHere
from dotwords.announce.sections import Note, Sending
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.conversation.view import View, work_at
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.store.links import require_links

_CARRY_OVER = (
    "Copy this link, and paste it into Dotwords in the browser that has your caseload. "
    "Or make a backup there, restore it here, and open the link again."
)


async def _ask_link(person: Person, _: Values) -> str:
    with person.staging(wants="link"):
        return person.pasted_link or await person.ask_text("Paste the link.")


@activity(Option("link", "a link", Kind("LINK"), question=_ask_link, is_required=True))
async def open_link(person: Person, values: Values) -> None:
    if not (links := require_links(values.link)):
        raise UserError("That is not a Dotwords link.")
    if links[0].kind == "challenge":
        await start(person, "challenge", link=values.link)
    elif links[0].kind == "homework":
        await start(person, "homework open", file=values.link, begins=True)
    else:
        await _take_in(person, values.link)


async def _take_in(person: Person, text: str) -> None:
    def fill(view: View) -> None:
        view.title = "Your caseload is not here"
        links = (replace(it, site=it.site or person.console.site) for it in require_links(text))
        view.add(
            "To carry it over",
            Note((_CARRY_OVER,), (view.offer("Go to the menu", view.close),)),
            *(Sending("The handed-in work", str(it)) for it in links),
        )

    try:
        await start(person, "student import", file=text)
    except NotHere as error:
        person.tell(str(error))
        if person.console.is_page:
            await work_at(person, fill)
    else:
        if person.console.is_page:
            await start(person, "desk")
