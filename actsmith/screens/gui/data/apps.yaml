# What the desktop applications show. A button is [icons, label, function], as in a frame, and the
# word "it" in a function stands for the row or card that the button belongs to.
favicons: [[web, "#2b88d8"], [leaf, "#22a559"], [fire, "#e5484d"], [hexagon, "#7c5cdb"], [book-open-variant, "#f07c22"], [newspaper, "#7d8590"], [flower, "#ec4899"], [compass, "#14a38b"], [lightning-bolt, "#d9a400"], [cube, "#3b82f6"]]
places: [[Documents, file-document], [Downloads, download], [Music, music], [Pictures, image], [Videos, movie]]
files:
  .pdf: [file-pdf-box, "#e5484d", PDF file]
  .docx: [file-word, "#3b7ddd", Word document]
  .xlsx: [file-excel, "#22a559", Excel workbook]
  .pptx: [file-powerpoint, "#e2661a", PowerPoint file]
  .txt: [file-document, "#9aa3ad", TXT file]
  .csv: [file-delimited, "#14a38b", CSV file]
  .png: [file-image, "#8f6fe0", PNG image]
  .jpg: [file-image, "#2ba3c9", JPG image]
  .zip: [zip-box, "#c9962b", ZIP archive]
  .mp3: [file-music, "#ec4899", MP3 file]
  .mp4: [file-video, "#7c5cdb", MP4 video]
  .md: [file-code, "#8591a0", Markdown file]

sections: [[Display, monitor monitor], [Sound, speaker], [Network, lan], [Bluetooth, bluetooth bluetooth], [Mouse, mouse mouse], [Keyboard, keyboard keyboard], [Power, power power], [Camera, camera camera], [Accessibility, human], [Printers, printer printer], [Privacy, shield shield], [Accounts, account user], [Storage, harddisk], [Updates, update], [About, information info]]
# A name is a switch, a list is a name and its choices, and a mapping is a slider.
settings:
  Display: [{name: Brightness}, {name: Contrast}, {name: Colour warmth, low: 2000, high: 7000, unit: " K"}, {name: Saturation, low: -50, high: 50, unit: ""}, {name: Scaling, low: 100, high: 300}, Night light, Adaptive brightness, High dynamic range, [Orientation, Landscape, Portrait], [Refresh rate, 60 Hz, 120 Hz, 144 Hz]]
  Sound: [{name: Output level}, {name: Input level}, {name: Alert volume, high: 10, unit: ""}, {name: Balance, low: -10, high: 10, unit: ""}, {name: Bass boost, stops: [None, Light, Medium, Strong]}, Mono audio, Spatial sound, Startup chime, [Output device, Speakers, Headphones], [Sample rate, 44.1 kHz, 48 kHz]]
  Mouse: [{name: Pointer speed, high: 20, unit: ""}, {name: Scroll speed, stops: [Slowest, Slow, Normal, Fast, Fastest]}, {name: Sensitivity, low: 400, high: 2400, unit: ""}, {name: Click delay, low: 100, high: 900, unit: " ms"}, Natural scrolling, Tap to click, Pointer trails, Acceleration, [Primary button, Left, Right]]
  Keyboard: [{name: Repeat delay, low: 0, high: 1000, unit: " ms"}, {name: Repeat rate, high: 40, unit: ""}, {name: Backlight}, {name: Key feedback, stops: [Soft, Medium, Firm]}, Autocorrect, Sticky keys, Text suggestions, [Layout, QWERTY, AZERTY, Dvorak]]
  Power: [{name: Dim after, high: 60, unit: " min"}, {name: Sleep after, high: 120, unit: " min"}, {name: Charge limit, low: 50}, {name: Fan speed, stops: [Silent, Quiet, Normal, Turbo]}, Battery saver, Wake on lift, Show percentage, [Lid action, Sleep, Hibernate, Nothing]]
  Accessibility: [{name: Text size, low: 10, high: 30, unit: " pt"}, {name: Magnification, low: 100, high: 500}, {name: Speech rate, stops: [Slow, Normal, Fast]}, {name: Caption opacity}, Screen reader, Reduce motion, Live captions, High contrast, [Colour filter, None, Greyscale, Inverted]]
  Camera: [{name: Exposure, low: -10, high: 10, unit: ""}, {name: Sharpness}, {name: Background blur, stops: [None, Low, Medium, High]}, {name: Field of view, low: 60, high: 120, unit: °}, Mirror preview, Auto focus, Face framing, [Resolution, 720p, 1080p, 4K]]
