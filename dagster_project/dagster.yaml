# Copied into a new store's dagster/ folder. Edit it there; it is never overwritten.
telemetry:
  enabled: false
nux:
  enabled: false
concurrency:
  runs:
    # A run uses every core it can, so more at once only compete.
    max_concurrent_runs: 2
run_monitoring:
  enabled: true
  free_slots_after_run_end_seconds: 60
retention:
  schedule:
    purge_after_days:
      skipped: 2
