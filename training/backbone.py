"""All that is particular to the Idefics3 architecture, which SmolVLM has."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from transformers import AutoConfig, AutoModelForImageTextToText, AutoProcessor
from transformers.utils import logging as transformers_logging

from actsmith.errors import ActsmithError
from training.features import Features
from training.grid import Grid
from training.spec import RecipeSpec

LORA_TARGETS = r".*(text_model\..*_proj|modality_projection\.proj)"
INSTRUCTION_TOKENS = 512
_SLOT = "\x00"


class Backbone(nn.Module):
    """The pretrained model: screenshots and text to embeddings, and embeddings to states."""

    def __init__(self, recipe: RecipeSpec, dtype: torch.dtype) -> None:
        super().__init__()
        self.processor, self.pretrained = _download(recipe.model, dtype)
        self.most_tiles = recipe.tiles
        self.vision = self.pretrained.config.vision_config
        self.width: int = self.pretrained.config.text_config.hidden_size
        self.patch_width: int = self.vision.hidden_size
        decoder = self.pretrained.model.text_model
        decoder.layers = decoder.layers[: recipe.decoder_layers]
        decoder.config.num_hidden_layers = len(decoder.layers)

        content = [{"type": "image"}, {"type": "text", "text": _SLOT}]
        prompt = self.processor.apply_chat_template(
            [{"role": "user", "content": content}], add_generation_prompt=True
        )
        self._opening, closing = prompt.split(_SLOT)
        self._closing = self._tokens(closing)

    @torch.no_grad()
    def encode(self, path: Path) -> Features:
        pixels = self.vision.image_size
        try:
            with Image.open(path) as image:
                grid = Grid.fit(
                    image.size, self.most_tiles, pixels, pixels // self.vision.patch_size
                )
                tiles = np.stack([np.asarray(tile) for tile in grid.tiles(image, pixels)])
        except OSError as error:
            raise ActsmithError(
                f"Cannot read the screenshot {path}: {error}. Restore it."
            ) from error
        scaling = self.processor.image_processor
        batch = torch.from_numpy((tiles / 255 - scaling.image_mean) / scaling.image_std)
        batch = batch.permute(0, 3, 1, 2).to(self.pretrained.device, self.pretrained.dtype)
        states = self.pretrained.model.vision_model(batch).last_hidden_state
        return Features(grid, states.half())  # Half the cache; the states are normalised.

    def embed_screenshot(self, features: Features) -> Tensor:
        """The prompt up to the instruction, as [tokens, width]."""
        model = self.pretrained.model
        text = self._opening.replace(self.processor.image_token, self._image_text(features.grid))
        tokens = torch.tensor(self._tokens(text), device=self.pretrained.device)
        seen = model.connector(features.tiles.to(self.pretrained.dtype)).flatten(0, 1)
        embedded = model.get_input_embeddings()(tokens)
        return embedded.index_put((tokens == model.image_token_id,), seen)

    def embed_instruction(self, instruction: str) -> Tensor:
        """The rest of the prompt. Text that looks like a control token stays text."""
        words = self._tokens(instruction, split_special_tokens=True)[:INSTRUCTION_TOKENS]
        tokens = torch.tensor(words + self._closing, device=self.pretrained.device)
        return self.pretrained.get_input_embeddings()(tokens)

    def forward(self, embedded: Tensor, mask: Tensor, positions: Tensor, cache: Any) -> Tensor:
        """The decoder's last states, as [tokens, width] in fp32."""
        return (
            self.pretrained.model.text_model(
                inputs_embeds=embedded[None].to(self.pretrained.dtype),
                attention_mask=mask[None, None],
                position_ids=positions[None],
                cache=cache,
                use_cache=cache is not None,
            )
            .last_hidden_state[0]
            .float()
        )

    def _image_text(self, grid: Grid) -> str:
        """The model's own layout of tiles, less the thumbnail that it would add to several."""
        fence = self.processor.fake_image_token
        tile = self.processor.image_token * self.pretrained.model.image_seq_len
        if grid.columns * grid.rows == 1:
            return f"{fence}{self.processor.global_image_tag}{tile}{fence}"
        rows = (
            "".join(f"{fence}<row_{row + 1}_col_{c + 1}>{tile}" for c in range(grid.columns))
            for row in range(grid.rows)
        )
        return "\n".join([*rows, fence])

    def _tokens(self, text: str, **options: bool) -> list[int]:
        return self.processor.tokenizer.encode(text, add_special_tokens=False, **options)


def _download(name: str, dtype: torch.dtype) -> tuple[Any, Any]:
    transformers_logging.disable_progress_bar()
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.model_type != "idefics3":
            raise ActsmithError(
                f"'{name}' is a {config.model_type} model. Name an Idefics3 one, such as SmolVLM."
            )
        return (
            AutoProcessor.from_pretrained(name, trust_remote_code=False),
            AutoModelForImageTextToText.from_pretrained(
                name, dtype=dtype, attn_implementation="sdpa", trust_remote_code=False
            ),
        )
    except ActsmithError:
        raise
    except Exception as error:  # The hub, its HTTP client and safetensors share no base class.
        cause = str(error).strip().split("\n")[0][:200].rstrip(".")
        raise ActsmithError(
            f"Cannot load the model '{name}': {cause}. Check the name and the connection, "
            "or set the recipe's model to a folder."
        ) from error
