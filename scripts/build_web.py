"""Builds the site that needs no host into the folder OUT, with the one-file Dotwords.html in it.

It needs Node.js and npm, and on its first run the internet.
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path

from bootstrap import ROOT, ready_node

PACKAGE = ROOT / "src" / "dotwords"
PAGE, STANDALONE = PACKAGE / "web" / "page", PACKAGE / "web" / "standalone"
STYLES = ("page.css", "tiles.css", "scenes.css", "sections.css")
PYODIDE = ROOT / "node_modules" / "pyodide"
WHEELS = (
    *("msgspec==0.23.0", "openpyxl==3.1.5", "et_xmlfile==2.0.0", "beautifulsoup4==4.15.0"),
    *("soupsieve==4.1.6", "typing_extensions==4.16.0", "htpy==26.5.1", "segno==1.6.6"),
)
# It has no wheel for a browser, and runs without its compiled part.
MARKUPSAFE = ("--platform", "win_amd64", "--python-version", "3.13", "markupsafe==3.0.4")
FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
NOT_IN_A_BROWSER = ("__pycache__", "cli", "terminal", "devices", "net", "page", "standalone")
VERSION_FOLDER = re.compile("v-[0-9a-f]{12}")
PYODIDE_NOTICE = """Pyodide {version} is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide, with the notices of what it is built from: CPython, whose
licence follows, and Emscripten, musl, libffi, zlib and other permissively licensed libraries."""


def build(out: Path) -> None:
    node = ready_node() or sys.exit("Building the site needs Node.js and npm, from nodejs.org.")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        parts = {
            "python.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "dotwords.bin": packed_python(node, work),
            "worker.js": bundled(node, "worker.js"),
            **{f"sounds/{it.name}": it.read_bytes() for it in sorted(ROOT.glob("sounds/*.wav"))},
        }
        notices = licences(work)
    styles = "".join(text_of(PAGE / "styles" / name) for name in STYLES)
    styles = re.sub(r'url\("(\w+\.woff2)"\)', inline_font, styles)
    one_file = single_page(styles, parts, bundled(node, "single.js"), notices)
    large = sizes({name: parts[name] for name in ("python.wasm", "dotwords.bin")})
    parts["site.js"] = f"self.PARTS = {json.dumps(large)};\n".encode() + bundled(node, "site.js")
    # A version's files have a folder of their own, so no cache can ever mix two.
    whole = b"".join(parts.values()) + page(styles, "").encode()
    version = "v-" + hashlib.sha256(whole).hexdigest()[:12]
    script = f'<script type="module" src="{version}/site.js"></script>'
    files = {f"{version}/{name}": data for name, data in parts.items()} | {
        "index.html": page(styles, script, for_site=True).encode(),
        "manifest.json": manifest(),
        **{f"icon-{size}.png": icon(size) for size in (192, 512)},
    }
    about = json.dumps({"version": version, "files": sizes(files)})
    files["offline.js"] = f"self.BUILD = {about};\n".encode() + bundled(node, "offline.js")
    files |= {"licences.txt": notices.encode(), "Dotwords.html": one_file.encode()}
    for old in out.glob("v-*"):
        if VERSION_FOLDER.fullmatch(old.name):
            shutil.rmtree(old)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def inline_font(found: re.Match[str]) -> str:
    data = base64.b64encode((PAGE / "styles" / found[1]).read_bytes()).decode()
    return f'url("data:font/woff2;base64,{data}")'


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def must(*command: object) -> bytes:
    done = subprocess.run([*map(str, command)], cwd=ROOT, capture_output=True)
    if done.returncode:
        sys.exit(f"The build failed. {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def packed_python(node: str, work: Path) -> bytes:
    """Dotwords, its libraries and Python's own as bytecode, in the archive that worker.js reads."""
    app, kept = (
        work / "app",
        PYODIDE.parent / ".wheels" / f"{zlib.crc32(repr((WHEELS, MARKUPSAFE)).encode()):x}",
    )
    if len(list(kept.glob("*.whl"))) <= len(WHEELS):
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:")
        must(*pip, *FOR_PYODIDE, "--dest", kept, *WHEELS)
        must(*pip, "--dest", kept, *MARKUPSAFE)
    shutil.copytree(kept, work / "wheels")
    shutil.copytree(PACKAGE, app / "dotwords", ignore=shutil.ignore_patterns(*NOT_IN_A_BROWSER))
    shutil.copytree(ROOT / "braille_tables", app / "dotwords" / "braille_tables")
    for path in (it for it in kept.glob("*.whl") if not it.stem.endswith("none-any")):
        with zipfile.ZipFile(path) as wheel:
            wheel.extractall(app, [it for it in wheel.namelist() if it.endswith((".py", ".so"))])
    must(node, "scripts/run_pyodide.js", "scripts/web_bytecode.py", f"work={work}")
    paths = sorted(path for path in app.rglob("*") if path.is_file())
    index = [(path.relative_to(app).as_posix(), path.stat().st_size) for path in paths]
    return zipped(json.dumps(index).encode() + b"\n" + b"".join(map(Path.read_bytes, paths)))


@cache
def zipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def sizes(files: dict[str, bytes]) -> dict[str, tuple[int, int]]:
    return {name: (len(data), len(zipped(data))) for name, data in files.items()}


def bundled(node: str, name: str) -> bytes:
    options = {"entryPoints": [str(STANDALONE / name)], "bundle": True, "minify": True}
    options |= {"format": "esm", "target": "es2022", "external": ["node:*", "ws"]}
    return must(node, "-e", f"require('esbuild').buildSync({json.dumps(options)})")


def page(styles: str, script: str, *, for_site: bool = False) -> str:
    """The page that a host serves, with what only this way of playing needs."""
    _, *pieces = re.split(r"<!-- (\w+) -->\n", text_of(STANDALONE / "parts.html"))
    added = dict(zip(pieces[::2], pieces[1::2], strict=True))
    added["loading"] += f"<script>{text_of(STANDALONE / 'loading.js')}</script>"
    icon_data = base64.b64encode((PAGE / "icon.svg").read_bytes()).decode()
    head = added.pop("head") if for_site else ""
    head += f'<link rel="icon" href="data:image/svg+xml;base64,{icon_data}"><style>{styles}</style>'
    html = re.sub(r" *<(link|script) .*\n", "", text_of(PAGE / "index.html"))
    html = re.sub(r"<!-- (\w+) -->", lambda found: added[found[1]], html)
    html = html.replace('data-door="table"', 'data-door="none"')
    return html.replace("</head>", f"{head}</head>").replace("</body>", f"{script}</body>")


def single_page(styles: str, parts: dict[str, bytes], script: bytes, notices: str) -> str:
    texts = {name: base64.b64encode(zipped(data)).decode() for name, data in parts.items()}
    inside = [
        f'<script type="text/plain" id="part:{name}">{text}</script>'
        for name, text in (texts | {"licences": notices.replace("</", "< /")}).items()
    ]
    return page(styles, "\n".join([*inside, f'<script type="module">{script.decode()}</script>']))


def licences(work: Path) -> str:
    version = json.loads(text_of(PYODIDE / "package.json"))["version"]
    texts = [text_of(ROOT / "LICENSE"), text_of(ROOT / "NOTICES.md")]
    texts += [PYODIDE_NOTICE.format(version=version)]
    texts += map(text_of, sorted(ROOT.glob("scripts/licences/*.txt")))
    for path in sorted(work.glob("wheels/*.whl")):
        with zipfile.ZipFile(path) as wheel:
            names = [name for name in wheel.namelist() if re.search("LICEN[CS]E", name)]
            texts += [f"{path.name}\n\n{wheel.read(name).decode()}" for name in names]
    return "\n\n\n".join(texts)


def manifest() -> bytes:
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
    # With no start_url, a Home Screen copy opens at the address it was made from, link and all.
    about = {"name": "Dotwords", "display": "standalone", "icons": icons}
    return json.dumps(about | {"background_color": "#e6f0ff", "theme_color": "#3b3fc4"}).encode()


def icon(size: int) -> bytes:
    """A PNG of a tile with the braille letter d, for a Home Screen."""
    dots = [(0.37, 0.27, 0.085), (0.63, 0.27, 0.085), (0.63, 0.5, 0.085)]
    dots += [(0.37, 0.5, 0.03), (0.37, 0.73, 0.03), (0.63, 0.73, 0.03)]

    def is_dot(x: float, y: float) -> bool:
        return any((x - left) ** 2 + (y - top) ** 2 < radius**2 for left, top, radius in dots)

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = (bytes([0, *(is_dot(x / size, y / size) for x in range(size))]) for y in range(size))
    chunks = {
        b"IHDR": struct.pack(">2I5B", size, size, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex("ffe9a8 1d2440"),
        b"IDAT": zlib.compress(b"".join(rows)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(kind, data) for kind, data in chunks.items())


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        build(Path(sys.argv[1]).resolve())
    except OSError as error:
        sys.exit(f"The site cannot be written: {error}")
    print(f"Built the site in {sys.argv[1]}.")
