nouns: [the file manager]
names: [Files, Explorer, Browse]
layouts: [plain]
groups: [Navigate, Organise, Zoom]
panels:
  - {side: left, chance: 1, titles: [Places, Favourites], icon: folder, rows: [Desktop, Documents, Downloads, Music, Pictures, Videos, Network]}
status: ["{count} items"]
