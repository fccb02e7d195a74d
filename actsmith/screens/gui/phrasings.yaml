# The three click operations, which serve desktops and web pages alike.
noun.button: [button]
noun.checkbox: [checkbox, checkbox, check box, tick box]
noun.dropdown: [drop-down, dropdown, drop-down list, drop-down menu]
noun.entry: [entry, item]
noun.field: [field, box, input field]
noun.icon: [icon, icon, button]
noun.link: [link]
noun.menu: [menu]
noun.option: [option]
noun.switch: [switch, toggle, toggle switch]
noun.tab: [tab]
place.top: ["[near|at|towards] the top[| of the screen]"]
place.bottom: ["[near|at|towards] the bottom[| of the screen]"]
place.left: ["on the left[| side| of the screen]"]
place.right: ["on the right[| side| of the screen]"]

click_control:
  - "<click> the {label:q} {noun}"
  - "<click> the {label:q} {noun}"
  - "<click> {label:q}"
  - "[<click>|select|choose] {label:q}"
  - "<click> the {noun} [labelled|marked|that says|that reads|called|named] {label:q}"
  - "<click> the {label:q} {noun} {place}"
  - "<click> {label:q} {place}"
  - "[find|locate|look for] the {label:q} {noun} and click [it|on it]"
  - "[move the pointer to|point at|go to] {label:q} and click [it|once]"
  - "<click> where it says {label:q}"
  - "=[There is|You'll see] a(n) {noun} [labelled|that says] {label:q} {place}. Click it."
  - "=I [need|want|am after] the {label:q} {noun}. Click it[| for me]."
click_menu:
  - "[open|pull down|expand|bring up|show] the {label:q} menu"
  - "[see|check] what is [in|under] the {label:q} menu"
click_tab:
  - "[switch to|go to|open|activate|show|change to|jump to] the {label:q} tab"
  - "bring the {label:q} tab to the front"
click_link:
  - "[follow|open|visit] the {label:q} link"
  - "[follow|open] the link [that says|to] {label:q}"
click_field:
  - "[click in|click inside|focus|put the cursor in] the {noun} [that says|that shows|showing] {label:q}"

click_icon:
  - "<click> the [icon|button] [to|used to|that lets you|you would use to] {function}"
  - "<click> the [icon|button] [to|that will] {function}"
  - "{function} [with one click|by clicking its icon|by clicking the correct icon|using the icon for it]"
  - "{function}"
  - "[find|locate] the [icon|button] to {function} and click it"
  - "=I [want|need|would like] to {function}. [Click|Press] the [correct|matching] [icon|button]."
  - "=Which [icon|button] would {function}? Click it."
  - "<press> the {name:q} [icon|button]"
  - "<click> the icon [for|that stands for] {name:q}"
  - "<click> the icon that [looks like|shows] {looks}"

owner:
  - "{label:q}"
  - "the {label:q} {kind}"
  - "the {kind} {label:q}"
owner.kind: ["the {label:q} {kind}", "the {kind} {label:q}"]
owner.detail:
  - "the {kind} [that shows|showing|marked|listed with] {label:q}"
  - "the one [that shows|showing|marked] {label:q}"
alike.labelled: ["{label:q} {noun}"]
alike.named: ["{name} {noun}"]
click_alike:
  - "<click> the {control} [for|of|that belongs to] {owner}"
  - "<click> the {control} for {owner}"
  - "=For {owner}, <click> the {control}."
  - "[find|locate|look for] {owner} and <click> its {control}"
  - "<click> the {control} that goes with {owner}"
  - "{deed}"
  - "{deed} [with|using|by clicking] its {control}"
  - "<click> the {control} to {deed}"
  - "=I [want|need|would like] to {deed}. Click [the correct|its] {control}."
  - "=I [need|want] the {control} [for|of] {owner}. Click it."
