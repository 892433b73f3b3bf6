"""Rules examples as YAML: a position, scripted chance, choices and the expected result."""

from wk.situations.files import Case, read_cases
from wk.situations.runner import run

__all__ = ["Case", "read_cases", "run"]
