"""Splitting a line into words and `key=value` pairs, and taking them one by one."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gmtracker.rules.basics.notation import plain, read_number, slug
from gmtracker.rules.basics.refusal import Refusal, find
from gmtracker.rules.model.fight import Fight

LONGEST_LINE = 10_000

# A backslash is an ordinary character, for Windows paths; so is an apostrophe inside a word.
_PIECE = re.compile(
    r"""
    "(?P<double>(?:[^"]|"")*)" | “(?P<curly>[^”]*)”
    | (?<![^\s=,])'(?P<single>[^']*)'(?![^\s,])
    | (?P<comma>,\s*) | (?P<space>\s+) | (?P<bare>[^\s,"“=]+|=) | (?P<unclosed>.)
    """,
    re.VERBOSE,
)
_PART_OF_A_SUM = re.compile(r"[-+0-9d%]*[-+0-9%]")
_KEY = re.compile(r"[A-Za-z][\w-]*")


class Word(NamedTuple):
    items: tuple[str, ...]  # Split at the commas outside quotes.
    text: str
    is_quoted: bool
    key: str = ""


def split(line: str) -> list[Word]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A command can be at most {LONGEST_LINE} characters long.")
    words = []
    items, text, is_quoted, key = [""], "", False, ""
    for match in _PIECE.finditer(f"{line.strip()} "):
        kind = match.lastgroup or ""
        piece = match[kind].replace('""', '"') if kind == "double" else match[kind]
        if kind == "unclosed":
            raise Refusal("A quotation mark is opened and never closed.")
        if kind == "space" or (kind == "comma" and match.end() > len(line.strip())):
            words.append(Word(tuple(items), text, is_quoted, key))
            items, text, is_quoted, key = [""], "", False, ""
        elif kind == "comma":
            items.append("")
            text += piece
        elif match[0] == "=" and not key and not is_quoted and _KEY.fullmatch(text):
            items, text, key = [""], "", text.lower().replace("-", "_")
        else:
            items[-1] += piece
            text += piece
            is_quoted |= kind != "bare"
    return words


def quote(text: str) -> str:
    is_plain = re.fullmatch(r"""[^\s,"“='][^\s,"“=]*""", text)
    return text if is_plain else '"' + text.replace('"', '""') + '"'


class Words:
    """What is left of a line. Each verb takes what it understands."""

    def __init__(self, words: list[Word], fight: Fight) -> None:
        self.fight = fight
        self.loose = [word for word in words if not word.key]
        self.pairs: dict[str, Word] = {}
        for word in words:
            if word.key in self.pairs:
                raise Refusal(f"{word.key}= is given twice. For several dice use a comma list.")
            if word.key:
                self.pairs[word.key] = word

    def _next(self, what: str) -> Word:
        if not self.loose:
            raise Incomplete(f"{what} is missing.")
        return self.loose.pop(0)

    def text(self, what: str) -> str:
        return self._next(what).text

    def rest(self, what: str | None = None) -> str:
        """Everything that is left; it must be something if `what` names it."""
        texts = [self.text(what)] if what else []
        texts += [word.text for word in self.loose]
        self.loose.clear()
        return " ".join(texts)

    def join_sums(self, stands_alone: Callable[[str], bool] = lambda _: False) -> None:
        """Makes one word of `2d6 + 3`."""
        joined: list[Word] = []
        for word in self.loose:
            last = joined[-1] if joined and not joined[-1].is_quoted else None
            before, text = plain(last.text) if last else "", plain(word.text)
            goes_on = before.endswith(("+", "-")) or (
                text.startswith(("+", "-")) and not stands_alone(word.items[0])
            )
            if goes_on and _PART_OF_A_SUM.fullmatch(before) and not word.is_quoted:
                joined[-1] = Word((before + text,), before + text, False)
            else:
                joined.append(word)
        self.loose = joined

    def path(self) -> Path:
        text = self.rest("The file")
        try:
            return Path(text).expanduser()
        except RuntimeError:
            return Path(text)

    def name(self, what: str = "The name") -> str:
        return self._resolve(self._next(what), 0)

    def _resolve(self, word: Word, following: int) -> str:
        """Forgives `orc 2` without quotes, where `orc` alone names no one creature."""
        names = self.fight.names
        try:
            return find("combatant", word.text, names)
        except Refusal:
            for length in (3, 2, 1):
                tail = [later.text for later in self.loose[following : following + length]]
                longer = " ".join((word.text, *tail)).casefold()
                if whole := next((name for name in names if name.casefold() == longer), None):
                    del self.loose[following : following + length]
                    return whole
            raise

    def names(self) -> tuple[str, ...]:
        return self._one_or_many(self._next("The name"), 0)

    def _one_or_many(self, word: Word, following: int) -> tuple[str, ...]:
        is_one_name = word.text.casefold() in (name.casefold() for name in self.fight.names)
        if is_one_name or (len(word.items) == 1 and not word.text.endswith("*")):
            return (self._resolve(word, following),)
        return self.listed(word)

    def listed(self, word: Word) -> tuple[str, ...]:
        """A comma list, in which `orc*` is everyone whose name starts that way."""
        found: list[str] = []
        known = self.fight.names
        for item in word.items:
            if item in known:
                found.append(item)
                continue
            start = item.removesuffix("*").casefold()
            starting = [name for name in known if name.casefold().startswith(start)]
            is_pattern = item.endswith("*") and starting
            found += starting if is_pattern else [find("combatant", item, known)]
        return tuple(dict.fromkeys(found))

    def _position(self, *spellings: str) -> int | None:
        bare = ((n, word) for n, word in enumerate(self.loose) if not word.is_quoted)
        return next((n for n, word in bare if slug(word.text) in spellings), None)

    def flag(self, *spellings: str) -> bool:
        position = self._position(*spellings)
        if position is not None:
            del self.loose[position]
        return position is not None

    def word_after(self, keyword: str) -> Word | None:
        position = self._position(keyword)
        if position is None:
            return None
        if position + 1 == len(self.loose):
            raise Incomplete(f"A name is missing after “{keyword}”.")
        del self.loose[position]
        return self.loose.pop(position)

    def name_after(self, keyword: str) -> str | None:
        position = self._position(keyword)
        word = self.word_after(keyword)
        return None if word is None or position is None else self._resolve(word, position)

    def names_after(self, keyword: str) -> tuple[str, ...]:
        position = self._position(keyword)
        word = self.word_after(keyword)
        return () if word is None or position is None else self._one_or_many(word, position)

    def named_actor(self) -> str | None:
        if by := self.option("by"):
            return find("combatant", by, self.fight.names)
        return self.name_after("by")

    def actor(self) -> str | None:
        current = self.fight.current
        return self.named_actor() or (current.name if current else None)

    def number(self, key: str, low: int, high: int) -> int | None:
        text = self.option(key)
        return None if text is None else read_number(text, key, low, high)

    def option(self, key: str) -> str | None:
        word = self.pairs.pop(key, None)
        return None if word is None else word.text

    def fields(self) -> dict[str, str]:
        fields = {key: word.text for key, word in self.pairs.items()}
        self.pairs.clear()
        return fields


class Incomplete(Refusal):
    """The line lacks a part; the parser adds the verb's usage."""
