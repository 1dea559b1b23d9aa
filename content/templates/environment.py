"""A Jinja environment that charges each operator, filter and call to the budget."""

import re
from collections.abc import Callable, Iterator, Mapping, Sized
from pathlib import PurePath
from types import BuiltinMethodType, GeneratorType, ModuleType
from typing import Any

from jinja2 import StrictUndefined, pass_context
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from playpress.content.templates.budget import STEP, ExhaustedError, budget

FILTERS = """
    abs batch capitalize center count d default dictsort first float format groupby indent int
    items join last length list lower map max min reject rejectattr replace reverse round select
    selectattr slice sort string sum title trim truncate unique upper wordcount
""".split()  # noqa: SIM905
METHODS = """
    capitalize casefold center count endswith find get index isalpha isdigit items join keys ljust
    lower lstrip partition removeprefix removesuffix replace rjust rpartition rstrip split
    splitlines startswith strip swapcase title upper values zfill
""".split()  # noqa: SIM905
GLOBALS = ("range", "dict", "namespace", "cycler", "joiner")
PADDING = ("batch", "center", "indent", "ljust", "rjust", "round", "slice", "zfill")
WIDEST = 1000
MOST_BITS = 1024
WIDE_PERCENT = re.compile(r"[%)][-+ #0-9.]{0,20}(\*|\d{4})|%[-+ #0-9.]{20}")
WIDE_BRACE = re.compile(r":[^{}]{0,20}(\{|\d{4}[^{}]{0,20}\})|:[^{}\s]{20}")


class Rendered(str):
    """Output of the template itself, such as a macro's, which must not be finalized again."""


class MeteredEnvironment(ImmutableSandboxedEnvironment):
    """Jinja's sandbox, with fewer attributes allowed and with operators and calls charged for."""

    intercepted_binops = frozenset(("+", "-", "*", "**", "%"))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if any(isinstance(each, PurePath | ModuleType) for each in (obj, value)):
            return False  # an icon knows its file, and a path could open any other
        built_in = isinstance(value, BuiltinMethodType) and value.__self__ is obj
        if isinstance(obj, type | bytes | GeneratorType) or (built_in and attr not in METHODS):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        formatter = super().wrap_str_format(value)
        if formatter is None:
            return None

        def bounded(*args: Any, **kwargs: Any) -> str:
            _check_format_size(value.__self__, "{", WIDE_BRACE, (args, kwargs))
            return formatter(*args, **kwargs)

        return bounded

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = budget.get().weigh(left), budget.get().weigh(right)
        if isinstance(left, int) and isinstance(right, int):
            bits = {"*": left.bit_length() + right.bit_length(), "**": left.bit_length() * right}
            if bits.get(operator, 0) > MOST_BITS:
                raise ExhaustedError("makes a number that is too large")
        elif operator == "*" and (isinstance(left, Sized) or isinstance(right, Sized)):
            times, size = (right, sizes[0]) if isinstance(right, int) else (left, sizes[1])
            budget.get().expect(size * times if isinstance(times, int) else 0)
        elif operator == "%" and isinstance(left, str):
            _check_format_size(left, "%", WIDE_PERCENT, right)
        return _charged(super().call_binop(context, operator, left, right))

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        own = {key: kwargs[key] for key in kwargs.keys() - {"_loop_vars", "_block_vars"}}
        budget.get().spend(10 * STEP)
        budget.get().weigh((args, own))
        if isinstance(obj, Macro | LoopContext | BlockReference):
            return Rendered(_charged(super().call(context, obj, *args, **kwargs)))
        if isinstance(obj, BuiltinMethodType):
            budget.get().weigh(obj.__self__ if isinstance(obj.__self__, str | list | tuple) else "")
            if isinstance(obj.__self__, str):
                _check_result_size(obj.__name__, obj.__self__, args, own)
            return _charged(super().call(context, obj, *args, **kwargs))
        with budget.get().untimed():
            result = super().call(context, obj, *args, **kwargs)
        return _charged(result) if isinstance(result, str | range | dict) else result


def metered_environment() -> MeteredEnvironment:
    """Make the sandboxed environment, with only the allowed filters and globals."""
    options: dict[str, Any] = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "keep_trailing_newline": True,
        "optimized": False,  # it would work out constants while compiling, with no budget
    }
    environment, unmetered = MeteredEnvironment(**options), MeteredEnvironment(**options)
    environment.filters = {name: _metered(name, unmetered) for name in FILTERS}
    environment.tests = {name: _metered_test(name, unmetered) for name in environment.tests}
    environment.globals = {name: environment.globals[name] for name in GLOBALS}
    return environment


def _metered(name: str, unmetered: MeteredEnvironment) -> Callable[..., object]:
    @pass_context
    def run(context: Context, value: Any, /, *args: Any, **kwargs: Any) -> object:
        if name not in ("length", "count", "first", "last", "default", "d"):
            value = list(value) if isinstance(value, GeneratorType) else value
            budget.get().weigh((value, args, kwargs))
            _check_result_size(name, value, args, kwargs)
        result = unmetered.call_filter(name, value, args, kwargs, context)
        return _charged(list(result) if isinstance(result, Iterator) else result)

    return run


def _metered_test(name: str, unmetered: MeteredEnvironment) -> Callable[..., bool]:
    @pass_context
    def run(context: Context, value: Any, /, *args: Any, **kwargs: Any) -> bool:
        budget.get().weigh((value, args, kwargs))
        if name in ("odd", "even", "divisibleby") and isinstance(value, str):
            raise TypeError(f"only a number can be {name}")  # for text, their % would format
        return bool(unmetered.call_test(name, value, args, kwargs, context))

    return run


def _charged(result: Any) -> Any:
    budget.get().weigh(result)
    return result


def _check_result_size(
    name: str, value: Any, args: tuple[Any, ...], kwargs: Mapping[str, Any]
) -> None:
    """Refuse a filter or method whose result would be many times the size of what it is given."""
    given = (*args, *kwargs.values())
    numbers = [abs(each) for each in given if isinstance(each, int)]
    weigh, expect = budget.get().weigh, budget.get().expect
    if name in PADDING and max(numbers, default=0) > WIDEST:
        raise ExhaustedError(f"gives {name} a number over {WIDEST:,}")
    if name == "format":
        _check_format_size(str(value), "%", WIDE_PERCENT, given)
    elif name == "indent":
        expect(len(str(value).splitlines()) * (weigh(given) + sum(numbers)))
    elif name == "replace" and given:
        expect(str(value).count(str(kwargs.get("old", given[0]))) * weigh(given))
    elif name == "join":  # the filter is given the parts, and the method the separator
        lengths = [len(each) for each in given if isinstance(each, Sized)]
        expect(len(value) * max(lengths + [weigh(each) for each in given[:2]], default=0))
    elif name == "sum" and any(isinstance(each, list | tuple) for each in given):
        expect(len(value) * weigh(value))
    elif name in ("trim", "strip", "lstrip", "rstrip"):
        expect(len(str(value)) * weigh(given) / WIDEST)


def _check_format_size(pattern: str, mark: str, wide: re.Pattern[str], values: object) -> None:
    if wide.search(pattern):
        raise ExhaustedError(f"asks for a format that may be over {WIDEST:,} letters wide")
    budget.get().expect(pattern.count(mark) * (budget.get().weigh(values) + WIDEST))
