"""Carries out a printing command, once or at every save."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hellfire_print.building.catalogue import PERSONAL, Document
from hellfire_print.building.run import Run, UnknownTopicError
from hellfire_print.cli.reporting import reporting
from hellfire_print.cli.summary import progress_bar, summarise
from hellfire_print.games.game import Game
from hellfire_print.games.loading import DEFAULT_PATH, load_games
from hellfire_print.problems import Problems


class Order:
    def __init__(
        self,
        documents: Collection[Document],
        paths: Sequence[Path],
        output: Path,
        system: str | None,
        flags: Mapping[str, Any],
    ) -> None:
        self._documents = documents
        self._system = system
        self._needs_characters = any(document in PERSONAL for document in documents)
        reads_default = self._needs_characters or (not system and DEFAULT_PATH.exists())
        self._paths = paths or ([DEFAULT_PATH] if reads_default else [])
        self._run = Run(output, flags, progress_bar)

    def print_once(self) -> None:
        with reporting() as problems:
            games = self._load(problems)
            if not problems.errors:
                self._print(games, problems)

    def watch(self) -> None:
        from hellfire_print.building.watching import changes_the_design, saves

        if not all(path.exists() for path in self._paths):
            self.print_once()
        with suppress(KeyboardInterrupt):
            for saved in saves(self._paths, self._run.output):
                with suppress(click.exceptions.Exit), reporting() as problems:
                    games = self._load(problems)
                    if changes_the_design(saved, games):
                        self._run.forget()
                    if saved and not problems.errors:
                        self._print_edited_sheets(games, saved, problems)
                    if not problems.errors:
                        self._print(games, problems)
                click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)

    def _load(self, problems: Problems) -> list[Game]:
        games = load_games(
            self._paths,
            problems,
            system=self._system,
            need_characters=self._needs_characters,
            output=self._run.output,
        )
        # A printer is calibrated once, however many games there are.
        return games[:1] if Document.CALIBRATION in self._documents else games

    def _print_edited_sheets(self, games: list[Game], saved: set[Path], problems: Problems) -> None:
        """Ahead of everything else, since that is the page which the author is looking at."""

        def edited(game: Game) -> Game:
            members = (
                member
                for member in game.members
                if any(path and path.resolve() in saved for path in (member.path, member.portrait))
            )
            return replace(game, members=tuple(members))

        if delivered := self._run.print(list(map(edited, games)), [Document.SHEET], problems):
            summarise(delivered, [], totals=False)

    def _print(self, games: list[Game], problems: Problems) -> None:
        try:
            delivered = self._run.print(games, self._documents, problems)
        except UnknownTopicError as error:
            raise click.BadParameter(str(error), param_hint="--topic") from None
        if delivered or not problems.errors:
            summarise(delivered, self._run.withheld(games, self._documents))
