"""Slides, whiteboards, diagrams and charts."""
