"""Finds a template: the game's own if it has one of that name, or else the shipped one."""

from functools import cached_property
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound
from jinja2.loaders import split_template_path

from hellfire_print.assets.confinement import inside
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.reading.decoding import read_text
from hellfire_print.shipped import TEMPLATES


class Loader(BaseLoader):
    """Reads the templates of one system, in one game's folder."""

    def __init__(self, game_folder: Path | None, system: str) -> None:
        self._game_folder = game_folder
        own = game_folder / "templates" if game_folder else None
        self._own = [own / system, own, own / "common"] if own else []
        self._shipped = [TEMPLATES / system, TEMPLATES / "common"]

    def find(self, name: str) -> Path:
        """The file that a template's name means."""
        parts = split_template_path(name)
        for folder in self._own + self._shipped:
            if (path := folder.joinpath(*parts)).is_file():
                if folder in self._own:
                    self._confine(path)
                return path
        raise TemplateNotFound(name)

    def _confine(self, path: Path) -> None:
        assert self._game_folder
        try:
            inside(self._game_folder, path.parent, path.name)
        except ValueError as error:
            raise InputError.at(Position(str(path)), str(error)) from None

    @cached_property
    def topic_names(self) -> list[str]:
        """The names of the files under rules/, shipped or the game's own."""
        files = (
            path for folder in self._own + self._shipped for path in folder.glob("rules/*.xml")
        )
        return sorted({path.stem for path in files if not path.name.startswith((".", "#", "~"))})

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        """Give Jinja a template's text and its path."""
        path, problems = self.find(template), Problems()
        text = read_text(path, problems)
        if text is None:
            raise InputError(*problems)
        return text, str(path), None
