"""The drop-ins under the originals' import names."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from .._checks import choice

_PACKAGES = ("summa", "gensim", "sumy")
_FOLDER = os.path.dirname(__file__)


def install(*packages: str) -> None:
    """Make `import summa`, `import gensim.summarization` and `import sumy` give the drop-ins.

    Name some of "summa", "gensim" and "sumy" to replace only those. Call it before the code that
    imports them. Whatever the drop-ins lack still comes from the original, if that is installed.
    """
    wanted = {choice("package", package, _PACKAGES) for package in packages or _PACKAGES}
    added = wanted - _FINDER.packages
    _FINDER.packages |= added
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    for name in list(sys.modules):
        package, *rest = name.split(".")
        if package in added and (package != "gensim" or rest[:1] == ["summarization"]):
            del sys.modules[name]
    if "gensim" in added and "gensim" in sys.modules:
        import_module("gensim.summarization")


class _Finder:
    def __init__(self) -> None:
        self.packages: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] not in self.packages:
            return None
        place = os.path.join(_FOLDER, *name.split("."))
        if not (os.path.isdir(place) or os.path.isfile(place + ".py")):
            return None
        finders = (f for f in sys.meta_path if f is not self and hasattr(f, "find_spec"))
        others = (finder.find_spec(name, path) for finder in finders)
        original = next((spec for spec in others if spec and spec.origin), None)
        loader: Any = _Loader(original)
        spec = ModuleSpec(name, loader, origin=original.origin if original else None)
        if original:
            spec.submodule_search_locations = original.submodule_search_locations
            spec.has_location = original.has_location
        if os.path.isdir(place):
            spec.submodule_search_locations = spec.submodule_search_locations or []
        return spec


class _Loader:
    """Fills a module with a drop-in's public names, and leaves the others to the original."""

    def __init__(self, original: ModuleSpec | None) -> None:
        self._original = original
        self._module: ModuleType | None = None

    def __getattr__(self, name: str) -> Any:
        # Such as `get_data`, through which the original reads its own files.
        return getattr(self._original and self._original.loader, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, original = module.__name__, self._original
        if name == "gensim" and original and original.loader:
            original.loader.exec_module(module)
            import_module("gensim.summarization")
            return
        ours = import_module(f"{__package__}.{name}")
        # Importing a submodule later would hide a function of its name, so they all come first.
        for child in list(sys.modules):
            parent, _, key = child.rpartition(".")
            if parent == ours.__name__ and not key.startswith("_"):
                import_module(f"{name}.{key}")
        for key, value in vars(ours).items():
            is_public = not key.startswith("_") or key in ("__all__", "__doc__", "__version__")
            if is_public and not isinstance(value, ModuleType):
                vars(module)[key] = value
        if original:
            vars(module)["__getattr__"] = self._original_attribute

    def _original_attribute(self, name: str) -> Any:
        if name.startswith("__") or not (self._original and self._original.loader):
            raise AttributeError(name)
        if self._module is None:
            self._module = module_from_spec(self._original)
            self._original.loader.exec_module(self._module)
        return getattr(self._module, name)


_FINDER = _Finder()
