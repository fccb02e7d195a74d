"""Picks the table of a scene."""

from dataclasses import replace
from random import Random

from actsmith.screens.scene import SceneContext
from actsmith.screens.table.model import Table
from actsmith.screens.table.seeds.generate import generate_table
from actsmith.screens.table.seeds.items import table_in

# The chance that a scene takes its table from each kind of source, where the run has any.
_SHARES = {"rethemed": 0.3, "tables": 0.85}
_BLANKED = 0.5


def pick_table(context: SceneContext) -> Table:
    table = _seed(context)
    if context.rng.random() >= _BLANKED:
        return table
    context.provenance["blanked"] = "yes"
    return blanked(table, context.rng)


def blanked(table: Table, rng: Random) -> Table:
    """Empties some of the values, and keeps the headers and row labels by which they are found."""
    share = rng.choice([0.1, 0.2, 0.3, 0.5, 0.8])
    body = [
        [
            "" if n > table.label_column and rng.random() < share else text
            for n, text in enumerate(row)
        ]
        for row in table.rows[table.header_rows :]
    ]
    return replace(table, rows=[*table.rows[: table.header_rows], *body])


def _seed(context: SceneContext) -> Table:
    rng = context.rng
    for kind, share in _SHARES.items():
        if (items := context.sources.get(kind)) and rng.random() < share:
            item = context.use(kind, rng.choice(items))
            context.split_key = item.data["origin"] or item.digest
            return table_in(item, rng)
    return generate_table(rng)
