# Rules that every modality's phrasings may use. Repeating a template makes it more common.
register:
  - "{command}."
  - "{command}."
  - "{command}."
  - "{command}."
  - "{command}."
  - "{command}."
  - "{command}."
  - "{command}"
  - "{command}"
  - "{command}"
  - "please {command}."
  - "[please |]{command}[, thanks|]."
  - "{command}, please."
  - "[could|can|would] you [please |]{command}?"
  - "[now|next,|first,|go ahead and] {command}."
  - "[I need you to|I'd like you to|I want you to] {command}."
  - "[you need to|you should|let's] {command}."
  - "[your task is to|the next step is to|next step:|task:] {command}."
  - "[using|with] the mouse, {command}."
  - "in {app}, [please |||]{command}."
  - "[you are|you're|I'm] [working |]in {app}. [Please|Now|Next,] {command}."
click: [click, click, click, click on, click on, left-click]
press: [click, click, click on, press, hit]
double_click: [double-click, double-click, double-click on, double click]
right_click: [right-click, right-click, right-click on, right click]
drag: [drag, drag, drag, click and drag]
select: [select, select, select, highlight]
