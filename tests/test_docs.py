"""The docs name what the code accepts: no more, and no less."""

import re
from collections.abc import Mapping
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest
import yaml

from hellfire_print import load
from hellfire_print.cli.main import cli
from hellfire_print.documents.registry import DOCUMENTS
from hellfire_print.documents.templating.filters import FILTERS
from hellfire_print.documents.templating.markup import SPANS, TAGS, grammar
from hellfire_print.documents.templating.templates import Templates
from hellfire_print.documents.views.book import Book
from hellfire_print.documents.views.characters import WholeStory, narrator_view
from hellfire_print.documents.views.printed import Collated, Reprint
from hellfire_print.documents.views.props import DestinationView, NoteProp, PaperProp
from hellfire_print.documents.views.story import ItemCard
from hellfire_print.documents.views.viewpoint import Common
from hellfire_print.game.loading import load_games
from hellfire_print.game.settings import BodyFont, Casting, GameFile, ThemeSettings
from hellfire_print.problems import Problems
from hellfire_print.settings.options import OPTIONS
from hellfire_print.systems import system_names
from tests.casts import human, printed_game, write_files
from tests.printed import Printed
from tests.support import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_KEYS = {
    *("character", "item", "blank", "rules", "none", "v5", "Dice", "Combat", "Attacks", "Damage"),
    *("weapon", "gear", "vampire", "ghoul", "mortal", "hunter", "animal", "other", "unhalved"),
    *("player", "npc", "absent", "briefing", "letter", "sign", "sealed"),
    *("long", "short", "werewolves", "cast"),
}
"""The variables and values that the pages of template data name."""
SHARED_KINDS = WholeStory, ItemCard, PaperProp, NoteProp, DestinationView, Common, Collated, Reprint


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def code_in(text):
    return set(re.findall(r"`([^`\n]+)`", text))


def table_under(heading, text):
    """Each row's cells, by the one name in its first cell."""
    section = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"(?m)^\| `([^`]+)` \|(.*)\|$", section)
    return {name: cells.split("|") for name, cells in rows}


def keys_in(data):
    if isinstance(data, Mapping):
        return set(data).union(*map(keys_in, data.values()))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


def test_tags_and_attributes():
    listed = {tag: code_in(row[0]) for tag, row in table_under("Tags", page("templates")).items()}
    assert listed == {tag: set(grammar(tag).attributes) for tag in TAGS} | {
        tag: {"style"} for tag in SPANS
    }


def test_filters():
    assert set(table_under("Filters", page("templates"))) == set(FILTERS)


def keys_of(kind):
    """Every key that a view's type declares, at any depth."""
    if get_origin(kind) is Literal:
        return {each for each in get_args(kind) if isinstance(each, str)}
    origin = get_origin(kind) or kind
    declared = get_type_hints(origin) if is_typeddict(origin) else {}
    return set(declared).union(*map(keys_of, [*declared.values(), *get_args(kind)]))


def keys_given_by(*views):
    return set().union(*(keys_of(get_type_hints(view).get("return")) for view in views))


@pytest.mark.parametrize("name", system_names())
def test_a_systems_page_lists_the_keys_that_its_views_declare(name):
    (game,) = load_games([SAMPLES], Problems(), system=name)
    system, text = game.system, page(f"template-data-{name}")
    views = system.character_view, system.item_view, system.blank_view, system.rules_view
    declared = keys_given_by(*views)
    in_rules_yaml = keys_in(game.rules.model_dump(mode="json"))
    assert declared - in_rules_yaml - code_in(text) == set()

    # The page also names values, and the keys of mappings such as `stats` and `formulas`.
    data = [system.rules_data(game.rules), *(narrator_view(game, each) for each in game.members)]
    listed = set(filter(str.isidentifier, code_in(text)))
    assert listed - declared - keys_in(data) - NOT_KEYS == set()


def test_the_keys_that_every_system_has():
    declared = set().union(*map(keys_of, SHARED_KINDS))
    assert declared - code_in(page("templates")) == set()


