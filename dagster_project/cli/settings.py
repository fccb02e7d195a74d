"""The `--set` option, for the settings that have no option of their own."""

from typing import Annotated, Any

import typer
import yaml

from actsmith.errors import ActsmithError

SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="NAME=VALUE", help="Any other setting, as in 'x=3' or 'x=[a, b]'."
    ),
]


def given_settings(options: dict[str, Any], assignments: list[str] | None = None) -> dict[str, Any]:
    """The options that were given, and the assignments, whose values are YAML."""
    given = {name: value for name, value in options.items() if value is not None}
    for assignment in assignments or []:
        name, equals, value = assignment.partition("=")
        if not equals or name == "name":
            raise ActsmithError(f"Cannot set '{assignment}'. Write a setting as NAME=VALUE.")
        try:
            given[name.replace("-", "_")] = yaml.safe_load(value)
        except yaml.YAMLError as error:
            raise ActsmithError(f"The value in '{assignment}' is not YAML. Quote it.") from error
    return given
