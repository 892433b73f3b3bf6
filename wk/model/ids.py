"""Ids that one record uses to name another. The loader checks that each one exists."""

from typing import NewType

DeedId = NewType("DeedId", str)
EndingId = NewType("EndingId", str)
GearId = NewType("GearId", str)
KnightId = NewType("KnightId", str)
MarkerId = NewType("MarkerId", str)
SpaceId = NewType("SpaceId", str)
SpecialId = NewType("SpecialId", str)
StoryId = NewType("StoryId", str)
TrackId = NewType("TrackId", str)
VehicleId = NewType("VehicleId", str)

Id = NewType("Id", str)
"""A record's own id: lower-case words joined by hyphens."""

Icon = NewType("Icon", str)
"""The name of a picture in the game-icons.net set."""

Signed = NewType("Signed", int)
"""A number that may be negative, as no other number in content may."""
