"""The checks that need no browser, in the order that gives the most telling reason."""

from dataclasses import replace

from actsmith.records.tasks import Task
from actsmith.web.compose.site import Site
from actsmith.web.verify import reasons
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.shortcuts import Shortcuts
from actsmith.web.verify.solve import Solution, solve
from actsmith.web.verify.wording import check_single_question, check_wording


class Gates:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._shortcuts = Shortcuts(site)

    def check(self, task: Task) -> Solution:
        """The task's solution, or `Failed`."""
        check_single_question(task)
        self._check_quotes(task)
        solution = solve(task, self._site)
        answer = solution.answer
        if (task.answer, task.also_right) != (answer.text, answer.also_right):
            raise Failed(reasons.WRONG_ANSWER, answer.text)
        if task.evidence != solution.evidence:
            raise Failed(reasons.WRONG_EVIDENCE, solution.fact.quote)
        check_wording(task, solution)
        self._shortcuts.check(solution)
        return solution

    def revise(self, task: Task) -> Task:
        """An earlier task with the answer and evidence that the site now gives, or `Failed`."""
        solution = solve(task, self._site)
        return replace(
            task,
            answer=solution.answer.text,
            answer_type=solution.answer.type,
            also_right=solution.answer.also_right,
            evidence=solution.evidence,
        )

    def _check_quotes(self, task: Task) -> None:
        for evidence in task.evidence:
            page = self._site.pages.get(evidence.url)
            if page is None:
                raise Failed(reasons.PAGE_GONE, evidence.url)
            if not page.shows(evidence.quote):
                raise Failed(reasons.INVENTED_QUOTE, evidence.quote)
