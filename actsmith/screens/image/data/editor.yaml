# What the options bar shows for each tool. A value after a colon is one of a drop-down's.
options:
  Move: ["Auto-select: Layer", "Snap: Off"]
  Object selection: ["Mode: New|Add", "Edge: Smooth|Hard|Refined", "Sample: All layers"]
  Lasso: ["Mode: New|Add", "Feather: 0 px|1 px|2 px", "Anti-alias: On"]
  Crop: ["Ratio: Free", "Cropped pixels: Hide|Delete"]
  Object eraser: ["Hardness: 100%|90%", "Fill: Content-aware|Transparent"]
  Selection brush: ["Mode: New|Add", "Opacity: 100%"]
  Liquify: ["Mode: Push", "Pressure: 50|80|100"]
# Layers that change the look of a picture, and their icons.
adjustments:
  Curves: chart-bell-curve-cumulative
  Levels: tune
  Exposure: plus-minus-variant
  Vibrance: triangle-outline
  Contrast: contrast-circle
  Saturation: water-opacity
  Sharpen: triangle
  Color balance: scale-balance
  Vignette: image-filter-center-focus
layer_names: [Layer, Layer, Cutout, Pasted layer, Object]
backdrop_names: [Background, Background, Backdrop, Original, Base]
