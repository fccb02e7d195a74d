# Shows that the graph runs and the loss falls. It sees too little to make a useful model.
steps: 100
instructions: 6
max_screenshots: 16
decoder_layers: 10
lora_rank: 8
validate_every: 25
validation_screenshots: 4
