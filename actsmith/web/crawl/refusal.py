"""Why an address was not captured."""

from actsmith.records.base import Reject


class Refusal(Exception):
    """`reason` is a short fixed phrase, by which rejects are counted."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason, self.detail = reason, detail

    def reject(self, url: str) -> Reject:
        return Reject(item=url, reason=self.reason, detail=self.detail[:300])


class Unavailable(Refusal):
    """The server gave no usable answer this time. That says nothing about the page itself."""
