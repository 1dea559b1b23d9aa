"""Charges the budget for the parts of a template that the environment has no hook for."""

from collections.abc import Callable
from contextvars import ContextVar
from inspect import isroutine

from jinja2 import TemplateRuntimeError, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import Context, Macro

from playpress.content.templates.budget import STEP, budget
from playpress.content.templates.environment import Rendered

finalizer: ContextVar[Callable[[object], object]] = ContextVar("finalizer")

REPEATED = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)
OTHER_FILES = (nodes.Include, nodes.Extends, nodes.Import, nodes.FromImport)


def meter(template: nodes.Template) -> nodes.Template:
    """Rewrite a parsed template so that its loops, macros and output are charged for.

    The tags include, import, extends and autoescape are refused.
    """
    for node in list(template.find_all(nodes.Node)):
        if isinstance(node, (*OTHER_FILES, nodes.EvalContextModifier)):
            raise TemplateSyntaxError(
                "include, import, extends and autoescape are off", node.lineno
            )
        if isinstance(node, REPEATED):
            fee = _through("#spend", nodes.Const(_cost(node), lineno=node.lineno))
            node.body.insert(0, nodes.ExprStmt(fee, lineno=node.lineno))
        _meter_operands(node)
    return template


def _meter_operands(node: nodes.Node) -> None:
    match node:
        case nodes.Output():
            node.nodes = [
                part if isinstance(part, nodes.TemplateData) else _through("#show", part)
                for part in node.nodes
            ]
        case nodes.AssignBlock():
            node.filter = nodes.Filter(node.filter, "safe", [], [], None, None, lineno=node.lineno)
        case nodes.For(test=nodes.Expr() as test):
            node.test = _weighed(test)
        case nodes.Concat():
            node.nodes = list(map(_weighed, node.nodes))
        case nodes.Compare() | nodes.Operand():
            node.expr = _weighed(node.expr)
        case nodes.Pair():
            node.key = _weighed(node.key)
        case nodes.Getitem(arg=nodes.Slice()):
            node.node = _weighed(node.node)
        case nodes.Getitem():
            node.arg = _weighed(node.arg)


def _cost(node: nodes.Node) -> int:
    """Estimate the work of running once through a loop or a macro, and printing its plain text."""
    parts = list(node.find_all(nodes.Node))
    text = sum(len(part.data) for part in parts if isinstance(part, nodes.TemplateData))
    return text + len(parts) + 3 * STEP


def _through(name: str, value: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)


def _weighed(value: nodes.Expr) -> nodes.Expr:
    return _through("#weigh", value)


# Asking for the context keeps Jinja from running these on constants while it compiles.
@pass_context
def _spend(_: Context, work: int) -> None:
    budget.get().spend(abs(work))


@pass_context
def _weigh(_: Context, value: object) -> object:
    budget.get().weigh(value)
    return value


@pass_context
def _show(_: Context, value: object) -> str:
    if isinstance(value, Undefined):
        return str(value)  # which raises, and names what is missing
    budget.get().weigh(value)
    with budget.get().untimed():
        shown = value if isinstance(value, Rendered) else finalizer.get()(value)
    if isroutine(value) or isinstance(value, Macro):
        raise TemplateRuntimeError("this is a function, and needs (brackets) after it")
    text = str(shown)
    budget.get().spend(len(text))
    return text


@pass_context
def _safe(_: Context, value: object) -> Rendered:
    budget.get().weigh(value)
    return Rendered(value)


METERS: dict[str, Callable[..., object]] = {
    "#spend": _spend,
    "#weigh": _weigh,
    "#show": _show,
    "safe": _safe,
}
