"""Launchpad forms made from specs, so that each setting is declared once."""

from collections.abc import Mapping
from typing import Any

import dagster as dg
from pydantic import BaseModel

_SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool}


def form(spec: type[BaseModel]) -> dict[str, dg.Field]:
    schema = spec.model_json_schema()
    return _fields(schema, schema.get("$defs", {}))


def _fields(schema: Mapping[str, Any], shared: Mapping[str, Any]) -> dict[str, dg.Field]:
    fields = {}
    for name, field in schema["properties"].items():
        default = {"default_value": field["default"]} if "default" in field else {}
        fields[name] = dg.Field(
            _type(field, shared),
            description=field.get("description"),
            is_required=name in schema.get("required", []),
            **default,
        )
    return fields


def _type(schema: Mapping[str, Any], shared: Mapping[str, Any]) -> Any:
    """The spec checks choices and bounds when the form is submitted."""
    if "$ref" in schema:
        return _type(shared[schema["$ref"].rsplit("/", 1)[1]], shared)
    if "anyOf" in schema:
        options = [option for option in schema["anyOf"] if option.get("type") != "null"]
        return dg.Noneable(_type(options[0], shared)) if len(options) == 1 else Any
    if "properties" in schema:
        return dg.Shape(_fields(schema, shared))
    if schema["type"] == "object":
        return dg.Map(str, _type(schema["additionalProperties"], shared))
    if schema["type"] == "array":
        return dg.Array(_type(schema["items"], shared) if "items" in schema else Any)
    return _SCALARS[schema["type"]]
