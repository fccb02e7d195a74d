nouns: [the word processor, the document, this document, the open document]
names: [Writer, Inkwell, Documents, Quill Office, Folio]
dark: 0.2
accents: ["#185abd", "#0f6cbd", "#2b579a", "#1a73e8", "#0b7a85"]
layouts: [ribbon, ribbon, toolbar]
menus: [File, Edit, View, Insert, Format, Styles, Table, Tools, Window, Help]
ribbon_tabs: [File, Home, Insert, Draw, Design, Layout, References, Mailings, Review, View, Help]
groups: [History, Clipboard, Font, Paragraph, Editing, Insert, Voice, Proofing, File]
panels:
  - {side: left, chance: 0.15, titles: [Recent, Documents], icon: file-document file-text, rows: files}
  - side: right
    chance: 0.2
    titles: [Properties, Page setup]
    rows: ["Paper: A4|Letter|Legal", "Orientation: Portrait|Portrait", "Margins: Normal|Narrow|Wide", "Columns: One|Single", "Hyphenation: Off|Manual", "Tracking: Off|On"]
status: ["{words} words", "{characters} characters", "Autosave on", "Print layout", "{zoom}%"]