general: [Show notifications, Sync across devices, Send usage data, Start at login, Automatic updates, Show tips, Use location, Remember choices, Require password, Show in menu bar, Play feedback, Allow for guests, [Language, English, Deutsch, Italiano], [Theme, Light, Dark, Automatic], [Profile, Default, Work, Travel], [Check interval, Daily, Weekly], {name: Transparency}, {name: Cache size, high: 500, unit: " MB"}, {name: Log detail, stops: [Low, Medium, High]}]

scenery: [pine-tree, palm-tree, tree, castle, lighthouse, home-city, tent, image-filter-hdr, cactus, sail-boat, barn, church, bike, horse, wind-turbine]
bands: [60 Hz, 150 Hz, 400 Hz, 1 kHz, 2.4 kHz, 6 kHz, 15 kHz]
# Each place on the bar holds one of its choices.
transport:
  - [[shuffle-variant shuffle, Shuffle, play in random order]]
  - [[skip-previous skip-back, Previous, skip to the previous item]]
  - [[rewind rewind, Rewind, rewind]]
  - [[play play, Play, start playback], [pause pause, Pause, pause playback]]
  - [[fast-forward fast-forward, Fast forward, fast-forward]]
  - [[skip-next skip-forward, Next, skip to the next item]]
  - [[stop stop, Stop, stop playback]]
  - [[repeat repeat, Repeat, play on repeat]]
  - [[subtitles closed-captioning, Subtitles, show subtitles], [cast, Cast, cast to another screen]]
  - [[fullscreen corners-out, Full screen, switch to full screen]]

# [heading, what an instruction calls the list, the rule of a row, the rule of its detail]
ordered:
  song: [Playlist, the playlist, song, length]
  video: [Playlist, the playlist, clip, length]
  task: [Tasks, the task list, errand, due]
  stop: [Itinerary, the itinerary, city, nights]
  chapter: [Chapters, the chapter list, chapter, pages]
records:
  contact:
    icon: mdi6.account-circle
    detail: phone
    actions: [[phone phone, Call, call it], [email envelope, Email, send an email to it], [pencil pencil, Edit, edit it], [trash-can trash, Delete, delete it]]
  message:
    icon: mdi6.email
    detail: sender
    actions: [[reply arrow-bend-up-left, Reply, reply to it], [flag flag, Flag, flag it], [archive archive, Archive, archive it], [trash-can trash, Delete, delete it], [star star, Star, star it]]
  order:
    icon: mdi6.package-variant-closed
    detail: shipment
    actions: [[printer printer, Print, print it], [pencil pencil, Edit, edit it], [close-circle x-circle, Cancel, cancel it], [eye eye, View, view it]]
  report:
    icon: mdi6.file-chart
    detail: edited
    actions: [[download download-simple, Download, download it], [share-variant share-network, Share, share it], [pin push-pin, Pin, pin it], [trash-can trash, Delete, delete it], [lock lock, Lock, lock it]]

browsing:
  - [arrow-left arrow-left, Back, go back]
  - [arrow-right arrow-right, Forward, go forward]
  - [refresh arrow-clockwise, Reload, reload the page]
  - [home house, Home, go to the home page]
  - [bookmark bookmark-simple, Bookmark, bookmark this page]
  - [puzzle puzzle-piece, Extensions, manage extensions]
  - [history clock-counter-clockwise, History, see the browsing history]
site_links: [Deals, New in, Gift cards, Pricing, Sign in, My account, Contact us, Returns, Blog, Careers, Stores, Track an order, FAQ, Community]
buying: [[Add to cart, add it to the cart], [Add to basket, add it to the basket], [Add to bag, add it to the bag], [Buy now, buy it], [Compare, compare it with others], [Quick view, take a quick look at it]]
goods: {lamp: lamp, sofa: sofa, mug: coffee, kettle: kettle, backpack: bag-personal, headphones: headphones, watch: watch, camera: camera, bicycle: bicycle, umbrella: umbrella, guitar: guitar-acoustic, T-shirt: tshirt-crew, trainers: shoe-sneaker, tent: tent, blender: blender, toaster: toaster, chair: chair-rolling, sunglasses: sunglasses, teddy bear: teddy-bear, speaker: speaker, suitcase: bag-suitcase, gamepad: gamepad-variant, fan: fan, bed: bed}
shades: {red: "#d13438", blue: "#2b6fd3", green: "#2f9e55", black: "#262626", orange: "#e87b1c", purple: "#7c4dcb", pink: "#e85d9e", grey: "#7d8590", brown: "#8a5a33", teal: "#11908a"}
uploads: [Attachments, Cover image, Supporting files, Proof of address, Signed form, Portfolio, Source material, Evidence, Appendix]

# For each icon of the tray, the settings that serve the same purpose.
tray_rivals:
  Volume: [Sound, Output level]
  Wi-Fi: [Network]
  Battery: [Power]
