# Names of cells. A slot such as {text}, {row} or {column} arrives with its quotation marks.
quoted: ["{text:q}"]
nested_1:
  - "{text:q} (under {parent:q})"
  - "{text:q} (in the {parent:q} group)"
  - "{parent:q} > {text:q}"
nested_2:
  - "{text:q} (under {parent:q}, in {grandparent:q})"
  - "{grandparent:q} > {parent:q} > {text:q}"
cell_with:
  - "the cell [containing|that contains|that says|that reads|showing|with|holding|that shows] {text}"
  - "the cell with the [value|entry|content] {text}"
  - "the {text} cell"
cell_at:
  - "cell {address}"
  - "cell {address}"
  - "{address}"
  - "the cell at {address}"
  - "the cell [in|at] column {letter}, row {n}"
  - "the cell [in|at] row {n} of column {letter}"
cell_counted:
  - "the {across} cell from the left in the {down} row [below|under] the [header|column headings]"
  - "the cell in the {across} column of the {down} data row"
  - "the cell in the {down} row (not counting [the header|headers]) and the {across} column"
  - "the cell where the {down} row of data meets the {across} column"
cell_counted_bare:
  - "the cell in the {down} row and the {across} column of the table"
  - "the {across} cell of the table's {down} row"
cell_crossing:
  - "the {column} cell [for|of] {row}"
  - "the {column} cell in the {row} row"
  - "the cell [in|at] row {row}, column {column}"
  - "the cell where the {row} row [meets|crosses] the {column} column"
  - "the cell for {row} in the {column} column"
  - "the cell at the intersection of {row} and {column}"
  - "the cell in the {column} column, on the row for {row}"
cell_below: ["the cell [directly|just|immediately|right] [below|under|beneath] [|the one that reads |the cell containing ]{text}"]
cell_above: ["the cell [directly|just|immediately|right] above [|the one that reads |the cell containing ]{text}"]
cell_left: ["the cell [directly|just|immediately] [to the left of|left of] [|the one that reads |the cell containing ]{text}"]
cell_right: ["the cell [directly|just|immediately] to the right of [|the one that reads |the cell containing ]{text}"]
cell_far_below: ["the cell {count} rows [below|down from] [|the one that reads ]{text}"]
cell_far_above: ["the cell {count} rows [above|up from] [|the one that reads ]{text}"]
cell_far_left: ["the cell {count} columns to the left of [|the one that reads ]{text}"]
cell_far_right: ["the cell {count} columns to the right of [|the one that reads ]{text}"]
cell_only_blank: ["the [only|one] [empty|blank] cell in the table's {column} column", "the table cell whose {column} value is missing"]
cell_greatest: ["the [highest|largest|greatest] [value|number|figure] in the {column} column", "the cell with the [highest|maximum] {column} value"]
cell_least: ["the [lowest|smallest] [value|number|figure] in the {column} column", "the cell with the [lowest|minimum] {column} value"]
header_on_page: ["the {text} [header|heading|header cell]", "the [header|heading] [labelled|that reads|titled] {text}", "the table's {text} [header|heading]"]
header_in_sheet: ["the table's [header|heading] cell that reads {text}", "the [header|title] cell [containing|labelled] {text}"]
header_over: ["the [header|heading] of the column that [contains|holds|includes] {text}"]
the_cell_selected: [the selected cell, the active cell, the current cell, "the selected cell ({address})", "cell {address}", "{address}"]
the_cells_selected: [the selected cells, the selection, the highlighted range, the selected range, "the selected range {address}", "{address}"]

# Names of columns, rows, and the gaps between them.
column_at: ["column {label}"]
row_at: ["row {label}"]
column_labelled: ["the {text} column", "the column [headed|titled|labelled] {text}"]
row_labelled: ["the {text} row", "the row for {text}"]
column_holding: ["the column [that contains|containing|that holds|with] {text}"]
row_holding: ["the row [that contains|containing|that holds|with] {text}"]
line_selected: ["the [selected|highlighted] {noun}"]
gap_between: ["between {before} and {after}"]
gap_columns: ["[just|directly|immediately] [after|to the right of] {before}", "[just|directly|immediately] [before|to the left of] {after}"]
gap_rows: ["[just|directly|immediately] [below|after|under] {before}", "[just|directly|immediately] [above|before] {after}"]

