"""Checks Dotwords on Windows Python under Wine, from Debian or Ubuntu.

It needs micromamba on the PATH, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32, which it
installs if it is root. With no argument it runs both parts: `suite`, the whole test suite on
Windows Python, and `play`, tests/windows/wine. Further arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT, ready_python

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "dotwords-windows"
PREFIX = CACHE / "wine"
DRIVE = PREFIX / "drive_c"
# Spaces, brackets, an ampersand, and letters inside and outside Windows-1252.
USER = "Zoë Ann 李"
PROFILE = DRIVE / "users" / USER
COPY = PROFILE / "OneDrive - École" / "Dotwords (1) & more"
# Where python.org's installer puts it for one user, which is not on the PATH.
BASE_PYTHON = PROFILE / "AppData/Local/Programs/Python/Python311"
PYTHON = PROFILE / ".dotwords-python/Scripts/python.exe"
DEBIAN = {"wine": ("wine", "wine64"), "x86_64-w64-mingw32-gcc": ("gcc-mingw-w64-x86-64-win32",)}
WINE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offer to download Mono or Gecko, no desktop menus, and not the tester's speakers.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=",
    "USER": USER,
    "LC_ALL": "C.UTF-8",
    "HOME": str(CACHE),  # Or Wine would link Documents to the tester's own.
    "DISPLAY": "",
    "CI": "",  # Windows has none of the Linux programs that CI insists on.
}


def must(*command: object, **options: object) -> None:
    if subprocess.call([*map(str, command)], **options):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def wine(*command: object) -> int:
    """Through pipes, since Wine would take over a terminal, and Python cannot use its files."""
    with subprocess.Popen(
        ["wine", *map(str, command)],
        env=os.environ | WINE,
        cwd=COPY if COPY.exists() else CACHE,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        process.stdin.close()
        while said := process.stdout.read1():
            print(said.decode("cp1252", "replace"), end="", flush=True)
    return process.returncode


def install_tools() -> None:
    missing = [name for tool, names in DEBIAN.items() if not shutil.which(tool) for name in names]
    if missing and os.geteuid():
        sys.exit(f"First: sudo apt-get install {' '.join(missing)}")
    if missing:
        must("apt-get", "update", "-qq")
        must("apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing)
    if not shutil.which("micromamba"):
        sys.exit("First install micromamba, which fetches Python for Windows from conda-forge.")


def install_windows() -> None:
    if (BASE_PYTHON / "python.exe").exists():
        return
    CACHE.mkdir(parents=True, exist_ok=True)
    # On a busy computer the first command can start before Wine has made its programs.
    wine("wineboot", "--init")
    must("wineserver", "--wait", env=os.environ | WINE)
    # The null driver lets a program have a window with no screen, as NVDA's stand-in must.
    no_screen = ("reg", "add", r"HKCU\Software\Wine\Drivers", "/v", "Graphics", "/d", "null", "/f")
    if wine(*no_screen) or wine("winecfg", "-v", "win10"):
        sys.exit("Wine does not start.")
    must("wineserver", "--wait", env=os.environ | WINE)  # It reads that when it next starts.
    fetched = CACHE / "python"
    must(
        *("micromamba", "create", "--yes", "--quiet", "--root-prefix", CACHE / "mamba"),
        *("--prefix", fetched, "--platform", "win-64", "--override-channels", "-c", "conda-forge"),
        "python=3.11",  # 3.12 crashes Wine 8.
    )
    shutil.rmtree(fetched / "lib", ignore_errors=True)  # Laid out for Linux, and it hides Lib.
    BASE_PYTHON.parent.mkdir(parents=True, exist_ok=True)
    fetched.rename(BASE_PYTHON)


def install_dotwords() -> None:
    """As a player does: a folder of files, and Dotwords.bat."""
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    if wine("cmd", "/c", "Dotwords.bat", "--version"):
        sys.exit("Dotwords.bat did not set Dotwords up.")
    if wine(PYTHON, "-m", "pip", "install", "--quiet", "pytest", "hypothesis"):
        sys.exit("pytest could not be installed.")


def suite(arguments: list[str]) -> int:
    return wine(PYTHON, "-m", "pytest", "-q", *arguments)


def play(arguments: list[str]) -> int:
    where = {"DOTWORDS_WINE_PYTHON": str(PYTHON), "DOTWORDS_WINE_COPY": str(COPY)}
    command = [ready_python("test"), "-m", "pytest", "-q", "tests/windows/wine", *arguments]
    return subprocess.call(command, cwd=ROOT, env=os.environ | WINE | where)


def main(arguments: list[str]) -> int:
    parts = {"suite": suite, "play": play}
    if arguments and arguments[0] not in parts:
        sys.exit(__doc__)
    install_tools()
    install_windows()
    install_dotwords()
    failed = [name for name in arguments[:1] or parts if parts[name](arguments[1:])]
    print(f"Failed under Wine: {', '.join(failed)}." if failed else "All passed under Wine.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
