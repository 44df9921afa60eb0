"""Hands over a link that a command has made."""

from dotwords.announce.announcement import Announcement
from dotwords.announce.speech import to_speech
from dotwords.conversation.option import Kind, Option, switch
from dotwords.conversation.person import Person
from dotwords.records import replace
from dotwords.store.links import LONGEST, Link, read_site
from dotwords.store.notes import note, read_notes
from dotwords.store.settings import Settings

AS_LINK = switch("--link", "give a link, and not a file", excludes=("--out",))
SITE = Option(
    "--site",
    "the address at which Dotwords is on the web; it is remembered",
    Kind("URL", read_site),
    "",
    label="The web address of Dotwords",
    needs_answer=True,
)
TOO_LONG = f"A link holds {LONGEST:,} characters at most, and this needs more, so it is a file."
WHO_CAN_READ = "Anyone who has the link can read the child's name and signs."
NO_SITE = "No web address is known for Dotwords, so the link must be pasted into it, not tapped."


def find_site(person: Person, given: str = "") -> str:
    """Returns the address with which links begin, or "". One that is given is remembered."""
    if given:
        note(person.root, site=given)
    return given or person.console.site or read_notes(person.root).site


def give_link(person: Person, link: Link, told: Announcement, *, by_flags: bool) -> None:
    """Gives a link with these words. A script gets the link alone, and the words as a warning."""
    if by_flags and person.pipe:
        person.write(f"{link}\n")
        person.warn(to_speech(told.full, Settings()))
    else:
        person.tell(replace(told, link=str(link), to_share=True))
