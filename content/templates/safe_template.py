"""Runs a game's templates in a sandbox, within a budget, and reports faults by file and line."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice

import jinja2
from jinja2 import meta, nodes
from jinja2.exceptions import SecurityError

from playpress.content.model.findings import NOWHERE, Finding, GameError, Source, error
from playpress.content.model.messages import choices, quoted
from playpress.content.templates.budget import Budget, ExhaustedError, budget
from playpress.content.templates.metering import (
    METERS,
    UnknownKeyError,
    finalizer,
    meter,
    metered_environment,
)

MOST_TOKENS = 25_000
SIMPLIFY = "Make its loops and values smaller."


class SafeTemplate:
    """A template that is compiled once and rendered often, and raises each fault as a GameError.

    A line that holds only a `{% tag %}` leaves nothing behind. `source.row` is the line of the
    file on which the text begins, if that is not the first.
    """

    def __init__(self, text: str, source: Source = NOWHERE) -> None:
        self.text, self.source = text, source
        with self._refusing({}):
            _parsed(text)

    @property
    def names(self) -> frozenset[str]:
        """The variables that it may ask for."""
        with self._refusing({}):
            return _names(self.text)

    def render(
        self, values: Mapping[str, object], finalize: Callable[[object], object] = str
    ) -> str:
        """Render the template with these values, within a fresh budget.

        Each `{{ value }}` goes through `finalize` once, so escape it there.
        """

        def run() -> str:
            budget.set(Budget())
            finalizer.set(finalize)
            text = _compiled(self.text).render(values)
            budget.get().expect(len(text))
            return text

        with self._refusing(values):
            return copy_context().run(run)

    @contextmanager
    def _refusing(self, values: Mapping[str, object]) -> Iterator[None]:
        try:
            yield
        except GameError as refusal:  # from a function that the template called
            where = self._where(refusal)
            findings = (f if f.file else replace(f, source=where) for f in refusal.findings)
            raise GameError(*findings) from None
        except Exception as fault:  # a template can provoke any exception at all
            raise GameError(_finding(fault, self._where(fault), values)) from fault

    def _where(self, fault: Exception) -> Source:
        frames = traceback.walk_tb(fault.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<template>"]
        if isinstance(fault, jinja2.TemplateSyntaxError):
            lines = [fault.lineno]
        if not lines:
            return self.source
        return replace(self.source, row=(self.source.row or 1) + lines[-1] - 1)


@lru_cache(maxsize=256)
def _parsed(text: str) -> nodes.Template:
    environment = _environment()
    tokens = (token for token in environment.lex(text) if token[1] != "whitespace")
    if len(text) > MOST_TOKENS and next(islice(tokens, MOST_TOKENS, None), None):
        raise ExhaustedError(f"has more than {MOST_TOKENS:,} words and signs in its tags")
    return meter(environment.parse(text))


@lru_cache(maxsize=256)
def _names(text: str) -> frozenset[str]:
    parsed = _parsed(text)
    if all(isinstance(each, nodes.Output | nodes.If) for each in parsed.find_all(nodes.Stmt)):
        # Nothing in it defines a name, so Jinja need not all but compile it to find out.
        return frozenset({n.name for n in parsed.find_all(nodes.Name)} - {*_environment().globals})
    return frozenset(meta.find_undeclared_variables(parsed))


@lru_cache(maxsize=256)
def _compiled(text: str) -> jinja2.Template:
    """Compile a template. That waits until it is rendered, as many of a design's never are."""
    return _environment().from_string(_parsed(text))


@cache
def _environment() -> jinja2.Environment:
    environment = metered_environment()
    environment.filters.update(METERS)
    return environment


def _finding(fault: Exception, source: Source, values: Mapping[str, object]) -> Finding:
    said = str(getattr(fault, "message", None) or fault).rstrip(".")[:200]
    if isinstance(fault, ExhaustedError):
        return error("template-too-costly", source, f"This template {said}.", fix=SIMPLIFY)
    if isinstance(fault, RecursionError | MemoryError | OverflowError | SyntaxError):
        message = "This template nests too deeply, or makes something too large."
        return error("template-too-costly", source, message, fix=SIMPLIFY)
    if isinstance(fault, SecurityError):
        return error("template-unsafe", source, f"A template may not do this: {said}.")
    if isinstance(fault, jinja2.TemplateSyntaxError):
        fix = "To print {{ or {% as they stand, put them between {% raw %} and {% endraw %}."
        return error("template-invalid", source, f"This is not valid Jinja: {said}.", fix=fix)
    if isinstance(fault, UnknownKeyError):
        message, fix = (
            f"There is no {quoted(fault.name)} here.",
            choices(fault.name, map(str, fault.known)),
        )
        return error("template-undefined", source, message, fix=fix)
    if isinstance(fault, jinja2.UndefinedError):
        name = re.fullmatch(r"'(\w+)' is undefined", said)
        raw = "To print {{ as it stands, put it between {% raw %} and {% endraw %}."
        fix = f"{choices(name[1], sorted(values))} {raw}".strip() if name else ""
        return error("template-undefined", source, f"In this template, {said}.", fix=fix)
    if isinstance(fault, TypeError) and "str" in said and re.search(r"\b(int|float)\b", said):
        message = "This template takes a text, or a blank cell, for a number."
        fix = "Write |int after the name, as in cost|int > 0, or join texts with ~."
        return error("template-failed", source, message, fix=fix)
    return error(
        "template-failed", source, f"This template failed: {type(fault).__name__}: {said}."
    )
