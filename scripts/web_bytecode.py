"""Replaces the Python under /work by its bytecode, which halves the time to the first answer.

It runs inside Pyodide, since bytecode belongs to one version of Python.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
UNCHECKED = b"\1\0\0\0" + bytes(8)  # The flags of bytecode that has no source, and its hash.


def compiled(name, data):
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=0)
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def zipped(target, sources):
    with zipfile.ZipFile(target, "w") as out:
        for source in sources:
            with zipfile.ZipFile(source) as given:
                for member in given.namelist():
                    name, data = compiled(member, given.read(member))
                    # Not compressed here, since the whole archive compresses better as one.
                    out.writestr(zipfile.ZipInfo(name), data)


for path in sorted((WORK / "app").rglob("*.py")):
    name, data = compiled(str(path.relative_to(WORK)), path.read_bytes())
    (WORK / name).write_bytes(data)
    path.unlink()
zipped(WORK / "app/stdlib.zip", [next(it for it in sys.path if it.endswith(".zip"))])
zipped(WORK / "app/libraries.zip", sorted(WORK.glob("wheels/*-none-any.whl")))
