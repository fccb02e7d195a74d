nouns: [the media player, the player]
names: [Player, Reel, Chorus, Encore]
dark: 0.6
windowed: 0.45
layouts: [menus, bare, bare]
menus: [Media, Playback, Audio, Video, Tools, View, Help]
