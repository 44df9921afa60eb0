"""Sets up what is needed, then runs every check. Arguments go to pytest."""

import os
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT, ready_node, ready_python

SHARING = ("-n", "auto", "--maxprocesses=4", "--dist=worksteal")


def main() -> int:
    python = ready_python("test")
    checks = {
        "ruff": [python, "-m", "ruff", "check", "--quiet"],
        "formatting": [python, "-m", "ruff", "format", "--check", "--quiet"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [str(Path(python).with_name("lint-imports")), "--no-logo"],
        "tests": [python, "-m", "pytest", "-q", *SHARING, *sys.argv[1:]],
    }
    if node := ready_node():
        checks["ESLint"] = [node, "node_modules/eslint/bin/eslint.js", "."]
        checks["tsc"] = [node, "node_modules/typescript/bin/tsc", "--checkJs", "-p", "."]
    elif os.environ.get("CI"):
        sys.exit("The page's checks need Node.js and npm.")
    else:
        print("Skipped ESLint and tsc: they need Node.js and npm.")
    # The tests leave a core idle at times, so the other checks run beside them.
    tests = subprocess.Popen(checks.pop("tests"), cwd=ROOT)
    failed = [name for name, command in checks.items() if subprocess.call(command, cwd=ROOT)]
    failed += ["tests"] if tests.wait() else []
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
