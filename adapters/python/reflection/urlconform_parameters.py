"""Says which parameters of a function take text, from annotations, defaults and the docstring."""

from __future__ import annotations

import enum
import inspect
import io
import re
from collections.abc import Callable
from typing import Any, NamedTuple

# What a parameter gets that takes no text, by the word that declares its type.
SAMPLES: dict[str, Callable[[], object]] = {
    "int": lambda: 1,
    "integer": lambda: 1,
    "float": lambda: 1,
    "bool": lambda: False,
    "boolean": lambda: False,
    "bytes": lambda: b"x",
    "dict": dict,
    "mapping": dict,
    "list": list,
    "sequence": list,
    "iterable": list,
    "tuple": tuple,
    "set": set,
    "binaryio": lambda: io.BytesIO(b"x"),
    "io": lambda: io.BytesIO(b"x"),
    "callable": lambda: lambda *_, **__: None,
}
TEXT = re.compile(r"(?i)\b(str|string|any|anystr|object)\b")
LIST_OF_TEXT = re.compile(
    r"(?i)\b(list|sequence|iterable|set|tuple)(\[str(, \.\.\.)?\]|(?![\w\[]))"
)
BRACKETED = re.compile(r"(?i)\b(?!optional|union|annotated)(\w+)\[(?:[^\[\]]|\[[^\[\]]*\])*\]")


class Parameter(NamedTuple):
    declared: inspect.Parameter
    # Makes the argument from a text; None if the parameter takes none.
    wrap: Callable[[str], object] | None
    # Makes an argument without a text.
    sample: Callable[[], object]

    @property
    def is_optional(self) -> bool:
        declared = self.declared
        return declared.default is not declared.empty or declared.kind is declared.VAR_POSITIONAL


def documented_type(name: str, doc: str) -> str:
    """The type in a docstring of Sphinx's, Google's or NumPy's style."""
    known = "|".join([*SAMPLES, "str", "string"])
    patterns = [
        rf":param +(\S+) +{name}:",
        rf":type +{name}: *(.+)",
        rf":param +{name}:[^:]*?``({known})``",
        rf"(?m)^\s*{name} \(([^)]+)\)",
        rf"(?m)^\s*{name} : (.+)",
    ]
    return next((found[1] for pattern in patterns if (found := re.search(pattern, doc))), "")


def describe(declared: inspect.Parameter, doc: str, names: dict[str, Any]) -> Parameter:
    annotation = declared.annotation
    if isinstance(annotation, str):
        annotation = names.get(annotation, annotation)
    annotation = getattr(annotation, "__supertype__", annotation)
    if isinstance(annotation, enum.EnumMeta):
        return Parameter(declared, None, lambda: next(iter(annotation)))
    if annotation is not declared.empty:
        is_class = inspect.isclass(annotation) and not hasattr(annotation, "__origin__")
        written = annotation.__name__ if is_class else str(annotation)
    elif declared.default in (None, declared.empty) or type(declared.default) is object:
        written = documented_type(declared.name, doc)
    else:
        written = type(declared.default).__name__

    outer = BRACKETED.sub(r"\1", written)
    if not written or TEXT.search(outer):
        # Without a type, a parameter that balks at text most often wants a dict.
        return Parameter(declared, str, (lambda: "x") if written else dict)
    if LIST_OF_TEXT.search(written):
        # `*names: list` is a common slip for `*names: str`.
        is_item = declared.kind is declared.VAR_POSITIONAL and "[" not in written
        return Parameter(declared, str if is_item else lambda text: [text], list)
    if choice := re.search(r"""Literal\[['"](.*?)['"]""", written):
        return Parameter(declared, None, lambda: choice[1])
    words = re.findall(r"\w+", outer.lower())
    sample = next((SAMPLES[word] for word in words if word in SAMPLES), None)
    return Parameter(declared, None, sample or (lambda: instance(annotation)))


def instance(annotation: Any) -> object:
    try:
        return {} if annotation is inspect.Parameter.empty else annotation()
    except Exception:
        return {}


def parameters(function: Callable[..., object]) -> list[Parameter]:
    declared = inspect.signature(function).parameters.values()
    doc = inspect.getdoc(function) or ""
    names = getattr(inspect.unwrap(function), "__globals__", {})
    return [describe(it, doc, names) for it in declared if it.kind is not it.VAR_KEYWORD]
