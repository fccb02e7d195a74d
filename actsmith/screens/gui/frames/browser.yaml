nouns: [the browser, the web browser]
names: [Voyager, Lumen, Wayfarer]
dark: 0.2
windowed: 0.25
layouts: [bare]
