"""The checks that a task passes before it counts, and again after each refresh."""
