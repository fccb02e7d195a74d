nouns: [the browser, the web browser]
names: [Voyager, Lumen, Wayfarer]
layouts: [plain]
tabs: 1
address: true
groups: [Navigate]
