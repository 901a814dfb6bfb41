"""The first step: works out which files to make, and all that goes into each of them."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from hellfire_print.building.fingerprints import fingerprint, program_fingerprint
from hellfire_print.documents.composing import card_topics
from hellfire_print.documents.document import Document, DocumentPart, Scope
from hellfire_print.documents.registry import DOCUMENTS, PACKET, RULE_CARDS
from hellfire_print.documents.templating.templates import Data, Templates
from hellfire_print.documents.templating.topics import no_such_card
from hellfire_print.documents.views.viewpoint import Audience, Viewpoint, common_view
from hellfire_print.game.game import Game, Member
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold, nearest, quoted
from hellfire_print.language import _
from hellfire_print.problems import Position, Problems
from hellfire_print.render.pdf.imposition.duplex import possible_names
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions

Flags: TypeAlias = Mapping[str, Any]
"""The fields of PrintOptions that a command gives, which win over the game's own, and `only`."""
ONLY = "only"
"""The flag's name. It says which packets to bind, and so is no print option."""


class Target(NamedTuple):
    """A file that a game can make. Naming it costs nothing, since no view is worked out."""

    game: Game
    document: Document
    member: Member | None
    path: Path
    """From the output folder."""

    @property
    def title(self) -> str:
        """What the file calls itself, as in a viewer's title bar."""
        name = self.member.character.public_name if self.member else self.game.title
        words = self.game.look.words
        title = words.text(self.document.title)
        is_plain_english = words.base == "en" and title[1:].islower()
        return f"{name}: {title.lower() if is_plain_english else title}"

    @property
    def aliases(self) -> dict[str, str]:
        """Each true name that its pages may hold and its bookmarks must not, and the alias."""
        if self.document.audience in (Audience.EVERYONE, Audience.NARRATOR):
            return {}
        owners = [each.character for each in ([self.member] if self.member else self.game.players)]
        return {
            name: each.alias
            for each in owners
            for name in (each.name, each.short_name)
            if name and each.alias
        }


class Design(NamedTuple):
    """What a game's pages are made with: its templates and its look."""

    folder: Path | None
    system: str
    look: Look
    key: str


class PlannedPart(NamedTuple):
    """One template's share of a file, with all the data that it is given."""

    content: DocumentPart
    footer: str
    common: Data
    common_key: str
    data: Data
    key: str
    """Two parts with the same key have the same blocks."""
    own_options: tuple[tuple[str, Any], ...] = ()
    """Those print options of its player that win over the game's."""


@dataclass(frozen=True)
class Job:
    """One file to make. It is made from nothing but this, so any process can make it."""

    document: Document
    path: Path
    title: str
    member_id: str
    game_output: Path
    """The folder of its game's shared files, from the output folder."""
    design: Design
    options: PrintOptions
    parts: tuple[PlannedPart, ...]
    key: str
    """The fingerprint of all that goes into it, which tells when to make it anew."""
    aliases: Mapping[str, str]
    """What its bookmarks say in place of each true name."""
    is_written: bool = True
    """False if it is drawn only because a collated job is made from it."""
    is_collated_from: bool = False
    """Whether its drawn pages are kept for a collated job."""
    chapters: tuple[tuple[str, bytes], ...] = ()
    """Leaves that are already drawn, to follow the parts: each run of them, under its title."""


class Plan(NamedTuple):
    """The jobs of one game, under one set of flags."""

    game: Game
    flags: Flags
    jobs: Sequence[Job]
    """Each can be rendered alone."""
    collated: Sequence[Job]
    """Made from what the others draw, such as all-packets.pdf and the checklist."""


def targets_of(game: Game, documents: Iterable[Document]) -> Iterator[Target]:
    """Each file of those documents, even one that would turn out to have nothing in it."""
    for document in documents:
        for member in _subjects(game, document.scope):
            path = document.path_in(game, member.id if member else "")
            yield Target(game, document, member, path)


def _subjects(game: Game, scope: Scope) -> Sequence[Member | None]:
    if scope is Scope.PLAYER:
        return game.players
    if scope is Scope.NPC:
        return [each for each in game.npcs if each.character.has_all_ratings]
    has_cast = game.is_whole_cast and game.members
    return [None] if has_cast or not scope.needs_whole_cast else []


def _sources_of(document: Document) -> list[Document]:
    """What a collated document is made from. A template is told the printing's code."""
    return list(filter(_is_in_a_printing, DOCUMENTS)) if document.contents else [PACKET]


def _is_in_a_printing(document: Document) -> bool:
    """All that `build` puts on paper, once: a player's sheet is already in their packet."""
    is_own_paper = document.scope in (Scope.RULES, Scope.CAST, Scope.NPC)
    return document.handed_out or (is_own_paper and "build" in document.commands)


