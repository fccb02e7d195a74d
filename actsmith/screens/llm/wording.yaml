# Two instructions mean the same if they agree word for word, in order, after these rewritings.
# A word that is not listed here always counts. Entries are regular expressions over whole words.

# Dropped from the start, and from the end.
openings:
  - please
  - kindly
  - now
  - next
  - first
  - then
  - just
  - go ahead and
  - (could|can|would|will) you
  - (i|we) (need|want|would like|d like)( you)? to
  - (your task|the next step) is to
  - you (need to|should)
  - help me
  - let s
  - step
  - task
  - (using|with) (the|your) mouse
  - use (the|your) mouse to
closings: [please, thanks, thank you, for me, "(using|with) (the|your) mouse"]

# Each list is rewritten, from the top down, as its key.
alike:
  "":
    - the
    - labell?ed|named|called|titled|marked
    - (that|which) (says|reads)
    - saying|reading
    - (?<=cell )(containing|showing|holding|(that|which) (shows|contains|holds))
    - (?<=cell )with (text|label|value|content|name|title)
  drag: [click and drag, drag and drop, pull]
  click: ["(left |single )?click( once)?( on)?", "tap( on)?"]
  select: [highlight]
  to: [onto, into, on to]
  in: [inside, within]
  below: [beneath, underneath]
  centre: [center, middle]
  top: [upper]
  bottom: [lower]

# A model may start with one of these where the trace is one click.
clicking: [select, choose, pick, press, hit]

# What a target of each role may be called. As it has been picked out already, the noun adds nothing.
nouns:
  button: [button]
  cell: [cell]
  checkbox: [checkbox, check box]
  column_header: [cell]
  dropdown: [drop down, dropdown]
  field: [field]
  icon: [icon, button]
  item: [item, entry, option]
  launcher: [icon, button]
  link: [link]
  menu: [menu]
  ribbon_tab: [tab]
  row_header: [cell]
  shape: [shape]
  tab: [tab]
  window_button: [button, icon]
  word: [word]
