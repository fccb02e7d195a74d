"""Packing: one screenshot's tokens, then each instruction as if it were the only one."""

from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import DynamicCache

from training.backbone import Backbone

_SHARED = -1


class Packed:
    """A sequence with a shared prefix and several branches, which cannot see each other.

    Each branch's positions restart after the prefix, so its states are those that it would have
    alone. With `growing`, `extend` may be called again, and computes only the new tokens.
    """

    def __init__(self, backbone: Backbone, prefix: Tensor, branches: int, growing: bool) -> None:
        self._backbone = backbone
        self._waiting = prefix
        self._owners = [_SHARED] * len(prefix)
        self._lengths = [len(prefix)] * branches
        self._cache = DynamicCache() if growing else None

    def extend(self, pieces: Sequence[Tensor]) -> list[Tensor]:
        """Add [tokens, width] to each branch, and return the decoder's states for them."""
        positions = list(range(len(self._waiting)))
        for branch, piece in enumerate(pieces):
            positions += range(self._lengths[branch], self._lengths[branch] + len(piece))
            self._owners += [branch] * len(piece)
            self._lengths[branch] += len(piece)
        embedded = torch.cat([self._waiting, *pieces])
        device = embedded.device
        mask = _block_mask(torch.tensor(self._owners, device=device), len(embedded))
        states = self._backbone(embedded, mask, torch.tensor(positions, device=device), self._cache)
        states = states[len(self._waiting) :]
        self._waiting = self._waiting[:0]
        return list(states.split([len(piece) for piece in pieces]))


def _block_mask(owners: Tensor, new: int) -> Tensor:
    """For each of the last `new` tokens, the tokens that it may attend to."""
    related = (owners[None] == _SHARED) | (owners[None] == owners[-new:, None])
    return related.tril(len(owners) - new)