class Planner:
    """Plans the files of one game, under one set of flags."""

    def __init__(self, game: Game, flags: Flags) -> None:
        self.game = game
        self.flags = flags
        self.options = replace(game.options, **{key: flags[key] for key in flags if key != ONLY})
        self._without_cast = replace(game, members=())
        self._common: dict[int, tuple[Model, Data, str]] = {}
        self._parts: dict[tuple[int, str], PlannedPart | None] = {}
        self._jobs: dict[Path, Job | None] = {}

    def plan(self, targets: Iterable[Target]) -> Plan:
        """A job for each target that has anything in it, and for all that those are made from."""
        asked = list(filter(None, map(self.job, targets)))
        collated = [job for job in asked if job.document.scope is Scope.PACKETS]
        jobs = {job.path: job for job in asked if job.document.scope is not Scope.PACKETS}
        written = set(jobs)
        for job in (source for each in collated for source in self._sources(each.document)):
            jobs[job.path] = replace(job, is_written=job.path in written, is_collated_from=True)
        return Plan(self.game, self.flags, list(jobs.values()), collated)

    def job(self, target: Target) -> Job | None:
        """All that goes into that file, or None if it would be empty."""
        if target.path not in self._jobs:
            self._jobs[target.path] = self._job(target)
        return self._jobs[target.path]

    def has_parts(self, target: Target) -> bool:
        """Whether any template has something to write in that file."""
        return any(self._planned_parts(target))

    def common(self, rules: Model) -> tuple[Data, str]:
        """What every template is given under those rules, and its fingerprint."""
        if id(rules) not in self._common:
            view: Data = dict(common_view(self.game, rules))
            self._common[id(rules)] = rules, view, fingerprint(view)
        return self._common[id(rules)][1:]

    @cached_property
    def _design(self) -> Design:
        game = self.game
        own = [(path.relative_to(game.folder or "").parts, path) for path in game.template_files]
        key = fingerprint(program_fingerprint(), game.system.name, game.look, own)
        return Design(game.folder, game.system.name, game.look, key)

    def _job(self, target: Target) -> Job | None:
        game, document, member, path = target
        parts = tuple(filter(None, self._planned_parts(target)))
        if (document.contents and not parts) or (document.is_chosen and not self._chosen):
            return None
        options = self._options_of(member)
        sources = self._sources(document) if document.scope is Scope.PACKETS else []
        key = fingerprint(
            (document.path, target.title, target.aliases, self._design.key, options),
            [(part.key, part.footer) for part in parts],
            [(job.member_id, job.key) for job in sources],
        )
        about = document, path, target.title, member.id if member else "", game.shared_output
        return Job(*about, self._design, options, parts, key, target.aliases)

    @cached_property
    def _chosen(self) -> list[Member]:
        return chosen_players(self.game, self.flags.get(ONLY, ()))

    def _planned_parts(self, target: Target) -> Iterator[PlannedPart | None]:
        document = target.document
        players = self._chosen if document.is_chosen else self.game.players
        for member in players if document.gathers_cards else [target.member]:
            yield from (self._part(each, document.scope, member) for each in document.contents)

    def _sources(self, document: Document) -> list[Job]:
        targets = targets_of(self.game, _sources_of(document))
        if document.is_chosen:
            ids = {each.id for each in self._chosen}
            targets = (each for each in targets if each.member and each.member.id in ids)
        return list(filter(None, map(self.job, targets)))

    def _options_of(self, member: Member | None) -> PrintOptions:
        """A player's own options win over the game's, and a flag over both."""
        own = member.print if member else {}
        return replace(self.options, **{key: own[key] for key in own.keys() - self.flags.keys()})

    def _part(
        self, content: DocumentPart, scope: Scope, member: Member | None
    ) -> PlannedPart | None:
        """Planned once, although a sheet is both a file and a part of a packet."""
        subject = id(content), member.id if member else ""
        if subject not in self._parts:
            game = self._without_cast if scope in (Scope.RULES, Scope.PRINTER) else self.game
            viewpoint = Viewpoint(game, content.audience, member, self._options_of(member))
            with game.look.words.in_use():
                self._parts[subject] = self._planned(content, viewpoint)
        return self._parts[subject]

    def _planned(self, content: DocumentPart, viewpoint: Viewpoint) -> PlannedPart | None:
        data = content.data_for(viewpoint)
        if data is None:
            return None
        common, common_key = self.common(viewpoint.rules)
        key = fingerprint(
            self._design.key, viewpoint.options, content.template, content.compose, common_key, data
        )
        keys = sorted(viewpoint.member.print) if viewpoint.member else []
        own = tuple((each, getattr(viewpoint.options, each)) for each in keys)
        return PlannedPart(content, _footer(content, viewpoint), common, common_key, data, key, own)


