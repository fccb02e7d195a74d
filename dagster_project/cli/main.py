"""The `actsmith` command."""

import logging
import os
import sys

import typer

from actsmith.errors import ActsmithError
from dagster_project.cli import data, models, project, screens, sites

app = typer.Typer(
    help="Make executed training and evaluation data for computer-use and web agents. "
    "Everything is stored under ACTSMITH_HOME (default: .actsmith).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (project.app, sites.app, screens.app, models.app, data.app):
    app.add_typer(commands)


def main() -> None:
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    try:
        code = app(prog_name="actsmith", standalone_mode=False)
    except ActsmithError as error:
        sys.exit(f"Error: {error}")
    except typer.TyperException as error:
        print(_usage_fault(error), file=sys.stderr)
        sys.exit(2)
    except typer.Abort:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"Error: {error}. Check the path, its permissions and the free disk space.")
    sys.exit(code)


def _usage_fault(error: typer.TyperException) -> str:
    message = error.format_message()
    if message.startswith("Usage:"):
        return message
    return f"Error: {' '.join(message.split())} See --help."
