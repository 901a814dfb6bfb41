"""Data moves one way, and shared code knows no game."""

import ast
import re

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "hellfire_print"
STAGES = [
    {"problems", "settings", "shipped", "wording", "__init__", "__version__"},
    {"prose"},
    {"reading"},
    {"assets"},
    {"systems"},
    {"spreadsheets"},
    {"story"},
    {"games"},
    {"importers", "starting"},
    {"blocks"},
    {"documents"},
    {"pdf"},
    {"building"},
    {"cli"},
    {"__main__"},
]
RANK = {name: rank for rank, names in enumerate(STAGES) for name in names}
SYSTEMS = {path.parent.name for path in PACKAGE.glob("systems/*/rules.yaml")}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import, which this test cannot follow"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def edges():
    """Each import: the importing module's path within the package, and the dotted name."""
    return [
        (path.relative_to(PACKAGE).with_suffix("").parts, name.split("."))
        for path in PACKAGE.rglob("*.py")
        for name in imports(path)
    ]


@pytest.fixture(scope="module")
def own_edges(edges):
    return [(source, target[1:]) for source, target in edges if target[0] == "hellfire_print"]


def test_no_stage_imports_a_later_one(own_edges):
    assert [(a, b) for a, b in own_edges if RANK[b[0]] > RANK[a[0]]] == []


def test_only_pdf_imports_reportlab(edges):
    assert {source[0] for source, target in edges if target[0] == "reportlab"} == {"pdf"}


def test_pdf_knows_no_game(own_edges):
    used = {target[0] for source, target in own_edges if source[0] == "pdf"}
    assert used == {"pdf", "blocks", "assets", "settings"}


def test_a_system_is_imported_only_by_itself(own_edges):
    assert len(SYSTEMS) >= 2
    assert [(a, b) for a, b in own_edges if SYSTEMS & set(b[:2]) and list(a[:2]) != b[:2]] == []


def test_shared_code_never_compares_a_system_with_a_name():
    names = "|".join(name.replace("_", "-") for name in SYSTEMS)
    shared = [path for path in PACKAGE.rglob("*.py") if not SYSTEMS & set(path.parts)]
    naming = [path for path in shared if re.search(f'"({names})"', path.read_text("utf-8"))]
    assert naming == [PACKAGE / "systems" / "__init__.py"]


def test_no_file_reaches_300_lines():
    files = [*PACKAGE.rglob("*.py"), *(ROOT / "templates").rglob("*.xml")]
    assert [path for path in files if path.read_text("utf-8").count("\n") >= 300] == []
