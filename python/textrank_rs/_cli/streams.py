"""The command's input, output and messages. All are UTF-8 whatever the locale."""

import errno
import os
import sys
from io import BufferedReader, FileIO

STANDARD_INPUT = "-"


def open_input(path: str) -> BufferedReader:
    """Open a file, or standard input for "-"."""
    is_file = path != STANDARD_INPUT
    return BufferedReader(FileIO(path if is_file else 0, closefd=is_file), 1 << 18)


def read_text(path: str, encoding: str) -> str:
    """Return a file's text with its line ends as they are, so that offsets fit the file."""
    with open_input(path) as file:
        text = file.read().decode(encoding).removeprefix("\ufeff")
    refuse_binary(text)
    return text


def refuse_binary(text: str) -> None:
    """Raise if `text` cannot be from a text file, although it was decoded."""
    # Text from a PDF or a database can hold a stray one.
    if text.count("\0") > 1 + len(text) // 1000:
        raise ValueError("binary file (it holds NUL bytes); for UTF-16 text, give --encoding")


def write(data: bytes) -> None:
    """Write to standard output at once."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    rest = memoryview(data)
    # Under `python -u` the stream is raw, and may take only a part.
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()


def encode(text: str) -> bytes:
    """Return UTF-8. A lone surrogate becomes the escape that JSON has for it."""
    return text.encode(errors="backslashreplace")


def report(message: str) -> None:
    """Write one line to standard error."""
    if sys.stderr is not None:
        sys.stderr.buffer.write(encode(f"textrank-rs: {message}\n"))
        sys.stderr.buffer.flush()


def argument_text(argument: str) -> str:
    """Read as UTF-8 the bytes of an argument that an ASCII locale could not decode."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def display_name(path: str) -> str:
    """Return a file's name on one line."""
    name = "standard input" if path == STANDARD_INPUT else argument_text(path)
    return repr(name) if not name or min(name) < " " else name


def describe(error: Exception) -> str:
    """Return the cause of a failure, and for a wrong encoding the remedy."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, UnicodeDecodeError):
        return (
            f"not {error.encoding.upper()} text (byte {error.object[error.start]:#04x} at offset "
            f"{error.start}); unless it is binary, give its --encoding, such as cp1252 or utf-16"
        )
    return str(error)
