"""The base of everything that is stored."""

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Immutable, short in files, and a misspelt key is an error."""
