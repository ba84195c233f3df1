"""Make the py3-none-any wheel beside a native one, by taking the extension out of it.

    python scripts/pure_wheel.py NATIVE_WHEEL

Both wheels then have the same Python files, word lists and metadata.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

DESCRIPTION = "Wheel-Version: 1.0\nGenerator: wheel\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wheel", *arguments], check=True)


def main(native: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        wheel("unpack", native, "--dest", scratch)
        (tree,) = Path(scratch).iterdir()
        (extension,) = (path for path in tree.rglob("_native.*") if path.suffix in (".so", ".pyd"))
        extension.unlink()
        (metadata,) = tree.glob("*.dist-info")
        # The bill of materials lists the Rust crates, which are gone.
        shutil.rmtree(metadata / "sboms", ignore_errors=True)
        (metadata / "WHEEL").write_text(DESCRIPTION, encoding="utf-8")
        wheel("pack", tree, "--dest-dir", native.parent)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
