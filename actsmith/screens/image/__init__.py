"""The image modality: photos and cut-outs in a photo editor."""
