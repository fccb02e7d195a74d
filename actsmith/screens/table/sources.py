"""The user's own tables, and a language model's rewrites."""

from actsmith.llm.client import client_for
from actsmith.screens.sources import Gathered, scan
from actsmith.screens.spec import SynthSpec
from actsmith.screens.table.seeds.items import item_data
from actsmith.screens.table.seeds.readers import READERS, read_tables
from actsmith.screens.table.seeds.retheme import retheme
from actsmith.store.store import Store

CODE = ("actsmith/screens/chromium", "actsmith/browser/chromium.py")


def gather(spec: SynthSpec, store: Store) -> dict[str, Gathered]:
    files = scan(spec.tables, tuple(READERS), lambda p: item_data(read_tables(p)), what="table")
    if spec.llm is None:
        return {"tables": files}
    client = client_for(store, spec, spec.llm)
    rewritten = retheme(client, files.items, spec.rethemed_tables, spec.seed)
    return {"tables": files, "rethemed": rewritten}
