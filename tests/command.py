"""Running the command as a shell does."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "textrank_rs"]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*arguments, stdin=b"", env=None):
    """The exit status, the output, and the lines of standard error."""
    ended = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
    )
    return ended.returncode, ended.stdout.decode(), ended.stderr.decode().splitlines()