click_cell:
  - "<click> {cell}"
  - "<click> {cell}"
  - "[select|pick|choose] {cell}"
  - "[find|locate] {cell} and click it"
  - "[select|activate] {cell} with a [single |]click"
  - "{sheet}[go to|jump to|activate|move to] {cell} by clicking it"
  - "{sheet}make {cell} the active cell"
  - "=[Look for|Spot|Identify] {cell}, then click it."
  - "=I [need|want] to [check|look at|work on] {cell}. [Click|Select] it[ for me|]."
select_column:
  - "[click the column letter|use the column letter] to select [all of|the whole of] {line}"
  - "<click> the [letter|column letter] [above|at the top of|of] {line} to select [all of it|the whole column|the entire column]"
  - "select {line} from top to bottom with [one|a single] click on its letter"
  - "=I need all of {line} selected. Click its letter."
select_row:
  - "[click the row number|use the number in the left margin] to select [all of|the whole of] {line}"
  - "<click> the [row number|number in the margin] [beside|at the left of|of] {line} to select [all of it|the whole row|the entire row]"
  - "select {line} from end to end with [one|a single] click on its row number"
  - "=I need all of {line} selected. Click its row number."

select_strip:
  - "<select> [the range |the cells |cells |]{range}[| by dragging| with one drag]"
  - "<drag> [over|across] [the range |cells |]{range}[ to select it|]"
  - "<select> [the cells |everything |]from {a} [to|through] {b}"
select_block:
  - "<select> [the range |the block |]{range}[ by|,] dragging [from {a} to {b}|between {a} and {b}]"
  - "<drag> [diagonally |]from {a} to {b} to <select> [the|that] [range|block]"
  - "<select> {range}, [from its top-left corner to its bottom-right|starting at {a} and ending at {b}]"
select_between:
  - "<select> the [range|block] from {a} to {b}[| by dragging]"
  - "<drag> from {a} to {b} to <select> [that range|those cells|the cells they span]"
  - "[start|begin] at {a} and drag a selection [to|as far as] {b}"
  - "press on {a} and release on {b} to select the range"
select_column_values:
  - "<select> all the [values|entries|data] in the {column} column, [leaving out|without|but not] [the|its] header"
  - "<drag> from the first to the last [entry|value] [in the|of the] {column} column, [skipping|excluding] the header"
select_part_of_column:
  - "<select> the {column} cells from the {a} row [down to|through|to] the {b} row"
  - "<drag> [over|down] the {column} column from the row for {a} to the row for {b}"
  - "<select> only the {column} cells for {a} through {b}"
select_part_of_row:
  - "<select> the cells of the {row} row from the {a} column [across to|through|to] the {b} column"
  - "<drag> along the row for {row}, from its {a} cell to its {b} cell"
  - "for {row}, <select> the cells from {a} through {b}"
select_columns:
  - "<select> [the entire |the whole of |]columns {a} [to|through] {b}[| by dragging across their letters| using their headings]"
  - "<drag> across the column [letters|headings] from {a} to {b}"
select_rows:
  - "<select> [the entire |the whole of |]rows {a} [to|through] {b}[| by dragging over their numbers| using their headings]"
  - "<drag> over the row [numbers|headings] from {a} to {b}"

# {goal} follows "until" or "so that", and {verb} says which way the size changes.
resize_column:
  - "{verb} {line} [until|so that] {goal}"
  - "resize {line} [by its right border |]so that {goal}"
  - "<drag> the right [border|edge|boundary] of {line} until {goal}"
  - "resize {line} by dragging the [border|divider] to the right of its letter until {goal}"
  - "[adjust|resize] {line} [so that|until] {goal}"
resize_row:
  - "{verb} {line} [until|so that] {goal}"
  - "resize {line} [by its bottom border |]so that {goal}"
  - "<drag> the [bottom|lower] [border|edge|boundary] of {line} until {goal}"
  - "resize {line} by dragging the [border|divider] below its row number until {goal}"
  - "[adjust|resize] {line} [so that|until] {goal}"
