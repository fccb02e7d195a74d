nouns: [the settings, the settings app]
names: [Settings, Preferences, Control Centre]
windowed: 0.5
layouts: [bare, bare, plain]
groups: [Navigate]
