nouns: [the whiteboard, the whiteboard app, the drawing app]
names: [Whiteboard, Board, Sketchpad, Jam, Freehand]
dark: 0.2
windowed: 0.2
layouts: [bare, plain, plain]
groups: [History, Zoom, Arrange, Account]
rail: [Shapes, Drawing]
commands:
  Drawing:
    - [pencil pencil-simple, Pen, pick the pen]
    - [ray-start-arrow flow-arrow, Connector, pick the connector tool]
    - [note note, Note, add a sticky note]
    - [eraser eraser, Eraser, pick the eraser]
    - [hand-back-right hand, Pan, pick the hand tool]
tabs: 0.2
