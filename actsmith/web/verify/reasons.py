"""Why a task is rejected or goes stale. Replay has reasons of its own."""

PAGE_GONE = "an evidence page is gone"
INVENTED_QUOTE = "a quote is not in its page's text"
NO_DESCRIPTION = "no link has the description"
NO_FACT = "the linked page lacks the fact"
WRONG_ANSWER = "the evidence gives another answer"
WRONG_EVIDENCE = "the quotes do not give the answer"
AMBIGUOUS = "several things fit the description"
SEVERAL_VALUES = "several values fit the label"
ONE_PAGE = "one page suffices"
CONJUNCTION = "two questions joined"
INCOMPLETE = "the question leaves out a qualifier"
ANSWER_IN_QUESTION = "the question holds its answer"
NAME_IN_QUESTION = "the question gives the hidden thing away"
DUPLICATE = "near-duplicate of another task"
OVERUSED = "a fact is used twice already"
SPLIT_LEAK = "its fact is used in another split"


class Failed(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail
