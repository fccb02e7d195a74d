nouns: [the diagram editor, the diagram, the drawing]
names: [Diagrams, Draw, Flow Designer, Vector Studio, Mapper]
dark: 0.25
windowed: 0.2
layouts: [toolbar, toolbar, ribbon]
menus: [File, Edit, View, Arrange, Extras, Help]
groups: [File, History, Zoom, Clipboard, Arrange, Font, Insert]
rail: [Shapes, Drawing]
commands:
  Drawing:
    - [ray-start-arrow flow-arrow, Connector, pick the connector tool]
    - [pencil pencil-simple, Pen, pick the pen]
    - [vector-curve bezier-curve, Curve, pick the curve tool]
tabs: 0.3
panels:
  - side: right
    chance: 0.45
    titles: [Diagram, Page setup, Options]
    rows: ["Paper: A4|A3|US Letter", "Units: px|mm|pt", "Snap: Off|Never", "Shadow: Off|None", "Routing: Straight|Manual"]
status: ["Page {slide}", "{zoom}%", "All changes saved"]
