"""Ids that one record uses to name another. The loader checks that each one exists."""

from typing import NewType

AdventureId = NewType("AdventureId", str)
BlowId = NewType("BlowId", str)
BuildingId = NewType("BuildingId", str)
CampaignId = NewType("CampaignId", str)
CauseId = NewType("CauseId", str)
ChapterId = NewType("ChapterId", str)
DeedId = NewType("DeedId", str)
EncounterId = NewType("EncounterId", str)
EndingId = NewType("EndingId", str)
FigureId = NewType("FigureId", str)
FinaleId = NewType("FinaleId", str)
GearId = NewType("GearId", str)
KnightId = NewType("KnightId", str)
MarkerId = NewType("MarkerId", str)
OptionId = NewType("OptionId", str)
ShipId = NewType("ShipId", str)
SpaceId = NewType("SpaceId", str)
SpecialId = NewType("SpecialId", str)
StationId = NewType("StationId", str)
StoryId = NewType("StoryId", str)
TaskId = NewType("TaskId", str)
TrackId = NewType("TrackId", str)
UpgradeId = NewType("UpgradeId", str)
VehicleId = NewType("VehicleId", str)

Id = NewType("Id", str)
"""A record's own id: lower-case words joined by hyphens."""

Icon = NewType("Icon", str)
"""The name of a picture in the game-icons.net set."""

Part = NewType("Part", str)
"""The name of a backdrop, a sky or a figure of the game's own art."""

Cutout = NewType("Cutout", str)
"""The name of a figure of the game's own art."""

Signed = NewType("Signed", int)
"""A number that may be negative, as no other number in content may."""

NAMED: dict[object, str] = {
    AdventureId: "adventure",
    BlowId: "blow",
    BuildingId: "building",
    CampaignId: "campaign",
    CauseId: "cause",
    ChapterId: "chapter",
    DeedId: "deed",
    EncounterId: "encounter",
    EndingId: "ending",
    FigureId: "figure",
    FinaleId: "finale",
    GearId: "gear",
    Icon: "icon",
    KnightId: "knight",
    MarkerId: "marker",
    OptionId: "option",
    ShipId: "ship",
    SpaceId: "space",
    SpecialId: "special",
    StationId: "station",
    StoryId: "story",
    TaskId: "task",
    TrackId: "track",
    UpgradeId: "upgrade",
    VehicleId: "vehicle",
}
"""What each kind of id names."""