def test_each_template_is_listed_with_just_the_variables_that_it_is_given(tmp_path, monkeypatch):
    given, nested, render = {}, {}, Templates.render

    def recorded(self, name, /, **data):
        given.setdefault(name, set()).update(data)
        nested.setdefault(name, set()).update(keys_in(data))
        return render(self, name, **data)

    monkeypatch.setattr(Templates, "render", recorded)
    game = {
        "rounds": ["Soup"],
        "items": {"key": {"name": "Key", "for": "ann"}},
        "papers": {
            "note": {"kind": "sealed", "for": "ann", "open_when": "dawn", "text": "Run."},
            "clue": {"kind": "letter", "for": "ann", "round": "Soup", "text": "Burn this."},
        },
    }
    files = {"ann.yaml": human("Ann"), "bo.yaml": human("Bo") | {"role": "npc"}}
    loaded = load(write_files(tmp_path / "game", {"game.yaml": game, **files}))
    loaded.build(tmp_path / "output", web=True)
    for path in ("invitations/ann.pdf", "cast-list.pdf", "narrator/casting.pdf", "calibration.pdf"):
        loaded.render(path)

    rows = table_under("Files and their data", page("templates").split("| Data | Keys |")[0])
    assert len(given.keys() & rows.keys()) > 20
    for_all = {"layout", "topic", "topics_on", "topics_in_handout"}
    unlisted = {
        name: given[name] - code_in(row[1]) - for_all
        for name, row in rows.items()
        if name in given and not row[1].startswith(" [")
    }
    assert {name: keys for name, keys in unlisted.items() if keys} == {}
    known = NOT_KEYS.union(*map(keys_of, SHARED_KINDS))
    unknown = {
        name: set(filter(str.isidentifier, code_in(rows[name][1]))) - nested[name] - known
        for name in given.keys() & rows.keys()
    }
    assert {name: keys for name, keys in unknown.items() if keys} == {}


def test_the_keys_of_the_book():
    assert keys_of(Book) - code_in(page("template-data-book")) == set()
    listed = set(filter(str.isidentifier, code_in(page("template-data-book"))))
    assert listed - keys_of(Book) - NOT_KEYS == set()


def test_every_document_and_the_commands_that_make_it():
    listed = {path: code_in(row[0]) for path, row in table_under("Files", page("printing")).items()}
    assert listed == {
        each.path.format(id="<id>"): set(each.commands) - {"build"} for each in DOCUMENTS
    }


def test_every_shipped_template_is_named():
    names = {path.name for path in (ROOT / "templates").glob("*/*.xml")}
    assert names - code_in(page("templates")) == set()


def test_print_options_and_the_commands_that_offer_them():
    flags = [f"--{key.replace('_', '-')}" for key in OPTIONS]
    offered = {
        flag: {name for name, it in cli.commands.items() if any(flag in p.opts for p in it.params)}
        for flag in flags
    }
    listed = table_under("Options", page("printing"))
    assert {flag: code_in(row[1]) | {"build"} for flag, row in listed.items()} == offered


def test_every_command_flag_and_setting_is_named():
    everything = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    flags = {flag for it in cli.commands.values() for p in it.params for flag in p.opts[:1]}
    assert [flag for flag in flags if flag.startswith("-") and flag not in everything] == []
    assert set(table_under("Commands", PAGES[0].read_text(encoding="utf-8"))) == set(cli.commands)
    models = (GameFile, ThemeSettings, BodyFont, Casting)
    assert {key for model in models for key in model.model_fields} <= code_in(page("games"))


def test_the_examples_of_a_game_and_a_topic_print(tmp_path):
    game = yaml.safe_load(re.search(r"(?s)```yaml\n(.*?)```", page("games"))[1])
    files = {
        "game.yaml": game,
        "templates/rules/duels.xml": re.search(r"(?s)```xml\n(.*?)```", page("templates"))[1],
        **{f"{name}.yaml": human(name) for name in game["cast"]},
    }
    screen = Printed(printed_game(tmp_path, files, "screen") / "narrator/screen.pdf")
    assert "A pistol has Accuracy 3" in screen.text


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    outside_code = re.sub(r"`[^`\n]+`", "code", path.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", outside_code)
    for file, anchor in links:
        target = path.parent / file if file else path
        assert target.exists()
        if anchor:
            headings = target.read_text(encoding="utf-8").lower().replace("`", "")
            assert f"# {anchor.replace('-', ' ')}\n" in headings.replace("-", " ")
