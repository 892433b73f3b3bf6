"""Writes a pack's file."""

from collections.abc import Mapping

import yaml


def pack_text(content: Mapping[str, object]) -> str:
    """Write plain dicts, lists, words and numbers as a pack's YAML."""
    return yaml.safe_dump(
        _plain(content), sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )


def _plain(value: object) -> object:
    """A copy that shares nothing, as PyYAML would write an alias, which a pack can't have."""
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    return str(value) if isinstance(value, str) else value
