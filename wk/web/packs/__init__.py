"""The packs room: adding, choosing and previewing content packs."""
