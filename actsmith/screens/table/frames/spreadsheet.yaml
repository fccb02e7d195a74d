nouns: [the spreadsheet, this spreadsheet, the sheet, the worksheet, this workbook]
names: [Sheets, Tally, Gridline, Ledger Office, Abacus]
dark: 0.2
accents: ["#107c41", "#107c41", "#1a73e8", "#0b57d0", "#d9531e", "#0b7a85", "#7149c6"]
windowed: 0.25
layouts: [ribbon, ribbon, toolbar, toolbar]
menus: [File, Edit, View, Insert, Format, Sheet, Data, Tools, Window, Help]
ribbon_tabs: [File, Home, Insert, Page Layout, Formulas, Data, Review, View, Automate, Help]
groups: [History, Clipboard, Font, Number, Cells, Data, Editing, Insert, File]
panels:
  - side: right
    chance: 0.15
    titles: [Cell format, Properties]
    rows: ["Category: General|Automatic", "Vertical: Middle|Centred", "Wrap text: Off|Never", "Indent: None|Zero", "Protection: Locked|Unlocked"]
  - {side: right, chance: 0.08, titles: [Styles, Cell styles], rows: [Default, Accent, Calculation, Explanation, Footnote, Hyperlink, Neutral, Warning]}
status: [Ready, Autosave on, Normal view, "{zoom}%"]
