"""Settling which pack and level each run is on."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcgames.engine.errors import count, told_apart
from arcgames.engine.level import short_hash
from arcgames.engine.pack import Pack
from arcgames.plays.identity import ONE_PACK, Match, Outline, outline_of, same_levels, same_pack
from arcgames.playtests.report.gathering import Gathered, some_of
from arcgames.playtests.report.sights import Sight


@dataclass(eq=False)
class PackGroup:
    """The plays of one pack. They go by the named pack's levels, or else by those of the latest play."""

    outline: Outline
    pack: Pack | None = None  # if it was named
    title: str = ""  # different for each group

    @property
    def key(self) -> str:
        """What the designer's choices for this pack are kept under."""
        return self.outline.id or self.outline.place or short_hash("".join(self.outline.fingerprints))

    def is_among(self, keys: Collection[str]) -> bool:
        """By its place too, as it may have been given its id since."""
        return self.key in keys or self.outline.place in keys


def group_of(pack: Pack) -> PackGroup:
    return PackGroup(outline_of(pack), pack)


class Slot(NamedTuple):
    """One level of one pack, in any version."""

    group: PackGroup
    number: int
    stray: str = ""  # for a level that the pack no longer has, or that could not be found in it: its id or version


def sort_into_slots(
    gathered: Gathered, joins_unclear: Callable[[PackGroup], bool]
) -> tuple[dict[Sight, Slot], list[str]]:
    """With notes on whatever had to be judged. A play that is unclear, and was not asked for, is left out."""
    named = list(map(group_of, gathered.packs))
    groups, others = list(named), dict[str, PackGroup]()
    by_outline: dict[Outline, list[Sight]] = {}
    # The latest whole play of a pack gives it its title and its order.
    for sight in sorted(gathered.sights, key=lambda sight: (len(sight.pack.levels) > 1, sight.date), reverse=True):
        by_outline.setdefault(sight.pack, []).append(sight)
    slots: dict[Sight, Slot] = {}
    judged: dict[str, list[Sight]] = {}
    for outline, sights in by_outline.items():
        group, match = _among_named(outline, named)
        if group and match is Match.UNCLEAR and not joins_unclear(group):
            doubt = f"They have no id to say whether they are of {group.outline.title}, so they are not counted with it"
            judged.setdefault(f"{doubt} unless you include 'unclear'", []).extend(sights)
            group, sights = None, [sight for sight in sights if sight.file not in gathered.unasked]
        elif group and match is not Match.SAME and outline.fingerprints != group.outline.fingerprints:
            judged.setdefault(f"They have no id, and are taken to be of {group.outline.title}", []).extend(sights)
        if sights and group is None:
            marks = list(filter(None, [outline.id, outline.place, *outline.fingerprints]))
            candidates = (others[mark] for mark in marks if mark in others)
            group = next((each for each in candidates if same_pack(outline, each.outline) in ONE_PACK), None)
            if group is None:
                groups.append(group := PackGroup(outline))
                others |= dict.fromkeys(marks, group)
        pairs = same_levels(outline.levels, group.outline.levels) if group else {}
        for sight in sights if group else ():
            assert group
            key, index = outline.levels[sight.run.level], pairs.get(sight.run.level)
            if index is None:
                slots[sight] = Slot(group, sight.number, key.id or key.fingerprint)
                continue
            slots[sight] = Slot(group, sight.number if outline is group.outline and not group.pack else index + 1)
            now = group.outline.levels[index]
            if not key.id and key.fingerprint != now.fingerprint:
                taken = f"Their level {sight.number} has no id, and is taken as an earlier version of level {index + 1}"
                judged.setdefault(taken, []).append(sight)
    for group, title in zip(groups, told_apart(group.outline.title for group in groups)):
        group.title = title
    return slots, [f"{plays_named(sights)}: {note}." for note, sights in judged.items()]


def _among_named(outline: Outline, named: Sequence[PackGroup]) -> tuple[PackGroup | None, Match]:
    matches = [(group, same_pack(outline, group.outline)) for group in named]
    for wanted in (Match.SAME, Match.ALIKE, Match.UNCLEAR):
        if found := [group for group, match in matches if match is wanted]:
            return found[0], Match.UNCLEAR if wanted is Match.ALIKE and len(found) > 1 else wanted
    return None, Match.OTHER


def plays_named(sights: Iterable[Sight]) -> str:
    names = {sight.header.id: sight.header.player or sight.file.name for sight in sights}
    return f"{count(len(names), 'play')} ({some_of(list(names.values()))})"
