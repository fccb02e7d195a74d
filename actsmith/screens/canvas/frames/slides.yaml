nouns: [the slide editor, the presentation, the slide deck]
names: [Slides, Presenter, Deck, Presentation, Showcase]
dark: 0.2
accents: ["#c43e1c", "#c43e1c", "#e2661a", "#0f6cbd", "#7149c6"]
windowed: 0.15
layouts: [ribbon, ribbon, toolbar]
menus: [File, Edit, View, Insert, Format, Slide, Slide Show, Tools, Window, Help]
ribbon_tabs: [File, Home, Insert, Draw, Design, Transitions, Animations, Slide Show, Review, View]
groups: [Clipboard, Slides, Shapes, Lines, Font, Arrange, Insert, Paragraph, Editing]
commands:
  Slides:
    - [card-plus, New slide, add a slide]
    - [view-dashboard layout, Layout, change the layout of the slide]
    - [presentation-play presentation, Present, start the slide show]
  Lines:
    - [ray-start-arrow flow-arrow, Connector, pick the connector tool]
panels:
  - side: right
    chance: 0.3
    titles: [Format, Properties]
    rows: ["Format: Screen 16:9|Screen 4:3|Custom", "Master: Default|Plain", "Transition: None|Fade|Wipe", "Duration: 0.5 s|1 s|2 s", "Guides: Off|Hidden"]
status: ["Slide {slide} of {slides}", "English", "Notes", "{zoom}%"]
