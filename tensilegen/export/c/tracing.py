"""Runs NumPy arithmetic on symbols, and writes it down as straight-line C."""

import importlib.util
import re
from collections.abc import Callable, Iterable
from functools import reduce
from types import MappingProxyType, ModuleType
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

_OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
_COMPARISONS = {"less": "<", "less_equal": "<=", "greater": ">", "greater_equal": ">="}
_COMPARISONS |= {"equal": "==", "not_equal": "!="}
_C_FORMS = MappingProxyType(
    {name: f"{{}} {sign} {{}}" for name, sign in (_OPERATORS | _COMPARISONS).items()}
    | {name: f"{name}f({{}})" for name in ("ceil", "floor", "sqrt", "rint", "log2", "exp", "log")}
    | {"minimum": "least({}, {})", "maximum": "most({}, {})", "power": "powf({}, {})"}
    | {"floor_divide": "floorf({} / {})", "remainder": "fmodf({}, {})", "square": "{0} * {0}"}
    | {"negative": "0 - {}", "trunc": "truncf({})", "where": "{} != 0 ? {} : {}"}
    | {"bitwise_and": "(int){} & (int){}", "bitwise_or": "(int){} | (int){}"}
)


class Trace:
    """The statements of one C function. Every number is a float."""

    def __init__(self) -> None:
        self._variables: dict[str, str] = {}  # by expression

    def symbol(self, expression: str) -> Any:
        """An array of one element."""
        return Traced(self, np.array([expression], object))

    def apply(self, operation: str, *operands: Any) -> "Traced":
        def emit(*terms: object) -> str:
            expression = _C_FORMS[operation].format(*map(_term, terms))
            return self._variables.setdefault(expression, f"v{len(self._variables)}")

        arrays = (each.terms if isinstance(each, Traced) else each for each in operands)
        return Traced(self, np.frompyfunc(emit, len(operands), 1)(*arrays))

    def body(self, results: Iterable[tuple[str, Any]]) -> list[str]:
        """Each result is a statement with a `{}`, and its value. Unused work is dropped."""
        lines = [
            statement.format(_term(value.terms.item() if isinstance(value, Traced) else value))
            for statement, value in results
        ]
        used = set(re.findall(r"\w+", " ".join(lines)))
        for expression, variable in reversed(self._variables.items()):
            if variable in used:
                used.update(re.findall(r"\w+", expression))
                lines.insert(0, f"const float {variable} = {expression};")
        return lines


def _term(value: Any) -> str:
    return value if isinstance(value, str) else f"{float(value)!r}f"


class Traced(NDArrayOperatorsMixin):
    """An array of C expressions.

    The traced code may branch on such a value only to skip work that changes nothing. So a value
    counts as true and `all()` as false, which takes the general path.
    """

    def __init__(self, trace: Trace, terms: Any) -> None:
        self._trace, self.terms = trace, np.asarray(terms, object)

    def __array_ufunc__(self, ufunc: np.ufunc, _: str, *operands: Any, **__: Any) -> "Traced":
        return self._trace.apply(ufunc.__name__, *operands)

    def __array_function__(self, function: Any, _: Any, operands: Any, __: Any) -> "Traced":
        return self._trace.apply(function.__name__, *operands)

    def __getitem__(self, index: Any) -> "Traced":
        return Traced(self._trace, self.terms[index])

    def __setitem__(self, index: Any, value: "Traced") -> None:
        self.terms[index] = value.terms

    def __bool__(self) -> bool:
        return True

    def all(self) -> bool:
        return False

    def _itself(self, *_: object) -> "Traced":
        return self

    astype = min = max = _itself  # an extreme over one kernel


def traceable(module: ModuleType) -> Any:
    """A second copy of a module, in which Python's numeric built-ins take traced values."""
    assert module.__spec__ is not None
    assert module.__spec__.loader is not None
    copy = importlib.util.module_from_spec(module.__spec__)
    module.__spec__.loader.exec_module(copy)

    def either(plain: Callable[..., Any], traced: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *x: (traced if any(isinstance(each, Traced) for each in x) else plain)(*x)

    vars(copy).update(
        min=either(min, lambda *x: reduce(np.minimum, x)),
        max=either(max, lambda *x: reduce(np.maximum, x)),
        float=either(float, lambda x: x),
        int=either(int, np.trunc),
        round=either(round, np.rint),
    )
    return copy