def _footer(content: DocumentPart, viewpoint: Viewpoint) -> str:
    title = viewpoint.game.title
    if content.footer:
        return _(content.footer, game=title)
    # Any page may lie face up on a table, so it never gives away who is behind an alias.
    name = viewpoint.member.character.public_name if viewpoint.member else ""
    warning = _("for the narrator only") if content.audience is Audience.NARRATOR else ""
    return " · ".join(filter(None, (name, title, warning)))


def chosen_players(game: Game, names: Iterable[str]) -> list[Member]:
    """The players who have one of those ids, or are in such a group, in the order of the cast."""
    wanted = set(map(fold, names))
    groups = (it.party for it in game.story.groups if wanted & {fold(it.id), fold(it.name)})
    in_groups = {each.id for each in game.members_of(groups)}
    return [each for each in game.players if each.id in in_groups or fold(each.id) in wanted]


class UnknownTopicError(Exception):
    """`--topic` names a card that none of the games has."""


class UnknownPlayersError(Exception):
    """`--only` names something that stands for no player in any of the games."""


class _Claim(NamedTuple):
    path: Path
    what: str
    source: Path
    is_personal: bool


def check_request(
    games: Sequence[Game],
    documents: Sequence[Document],
    flags: Flags,
    output: Path | None,
    problems: Problems,
) -> None:
    """Report files that would share a path, and rule cards that are asked for but do not exist."""
    _check_chosen(games, flags.get(ONLY, ()))
    planners = [Planner(game, flags) for game in games]
    _report_clashes(planners, documents, output, problems)
    if RULE_CARDS in documents:
        _check_topics(planners, flags.get("topic", ()), problems)


def folded(path: Path | str) -> Path:
    """The path as the least careful file system compares it."""
    return Path(unicodedata.normalize("NFC", str(path)).casefold())


def _report_clashes(
    planners: Sequence[Planner],
    documents: Sequence[Document],
    output: Path | None,
    problems: Problems,
) -> None:
    """Each pair of games, or of characters, is reported once. Links in `output` are followed."""

    @cache
    def real_folder(folder: Path) -> Path:
        return folded(os.path.realpath(output / folder) if output else folder)

    claims = [(real_folder(each.path.parent), each) for each in _claims(planners, documents)]
    folders = {above: each for folder, each in claims for above in (folder, *folder.parents)}
    files: dict[Path, _Claim] = {}
    reported = set()
    for folder, claim in claims:
        path = folder / folded(claim.path.name)
        other = folders.get(path) or files.setdefault(path, claim)
        if other is not claim and (other.source, claim.source) not in reported:
            reported.add((other.source, claim.source))
            # A character's file is easier to rename than a game.
            blamed, other = (
                (other, claim) if other.is_personal > claim.is_personal else (claim, other)
            )
            problems.error(
                Position(str(blamed.source)),
                f"{blamed.what} and {other.what} ({other.source}) would both be written to "
                f"{claim.path.as_posix()}; rename this file or its folder, "
                "or move it out of the other game",
            )


def _claims(planners: Sequence[Planner], documents: Sequence[Document]) -> Iterator[_Claim]:
    for planner in planners:
        for game, document, member, path in targets_of(planner.game, documents):
            owner = member.character.name if member else f"{game.title} ({game.system.name})"
            what = f"the {document.title.lower()} of {owner}"
            source = member.path if member else game.folder or Path()
            for name in possible_names(path, planner.options):
                yield _Claim(name, what, source, is_personal=bool(member))


def _check_topics(planners: Sequence[Planner], flag: Sequence[str], problems: Problems) -> None:
    """The flag is for whichever games have that card, while a game's own list must be its own."""
    unknown, names = set(flag), list[str]()
    for planner in planners:
        game = planner.game
        if planner.options.topic:
            common, _ = planner.common(game.rules)
            topics = card_topics(Templates(game.folder, game.system.name, common))
            names += topics.cards
            for topic in planner.options.topic:
                if topics.card_named(topic):
                    unknown.discard(topic)
                elif not flag:
                    problems.error(game.topics_position, no_such_card(topic, topics.cards))
    if unknown:
        raise UnknownTopicError(no_such_card(min(unknown), dict.fromkeys(names)))


def _check_chosen(games: Sequence[Game], names: Iterable[str]) -> None:
    """Refuse a name that chooses nobody."""
    for name in names:
        if not all(game.is_whole_cast for game in games):
            raise UnknownPlayersError("this needs the whole cast, so name the game's folder")
        if any(chosen_players(game, [name]) for game in games):
            continue
        every = [it.id for game in games for it in game.members_and_absent]
        every += (group.id for game in games for group in game.story.groups)
        if fold(name) in map(fold, every):
            raise UnknownPlayersError(f"{quoted(name)} stands for no player, and so for no packet")
        guess = nearest(name, every, 0)
        advice = f"; did you mean {guess}?" if guess else ""
        raise UnknownPlayersError(f"no character or group has the id {quoted(name)}{advice}")
