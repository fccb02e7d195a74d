"""Seeded everyday content for any scene: names, words, titles, file names and sentences."""

from functools import cache
from random import Random
from typing import TYPE_CHECKING

from actsmith.screens.grammar import DATA, load_grammar, load_yaml

if TYPE_CHECKING:
    from faker import Faker

WORDS = DATA / "words.yaml"


@cache
def _faker(locale: str) -> "Faker":
    from faker import Faker

    return Faker(locale, use_weighting=False)


class Content:
    """Draws everything from one random stream, so a scene's seed settles all of it."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def faker(self, locale: str = "en_US") -> "Faker":
        """Faker on this stream. Avoid its providers that read today's date."""
        fake = _faker(locale)
        fake.random = self._rng
        return fake

    def say(self, rule: str) -> str:
        """One expansion of a rule in `data/words.yaml`, such as noun, topic, product or task."""
        return load_grammar(WORDS).text(self._rng, rule)

    def several(self, rule: str, count: int) -> list[str]:
        """Up to `count` different expansions of a rule."""
        return list(dict.fromkeys(self.say(rule) for _ in range(3 * count)))[:count]

    def person(self) -> str:
        fake = self.faker()
        return f"{fake.first_name()} {fake.last_name()}"

    def company(self) -> str:
        return f"{self.faker().last_name()} {self.say('company_kind')}"

    def city(self) -> str:
        return self.say("city")

    def date(self) -> str:
        day, month, year = (
            self._rng.randint(1, 28),
            self.say("month"),
            self._rng.randint(2015, 2029),
        )
        return self._rng.choice([f"{day} {month} {year}", f"{month} {day}, {year}"])

    def title(self) -> str:
        text = self.say("title")
        return text[0].upper() + text[1:]

    def folder(self) -> str:
        return self.say("folder")

    def file_name(self, suffix: str = "") -> str:
        """A name as people give them. `suffix`, such as ".pdf", is chosen when it is left out."""
        words = self.say("file_stem").split()
        stem = self._rng.choice(
            [
                " ".join(words).capitalize(),
                "_".join(words),
                "-".join(words),
                " ".join(words).title(),
            ]
        )
        return stem + (suffix or self._rng.choice(load_yaml(WORDS)["suffix"]))
