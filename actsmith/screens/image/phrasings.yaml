# Things and places.
photo: [the photo, the photo, the picture, the image, the image]
in_photo: [in <photo>, in <photo>, in <photo>, on the canvas]
thing: ["the {name}"]
thing.outlined:
  - "the [region|area|shape] outlined in {colour}"
  - "the [region|area] with the {colour} [outline|border]"
thing.leftmost: ["the leftmost {name}", "the {name} [furthest|farthest] to the left"]
thing.rightmost: ["the rightmost {name}", "the {name} [furthest|farthest] to the right"]
thing.highest: ["the [topmost|uppermost] {name}", "the {name} that is highest up"]
thing.lowest: ["the [lowest|bottommost] {name}", "the {name} that is lowest down"]
thing.largest: ["the [largest|biggest] {name}"]
thing.smallest: ["the smallest {name}"]
thing.middle: ["the second {name} from the [left|right]"]
any.leftmost: ["the leftmost [object|item]", "the [object|item] furthest to the left"]
any.rightmost: ["the rightmost [object|item]", "the [object|item] furthest to the right"]
any.highest: ["the topmost [object|item]", "the [object|item] that is highest up"]
any.lowest: ["the lowest [object|item]", "the [object|item] that is lowest down"]
side.left: [left, left, left-hand]
side.right: [right, right, right-hand]
side.top: [top, top, upper]
side.bottom: [bottom, bottom, lower]
side.top_left: [top-left, top left, upper-left]
side.top_right: [top-right, top right, upper-right]
side.bottom_left: [bottom-left, bottom left, lower-left]
side.bottom_right: [bottom-right, bottom right, lower-right]
beside.left: ["[directly|straight] to the left of {thing}", "to the left of {thing} and level with it"]
beside.right: ["[directly|straight] to the right of {thing}", "to the right of {thing} and level with it"]
beside.top: ["[directly|straight] above {thing}"]
beside.bottom: ["[directly|straight] below {thing}"]
close.left: ["[just|immediately] to the left of {thing}"]
close.right: ["[just|immediately] to the right of {thing}"]
close.top: ["[just|immediately] above {thing}"]
close.bottom: ["[just|immediately] [below|under] {thing}"]
quarter: ["in the {corner} [quarter|quadrant] of <photo>"]
active: [is active, is selected, is on, is already selected, is the current tool]

click_object:
  - "<click> {thing} <in_photo>"
  - "<click> {thing} <in_photo> once"
  - "click [once |]anywhere on {thing} <in_photo>"
  - "[find|locate|look for] {thing} <in_photo> and click it"
  - "click once on {thing} <in_photo>"
  - "point at {thing} <in_photo> and click"
  - "=Where is {thing} <in_photo>? Click [on |]it."
select_object:
  - "<click_object>"
  - "[select|pick|pick out] {thing} <in_photo> with [one|a single] click"
  - "<click> {thing} <in_photo> to [select it|mask it|add it to the selection]"
  - "use the object selection tool to click {thing} <in_photo>"
  - "=The object selection tool <active>. Click {thing} <in_photo>[ to select it|]."
  - "=I want to [cut out|recolour|mask|retouch] {thing}. Click it <in_photo> [first|to select it]."

click_background:
  - "<click> the background {place}"
  - "<click> an empty [spot|part|patch] of the background {place}"
  - "click the [background|backdrop] {place}, without touching any object"
  - "select the background by clicking it {place}"
  - "[pick|sample] the background with one click {place}"
  - "=The object selection tool <active>. Click the background {place}."
  - "=I want to [blur|replace|darken|remove] the background. Click a bare part of it {place}."
click_outside:
  - "<click> a [spot|point] in <photo> {place}"
  - "click [once |]inside <photo>, {place}, without touching it"
  - "[sample|pick] the surroundings with one click in <photo>, {place}"
  - "=The object selection tool <active>. Click in <photo> {place}, outside its outline."

tight: [tight, snug, close-fitting]
diagonal.top_left:
  - "from its [top-left corner to its bottom-right|upper-left corner to its lower-right] corner"
  - "from [the top left to the bottom|top left to bottom|the upper left to the lower] right"
  - "starting at the [top-|top |upper-]left corner"
diagonal.top_right:
  - "from its [top-right corner to its bottom-left|upper-right corner to its lower-left] corner"
  - "from [the top right to the bottom|top right to bottom|the upper right to the lower] left"
  - "starting at the [top-|top |upper-]right corner"
diagonal.bottom_left:
  - "from its [bottom-left corner to its top-right|lower-left corner to its upper-right] corner"
  - "from [the bottom left to the top|bottom left to top|the lower left to the upper] right"
  - "starting at the [bottom-|bottom |lower-]left corner"
diagonal.bottom_right:
  - "from its [bottom-right corner to its top-left|lower-right corner to its upper-left] corner"
  - "from [the bottom right to the top|bottom right to top|the lower right to the upper] left"
  - "starting at the [bottom-|bottom |lower-]right corner"
crop_object:
  - "[drag|draw] a <tight> crop [box|frame|rectangle] around {thing}, {diagonal}"
  - "crop [tightly|closely] to {thing}, dragging {diagonal}"
  - "frame {thing} [tightly|closely] with the crop tool, {diagonal}"
  - "use the crop tool to box in {thing} [tightly|snugly], {diagonal}"
  - "=The crop tool <active>. Drag a <tight> box around {thing}, {diagonal}."
  - "=I only want to keep {thing}. Draw a <tight> crop box around it, {diagonal}."

