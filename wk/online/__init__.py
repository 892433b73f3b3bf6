"""Online tables: one game on several devices, with no server. docs/protocol.md describes it."""
