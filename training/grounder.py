"""The trained model: a backbone with LoRA adapters, and a head. It is also the checkpoint."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from actsmith.records.samples import Point
from training.backbone import LORA_TARGETS, Backbone
from training.collation import Packed
from training.features import Features
from training.head import Answer, Head
from training.pointer import PointerHead
from training.precision import frozen_dtype
from training.spec import RecipeSpec

_DECODED_TOGETHER = 16


class Grounder(nn.Module):
    def __init__(self, recipe: RecipeSpec, checkpoint: Path | None = None) -> None:
        """Untrained unless a checkpoint is given; on the GPU if there is one."""
        super().__init__()
        device = PartialState().device
        self.recipe = recipe
        self.backbone = Backbone(recipe, frozen_dtype(recipe.precision, device))
        self.head: Head = PointerHead(
            self.backbone.width, self.backbone.patch_width, recipe.max_points
        )
        # peft puts its adapters into the backbone's own layers.
        if checkpoint is None:
            rank = recipe.lora_rank
            lora = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=LORA_TARGETS)
            self.adapters = get_peft_model(self.backbone.pretrained, lora)
        else:
            self.adapters = PeftModel.from_pretrained(self.backbone.pretrained, checkpoint)
            self.head.load_state_dict(load_file(checkpoint / "head.safetensors"))
        self.to(device)

    @classmethod
    def load(cls, checkpoint: Path) -> Self:
        recipe = RecipeSpec.model_validate_json((checkpoint / "recipe.json").read_bytes())
        return cls(recipe, checkpoint).eval()

    def save(self, checkpoint: Path) -> None:
        self.adapters.save_pretrained(checkpoint, save_embedding_layers=False)
        (checkpoint / "README.md").unlink(missing_ok=True)  # peft's blank model card.
        save_file(self.head.state_dict(), checkpoint / "head.safetensors")
        (checkpoint / "recipe.json").write_text(self.recipe.model_dump_json(indent=2), "utf-8")

    def forward(
        self, features: Features, instructions: Sequence[str], answers: Sequence[Answer]
    ) -> Tensor:
        """A loss for each answer. No state of the prompt but its last reaches the head."""
        prompts = [self.backbone.embed_instruction(text) for text in instructions]
        pieces = [
            torch.cat([prompt, self.head.embed(features, answer)])
            for prompt, answer in zip(prompts, answers, strict=True)
        ]
        states = self._pack(features, len(pieces), growing=False).extend(pieces)
        answering = [own[len(prompt) - 1 :] for own, prompt in zip(states, prompts, strict=True)]
        return self.head.losses(features, answering, answers)

    def predict(self, image: Path, instructions: Sequence[str]) -> list[list[Point]]:
        """The points for each instruction, in pixels of the image."""
        features = self.backbone.encode(image)
        return [
            answer
            for start in range(0, len(instructions), _DECODED_TOGETHER)
            for answer in self.decode(features, instructions[start : start + _DECODED_TOGETHER])
        ]

    @torch.no_grad()
    def decode(self, features: Features, instructions: Sequence[str]) -> list[list[Point]]:
        packed = self._pack(features, len(instructions), growing=True)

        def last_states(pieces: Sequence[Tensor]) -> Tensor:
            return torch.stack([own[-1] for own in packed.extend(pieces)])

        states = last_states([self.backbone.embed_instruction(text) for text in instructions])
        return self.head.decode(features, states, lambda tokens: last_states(tokens.split(1)))

    def _pack(self, features: Features, branches: int, growing: bool) -> Packed:
        return Packed(self.backbone, self.backbone.embed_screenshot(features), branches, growing)
