# The operations that need a live desktop.
window:
  - "the {title:q} window"
  - "the {title:q} window"
  - "the window [titled|called|named] {title:q}"

item.name: ["{name:q}", "the {noun} {name:q}", "the {name:q} {noun}", "the {noun} [named|called] {name:q}"]
item.sort: ["the [only |]{sort}"]
item.below: ["the {noun} [directly|just|right] [below|under] {name:q}"]
item.above: ["the {noun} [directly|just|right] above {name:q}"]
item.left_of: ["the {noun} [directly|just|immediately] to the left of {name:q}"]
item.right_of: ["the {noun} [directly|just|immediately] to the right of {name:q}"]
item.opened:
  - "<double_click> {item}"
  - "<double_click> {item} to open it"
  - "open {item} [with a double click|by double-clicking it]"
  - "[find|locate] {item} and double-click it"
  - "=I want to open {item}. Double-click it."
item.menu:
  - "<right_click> {item}"
  - "<right_click> {item} to [see its options|open its menu|get more actions]"
  - "[open|bring up|show|call up] the [context|right-click|shortcut] menu [of|for] {item}"
  - "[find|locate] {item} and right-click it"
  - "=I need the context menu for {item}. Right-click it."

knob: [knob, handle, thumb]
slider.raise: [raise, increase, turn up, bump up]
slider.lower: [lower, decrease, reduce, turn down]
slider.value: ["{value}", "{value}", "[about|roughly] {value}"]
slider.stop: ["{stop:q}", "the {stop:q} [mark|level|position]"]
slider.least: [its minimum, the minimum, its lowest value, the lowest setting]
slider.most: [its maximum, the maximum, its highest value, the highest setting]
slider.middle: [the middle of its range, its midpoint, the halfway point]
slider.drag:
  - "<drag> the {name:q} slider to {goal}"
  - "<drag> the <knob> of the {name:q} slider to {goal}"
  - "[slide|drag|pull] the {name:q} <knob> to {goal}"
  - "[set|change|adjust] {name:q} to {goal} by dragging its [slider|<knob>]"
  - "{verb} {name:q} to {goal} by dragging [the slider|its <knob>]"
  - "[grab|take hold of] the <knob> of {name:q} and [drag|move|pull] it to {goal}"
  - "={name:q} should be at {goal}. Drag its slider there."
slider.click:
  - "click [on |]the track of the {name:q} slider to set it to {goal}"
  - "[set|change] {name:q} to {goal} with [one|a single] click on its [track|slider]"
  - "{verb} {name:q} to {goal} by clicking that spot on its slider"

seek.track: [the track, the song, the music, playback]
seek.video: [the video, the clip, the film, playback]
seek.ahead: [skip ahead, jump forward, move ahead, seek]
seek.back: [go back, jump back, rewind, seek]
seek.bar: [progress bar, progress bar, seek bar, timeline, playback bar]
seek.time: ["{time}", "{time}", "the {time} mark", "[about|around] {time}"]
seek.minutes: ["the {minutes}-minute mark", "the point {minutes} minutes from the start"]
seek.before_end: ["the point {minutes} minutes before the end"]
seek.later: ["the point {minutes} minutes after the current position"]
seek.earlier: ["the point {minutes} minutes before the current position"]
seek.quarter: [a quarter of the way through]
seek.third: [a third of the way through]
seek.half: [the halfway point, the midpoint]
seek.two_thirds: [two thirds of the way through]
seek.three_quarters: [three quarters of the way through]
seek.drag:
  - "<drag> the [playhead|<knob>] [on|of|along] the <seek.bar> to {moment}"
  - "<drag> the playhead to {moment}"
  - "scrub to {moment} by dragging the playhead"
  - "{verb} to {moment} by dragging the [playhead|<knob> of the <seek.bar>]"
  - "drag the playhead so that {media} [resumes|continues] from {moment}"
  - "=I want {media} to [resume|carry on] from {moment}. Drag the playhead there."
seek.click:
  - "<click> the <seek.bar> at {moment}"
  - "{verb} to {moment} [by clicking|with one click on] the <seek.bar>"
  - "<click> the <seek.bar> so that {media} [resumes|continues] from {moment}"
  - "=I want {media} to [resume|carry on] from {moment}. Click that spot on the <seek.bar>."

