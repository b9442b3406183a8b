"""YAML without its traps: every scalar is text, keys are unique, and size is bounded."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml
from yaml import events

from gmtracker.rules.basics.refusal import Refusal

DEEPEST = 40
MOST_VALUES = 600_000
MOST_ALIASED_VALUES = 100_000

_RESOLVER = yaml.resolver.Resolver()
_LONGEST_FLOW_ITEM = 30


class _Builder:
    """PyYAML's own constructor reads `No` as false and `010` as 8, and expands aliases forever."""

    def __init__(self, text: str) -> None:
        self._next = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased = 0

    def document(self) -> Any:
        self._next()
        if not isinstance(self._next(), events.DocumentStartEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), events.StreamEndEvent):
            raise _refusal(event, "a second document begins")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self._values
        self._values += 1
        if self._values > MOST_VALUES:
            raise _refusal(event, f"the file holds more than {MOST_VALUES} values")
        if kind is events.ScalarEvent:
            value = event.value
        elif kind is events.AliasEvent:
            return self._alias(event)
        elif depth >= DEEPEST:
            raise _refusal(event, f"the nesting is more than {DEEPEST} deep")
        elif kind is events.SequenceStartEvent:
            value = []
            while type(item := self._next()) is not events.SequenceEndEvent:
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is not events.MappingEndEvent:
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise _refusal(event, "a key must be a word")
            if key in mapping:
                raise _refusal(event, f"“{key}” is given twice")
            mapping[key] = self._value(self._next(), depth)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _refusal(event, f"the alias *{event.anchor} is not defined above it")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > MOST_ALIASED_VALUES:
            raise _refusal(event, f"aliases repeat more than {MOST_ALIASED_VALUES} values")
        return value


def _refusal(event: Any, fault: str) -> Refusal:
    return Refusal(f"line {event.start_mark.line + 1}: {fault}.")


def load(text: str) -> Any:
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = f"line {mark.line + 1}: " if mark else ""
        fault = f"{error.problem} {error.context or ''}".strip()
        if "cannot start any token" in fault:
            fault = "a tab, or another character that cannot start a line or a value"
        raise Refusal(f"{line}{fault}.") from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise Refusal(f"{str(error).splitlines()[0]}.") from None


def line_of(text: str, path: str, key: str = "") -> int:
    """The line that a path such as `$.combatants[1].sheet` leads to, or its `key` if it has it."""
    node: Any = yaml.compose(text, yaml.CBaseLoader)
    line: int = node.start_mark.line
    for name, index in [*re.findall(r"\.([^.\[]+)|\[([0-9]+)\]", path), (key, "")]:
        if index and isinstance(node, yaml.SequenceNode) and int(index) < len(node.value):
            node = node.value[int(index)]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key_node, value_node in node.value:
                if key_node.value == name:
                    line, node = key_node.start_mark.line, value_node
    return line + 1


def dump(value: Any) -> str:
    stream = (
        events.StreamStartEvent(),
        events.DocumentStartEvent(),
        *_events(value, is_top=True),
        events.DocumentEndEvent(),
        events.StreamEndEvent(),
    )
    if sum(isinstance(event, events.NodeEvent) for event in stream) > MOST_VALUES:
        raise Refusal(f"That is more than the {MOST_VALUES} values that a file can hold.")
    text: str = yaml.emit(stream, Dumper=yaml.CSafeDumper, allow_unicode=True, width=200)
    return text


def _events(value: Any, is_top: bool = False) -> Iterator[events.Event]:
    if isinstance(value, dict):
        flow = not is_top and len(value) <= 6 and all(map(_is_short, value.values()))
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for key, item in value.items():
            yield _word(key)
            yield from _events(item)
        yield events.MappingEndEvent()
    elif isinstance(value, list | tuple):
        yield events.SequenceStartEvent(None, None, True, flow_style=all(map(_is_short, value)))
        for item in value:
            yield from _events(item)
        yield events.SequenceEndEvent()
    else:
        yield _word(value) if _is_short(value) else _scalar(value)


def _is_short(value: Any) -> bool:
    return isinstance(value, int) or (isinstance(value, str) and len(value) <= _LONGEST_FLOW_ITEM)


def _scalar(value: Any) -> events.ScalarEvent:
    if not isinstance(value, str):
        text = "null" if value is None else str(value).lower()
        return events.ScalarEvent(None, None, (True, True), text)
    # Quoted where another YAML reader would take it for a number or a truth value.
    tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
    style = "|" if "\n" in value else None
    return events.ScalarEvent(None, None, (tag.endswith(":str"), True), value, style=style)


_word = lru_cache(maxsize=2000, typed=True)(_scalar)  # The same few recur in every creature.
