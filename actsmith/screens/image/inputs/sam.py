"""Finds the regions of a bare photo with Segment Anything."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.screens.image.inputs.segments import Segment, distinct
from actsmith.screens.image.masks import Mask, silhouette

MODEL = "facebook/sam-vit-base"
_GRID = 7
# SAM's own rating of a mask, and how little the mask changes with its threshold.
_LEAST_QUALITY, _LEAST_STABILITY = 0.86, 0.9


class Segmenter:
    """Loads the model at the first photo that needs it."""

    def segments(self, photo: Image.Image) -> list[Segment]:
        return distinct(Segment.of(silhouette(mask)) for mask in self._masks(photo))

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        import torch
        from transformers import SamModel, SamProcessor

        try:
            processor, model = SamProcessor.from_pretrained(MODEL), SamModel.from_pretrained(MODEL)
        except OSError as error:
            raise ActsmithError(
                f"Photos without annotations need {MODEL}, which could not be loaded. "
                "Connect to Hugging Face, or add COCO or SA-1B annotations."
            ) from error
        return processor, model.to("cuda" if torch.cuda.is_available() else "cpu").eval()

    def _masks(self, photo: Image.Image) -> Iterator[Mask]:
        import torch

        processor, model = self._parts
        inputs = processor(images=photo, return_tensors="pt")
        height, width = inputs["reshaped_input_sizes"][0].tolist()
        shrink = inputs["pixel_values"].shape[-1]
        steps = (np.arange(_GRID) + 0.5) / _GRID
        with torch.inference_mode():
            embedding = model.get_image_embeddings(inputs["pixel_values"].to(model.device))
        for down in steps:
            row = [[[[across * width, down * height]] for across in steps]]
            points = torch.tensor(row, dtype=torch.float32, device=model.device)
            with torch.inference_mode():
                found = model(image_embeddings=embedding, input_points=points)
            good = found.pred_masks[found.iou_scores >= _LEAST_QUALITY]
            for logits in good.float().cpu().numpy():
                # The model pads the photo to a square, below and to the right.
                side = len(logits) / shrink
                inner = logits[: round(height * side), : round(width * side)]
                if (inner > 1).sum() > _LEAST_STABILITY * (inner > -1).sum():
                    smooth = Image.fromarray(inner).resize((width, height))
                    yield (np.asarray(smooth) > 0).astype(np.uint8)
