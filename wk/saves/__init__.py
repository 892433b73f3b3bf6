"""Games as files, in storage and in links. docs/saves.md describes the formats."""

from wk.saves.causes import BadSave
from wk.saves.file import canonical, dumps, loads
from wk.saves.formats import FORMAT
from wk.saves.history import whole_journal

__all__ = ["FORMAT", "BadSave", "canonical", "dumps", "loads", "whole_journal"]
