nouns: [the chart editor, the plot window, the graphing app]
names: [Figure 1, Plot Editor, Grapher, Chart Studio]
dark: 0.15
windowed: 0.35
layouts: [toolbar, plain, ribbon]
menus: [File, Edit, View, Insert, Tools, Window, Help]
groups: [File, Navigate, Tools, Zoom, Data, Insert]
commands:
  Tools:
    - [cursor-default cursor, Pointer, pick the selection tool]
    - [vector-polygon polygon, Polygon, pick the polygon tool]
    - [pencil pencil-simple, Pen, pick the pen]
    - [tune sliders, Axes, change the axes]
panels:
  - side: right
    chance: 0.3
    titles: [Chart options, Inspector]
    rows: ["Scale: Linear|Automatic", "Ticks: Outside|Automatic", "Export: PNG|SVG|PDF", "Margins: Normal|Tight"]
status: ["Ready", "{zoom}%"]