middle: [middle, centre]
scroll.upright: [scrollbar, vertical scrollbar, scroll bar]
scroll.across: [horizontal scrollbar, horizontal scroll bar]
scroll.upright.start: [all the way to the top, up to the very top, as far up as it goes]
scroll.upright.end: [all the way to the bottom, down to the very end, as far down as it goes]
scroll.upright.quarter: ["until it is centred a quarter of the way down its track"]
scroll.upright.half: ["to the <middle> of its track", "until it is centred halfway down its track"]
scroll.upright.three_quarters: ["until it is centred three quarters of the way down its track"]
scroll.across.start: [all the way to the left, as far left as it goes]
scroll.across.end: [all the way to the right, as far right as it goes]
scroll.across.quarter: ["until it is centred a quarter of the way along its track, from the left"]
scroll.across.half: ["to the <middle> of its track", "until it is centred halfway along its track"]
scroll.across.three_quarters: ["until it is centred three quarters of the way along its track, from the left"]
scroll:
  - "[grab|take|hold] the {bar} thumb of {content} [by|at] its <middle> and [drag|pull|move] it {goal}"
  - "<drag> the {bar} [thumb|handle] of {content}, held by its <middle>, {goal}"
  - "[scroll|move through] {content} by dragging the <middle> of the {bar} thumb {goal}"
  - "press on the <middle> of the {bar} [thumb|handle] [of|in] {content} and drag it {goal}"

title_grip: ["the <middle> of its title text", "the <middle> of the name in its title bar"]
move.left: ["[straight|directly] left until it [touches|meets] the left edge of the screen"]
move.right: ["[straight|directly] right until it [touches|meets] the right edge of the screen"]
move.top: ["[straight|directly] up until it [touches|meets] the top of the desktop"]
move.bottom: ["[straight|directly] down until its bottom edge [touches|meets] the top of {bar}"]
move.top_left: ["until it [fits|sits] [snugly |]in the top-left corner of the desktop"]
move.top_right: ["until it [fits|sits] [snugly |]in the top-right corner of the desktop"]
move.bottom_left: ["until it [fits|sits] in the bottom-left corner of the desktop, just above {bar}"]
move.bottom_right: ["until it [fits|sits] in the bottom-right corner of the desktop, just above {bar}"]
move.centre: ["until the window is centred on the desktop", "so that the window ends up in the <middle> of the desktop"]
move.left_of: ["[sideways|horizontally] until its right edge [touches|meets] the left edge of {other}"]
move.right_of: ["[sideways|horizontally] until its left edge [touches|meets] the right edge of {other}"]
move.level: ["vertically until its top edge [is level|lines up] with the top of {other}"]
move.over: ["until its top-left corner [lies on|covers|meets] the top-left corner of {other}"]
move_window:
  - "<drag> {window} by <title_grip> {goal}"
  - "[grab|take|hold|pick up] {window} by <title_grip> and [drag|move|slide] it {goal}"
  - "=Holding {window} by <title_grip>, [drag|move] it {goal}."
  - "={window} is in the way. Grab it by <title_grip> and drag it {goal}."

resize.window: [the window]
resize.edge.left: ["left [edge|border]"]
resize.edge.right: ["right [edge|border]"]
resize.edge.top: ["top [edge|border]"]
resize.edge.bottom: ["bottom [edge|border]"]
resize.corner.left: [bottom-left corner, lower left corner]
resize.corner.right: [bottom-right corner, lower right corner]
resize.factor.half: ["[until|so that] {thing} [is|has] half its [current|present] {size}", "to halve the {size} of {thing}"]
resize.factor.two_thirds: ["[until|so that] {thing} is two thirds of its [current|present] {size}"]
resize.factor.half_again: ["[until|so that] {thing} is [1.5|one and a half] times its [current|present] {size}"]
resize.factor.double: ["[until|so that] {thing} is twice its [current|present] {size}", "to double the {size} of {thing}"]
resize.share.quarter: ["[until|so that] {pane} takes up a quarter of the two panes' combined {size}"]
resize.share.third: ["[until|so that] {pane} takes up a third of the two panes' combined {size}"]
resize.share.middle: ["[until|so that] [both|the two] panes have the same {size}", "to split the space evenly between the two panes"]
resize.screen.left: ["[out to|as far as] the left edge of the screen"]
resize.screen.right: ["[out to|as far as] the right edge of the screen"]
resize.screen.centre: ["to the vertical centre line of the screen", "until that edge is halfway across the screen"]
resize.against: ["until it [lines up|is in line] with the {edge} of {other}"]
resize.under: ["until it [lines up with|is directly below] the <middle> of the {label:q} {noun}"]
resize.between: ["the [divider|splitter|separator] between {first} and {second}"]
resize.within: ["{divider} in {window}"]
resize.edge:
  - "<drag> the {edge} of {window} {goal}"
  - "resize {window} by dragging its {edge} {goal}"
  - "[grab|take] the {edge} of {window} and [pull|drag|move] it {goal}"
