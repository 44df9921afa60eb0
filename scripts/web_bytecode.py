"""Replaces the Python under /work by its bytecode, and adds the library modules that it can reach.

It runs inside Pyodide, since bytecode belongs to one version of Python.
"""

import sys

AT_BOOT = list(sys.modules)  # Before this script adds its own.

import ast  # noqa: E402
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from functools import cache  # noqa: E402
from pathlib import Path  # noqa: E402

WORK = Path("/work")
APP = WORK / "app"
UNCHECKED = b"\1\0\0\0" + bytes(8)  # The flags of bytecode that has no source, and its hash.
# Imported from C or by a name worked out, so no statement shows them. A file may name any codec.
UNSEEN = ("encodings", "_strptime", "_pylong", "_sysconfigdata__emscripten_wasm32-emscripten")
# Libraries import these for debugging, for networks and processes, or in place of compiled code.
UNUSED = (
    *("_pyrepl", "argparse", "doctest", "pdb", "pydoc", "unittest", "tracemalloc", "py_compile"),
    *("email", "http", "multiprocessing", "concurrent.futures.process"),
    *("importlib.metadata", "tarfile", "_pydatetime", "_pydecimal", "pyodide.console"),
)
EMPTIED = ("urllib/request.py",)  # xml.sax imports it at once, and uses it only to fetch.
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

parsed = cache(ast.parse)


def statements(node):
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield from statements(inner)


def within(module, packages):
    return any(f"{module}.".startswith(f"{it}.") for it in packages)


def module_of(name):
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(name, data):
    """Every module that a file's statements might import, in functions too."""
    for node in statements(parsed(data)):
        if isinstance(node, ast.Import):
            yield from (it.name for it in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = name.split("/")[: -node.level] if node.level else []
            base = ".".join([*above, *filter(None, [node.module])])
            yield from (f"{base}.{it.name}" for it in node.names)


def reached(sources, roots):
    files = {module_of(name): name for name in sources}
    seen, waiting = set(), list(roots)
    while waiting:
        module = waiting.pop()
        if module not in seen and not within(module, UNUSED):
            seen.add(module)
            waiting.append(module.rpartition(".")[0])
            if name := files.get(module):
                waiting += imports(name, sources[name])
    return {files[it] for it in seen & files.keys()}


def compiled(name, data):
    tree = parsed(data)
    for node in statements(tree):
        # Docstrings go, but not by optimize=2, since libraries refuse bad files with assert.
        if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)) and ast.get_docstring(node):
            node.body[0].value.value = ""
        # Annotations compile to a second function. Only a decorator might call it.
        if isinstance(node, FUNCTIONS) and not node.decorator_list:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0)
    return importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def sources_in(*archives):
    found = {}
    for archive in archives:
        with zipfile.ZipFile(archive) as given:
            found |= {it: given.read(it) for it in given.namelist() if it.endswith(".py")}
    return found


own = {it.relative_to(APP).as_posix(): it.read_bytes() for it in sorted(APP.rglob("*.py"))}
stdlib = sources_in(next(it for it in sys.path if it.endswith(".zip")))
stdlib |= dict.fromkeys(EMPTIED, b"")
libraries = sources_in(*sorted(WORK.glob("wheels/*-none-any.whl")))
unseen = [it for it in map(module_of, stdlib) if within(it, UNSEEN)]
needed = reached(stdlib | libraries | own, [*AT_BOOT, *unseen, *map(module_of, own)])
for name, data in own.items():
    (APP / f"{name}c").write_bytes(compiled(f"app/{name}", data))
    (APP / name).unlink()
for target, sources in (("stdlib.zip", stdlib), ("libraries.zip", libraries)):
    with zipfile.ZipFile(APP / target, "w") as out:
        for name in sorted(needed & sources.keys()):
            # Not compressed here, since the whole archive compresses better as one.
            out.writestr(zipfile.ZipInfo(f"{name}c"), compiled(name, sources[name]))
