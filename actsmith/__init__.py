"""The library: records, store, scoring, web tasks and screens. It knows nothing of Dagster."""
