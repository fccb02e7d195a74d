nouns: [the code editor, the editor, the IDE, the open file]
names: [Code Studio, Forge, Lattice IDE, Source Editor, Anvil]
dark: 0.6
accents: ["#007acc", "#3574f0", "#68217a", "#0b7a85"]
layouts: [menus, menus, toolbar]
menus: [File, Edit, Selection, View, Go, Run, Terminal, Help]
groups: [File, History, Run, Editing, Navigate, Account]
rail: [Workspace, Account]
rail_chance: 0.7
tabs: 0.9
panels:
  - {side: left, chance: 0.7, titles: [EXPLORER, Project, Workspace], icon: file-code file-code, rows: files}
status: ["main", "{lines} lines", "No problems", "UTF-8", "LF", "{language}"]
