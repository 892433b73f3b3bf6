"""The planner at the table: seats given to it, and hints."""
