"""What the trainer asks of a way to answer with points."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from torch import Tensor, nn

from actsmith.records.samples import Point
from training.features import Features

Answer = Sequence[Point]


class Head(nn.Module, ABC):
    """Points are pixels of the screenshot on both sides of this interface."""

    @abstractmethod
    def embed(self, features: Features, answer: Answer) -> Tensor:
        """The [tokens, width] that follow the prompt when the answer is given."""

    @abstractmethod
    def losses(
        self, features: Features, states: Sequence[Tensor], answers: Sequence[Answer]
    ) -> Tensor:
        """A loss for each answer, from the states of its prompt's last token and its own tokens."""

    @abstractmethod
    def decode(
        self, features: Features, states: Tensor, advance: Callable[[Tensor], Tensor]
    ) -> list[list[Point]]:
        """An answer for each row of `states`, which are those of the prompts' last tokens.

        `advance` feeds the decoder one more token for each row, and returns the next states.
        """