column_grow: [widen, widen, stretch, expand]
column_shrink: [narrow, shrink]
row_grow: [enlarge, stretch, expand]
row_shrink: [shorten, shrink]
to_column_end: ["it [reaches|ends at] the [current|present] right [edge|border] of {other}", "it ends where {other} ends now"]
to_row_end: ["it [reaches|ends at] the [current|present] bottom [edge|border] of {other}", "it ends where {other} ends now"]
to_column_middle: ["it [reaches|ends at] what is now the [middle|centre] of {other}"]
to_row_middle: ["it [reaches|ends at] what is now the [middle|centre] of {other}"]
to_column_double: ["the column is [about |roughly |]twice as wide[ as now|]", "the width [has doubled|is double what it is now]"]
to_row_double: ["the row is [about |roughly |]twice as tall[ as now|]", "the height [has doubled|is double what it is now]"]
to_column_triple: ["the column is [about |roughly |]three times as wide[ as now|]"]
to_row_triple: ["the row is [about |roughly |]three times as tall[ as now|]"]
to_column_half: ["the column is [about |roughly |]half as wide[ as now|]", "the width is halved"]
to_row_half: ["the row is [about |roughly |]half as tall[ as now|]", "the height is halved"]
to_column_match: ["the column is [about |]as wide as {other}", "the width matches that of {other}"]
to_row_match: ["the row is [about |]as tall as {other}", "the height matches that of {other}"]
grow_column: ["make {line} wider[| by dragging its right border]", "[widen|increase the width of] {line}[, by any amount| with a drag|]", "=There is too little room in {line}. Drag it wider."]
shrink_column: ["make {line} narrower[| by dragging its right border]", "[narrow|reduce the width of] {line}[, by any amount| with a drag|]", "=I find {line} too wide. Drag it narrower."]
grow_row: ["make {line} taller[| by dragging its bottom border]", "increase the height of {line}[, by any amount| with a drag|]", "=There is too little room in {line}. Drag it taller."]
shrink_row: ["make {line} shorter[| by dragging its bottom border]", "reduce the height of {line}[, by any amount| with a drag|]", "=I find {line} too tall. Drag it shorter."]
fit_column: ["auto-fit the width of {line} by double-clicking the border to the right of its letter", "fit {line} to its contents by double-clicking the [border|divider] to the right of its letter"]
fit_row: ["auto-fit the height of {line} by double-clicking the border below its row number", "fit {line} to its contents by double-clicking the [border|divider] [below|under] its row number"]

fill:
  - "<drag> the fill handle {way} {extent}"
  - "use the fill handle to [extend|copy|fill] {source} {way} {extent}"
  - "[auto-fill|autofill|fill] {source} {way} {extent}[| with the fill handle| by dragging]"
  - "[pull|drag] the [small |little |]handle at the [bottom-right|lower-right] corner of the selection {way} {extent}"
  - "extend {source} {way} {extent}, using the [fill|corner] handle"
way_down: [down, down, downwards]
way_up: [up, upwards]
way_right: [right, to the right, rightwards]
way_left: [left, to the left, leftwards]
as_far_as: ["[as far as|as far as|through|all the way to|until it reaches] {place}"]
by_rows: ["by {count} rows", "over the next {count} rows"]
by_columns: ["by {count} columns", "over the next {count} columns"]

move_cell:
  - "move {source} to {goal} by dragging its [border|outline|edge]"
  - "[drag|move] {source} by its [border|outline|edge] [to|into|onto] {goal}"
  - "[grab|take hold of] the [border|outline|edge] of the selected cell and drop it [on|in] {goal}"
  - "[relocate|shift|move] the contents of {source} to {goal} with a drag"
  - "=The selected value belongs in {goal}. Drag it there[ by its border|]."
move_block:
  - "move {source} to start at {goal}, [holding|gripping|dragging] the selection's [border|outline] at [{first}|its first cell ({first})]"
  - "[grab|take hold of] the selection's [border|outline|edge] at {first} and drag until that cell lands [on|in] {goal}"
  - "<drag> {source} by the outer [edge|border] of {first} so that the block [begins|starts] at {goal}"
move_column:
  - "[move|drag] {line} by its [column |]letter so that it [sits|lands|ends up] {gap}"
  - "[grab|take] {line} by its letter and drop it {gap}"
  - "[reorder|rearrange] the columns by dragging {line} to sit {gap}"
  - "[put|place|reposition] {line} {gap} by dragging its letter"
move_row:
  - "[move|drag] {line} by its row number so that it [sits|lands|ends up] {gap}"
  - "[grab|pick up] {line} by its row number and drop it {gap}"
  - "[reorder|rearrange] the rows by dragging {line} to sit {gap}"
  - "[put|place|reposition] {line} {gap} by dragging its row number"
