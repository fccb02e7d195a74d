"""The stored settings of a partition."""

import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from actsmith.errors import ActsmithError, describe

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,99}")


def is_name(text: str) -> bool:
    """Names become file names and Dagster partition keys, which both rule out most punctuation."""
    return _NAME.fullmatch(text) is not None


def _checked_name(text: str) -> str:
    if not is_name(text):
        raise ValueError("use up to 100 letters, digits, '.', '_' or '-', and no sign first")
    return text


Name = Annotated[str, AfterValidator(_checked_name)]


class Spec(BaseModel):
    """Everything that the assets need to know about one partition key."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    kind: ClassVar[str]
    """The plural that names both the folder of specs and the partitions, such as `sites`."""
    noun: ClassVar[str]
    remedy: ClassVar[str]
    """The command that adds one, for the error about an unknown name."""

    name: Name = Field(description="The partition key.")

    @classmethod
    def parse(cls, **values: Any) -> Self:
        """Build a spec from a user's values, or say in one line what is wrong with them."""
        try:
            return cls(**values)
        except ValidationError as error:
            raise ActsmithError(f"Bad {cls.noun} settings: {describe(error)}.") from error

    def changed(self, **values: Any) -> Self:
        return self.parse(**self.model_dump() | values)
