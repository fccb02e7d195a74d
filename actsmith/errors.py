"""The one kind of error that a user is meant to read."""

from pydantic import ValidationError


class ActsmithError(Exception):
    """A fault that the user can mend. The message is one line: the cause, then the remedy."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.split()))


def describe(error: ValidationError) -> str:
    """Pydantic's complaints as one line that names each field."""
    complaints = []
    for item in error.errors()[:3]:
        field = ".".join(str(part) for part in item["loc"])
        message = item["msg"].removeprefix("Value error, ")
        complaints.append(f"{field}: {message}" if field else message)
    return "; ".join(complaints)
