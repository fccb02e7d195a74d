# Sized to finish within an hour on 2 cores without native bf16.
steps: 1500
instructions: 10
max_screenshots: 500
decoder_layers: 16
validate_every: 250
validation_screenshots: 30
