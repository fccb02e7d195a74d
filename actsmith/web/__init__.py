"""From a site to verified multi-hop tasks."""
