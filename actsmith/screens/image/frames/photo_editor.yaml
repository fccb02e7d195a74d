nouns: [the photo editor, the image editor, this editor, the retouching app]
names: [Darkroom, Pixelwork, Lumen Photo, Retouch Studio, Image Editor, Fotolab]
dark: 0.65
windowed: 0.2
accents: ["#2680eb", "#3b63fb", "#e8457c", "#f28c28", "#12a594", "#7c5cff"]
layouts: [menus, menus, toolbar, plain]
menus: [File, Edit, Image, Layer, Type, Select, Filter, View, Window, Help]
groups: [File, History, Clipboard, Zoom, Adjust, Account]
rail: [Tools]
commands:
  Tools:
    - [cursor-move arrows-out-cardinal, Move, pick the move tool]
    - [auto-fix magic-wand, Object selection, pick the object selection tool]
    - [lasso, Lasso, pick the lasso tool]
    - [crop crop, Crop, pick the crop tool]
    - [eraser eraser, Object eraser, pick the object eraser]
    - [brush paint-brush, Selection brush, pick the selection brush]
    - [gesture-swipe-horizontal, Liquify, pick the liquify tool]
    - [bandage bandaids, Heal, pick the healing brush]
    - [stamper stamp, Clone, pick the clone stamp]
    - [format-color-fill paint-bucket, Fill, pick the paint bucket]
    - [format-text text-t, Text, pick the text tool]
    - [eyedropper eyedropper, Eyedropper, sample a colour]
    - [hand-back-right hand, Pan, pick the hand tool]
    - [magnify magnifying-glass, Zoom, pick the zoom tool]
  Adjust:
    - [brightness-6 sun, Brightness, adjust the brightness]
    - [contrast-circle circle-half, Contrast, adjust the contrast]
    - [tune sliders-horizontal, Levels, adjust the levels]
    - [rotate-right arrow-clockwise, Rotate, rotate to the right]
    - [flip-horizontal, Flip, flip horizontally]
tabs: 0.5
panels:
  - side: left
    chance: 0.15
    titles: [Adjustments, Develop, Properties]
    rows: ["Profile: sRGB|Display P3|Neutral", "Exposure: 0.00|+0.35|-0.20", "Contrast: 0|+12|-8", "Highlights: 0|-25", "Shadows: 0|+18", "Balance: As shot|Daylight|Cloudy", "Sharpen: Off|Low|High", "Grain: Off|Fine"]
status: ["{zoom}%", "RGB, 8 bits", "sRGB", "{megabytes} MB"]
