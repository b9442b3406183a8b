"""What every YAML file of the app shares: a version, a kind, and typed contents."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.storage import files
from gmtracker.storage.migrations.chain import FORMAT_VERSION, upgraded

_MOST_KEYS_TRIED = 200

Contents = TypeVar("Contents")


class NotOurs(Refusal):
    """The file is whole, but of another kind or a newer format."""


def wrap(kind: str, contents: dict[str, Any], *, end_marker: bool = True) -> str:
    from gmtracker.storage import yaml_text  # Deferred, here and below: start-up reads no YAML.

    end = {"end": kind} if end_marker else {}
    return yaml_text.dump({"format_version": FORMAT_VERSION, "kind": kind, **contents, **end})


def _with_keys(path: str, value: Any, model: type[Any], error: str) -> str:
    """msgspec writes any key of a mapping as [...], so try the keys one by one."""
    before, found, after = path.partition("[...]")
    if not found:
        return path
    mapping = value
    for name, index in re.findall(r"\.([^.\[]+)|\[([0-9]+)\]", before):
        mapping = mapping[name or int(index)]
    for key, item in list(mapping.items())[:_MOST_KEYS_TRIED]:
        mapping.clear()
        mapping[key] = item
        try:
            msgspec.convert(value, model, strict=False)
        except msgspec.ValidationError as again:
            if str(again) == error and re.fullmatch(r"[^.\[]+", key):
                return _with_keys(f"{before}.{key}{after}", value, model, error)
    return path


class Envelope:
    def __init__(self, text: str, name: str, kind: str, *, end_marker: bool = True) -> None:
        from gmtracker.storage import yaml_text

        self.text = text
        self._name = name
        self.version = self._check_frame(kind, end_marker)
        try:
            contents = yaml_text.load(text)
        except Refusal as refusal:
            raise Refusal(f"{name}, {refusal}") from None
        if not isinstance(contents, dict):
            raise Refusal(f"{name} is not a gmtracker {kind} file.")
        frame = ("format_version", "kind", "end")
        contents = {key: value for key, value in contents.items() if key not in frame}
        self.contents: dict[str, Any] = upgraded(kind, contents, self.version)

    @classmethod
    def read(cls, path: Path, kind: str, *, end_marker: bool = True) -> "Envelope":
        return cls(files.read_text(path), path.name, kind, end_marker=end_marker)

    def _top_level(self, key: str) -> str | None:
        match = re.search(rf"""^{key}: *['"]?([\w.-]*)""", self.text, re.MULTILINE)
        return match and match[1]

    def _check_frame(self, kind: str, end_marker: bool) -> int:
        """Before parsing, as a cut or newer file would fail there with a misleading message."""
        name, version = self._name, self._top_level("format_version")
        if version is None and not "format_version:".startswith(self.text.strip()):
            raise Refusal(f"{name} is not a gmtracker {kind} file: it has no format_version line.")
        known = [str(number) for number in range(1, FORMAT_VERSION + 1)]
        if version and version.isdecimal() and version.lstrip("0") not in ("", *known):
            raise NotOurs(
                f"{name} is from a newer version of gmtracker (format {version[:9]}; this one "
                f"reads format {FORMAT_VERSION}). Update gmtracker to open it."
            )
        found = self._top_level("kind")
        if found and not kind.startswith(found):
            raise NotOurs(f"{name} is a file of the kind “{found}”, not “{kind}”.")
        if end_marker and self._top_level("end") != kind:
            raise Refusal(f"{name} is cut off: its last line should be “end: {kind}”.")
        if version is None or version not in known or found != kind:
            raise Refusal(
                f"{name} must begin with “format_version: {FORMAT_VERSION}” and “kind: {kind}”."
            )
        return int(version)

    def convert(self, value: Any, model: type[Contents], at: str = "") -> Contents:
        """`at` is the path of `value` in the file, for the message."""
        try:
            return msgspec.convert(value, model, strict=False)
        except msgspec.ValidationError as error:
            fault, _, where = str(error).partition(" - at `")
            path = _with_keys(where.rpartition("$")[2].rstrip("`"), value, model, str(error))
            key = re.search(r"unknown field `(.*)`", fault)
            raise self.refusal(at + path, fault, key[1] if key else "") from None
        except RecursionError:
            raise self.refusal(at, "aliases nest too deeply") from None

    def refusal(self, path: str, fault: str, key: str = "") -> Refusal:
        from gmtracker.storage import yaml_text

        line = yaml_text.line_of(self.text, path, key)
        fault = fault.replace("Object contains u", "u").replace("Object missing", "missing")
        fault = fault.replace("`int`", "a whole number").replace(", got `str`", "")
        fault = fault.replace("`int | null`", "a whole number").replace("`bool`", "true or false")
        fault = re.sub(
            "Invalid (?:enum )?value '(.*)'",
            lambda found: (
                f"“{found[1]}” is not one of the words that it takes"
                + ("" if found[1] == found[1].lower() else ", which are all in lower case")
            ),
            fault,
        )
        fault += "" if fault.endswith((".", "?")) else "."
        where = f" ({path.lstrip('.')})" if path else ""
        return Refusal(f"{self._name}, line {line}{where}: {fault}")
