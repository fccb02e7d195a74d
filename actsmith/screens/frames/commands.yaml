# Toolbar groups that any application may list. A command is [icons, label, function], where the
# icons are a Material Design name and perhaps a Phosphor one. A fourth item makes it a drop-down
# that shows one of those values.
File:
  - [file-plus file-plus, New, create a new file]
  - [folder-open folder-open, Open, open an existing file]
  - [content-save floppy-disk, Save, save the file]
  - [printer printer, Print, print the file]
History:
  - [undo arrow-u-up-left, Undo, undo the last change]
  - [redo arrow-u-up-right, Redo, redo the change that was undone]
Clipboard:
  - [content-paste clipboard-text, Paste, paste from the clipboard]
  - [content-cut scissors, Cut, cut the selection]
  - [content-copy copy, Copy, copy the selection]
  - [format-paint paint-roller, Format painter, copy formatting from one place to another]
Font:
  - [format-font, Font name, change the typeface, [Calibri, Arial, Aptos, Times New Roman, Georgia, Cambria, Verdana]]
  - [format-size, Font size, change the size of the text, ["10", "11", "12", "14", "16"]]
  - [format-font-size-increase, Grow font, make the text larger]
  - [format-font-size-decrease, Shrink font, make the text smaller]
  - [format-bold text-bolder, Bold, make the text bold]
  - [format-italic text-italic, Italic, make the text italic]
  - [format-underline text-underline, Underline, underline the text]
  - [format-strikethrough-variant text-strikethrough, Strikethrough, strike the text through]
  - [format-subscript, Subscript, make the text subscript]
  - [format-superscript, Superscript, make the text superscript]
  - [marker, Highlight, mark the text with a highlighter]
  - [format-color-text, Text colour, change the colour of the text]
Paragraph:
  - [format-list-bulleted list-bullets, Bullets, start a bulleted list]
  - [format-list-numbered list-numbers, Numbering, start a numbered list]
  - [format-indent-decrease, Outdent, decrease the indent]
  - [format-indent-increase, Indent, increase the indent]
  - [format-pilcrow, Marks, show paragraph marks]
  - [format-align-left text-align-left, Align left, align the text to the left]
  - [format-align-center text-align-center, Centre, centre the text]
  - [format-align-right text-align-right, Align right, align the text to the right]
  - [format-align-justify text-align-justify, Justify, justify the text]
  - [format-line-spacing, Line spacing, change the spacing between lines]
Insert:
  - [table table, Table, insert a table]
  - [image image, Picture, insert a picture]
  - [link-variant link, Link, insert a link]
  - [chart-bar chart-bar, Chart, insert a chart]
  - [omega, Symbol, insert a special character]
  - [emoticon-happy smiley, Emoji, insert an emoji]
Editing:
  - [magnify magnifying-glass, Find, search for something]
  - [find-replace, Replace, find and replace text]
  - [select-all selection-all, Select all, select everything]
Proofing:
  - [spellcheck, Spelling, check the spelling]
  - [translate translate, Translate, translate the text]
  - [comment-plus chat-text, Comment, add a comment]
Voice:
  - [microphone microphone, Dictate, dictate with the microphone]
Zoom:
  - [magnify-plus magnifying-glass-plus, Zoom in, zoom in]
  - [magnify-minus magnifying-glass-minus, Zoom out, zoom out]
  - [fullscreen corners-out, Full screen, switch to full screen]
Number:
  - [numeric, Number format, change the number format, [General, Number, Automatic]]
  - [currency-usd currency-dollar, Currency, format as currency]
  - [percent percent, Percent, format as a percentage]
  - [decimal-increase, More decimals, show more decimal places]
  - [decimal-decrease, Fewer decimals, show fewer decimal places]
Cells:
  - [border-all, Borders, change the cell borders]
  - [format-color-fill paint-bucket, Fill, change the fill colour]
  - [table-merge-cells, Merge, merge the selected cells]
  - [wrap, Wrap, wrap long text]
Data:
  - [sigma, AutoSum, add up the selected numbers]
  - [sort-alphabetical-ascending sort-ascending, Sort, sort the rows]
  - [filter funnel, Filter, filter the rows]
Shapes:
  - [cursor-default cursor, Pointer, pick the selection tool]
  - [rectangle rectangle, Rectangle, pick the rectangle tool]
  - [ellipse circle, Ellipse, pick the ellipse tool]
  - [vector-line line-segment, Line, pick the line tool]
  - [vector-polygon polygon, Polygon, pick the polygon tool]
  - [format-text text-t, Text box, pick the text tool]
Arrange:
  - [arrange-bring-forward, Bring forward, bring the object forward]
  - [arrange-send-backward, Send backward, send the object backward]
  - [group, Group, group the selected objects]
  - [rotate-right arrow-clockwise, Rotate, rotate to the right]
  - [flip-horizontal, Flip, flip horizontally]
Paint:
  - [cursor-move arrows-out-cardinal, Move, pick the move tool]
  - [lasso, Lasso, pick the lasso tool]
  - [crop crop, Crop, pick the crop tool]
  - [auto-fix magic-wand, Magic wand, pick the magic wand]
  - [brush paint-brush, Brush, pick the brush]
  - [eraser eraser, Eraser, pick the eraser]
  - [eyedropper eyedropper, Eyedropper, sample a colour]
  - [hand-back-right hand, Pan, pick the hand tool]
Run:
  - [play play, Run, run the program]
  - [bug bug, Debug, start debugging]
  - [stop stop, Stop, stop the program]
  - [hammer, Build, build the project]
Workspace:
  - [file-multiple files, Files, show the project's files]
  - [source-branch git-branch, Source control, open source control]
  - [puzzle puzzle-piece, Extensions, manage extensions]
  - [flask flask, Testing, show the tests]
  - [console terminal-window, Console, open a terminal]
Navigate:
  - [arrow-left arrow-left, Back, go back]
  - [arrow-right arrow-right, Forward, go forward]
  - [refresh arrow-clockwise, Reload, reload the view]
  - [home house, Home, go to the home location]
Organise:
  - [folder-plus folder-plus, New folder, create a folder]
  - [trash-can trash, Delete, delete the selection]
  - [view-grid squares-four, Tiles, switch to a grid view]
  - [information info, Details, show more information]
Account:
  - [share-variant share-network, Share, share with other people]
  - [bell bell, Notifications, show notifications]
  - [cog gear, Settings, open the settings]
  - [help-circle question, Support, get help]
