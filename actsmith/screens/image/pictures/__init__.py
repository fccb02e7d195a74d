"""Makes the picture that a scene's editor has open."""