resize.corner:
  - "<drag> the {corner} of {window} inwards until the window is half as wide and half as tall"
  - "[shrink|resize] {window} to half its width and half its height by dragging its {corner}"
  - "[shrink|resize] {window} by dragging its {corner} to where the window's centre is now"
resize.pane:
  - "<drag> {divider} {goal}"
  - "[move|slide|pull] {divider} {goal}"
  - "[grab|take hold of] {divider} and drag it {goal}"
  - "resize the panes by dragging {divider} {goal}"

order.tab.first: ["to the [start|front|far left] of the tab [bar|strip]", "so that it becomes the first tab"]
order.tab.last: ["to the end of the [row of tabs|open tabs]", "so that it becomes the last tab"]
order.tab.onto:
  - "to [where|the spot where] the {one:q} tab is now"
  - "onto the {one:q} tab, so that it takes that tab's [place|position]"
  - "into the [slot|position] that {one:q} [holds|has] now"
  - "onto {one:q}, so that it becomes the {nth} tab from the left"
reorder.tab:
  - "<drag> the {name:q} tab by its <middle> {goal}"
  - "[grab|take|hold] the {name:q} tab [by|at] its <middle> and [move|drag|slide] it {goal}"
  - "[reorder|rearrange] the tabs by dragging {name:q}, held at its <middle>, {goal}"
order.row.first: ["to the [very |]top", "so that it comes first", "above all the others"]
order.row.last: ["to the [bottom|end]", "so that it comes last", "below all the others"]
order.row.nth: ["so that it [becomes|ends up] {nth} from the top", "so that it ends up in {nth} place"]
order.row.after: ["to just [below|after] {one:q}", "so that it comes [right|directly] after {one:q}"]
order.row.before: ["to just [above|before] {one:q}", "so that it comes [right|directly] before {one:q}"]
order.row.between: ["[to the gap|in] between {one:q} and {two:q}", "so that it [sits|ends up] between {one:q} and {two:q}"]
reorder.row:
  - "<drag> {name:q} {goal}"
  - "[move|drag] the {noun} {name:q} {goal}"
  - "[reorder|rearrange] {list} by dragging {name:q} {goal}"
  - "[pick up|grab] {name:q} in {list} and [move|drag] it {goal}"
  - "={name:q} is in the wrong place in {list}. Drag it {goal}."

drop.folder:
  - "<drag> {file} [into|onto|to] {place}"
  - "drag and drop {file} [into|onto] {place}"
  - "[move|put] {file} into {place} by dragging it"
  - "[pick up|grab] {file} and drop it [on|into] {place}"
  - "={file} belongs in {place}. Drag it there."
drop.bin:
  - "<drag> {file} [onto|to] {place}"
  - "[delete|get rid of|throw away] {file} by dragging it [onto|to] {place}"
drop.zone_name: ["the {label:q} [drop zone|upload area|box|area]", "the [drop zone|dashed box] [labelled|marked] {label:q}"]
drop.zone:
  - "<drag> {file} [into|onto|to] {place}"
  - "[upload|attach|add] {file} by [dragging it to|dropping it in] {place}"
  - "[pick up|grab] {file} and drop it [on|in] {place}"
drop.window:
  - "<drag> {file} [into|over to] an empty part of the file area of {place}"
  - "[copy|move] {file} to {place} by dragging it to an empty spot in that window's file area"
  - "[pick up|grab] {file} and drop it on [blank|empty] space in the file area of {place}"

band.2: ["{one:q} and {two:q}", "[just|only] {one:q} and {two:q}"]
band.3: ["{one:q}, {two:q} and {three:q}", "[just|only] {one:q}, {two:q} and {three:q}"]
band.block:
  - "the block of {count} icons [from|that runs from] {one:q} to {two:q}"
  - "the {count} icons in the rectangle from {one:q} to {two:q}"
band.top_left: ["from top left to bottom right", "from upper left to lower right"]
band.top_right: ["from top right to bottom left", "from upper right to lower left"]
band.bottom_left: ["from bottom left to top right", "from lower left to upper right"]
band.bottom_right: ["from bottom right to top left", "from lower right to upper left"]
band.box: [selection box, selection rectangle, rubber band, marquee]
rubber_band:
  - "[drag|draw] a <band.box> [around|over] {icons}, {way}"
  - "select {icons} by dragging a <band.box> {way}"
  - "start on empty space and drag {way} to select {icons}"
  - "[box-select|rubber-band|marquee-select] {icons}, dragging {way}"
  - "=I need {icons} selected, and nothing else. Drag a <band.box> {way}."
