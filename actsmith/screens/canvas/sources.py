"""Canvas scenes need no input, but depend on the shared editor parts."""

CODE = ("actsmith/screens/graphics",)
