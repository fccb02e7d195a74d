# Selecting.
select_shape:
  - "select {a}"
  - "<click> {a}"
  - "<click> {a} to select it"
  - "[pick|choose] {a} with a [single |]click"
  - "make {a} the [selected|active] object"
  - "=I [want|need] to [delete|copy|duplicate|restyle|animate] {a}. [Select it first|Click it so that it is selected]."
  - "=With the [pointer|selection] tool, [select|click] {a}."
select_bar:
  - "[select|<click>] {a}[| in the chart]"
  - "<click> {a} to select it"
  - "=I [want|need] to [recolour|label|format] {a}. [Select it|Click it][| first]."
select_behind:
  - "[select|<click>] the [shape|object|layer] [that is partly hidden behind|partly covered by|that lies underneath|tucked behind|peeking out from behind] {b}"
  - "=[Something|Another shape|An object] is partly [hidden behind|covered by] {b}. [Select the one at the back|Click the one underneath|Select that lower layer]."
  - "=I want to bring forward the shape that is behind {b}. [Select that partly hidden shape first|Click the part of it that still shows]."
select_covered:
  - "[select|<click>] {a}, which is partly [hidden behind|covered by|underneath] {b}"
  - "<click> the [visible|exposed|uncovered] part of {a}[, not| without hitting|, avoiding] {b}"
  - "select {a} [rather than|and not] {b}, which [overlaps|lies on top of|partly covers] it"
  - "=Part of {a} is [under|behind] {b}. Select the one [underneath|at the back]."
band: [selection box, selection rectangle, marquee, rubber band]
marquee:
  - "drag a <band> {way} [around|to enclose] {names}, [and no other shape|leaving the other shapes out]"
  - "[box-select|marquee-select] [only|just] {names}, dragging {way}"
  - "select {names} with one <band>, drawn {way}, [without touching|without catching] any other shape"
  - "=I want to [copy|move|delete|restyle] {names} [together|at once]. Drag a <band> around [just|only] those, {way}."
  - "=Starting on an empty spot, drag {way} so that the <band> [fully contains|surrounds] {names} and no other shape."

# Moving.
centre: [centre, center, middle]
move_shape:
  - "<drag> {a} by its <centre> {place}"
  - "[grab|take|hold] {a} [by|at] its <centre> and [drag|move] it {place}"
  - "[move|drag] {a}, holding it [by|at] its <centre>, {place}"
  - "press on the <centre> of {a} and drag it {place}"
  - "=[Let's tidy the layout|This needs rearranging|One object is out of place]: [drag|move] {a} by its <centre> {place}."
gap: ["[with|leaving] a gap of [about|roughly] {share} the moved shape's"]
share_eighth: [an eighth of]
share_quarter: [a quarter of]
share_third: [a third of]
share_half: [half]
share_most: [three quarters of]
beside_left: ["[so that it sits|until it is|to sit] [just |]to the left of {b}, [level with it|centred on the same row], <gap> width"]
beside_right: ["[so that it sits|until it is|to sit] [just |]to the right of {b}, [level with it|centred on the same row], <gap> width"]
beside_top: ["[so that it sits|until it is|to sit] [just |]above {b}, [centred over it|centre in line with centre], <gap> height"]
beside_bottom: ["[so that it sits|until it is|to sit] [just |]below {b}, [centred under it|centre in line with centre], <gap> height"]
into_area:
  - "[fully|completely|entirely] into the [dashed |]{title:q} [area|frame|box]"
  - "so that it [lies|fits] [wholly|completely] inside the [area|frame|dashed box] [titled|headed|labelled] {title:q}"
to_middle: ["to the [exact |very |]<centre> of the slide"]
align_anchors:
  - "<drag> {a} by its {anchor} so that this point [lands on|meets|coincides with] {spot}"
  - "[grab|take|hold] {a} [by|at] its {anchor} and [drop|put|place] that point [exactly |right |]on {spot}"
  - "align the {anchor} of {a} with {spot} by dragging from the first point to the second"
  - "move {a}, holding it by its {anchor}, until that point is [exactly |right |]on {spot}"
  - "=The {anchor} of {a} should [coincide with|sit exactly on] {spot}. Drag the shape there by that point."

# Handles.
resize_shape:
  - "<drag> the {handle} of {a} {goal}"
  - "resize {a} by [dragging|pulling|moving] its {handle} {goal}"
  - "[grab|take] the {handle} of {a} and [drag|pull|move] it {goal}"
  - "change the size of {a}: drag its {handle} {goal}"
  - "=The size of {a} is [wrong|off]. [Drag|Move] its {handle} {goal}."
to_spot: ["[to|onto|until it reaches|until it sits on] {spot}"]
to_double: ["[to double its {measure}|until it has twice its current {measure}|so that its {measure} doubles]"]
to_half: ["[to halve its {measure}|until it has half its current {measure}|so that its {measure} is halved]"]
to_triple: ["[to triple its {measure}|until it has three times its current {measure}]"]
to_slide_edge: ["[to|as far as|out to] the {edge} edge of the slide"]
to_edge: ["[until that side lines up with|until it is in line with|so that this edge is aligned with] the {edge} of {b}"]
knob: [rotation handle, rotation handle, rotate handle, round rotation knob]
rotate_shape:
  - "[rotate|turn] {a} {turn}, using the <knob>"
  - "<drag> the <knob> to [rotate|turn] {a} {turn}"
  - "use the <knob> to [rotate|turn|spin] {a} {turn}"
  - "[grab|take] the <knob> of {a} and [rotate|turn] the shape {turn}"
  - "=I'd like {a} [rotated|turned] {turn}. Drag its <knob>."
