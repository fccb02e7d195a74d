nouns: [the file manager, the file browser]
names: [Files, Explorer, File Browser]
windowed: 0.45
layouts: [plain, plain, toolbar]
menus: [File, Edit, View, Go, Bookmarks, Help]
groups: [Going, Clipboard, Organise, Viewing]
commands:
  Going:
    - [arrow-left arrow-left, Back, go back]
    - [arrow-right arrow-right, Forward, go forward]
    - [arrow-up arrow-up, Up, go up to the parent folder]
    - [refresh arrow-clockwise, Refresh, refresh the folder]
  Clipboard:
    - [content-cut scissors, Cut, cut the selection]
    - [content-copy copy, Copy, copy the selection]
    - [content-paste clipboard-text, Paste, paste from the clipboard]
  Viewing:
    - [sort-alphabetical-ascending sort-ascending, Sort, sort the files]
    - [filter funnel, Filter, filter the files]
    - [share-variant share-network, Share, share with other people]
    - [eye eye, Hidden files, show hidden files]
