"""Walks the menu on an in-memory console, with no parser, terminal or socket library to be had."""

import sys

sys.modules.update(dict.fromkeys(("argparse", "prompt_toolkit", "websockets")))

import asyncio  # noqa: E402

from support.consoles import doing  # noqa: E402

STEPS = (
    (("learn", "tutorial", "lock", "go", "cat"), "Type top."),
    (("quit",), "Menu. 1, Lock Letters."),
    (("lock", "0", "no clock", "usual", "go"), "Begin. 20 tiles."),
    (("goodbye",), "Resume Lock Letters."),  # A random rack may spell quit.
    (("logic", "easy", "helped", "small", "q", "auto", "give q 1 1"), "Your starter is"),
    (("done", "yes"), "Type rematch or quit."),
    (("rematch",), "Rematch. Begin."),
    (("quit", "puzzle", "easy", "small", "hint"), "Look at row"),
    (("next", "yes"), "Begin. Easy puzzle"),
    (("quit", "learn", "lessons", "starter", "1", "next"), "Now the crossword."),
    (("go", "bag", "next"), "3 words still to build."),
    (("yes",), "round 2 of 2"),
    (("go", "dig", "quit", "learn", "drill", "other", "ch", "1", "read", "ch"), "1 of 1 right"),
    (("no", "resume"), "round 2 of 2. 1 word: dig."),
    (("done", "yes"), "That was the last round."),
    (("quit", "quit"), "Goodbye."),
)


async def walk():
    async with doing("menu") as desk:
        for lines, expected in STEPS:
            assert expected in await desk.types(*lines), (lines, desk.heard)
        assert desk.outputs[-1].leaves
    print("Walked.")


asyncio.run(walk())