clockwise: [clockwise]
anticlockwise: [anticlockwise, counterclockwise, counter-clockwise]
turn_by: ["[by |]{degrees}[°| degrees] {way}", "{way} by {degrees}[°| degrees]"]
turn_quarter: ["<turn_by>", "<turn_by>", "a quarter turn {way}"]
turn_half: ["[by |]180[°| degrees]", "upside down", "half a turn"]
turn_towards: ["so that its top [points at|faces|is aimed at] the <centre> of {b}"]
drag_vertex:
  - "<drag> the {vertex} of {a} [to|onto] {spot}"
  - "reshape {a} by [dragging|moving|pulling] its {vertex} [to|onto] {spot}"
  - "[grab|take] the {vertex} of {a} and [drop it|release it|put it] on {spot}"
  - "=[Point editing is on|The edit points are showing] for {a}. [Move|Drag|Pull] its {vertex} to {spot}."
upwards: [up]
downwards: [down]
drag_data:
  - "<drag> the {category} [point|data point|marker] of {line} [straight |]{way} to {value}"
  - "set the value of {line} for {category} to {value} by dragging its [point|marker] [vertically|straight {way}]"
  - "move the point for {category} on {line} straight {way} [to|until it reaches] the gridline at {value}"
  - "=The figure for {category} on {line} should be {value}. Drag that point straight {way} to [correct|fix] it."

# Drawing.
link: [a connector, a connector, an arrow, a link, a connection]
connector_on: [The connector tool is active., The connector tool is selected., You have the connector tool in hand.]
connect_shapes:
  - "=<connector_on> [Drag|Draw] <link> from {a} to {b}."
  - "=<connector_on> Drag from {a} to {b} to [link|join|connect] them."
  - "=With the connector tool active, [drag|draw] <link> that [starts at|leaves] {a} and [ends at|points to] {b}."
  - "[drag|draw] <link> from {a} to {b} with the active connector tool"
  - "=<connector_on> I need <link> into {b}, coming from {a}. Draw it with one drag."
port: [connection point, connection point, port, connection dot]
connect_ports:
  - "=<connector_on> [Drag|Draw] <link> from the {out} <port> of {a} to the {into} <port> of {b}."
  - "=With the connector tool active, drag from the {out} <port> of {a} to the {into} one of {b}."
  - "drag from the <port> [at|on] the {out} of {a} to the one [at|on] the {into} of {b} to link them (the connector tool is active)"
  - "=<connector_on> Link {a} to {b}, leaving by the {out} <port> and arriving at the {into} one."
tool_rectangle: [rectangle]
tool_ellipse: [ellipse]
tool_on: ["The {tool} tool is [active|selected].", "You have the {tool} tool in hand."]
draw_rectangle:
  - "=<tool_on> Drag {way} to draw the [smallest|tightest] rectangle that [encloses|contains|fits around] {names}."
  - "=With the rectangle tool active, draw a [tight|snug] bounding box around {names}, dragging {way}."
  - "=<tool_on> [Frame|Box in] {names} with no margin, dragging {way}."
  - "[box in|frame|enclose] {names} as tightly as possible with the active rectangle tool, dragging {way}"
draw_ellipse:
  - "=<tool_on> Drag {way} to draw an ellipse over {names}, with exactly the same [bounding box|width, height and position]."
  - "=With the ellipse tool active, drag {way} across the bounding box of {names}, to draw an ellipse just as wide and tall."
draw_over:
  - "=<tool_on> Drag {way} to draw a(n) {tool} that exactly [covers|matches] {names}."
  - "=With the {tool} tool active, [trace|duplicate] {names} in place at the same size, dragging {way}."
draw_inscribed:
  - "=<tool_on> Drag {way} to inscribe an ellipse in {names}, touching all four sides."
  - "=With the ellipse tool active, draw the largest ellipse that fits inside {names}, dragging {way}."
sides_3: [triangle, triangle, polygon]
sides_4: [quadrilateral, four-sided polygon, polygon]
sides_5: [pentagon, five-sided polygon, polygon]
sides_6: [hexagon, six-sided polygon, polygon]
polygon_of_dots: ["[the points|points] {names}"]
polygon_of_spots: ["{names}"]
polygon_on: [The polygon tool is active., The polygon tool is selected., You have the polygon tool in hand.]
close_it: ["then click the first point again to close it", "and close it by clicking the starting point again", "then finish with one more click on the first point"]
draw_polygon:
  - "=<polygon_on> [Draw|Make] a {form} by clicking {points} in that order, <close_it>."
  - "=With the polygon tool active, click {points} in turn to [outline|build|draw] a {form}, <close_it>."
  - "=<polygon_on> I need a {form} with its corners at {points}. Click them in that order, <close_it>."
  - "draw a {form} (the polygon tool is active): click {points} in order, <close_it>"
dots_in_run:
  - "[every dot|each dot|all the dots] from {first} to {last}[, in order| in sequence]"
  - "the dots in order, [starting at|beginning with] {first} and [stopping at|ending with] {last}"
dots_listed: ["[only |just |]the dots {all}, in that order"]
dots_on_curve:
  - "[every marker|each marked point|all the dots] on the curve from {first} to {last}[, in order| in sequence]"
  - "the curve's markers one after another, starting with the one at {first} and ending at {last}"
pen_on: [The pen is active., The pen tool is selected., You have the pen in hand.]
one_stroke: [in one continuous drag, in a single stroke, without releasing the mouse button]
connect_dots:
  - "=<pen_on> [Connect|Join|Link] {route}, <one_stroke>."
  - "=With the pen active, draw straight segments through {route}, <one_stroke>."
  - "draw a line with the active pen through {route}, <one_stroke>"
  - "=<pen_on> Hold the button down and draw one line through {route}."
