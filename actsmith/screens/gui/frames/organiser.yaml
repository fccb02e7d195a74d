nouns: [the planner, the organiser]
names: [Planner, Agenda, Workdesk]
windowed: 0.35
layouts: [toolbar, plain, menus]
menus: [File, Edit, View, Insert, Tools, Window, Help]
groups: [File, History, Zoom, Account]