crop_frame: [the crop box, the crop box, the crop frame, the crop rectangle]
crop_side:
  - "<drag> the {side} handle of <crop_frame> until that side just meets the {side} edge of {thing}"
  - "[drag|move|pull] the handle in the middle of <crop_frame>'s {side} side to the {side} edge of {thing}"
  - "use the {side} middle handle to line that side of <crop_frame> up with the {side} edge of {thing}"
  - "=The crop should end just at the {side} edge of {thing}. Drag the handle on the {side} side of <crop_frame> there."
crop_corner:
  - "<drag> the {side} handle of <crop_frame> until {thing} [just fits|sits snugly] in that corner"
  - "[drag|move|pull] the {side} corner handle of <crop_frame> so that the two sides that meet there just touch {thing} without cutting into it"
  - "[drag|bring] the {side} crop handle to the {side} corner of the bounding box of {thing}"
  - "=The crop tool <active>. Drag its {side} handle so that {thing} ends up tight in that corner, uncut."
crop_side_to_middle:
  - "<drag> the {side} handle of <crop_frame> to the middle of the whole [photo|picture|image]"
  - "crop away the {side} half of the whole [photo|image] with the handle on that side of <crop_frame>"
crop_corner_to_middle:
  - "<drag> the {side} [corner |]handle of <crop_frame> to the [centre|center] of the whole [photo|picture|image]"

let_go: [let go, release it, release the mouse, drop it]
move_onto:
  - "<drag> {thing} <in_photo> and <let_go> on {goal}"
  - "<drag> {thing} onto {goal} <in_photo>"
  - "[grab|pick up] {thing} <in_photo> and drop it on {goal}"
  - "=The move tool <active>. Drag {thing} across the canvas and <let_go> on {goal}."
move_into:
  - "<drag> {thing} across the canvas and <let_go> {place}"
  - "[grab|pick up|take hold of] {thing} on the canvas and <let_go> {place}"
  - "move the layer with {thing} by dragging it on the canvas to a point {place}"
  - "use the move tool to drag {thing} to a [spot|point] {place}"
  - "=The move tool <active>. Drag {thing} on the canvas, and <let_go> {place}."
  - "=I don't like where {thing} is. Drag it across the canvas to a spot {place}."

layer: ["the {label:q} layer", "the layer [named|called] {label:q}", "{label:q}"]
layer.pictured: ["the layer [with|that shows|whose thumbnail shows] the {name}"]
layer.counted: ["the {ordinal} layer (counting from the top)"]
in_panel: [in the Layers panel, in the Layers panel, in the layer list, in the list of layers]
layer_to_top:
  - "[drag|move] {layer} to the [very |]top <in_panel>"
  - "drag {layer} to the head of the layer list, to bring it to the front"
  - "=<in_panel>, drag {layer} above all the others."
layer_to_bottom:
  - "[drag|move] {layer} to the [very |]bottom <in_panel>"
  - "drag {layer} to the very end of the layer list, to send it to the back"
  - "=<in_panel>, drag {layer} below all the others."
layer_above:
  - "[drag|move] {layer} to [just|directly|immediately] above {other} <in_panel>"
  - "reorder the layers by dragging {layer} so that it sits [right|directly] above {other}"
  - "=<in_panel>, drag {layer} and drop it [just|directly] above {other}."
layer_below:
  - "[drag|move] {layer} to [just|directly|immediately] below {other} <in_panel>"
  - "restack the layers by dragging {layer} so that it sits [right|directly] under {other}"
  - "=<in_panel>, drag {layer} and drop it [just|directly] below {other}."

closely: [staying close to its edge, keeping just outside its outline, following its outline closely, hugging its contour]
lasso_object:
  - "lasso {thing}, <closely>"
  - "[draw|drag|trace] a <tight> lasso [loop |selection |]around {thing}"
  - "select {thing} by [tracing|drawing] all the way around it with the lasso, <closely>"
  - "use the lasso [tool |]to [encircle|trace around] {thing}, <closely>"
  - "make a freehand selection around {thing}, <closely>"
  - "=The lasso <active>. Drag one loop around {thing}, <closely>."
  - "=I want to [cut out|copy|isolate] {thing}. Trace a <tight> loop around it with the lasso."

to_and_fro: [back and forth, in a zigzag, to and fro, in one zigzag stroke]
erase_object:
  - "erase {thing} by [scribbling|rubbing|dragging] <to_and_fro> over all of it"
  - "[scribble|rub] over the whole of {thing} with the eraser, <to_and_fro>"
  - "remove {thing} by dragging the eraser <to_and_fro> until it is covered"
  - "=The object eraser <active>. Scribble over all of {thing} in one stroke."
  - "=I don't want {thing} in <photo>. Rub the eraser <to_and_fro> over all of it."
brush_object:
  - "[paint|brush|scribble] over all of {thing}, <to_and_fro>"
  - "mask {thing} by brushing <to_and_fro> over the whole of it"
  - "cover {thing} with one zigzag stroke of the [selection |]brush"
  - "=The selection brush <active>. Paint over the whole of {thing} in one stroke."
  - "=I need a mask of {thing}. Brush <to_and_fro> over all of it."

push_in:
  - "push the {side} edge of {thing} inward by pressing just outside the middle of that edge and dragging a little way in"
  - "[slim|dent] {thing} by dragging from just outside the middle of its {side} edge to a little inside it"
  - "use Liquify to dent the {side} contour of {thing}, dragging from just outside its midpoint to just inside"
  - "=Liquify <active>. Start just outside the middle of the {side} edge of {thing} and drag a short way into it."
push_out:
  - "push the {side} edge of {thing} outward by pressing just inside the middle of that edge and dragging a little way out"
  - "make {thing} bulge by dragging from just inside the middle of its {side} edge to a little outside it"
  - "use Liquify to push out the {side} contour of {thing}, dragging from just inside its midpoint to just outside"
  - "=Liquify <active>. Start just inside the middle of the {side} edge of {thing} and drag a short way out of it."
