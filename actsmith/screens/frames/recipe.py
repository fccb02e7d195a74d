"""The data file that describes an application's frame."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from actsmith.screens.grammar import load_yaml

APPS = Path(__file__).with_name("apps")
_SHARED_COMMANDS = Path(__file__).with_name("commands.yaml")


class Command(NamedTuple):
    icon: str
    label: str
    function: str
    values: tuple[str, ...] = ()


class Panel(BaseModel):
    model_config = ConfigDict(extra="forbid")

    side: Literal["left", "right"]
    chance: float = 0.5
    titles: list[str]
    icon: str = ""
    # The rows, or the name of a field that holds them. A row "Label: a|b" shows a value beside it.
    rows: list[str] | str


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    nouns: list[str]  # what an instruction may call the application
    names: list[str]  # what its title bar may call it
    dark: float = 0.3  # the chance of a dark theme
    accents: list[str] = []
    windowed: float = 0.3  # the chance of being among other windows
    # One is picked: tabs over a ribbon, menus over a toolbar, menus alone, a toolbar alone, none.
    layouts: list[Literal["ribbon", "toolbar", "menus", "plain", "bare"]]
    menus: list[str] = []
    ribbon_tabs: list[str] = []
    groups: list[str] = []  # toolbar groups, from commands.yaml or from `commands`
    commands: dict[str, list[Command]] = {}
    rail: list[str] = []  # groups for a strip of tools down the left
    rail_chance: float = 1
    tabs: float = 0  # the chance of a strip of document tabs, named by the field `tabs`
    address: bool = False  # ends the toolbar with the field `address`
    panels: list[Panel] = []
    status: list[str] = []  # texts, with {fields}

    def group(self, name: str) -> list[Command]:
        return self.commands.get(name) or _shared_groups()[name]


@cache
def load_recipe(path: Path) -> Recipe:
    return Recipe.model_validate(load_yaml(path))


@cache
def _shared_groups() -> dict[str, list[Command]]:
    groups = load_yaml(_SHARED_COMMANDS)
    return {name: [Command(*fields) for fields in group] for name, group in groups.items()}
