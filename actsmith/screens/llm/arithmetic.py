"""Works out a model's arithmetic over anchors. The text is parsed, and never run."""

import ast
import math
import warnings
from collections.abc import Mapping

from actsmith.screens.elements import Element
from actsmith.screens.geometry import Point

LONGEST = 200
_Value = float | Point


class Unreadable(ValueError):
    """A formula or a trace that is outside the little language."""


def evaluate(formula: str, elements: Mapping[str, Element]) -> Point:
    """Has numbers, `id.anchor`, `.x` and `.y`, pairs `(x, y)`, brackets, and + - * /."""
    if len(formula) > LONGEST:
        raise Unreadable(f"a formula has over {LONGEST} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            value = _value(ast.parse(formula.strip(), mode="eval").body, elements)
    except (SyntaxError, ValueError, ArithmeticError) as error:
        raise Unreadable(f"{formula!r}: {error}") from error
    if not isinstance(value, Point) or not all(map(math.isfinite, value)):
        raise Unreadable(f"{formula!r} is not a point")
    return value


def _value(node: ast.expr, elements: Mapping[str, Element]) -> _Value:
    match node:
        case ast.Constant(int(number) | float(number)):
            return float(number)
        case ast.Name(name):
            return _anchor(name, "centre", elements)
        case ast.Attribute(inner, "x" | "y" as axis):
            if isinstance(point := _value(inner, elements), Point):
                return point.x if axis == "x" else point.y
        case ast.Attribute(ast.Name(name), anchor):
            return _anchor(name, anchor.replace("center", "centre"), elements)
        case ast.Tuple([first, second]):
            x, y = _value(first, elements), _value(second, elements)
            if not isinstance(x, Point) and not isinstance(y, Point):
                return Point(x, y)
        case ast.UnaryOp(ast.USub(), inner):
            return _combine(ast.Mult(), _value(inner, elements), -1.0)
        case ast.BinOp(left, operator, right):
            return _combine(operator, _value(left, elements), _value(right, elements))
    raise ValueError("this is not arithmetic over anchors")


def _anchor(name: str, anchor: str, elements: Mapping[str, Element]) -> Point:
    try:
        return Point(*map(float, elements[name].anchor(anchor)))
    except KeyError:
        raise ValueError(f"there is no {name}.{anchor}") from None


def _combine(operator: ast.operator, left: _Value, right: _Value) -> _Value:
    match left, operator, right:
        case float(a), ast.Add(), float(b):
            return a + b
        case float(a), ast.Mult(), float(b):
            return a * b
        case Point(x, y), ast.Add(), Point(dx, dy):
            return Point(x + dx, y + dy)
        case (Point(x, y), ast.Mult(), float(k)) | (float(k), ast.Mult(), Point(x, y)):
            return Point(x * k, y * k)
        case _, ast.Sub(), _:
            return _combine(ast.Add(), left, _combine(ast.Mult(), right, -1.0))
        case _, ast.Div(), float(divisor):
            return _combine(ast.Mult(), left, 1 / divisor)
    raise ValueError("points add to points, and are multiplied or divided by numbers")
