# Ways to name text.
word: ["the word {text:q}", "the word {text:q}", "{text:q}"]
token: ["{text:q}"]
run: ["{text:q}", "the text {text:q}"]
on_line: ["{thing} [on|in] line {number}"]
in_context: ["[the |]{text:q} in {context:q}", "the {text:q} that is part of {context:q}"]
nth_word:
  - "the {nth} [visible {text:q}|{text:q} on screen]"
  - "the {nth} visible occurrence of {text:q}"
numbered_line: ["line {number}"]
noun_line: [line]
noun_body: [paragraph]
noun_title: [title, heading]
noun_heading: [heading]
noun_bullet: [list item, bullet point]
noun_letter: [letter, letter, character]
noun_sign: [character]
noun_phrase: [text, words, phrase]
noun_passage: [text, passage]
noun_code: [code, text, snippet]
reading: ["the {noun} {text:q}", "the {noun} {text:q}", "the {noun} that [reads|says] {text:q}"]
starting: ["the {noun} [that starts with|that begins with|starting with|beginning|that opens with] {text:q}"]
ending: ["the {noun} [that ends with|ending with|ending in] {text:q}"]
containing: ["the {noun} [that contains|containing|that includes|with] {text:q}"]
nth_sentence: ["the {nth} sentence [of|in] {owner}"]
function: ["[function {name:q}|the function {name:q}|the {name:q} function|the definition of {name:q}]"]
mark_underlined: ["the underlined [words|phrase|text]", "the [words|text] with an underline"]
mark_yellow: ["the [words|text|phrase] [marked in yellow|with a yellow background]"]
mark_red: ["the red [words|text|phrase]", "the [words|text] [written|shown] in red"]
mark_struck: ["the [crossed-out|struck-through] [words|text|phrase]"]

# Placing the caret.
caret: [cursor, cursor, text cursor, caret, insertion point]
put_caret:
  - "[put|place|position|set] the <caret>"
  - "[put|place|position] the <caret>"
  - "click to [put|place] the <caret>"
  - "click"
caret_inside:
  - "<put_caret> between [the {left:q} and the {right:q}|{left:q} and {right:q}] [in|of] {word}"
  - "<put_caret> between the two [adjacent|consecutive] {doubled:q} characters [in|of] {word}"
  - "<put_caret> between {head:q} and {tail:q} in {word}"
  - "<put_caret> [right|just|directly] after the {nth} character of {word}"
  - "<put_caret> inside {word}, [right|just] after {head:q}"
  - "=I need to type between the {left:q} and the {right:q} of {word}. [Put the <caret> there|Click there]."
  - "=I want to split {word} into {head:q} and {tail:q}. <Put_there>."
Put_there: ["[Put|Place] the <caret> [at that spot|there]", "Click at that [spot|point]"]
caret_before:
  - "<put_caret> [right|just|directly|immediately] [before|in front of] {word}"
  - "<put_caret> at the [start|beginning] of {word}"
  - "=I want to type something [right|directly] before {word}. <Put_there>."
caret_after:
  - "<put_caret> [right|just|directly|immediately] after {word}"
  - "<put_caret> at the end of {word}"
  - "=I need to add something [right|directly] after {word}. <Put_there>."
caret_end:
  - "<put_caret> at the [very |||]end of {line}"
  - "move the <caret> to the end of {line}"
  - "<put_caret> after the last character of {line}"
  - "=I want to [keep typing at|add something to] the end of {line}. <Put_there>."
blank: [blank line, empty line]
caret_blank_numbered:
  - "<put_caret> on {line}, which is [blank|empty]"
  - "move the <caret> to the empty {line}"
caret_blank_below:
  - "<put_caret> on the <blank> [right|just|directly] [below|under|after] {line}"
  - "move the <caret> to the <blank> [right|directly] [below|after] {line}"
caret_blank_above:
  - "<put_caret> on the <blank> [right|just|directly] [above|before] {line}"
  - "move the <caret> to the <blank> [right|directly] [above|before] {line}"

# Selecting. A word can also be selected by a double click, so these say which is meant.
drag_word:
  - "drag to <select> {word}"
  - "<drag> [across|over] {word}[ to select it|]"
  - "<select> {word} [by dragging|with a drag|by dragging across it]"
  - "=I want to [replace|delete|copy|retype] {word}. Drag [over|across] it[ first|]."
double_click_word:
  - "<double_click> {word}[ to select it|]"
  - "<select> {word} [with a double click|by double-clicking it]"
drag_character:
  - "[drag to |]<select> [just |only ||]the {noun} {letter:q} [in|of] {word}"
  - "[drag to |]<select> [just |only ||]the {nth} {noun} of {word}"
  - "drag [over|across] the {letter:q} in {word}, and nothing else"
purpose: ["so that I can [copy|delete|replace|cut|edit] it", "for copying"]
select_span:
  - "<select> [the {noun} |]{text:q}"
  - "<select> [the {noun} |]{text:q}"
  - "drag to <select> [the {noun} |]{text:q}"
  - "<drag> [across|over] [the {noun} |]{text:q}"
  - "<select> [exactly|only|just] {text:q}"
  - "<select> {text:q} <purpose>"
  - "find {text:q} and <select> it"
  - "=I'm going to [copy|delete|rewrite|cut|comment on] {text:q}. [Select|Highlight] it[ for me| first|]."
select_span_on_line:
  - "[drag to |]<select> [the {noun} |]{text:q} [on|in] line {number}"
  - "go to line {number} and <select> {text:q}"
select_marked: ["[drag to |]select {marked}", "<drag> [across|over] {marked}"]
select_long_span:
  - "[drag to |]<select> [everything|the {noun}] from {head:q} through {tail:q}"
  - "<select> [everything |the {noun} |]from {head:q} [to|up to] and including {tail:q}"
  - "<select> the {noun} that [starts|begins] with {head:q} and ends with {tail:q}"
  - "<drag> from the [start|beginning] of {head:q} to the end of {tail:q}"
  - "make a selection that [starts|begins] with {head:q} and [ends|finishes] with {tail:q}"
  - "<select> from {head:q} to {tail:q}, [inclusive|including both|both included]"
  - "=I need to [copy|delete|replace|cut] the {noun} from {head:q} through {tail:q}. [Select|Highlight] it."
select_unit:
  - "drag to <select> [all of |the whole of ||]{unit}"
  - "<select> [all of ||]{unit} [by dragging|with a drag]"
  - "<drag> [across|over] [all of |the whole of |]{unit}"
  - "drag from the start to the end of {unit}"
  - "=I want to [copy|delete|rewrite|cut] {unit}. Drag over [all of it|the whole thing]."

# Moving.
selected: ["the selected text", "the [current |]selection", "the selected text {text:q}"]
to_before: ["[just|right|directly] before {thing}", "the [start|beginning] of {thing}"]
to_after: ["[just|right|directly] after {thing}", "the end of {thing}"]
to_end: ["the [very ||]end of {thing}"]
move_selection:
  - "[drag|move|drag and drop] <selected> to {place}"
  - "move <selected> to {place} by dragging it"
  - "[grab|pick up] <selected> and drag it to {place}"
  - "=The selected text is in the wrong place. [Drag|Move] it to {place}."
