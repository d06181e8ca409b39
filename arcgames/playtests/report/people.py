"""Settling whose each play is and of what kind: as it was recorded, and then as the designer has chosen."""

from collections.abc import Sequence

from arcgames.engine.errors import printable, told_apart
from arcgames.plays.play import Header, Kind
from arcgames.playtests.report.choices import Choice, Verb
from arcgames.playtests.report.gathering import Slot, plays_named, some_of
from arcgames.playtests.report.sights import Sight, Tester
from arcgames.playtests.testers import plain_name

_OURS = {"owner": "You", "solver": "The solver"}
_BY_NAME = "name "


def settle_testers(
    slots: dict[Sight, Slot], ours: set[str], choices: Sequence[Choice]
) -> tuple[list[Choice], list[str]]:
    """Gives each sight its tester and kind, and says whether it was their first. One who is left out has no slot.

    Returns the choices that bear on these plays, and notes on whatever was chosen or had to be judged.
    """
    used: set[Choice] = set()
    by_person: dict[str, list[Sight]] = {}
    hosts: dict[str, Sight] = {}  # each person's first that was not merged in
    for sight in sorted(slots, key=lambda sight: sight.date):
        person, sight.kind, merged = _as_chosen(sight.header, ours, choices, used)
        by_person.setdefault(person, []).append(sight)
        if not merged:
            hosts.setdefault(person, sight)
    hosts = {person: hosts.get(person, sights[0]) for person, sights in by_person.items()}
    names = {person: _OURS.get(person) or _name_in(sight) for person, sight in hosts.items()}
    for choice in choices:
        if choice.verb is Verb.RENAME and choice.whom in names:
            names[choice.whom] = printable(choice.to)
            used.add(choice)

    notes, left_out = [], []
    for (person, sights), name in zip(by_person.items(), told_apart(names.values())):
        _introduce(Tester(name, hosts[person].kind, person in _OURS, person), sights, slots)
        by_name = person.startswith(_BY_NAME) and hosts[person].kind is not Kind.AGENT
        if by_name and len({sight.header.id for sight in sights}) > 1:
            notes.append(f"{plays_named(sights)}: They have no id for their player, and are taken as one person's.")
        for choice in (each for each in choices if each.verb is Verb.LEAVE_OUT and each.whom == person):
            if gone := [sight for sight in sights if sight in slots and slots[sight].group.is_among(choice.packs)]:
                used.add(choice)
                left_out.append(name)
                for sight in gone:
                    del slots[sight]
    if left_out:
        notes.append(f"Left out, as you chose in the window: {some_of(left_out)}.")
    if others := [choice.words for choice in choices if choice in used and choice.verb is not Verb.LEAVE_OUT]:
        notes.append(f"As you chose in the window: {some_of(others)}.")
    return [choice for choice in choices if choice in used], notes


def _name_in(sight: Sight) -> str:
    return sight.header.player or printable(sight.file.name.removesuffix(".gz"))


def _introduce(tester: Tester, sights: list[Sight], slots: dict[Sight, Slot]) -> None:
    seen: set[object] = set()
    for sight in sights:
        # An agent starts each play with no memory of the last.
        memory = sight.header.id if sight.kind is Kind.AGENT else ""
        level = {(memory, slots[sight]), (memory, sight.run.fingerprint)}
        sight.tester, sight.first = tester, seen.isdisjoint(level)
        if sight.run.actions or sight.gave_up:
            seen |= level


def _as_chosen(header: Header, ours: set[str], choices: Sequence[Choice], used: set[Choice]) -> tuple[str, Kind, bool]:
    """The person, the kind, and whether the play was merged in. The choices that say so are added to `used`."""
    person, kind, merged = _as_recorded(header, ours), header.kind, False
    for choice in choices:
        if choice.verb is Verb.MERGE and choice.whom == person:
            person, merged = choice.to, True
        elif choice.verb is Verb.SPLIT and choice.whom == header.id:
            person, merged = f"play {header.id}", False
        elif choice.verb is Verb.SET_KIND and choice.whom == header.id:
            kind = next((each for each in Kind if each == choice.to), kind)
            if person in _OURS and kind is not header.kind:  # someone else sat at this computer
                person = f"play {header.id}"
        else:
            continue
        used.add(choice)
    return person, kind, merged


def _as_recorded(header: Header, ours: set[str]) -> str:
    if header.kind is Kind.SOLVER:
        return "solver"
    if header.kind is not Kind.TESTER and ours & {header.id, header.person}:
        return "owner"
    if header.person or not header.player or header.kind is Kind.VISITOR:
        return f"id {header.person or header.id}"
    return f"{_BY_NAME}{header.kind} {plain_name(header.player)}"
