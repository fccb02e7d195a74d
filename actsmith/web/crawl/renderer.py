"""From a document to its capture: the earlier one if nothing has changed, or else a new one."""

from functools import partial

from aiohttp import CookieJar

from actsmith.browser.tabs import Tabs
from actsmith.fingerprint import code_version
from actsmith.web.archive.exchange import Response
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.language import language_of
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.crawl.refusal import Refusal
from actsmith.web.crawl.resources import Load, Resources

_MOST_CHARACTERS = 8_000_000


class Renderer:
    def __init__(
        self, tabs: Tabs, recorder: Recorder, resources: Resources, timeout: float
    ) -> None:
        self.rendered = 0
        self._tabs, self._recorder, self._resources = tabs, recorder, resources
        self._timeout = timeout

    async def capture(self, url: str, document: Response, jar: CookieJar, start: bool) -> Capture:
        name = Capture.note_name(url)
        source = f"{document.digest} {code_version('actsmith/browser/*.js')} {start}"
        if note := self._recorder.note(name):
            return self._keep(Capture.model_validate_json(note))
        earlier = self._recorder.earlier
        if earlier and (note := earlier.note(name)):
            old = Capture.model_validate_json(note)
            if old.source == source and await self._resources.stand(old.needs, jar):
                return self._keep(old)
        capture = await self._render(url, document, Load(jar), source, start)
        note = self._recorder.redact(capture.model_dump_json().encode())
        self._recorder.warc.add_note(name, document.url, note)
        return Capture.model_validate_json(note)

    def _keep(self, capture: Capture) -> Capture:
        needs = [need.request.key for need in capture.needs]
        for name in [Capture.note_name(capture.url), *needs, *capture.media]:
            self._recorder.keep(name)
        return capture

    async def _render(
        self,
        url: str,
        document: Response,
        load: Load,
        source: str,
        start: bool,
        fresh: bool = False,
    ) -> Capture:
        from actsmith.browser.tab import Spoiled, Unreadable  # It loads Playwright.

        answer = partial(self._resources.answer, load)
        try:
            async with self._tabs.borrow(fresh=fresh) as tab:
                reading = await tab.read(url, document, answer, self._timeout)
                picture = await tab.picture(self._timeout) if start else None
        except Spoiled:
            return await self._render(url, document, load, source, start, fresh=True)
        except Unreadable as error:
            raise Refusal(str(error)) from error
        self.rendered += 1
        view = reading.view
        if len(view.html) > _MOST_CHARACTERS:
            raise Refusal("too large", f"over {_MOST_CHARACTERS:,} characters")
        view.lang = language_of(view, document)
        self._resources.add_cached(load, reading.resources)
        return Capture(
            url=url,
            view=view,
            leaving=reading.leaving,
            source=source,
            needs=self._resources.needs(load),
            media=self._resources.media(load),
            refused=load.refused,
            picture=picture,
        )
