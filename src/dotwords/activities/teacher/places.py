"""Lets a teacher name a student's signs by a place in her course."""

from dotwords.activities.common.teaching import sign_list
from dotwords.conversation.option import Kind, Values
from dotwords.conversation.preferences import list_typed
from dotwords.errors import UserError, blaming, plain
from dotwords.records import Record, replace
from dotwords.school import names
from dotwords.school.lessons.courses import Course, find_ours, read_course, split_place


class _Place(Record, frozen=True):
    course: str  # Empty for her own.
    place: str
    why_no_list: str


def signs_or_place() -> Kind:
    """A list of signs, or a place such as "nls 5.3", which `settle_course` turns into one."""
    kind = sign_list()

    def read(typed: str) -> object:
        try:
            return kind.read(typed)
        except UserError as error:
            if (found := split_place(typed)) and not found[0].lower().endswith(("dot", "dots")):
                return _Place(*found, str(error))
            raise

    about = f"{kind.about} Or name a place in a course, as nls 5.3."
    return replace(kind, read=read, read_typed=lambda it: read(list_typed(it)), about=about)


def settle_course(course: Course | None, values: Values) -> Course | None:
    """Returns her course as the options leave it, and puts signs in place of any place in it."""
    if values.course:
        course = None if values.course.lower() == "none" else read_course(values.course)
    for option in ("knows", "learned"):
        if not isinstance(given := getattr(values, option, None), _Place):
            continue
        is_hers = course and names.key(given.course) in ("", "course", names.key(course.name))
        named = course if is_hers else find_ours(given.course)
        if named is None:
            unknown = (
                f"No course is called {plain(given.course, 40)}"
                if given.course
                else "No course is set"
            )
            raise UserError(
                f"{unknown}; the one built in is nls. Or, as a list: {given.why_no_list}",
                flags="a course of your own is given with --course",
                field=option,
            )
        with blaming(option):
            setattr(values, option, named.list_up_to(given.place))
        course = course or (None if values.course else named)
    return course
