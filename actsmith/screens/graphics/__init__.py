"""The parts of a drawing or photo editor: a view, its tools, movable layers and handles."""
