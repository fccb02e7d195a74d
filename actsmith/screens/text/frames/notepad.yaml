nouns: [the text editor, the notepad, the open file]
names: [Notepad, Jotter, Text Editor, Scratchpad, Notes]
windowed: 0.55
layouts: [menus, menus, toolbar, bare]
menus: [File, Edit, Format, View, Help]
groups: [File, History, Clipboard, Editing, Zoom]
tabs: 0.5
panels:
  - {side: left, chance: 0.25, titles: [All notes, Open files], icon: note-text note, rows: files}
status: ["{characters} characters", "Plain text", "{zoom}%", "UTF-8"]
