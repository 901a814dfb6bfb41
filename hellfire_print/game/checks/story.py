"""Checks of a story as a whole: that it reaches someone, can be printed, and can be run."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hellfire_print.game.game import Game, parties_of
from hellfire_print.game.resolve.names import Directory
from hellfire_print.game.story import NARRATORS, Addressed, Event, Group, Party, PlotPart
from hellfire_print.input.spelling import Guesser, fold, mistyped_name, quoted
from hellfire_print.problems import Problems

_MOST_CARDS_EACH = 1_000
_MOST_CARDS_UNHELD = 5_000
_BETWEEN_NAMES = re.compile(r"[,;&+]|\band\b")
_NOBODY_IN_PARTICULAR = re.compile(r"(?:any|all|either|both)(?:one|body|narrators?)?|tb[acd]|\W*")


def check_reach(games: Sequence[Game], problems: Problems) -> None:
    """Warn of what nobody will get, of empty groups, and of events that need someone absent."""
    present = parties_of(each for game in games for each in game.members)
    absent = parties_of(each for game in games for each in game.absent)
    addressed = [pair for game in games for pair in _addressed(game)]
    for what, each in addressed:
        if isinstance(each, PlotPart) and each.reaches(absent):
            continue  # What the absent know is still part of the story.
        if each.recipients and not each.reaches(present | {NARRATORS}):
            named = " or ".join(party.id for party in each.recipients)
            reason = "only an absent character" if each.reaches(absent) else "no character"
            advice = f"`for: {named}` means {reason}; name someone who is played, or narrators"
        elif not (each.recipients or each.place):
            advice = "add `for:` and who gets it, or `at:` and where it lies"
        else:
            continue
        problems.warn(each.position, f"{what} reaches nobody: {advice}")
    groups = games[0].story.groups
    for group in groups:
        if group.party not in present and group.party not in absent:
            advice = "list their ids under `members:`, or remove the group"
            problems.warn(group.position, f"the group {quoted(group.id)} has no members; {advice}")
    for event in (event for game in games for event in game.story.timeline):
        for party, name in zip(event.parties, event.who, strict=True):
            if party in absent and party not in present:
                fault = "is absent" if party.kind == "character" else "has only absent members"
                advice = "give the part to someone else, or to a narrator with `role: npc`"
                problems.warn(event.position, f"this event needs {name}, who {fault}; {advice}")


def check_cards(game: Game, problems: Problems) -> None:
    """Report more item cards than anyone could cut out."""
    unheld = [
        item
        for item in game.story.items
        if item.place or item.round or NARRATORS in item.recipients
    ]
    piles = [(each.character.name, each.items, _MOST_CARDS_EACH) for each in game.members]
    for owner, items, most in [*piles, ("the narrators", tuple(unheld), _MOST_CARDS_UNHELD)]:
        if (cards := sum(item.equipment.count for item in items)) > most:
            problems.error(
                max(items, key=lambda item: item.equipment.count).position,
                f"{owner} would get {cards:,} item cards, which is over the limit of {most:,}; "
                "lower `count`, or let one card stand for several",
            )


def check_narrators(games: Sequence[Game], problems: Problems) -> None:
    """Warn of each event that needs someone who is still busy with an earlier one."""
    # Several NPCs alike can be split up.
    played_by = {
        Party("character", each.id): each.character.player or each.character.name
        for game in games
        for each in game.npcs
        if each.character.count == 1
    }
    for timeline in filter(None, (game.story.timeline for game in games)):
        _check_timeline(timeline, played_by, problems)


def check_new_groups(
    groups: Mapping[str, Group],
    addressed: Iterable[Addressed],
    directory: Directory,
    problems: Problems,
) -> None:
    """A slip in a character's `groups` costs them the group's name and its papers."""
    used = {party.id for each in addressed for party in each.recipients if party.kind == "group"}
    idle = [each for each in groups.values() if each.is_new and each.id not in used]
    if not idle:
        return
    listed = [name for it in groups.values() if not it.is_new for name in (it.id, it.name) if name]
    sure = {*listed, *used}
    sizes = Counter(fold(key) for each in directory.cast.sources for key in each.groups)
    # Of two new groups, the slip is the smaller one, or else the later.
    ranks = {key: (-sizes[key], order) for order, key in enumerate(directory.new_groups)}
    guesser = Guesser([*sure, *map(str, directory.new_groups.values())])
    for group in idle:
        own = fold(group.id)
        others = _names_near(group.id, guesser)
        stronger = [it for it in others if it in sure or ranks[fold(it)] < ranks[own]]
        if meant := mistyped_name(group.id, stronger):
            report = problems.error if meant in sure or sizes[own] == 1 else problems.warn
            report(
                group.position,
                f"{quoted(group.id)} makes a new group, which gets nothing; did you mean {meant}? "
                "If it is another group, list it under `groups` in game.yaml",
            )


def check_new_places(
    places: Iterable[Addressed], placed: Iterable[Addressed], problems: Problems
) -> None:
    """A slip in `at` puts a thing where nobody will look."""
    listed = {each.place for each in places}
    guesser = Guesser(listed)
    for each in placed:
        if not each.place or each.place in listed:
            continue
        if meant := mistyped_name(each.place, _names_near(each.place, guesser)):
            problems.error(
                each.position,
                f"{quoted(each.place)} is not under `locations`, and makes a new place; "
                f"did you mean {meant}? If it is another place, list it there",
            )


def _addressed(game: Game) -> Iterator[tuple[str, Addressed]]:
    story = game.story
    yield from ((f"the paper {quoted(each.id)}", each) for each in story.papers)
    yield from ((f"the item {quoted(each.id)}", each) for each in story.items)
    for plot in story.plots:
        yield from ((f"this part of the plot {quoted(plot.id)}", each) for each in plot.parts)
    yield from ((f"the place {quoted(each.place)}", each) for each in story.places)


def _check_timeline(
    timeline: Iterable[Event], played_by: Mapping[Party, str], problems: Problems
) -> None:
    from hellfire_print.game.times import day_or_act_in, length_of

    busy: dict[str, tuple[Event, range]] = {}
    act = None
    for event in timeline:
        # Each act may count its time from its own start.
        if (named := day_or_act_in(event.at)) and named != act:
            act, busy = named, {}
        if not event.time:
            continue
        start = event.time.minutes
        end = start + length_of(event.at, event.time)
        needed = [name.strip() for name in _BETWEEN_NAMES.split(event.narrator)]
        needed += (played_by[party] for party in event.parties if party in played_by)
        for key, name in {fold(name): name for name in needed}.items():
            earlier, minutes = busy.get(key, (event, range(0)))
            is_clash = start in minutes and earlier.time and earlier.time[1:] == event.time[1:]
            if is_clash and not _NOBODY_IN_PARTICULAR.fullmatch(key):
                problems.warn(
                    event.position,
                    f"{name} is due in two places at once: here at {event.at}, and at "
                    f"{earlier.at} for {quoted(earlier.text, 40)}; move one of the events, "
                    "give it to someone else, or join them if they are one scene",
                )
            if not is_clash or end > minutes.stop:
                busy[key] = event, range(start, end)


def _names_near(name: str, guesser: Guesser) -> list[str]:
    return [*guesser.neighbours(name), *guesser.neighbours(f"the {name}")]
