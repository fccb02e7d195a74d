# Screens as [width, height, scale] in logical pixels. Repeating one makes it more common.
screens:
  - [1920, 1080, 1]
  - [1920, 1080, 1]
  - [1920, 1200, 1]
  - [1366, 768, 1]
  - [1440, 900, 1]
  - [1600, 900, 1]
  - [1280, 800, 1]
  - [1280, 1024, 1]
  - [1536, 864, 1.25]
  - [1536, 864, 1.25]
  - [1536, 960, 1.25]
  - [1280, 720, 1.5]
  - [1280, 720, 1.5]
  - [1280, 768, 1.5]
  - [1280, 800, 1.5]
  - [1440, 900, 1.5]
  - [1600, 1024, 1.5]
  - [1344, 1008, 1.5]
  - [1280, 800, 1.75]
  - [1280, 720, 2]
  - [1280, 800, 2]

systems:
  windows: {weight: 5, fonts: [Segoe UI, Open Sans, Noto Sans], size: 12, title_height: 32, radius: 4}
  macos: {weight: 2, fonts: [Helvetica Neue, Inter, Liberation Sans, Noto Sans Display], size: 13, title_height: 30, radius: 6}
  gnome: {weight: 1.5, fonts: [Cantarell, Ubuntu, Noto Sans], size: 13, title_height: 38, radius: 6}
  classic: {weight: 1, fonts: [Tahoma, DejaVu Sans, Liberation Sans], size: 12, title_height: 26, radius: 0}

accents: ["#185abd", "#0f6cbd", "#107c41", "#c43e1c", "#7149c6", "#0b7a85", "#d83b6b", "#e2661a", "#3574f0"]

light:
  - {title: "#eff2f6", bar: "#ffffff", panel: "#f5f6f8", base: "#ffffff", workspace: "#e9ebee", text: "#242424", muted: "#66696e", line: "#d6d9de", field: "#ffffff"}
  - {title: "#f3f3f3", bar: "#f9f9f9", panel: "#f3f3f3", base: "#ffffff", workspace: "#e6e6e6", text: "#1b1b1b", muted: "#616161", line: "#d4d4d4", field: "#ffffff"}
  - {title: "#f9fbfd", bar: "#edf2fa", panel: "#f9fbfd", base: "#ffffff", workspace: "#f6f8fb", text: "#1f1f1f", muted: "#5f6368", line: "#dadce0", field: "#ffffff"}
  - {title: "#e8e7e5", bar: "#f6f5f4", panel: "#f1f0ee", base: "#ffffff", workspace: "#dedddb", text: "#2e3436", muted: "#6b7072", line: "#cdc9c4", field: "#ffffff"}
  - {title: "#ffffff", bar: "#f0f0f0", panel: "#fafafa", base: "#ffffff", workspace: "#d2d5d9", text: "#000000", muted: "#5a5a5a", line: "#c8c8c8", field: "#ffffff"}
dark:
  - {title: "#1f1f1f", bar: "#292929", panel: "#242424", base: "#1b1b1b", workspace: "#121212", text: "#ededed", muted: "#a3a3a3", line: "#414141", field: "#333333"}
  - {title: "#323233", bar: "#2d2d2d", panel: "#252526", base: "#1e1e1e", workspace: "#181818", text: "#d6d6d6", muted: "#999999", line: "#454545", field: "#3c3c3c"}
  - {title: "#21252b", bar: "#2c313a", panel: "#21252b", base: "#282c34", workspace: "#1b1e23", text: "#d7dae0", muted: "#9199a6", line: "#3e4451", field: "#1d2026"}
  - {title: "#474747", bar: "#535353", panel: "#4b4b4b", base: "#323232", workspace: "#282828", text: "#f0f0f0", muted: "#b9b9b9", line: "#383838", field: "#3f3f3f"}
  - {title: "#0d1520", bar: "#131d2b", panel: "#101926", base: "#0b121b", workspace: "#070c13", text: "#e3e9f2", muted: "#8c9bb0", line: "#263449", field: "#1b2839"}

# The task bar's and the dock's applications, as [icon, name, colour].
launchers:
  - [folder, File manager, "#f2b632"]
  - [web, Web browser, "#2b88d8"]
  - [email, Mail, "#1a73e8"]
  - [calendar-month, Calendar, "#e5484d"]
  - [console, Terminal, "#6b7280"]
  - [music, Music player, "#ec4899"]
  - [image-multiple, Photo viewer, "#14a38b"]
  - [chat, Chat, "#22a559"]
  - [calculator-variant, Calculator, "#f07c22"]
  - [shopping, App store, "#7c5cdb"]
  - [map-marker, Maps, "#d9482b"]
  - [video, Video calls, "#3b82f6"]

tray:
  - [battery-70 battery-high, Battery, check the battery]
  - [volume-high speaker-high, Volume, change the system volume]
  - [wifi wifi-high, Wi-Fi, choose a wireless network]
