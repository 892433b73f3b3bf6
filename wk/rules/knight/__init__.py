"""A knight and what they own: abilities, cargo, payment, water, harm and growth."""
