"""The verbs of the game, a module for each topic of the rules.

Each procedure is a generator that yields decisions and chances, so that its steps stand in the
rulebook's order. Comments and docstrings cite the rules by id.
"""
