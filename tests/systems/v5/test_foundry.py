import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.problems import Problems
from hellfire_print.systems.v5.importers import read_json_exports
from hellfire_print.systems.v5.importers.foundry import prose_from_html
from tests.authoring.importing import imported
from tests.systems.v5.coterie import ATTRIBUTES


def rated(**ratings):
    return {key: {"value": value} for key, value in ratings.items()}


def item(item_type, name, **data):
    stored = {"_id": "k3J", "img": "icons/svg/item-bag.svg", "sort": 100, "_stats": {"by": "u1"}}
    return {"type": item_type, "name": name, "system": {"macroid": ""} | data} | stored


def pool(*paths):
    return {f"id{number}": {"path": path} for number, path in enumerate(paths)}


def actor(*items, actor_type="vampire", **changes):
    specialty = {"source": "Gulls", "value": 1, "paths": ["skills.animalken"]}
    data = {
        "headers": {"concept": "Ferry pilot", "generation": "11th", "touchstones": ""},
        "attributes": rated(**ATTRIBUTES),
        "skills": rated(brawl=2, drive=0) | {"animalken": {"value": 1, "bonuses": [specialty]}},
        "disciplines": rated(sorcery=1, potence=0, rituals=1),
        "health": {"max": 5, "value": 5, "superficial": 0},
        "willpower": {"max": 7, "value": 7},
        "humanity": {"value": 6, "stains": 2},
        "hunger": {"value": 3, "max": 5},
        "blood": {"potency": 2},
        "rage": {"value": 1, "max": 5},
        "locked": True,
        "forms": {"homid": {"name": "WOD5E.WTA.HomidName", "cost": 0}},
    }
    return {
        "name": "Ines Roe",
        "type": actor_type,
        "img": "icons/svg/mystery-man.svg",
        "system": data | changes,
        "items": items,
        "prototypeToken": {"name": "Ines Roe", "width": 1},
        "flags": {"exportSource": {"world": "harbor"}},
        "_stats": {"systemId": "wod5e", "coreVersion": "12.331"},
    }


@pytest.fixture
def run_import(tmp_path):
    return lambda export: imported(tmp_path, "actor.json", json.dumps(export, indent=1))


def test_a_vampire_is_imported_without_a_warning_about_bookkeeping(run_import):
    roll = pool("attributes.resolve", "disciplines.sorcery")
    result = run_import(
        actor(
            item("clan", "Tremere", bane="<p>No bond holds.</p>"),
            item("predatorType", "Sandman"),
            item("power", "Salt Tongue", discipline="sorcery", level=1, cost=1, dicepool=roll),
            item("power", "Chalk Ring", discipline="rituals", level=1, duration="A night"),
            item("feature", "Haven", featuretype="background", points=2),
            item("feature", "Flaw: (••) Enemy", featuretype="flaw", points=0),
            item("gear", "Ticket", quantity=3),
            item("boon", "Owed by Quill", boontype="minor", description="<p>For a ride.</p>"),
            exp={"value": 4, "max": 15},
            bio={"age": {"trueage": "90"}},
        )
    )
    assert ["has no text" in str(each) for each in result.problems] == [True, True]
    ines = result.only
    assert ines["attributes"] == ATTRIBUTES
    assert ines["skills"] == {"brawl": 2, "animal_ken": 1}
    assert ines["specialties"] == {"animal_ken": ["Gulls"]}
    numbers = [ines[key] for key in ("generation", "blood_potency", "hunger", "humanity", "stains")]
    assert numbers == [11, 2, 3, 6, 2]
    assert (ines["clan"], ines["bane"]) == ("Tremere", "No bond holds.")
    (sorcery,) = ines["disciplines"]
    assert (sorcery["name"], sorcery["rating"]) == ("Blood Sorcery", 1)
    assert sorcery["powers"] == [
        {
            "name": "Salt Tongue",
            "level": 1,
            "cost": "1 Rouse Check",
            "roll": "Resolve + Blood Sorcery",
        }
    ]
    assert ines["rituals"] == [{"name": "Chalk Ring", "level": 1, "duration": "A night"}]
    assert (ines["backgrounds"], ines["flaws"]) == (["Haven 2"], ["Enemy 2"])
    assert ines["equipment"] in ([{"name": "Ticket", "count": 3}], ["Ticket x3"])
    assert ines["experience"] == "15 (4 unspent)"
    assert ines["sections"] == {"True age": "90", "Boons": "# Owed by Quill (minor)\n\nFor a ride."}


def test_an_spc_is_an_npc_with_the_pools_that_are_switched_on(run_import):
    exceptional = {"brawl": {"value": 7, "active": True}, "drive": {"value": 4, "active": False}}
    data = {
        "spcType": "ghoul",
        "standarddicepools": rated(physical=5, social=3, mental=2),
        "exceptionaldicepools": exceptional,
        "generaldifficulty": {"normal": 2, "strongest": 4},
        "health": {"max": 9},
    }
    result = run_import(actor(actor_type="spc", **data))
    spc = result.only
    assert (spc["role"], spc["kind"], spc["general_difficulty"]) == ("npc", "ghoul", "4/2")
    assert spc["standard_pools"] == {"physical": 5, "social": 3, "mental": 2}
    assert (spc["exceptional_pools"], spc["health"]) == ({"brawl": 7}, 9)
    assert not spc.keys() & {"hunger", "blood_potency", "attributes"}


def test_private_and_secret_text_is_only_in_the_narrators_notes(run_import):
    secret = '<section class="secret"><p>{}</p></section>'.format
    ines = run_import(
        actor(
            item("gear", "Locket", description="<p>Silver.</p>" + secret("Cursed.")),
            biography="<p>Born at sea.</p>" + secret("A spy."),
            headers={"touchstones": "<ul><li>Abe</li><li>Cy</li></ul>" + secret("Dead.")},
            privatenotes="<p>Watched.</p>",
        )
    ).only
    assert set(ines.pop("narrator_notes").split("\n\n")) == {
        "Watched.",
        "Cursed.",
        "A spy.",
        "Dead.",
    }
    assert (ines["history"], ines["touchstones"]) == ("Born at sea.", ["Abe", "Cy"])
    assert not any(word in str(ines) for word in ("Watched", "Cursed", "spy", "Dead"))


def test_marked_up_prose_reaches_the_file_as_it_is(run_import):
    html = "<p>You <em>ran</em> 2*3 miles.</p><ul><li>Boats<ul><li>Oars</li></ul></li></ul>"
    ines = run_import(actor(biography=html)).only
    assert ines["history"].strip() == "You *ran* 2\\*3 miles.\n\n- Boats\n  - Oars"


@pytest.mark.parametrize(
    ("gear", "written", "is_warned"),
    [
        (item("weapon", "Knife", weaponvalue=2), "Knife", False),
        (item("weapon", "Knife", weaponvalue=3), {"name": "Knife", "damage": 3}, False),
        (item("weapon", "Bone knife", weaponvalue=2), "Bone knife (knife)", True),
        (item("weapon", "Oar", weaponType="melee", weaponvalue=2), "Oar (Heavy impact)", True),
        (
            item("weapon", "Flare", weaponType="ranged", weaponvalue=3),
            "Flare (Medium gunshot)",
            True,
        ),
        (
            item("weapon", "Club", dicepool=pool("attributes.dexterity", "skills.melee")),
            {"name": "Club", "pools": ["light_melee"]},
            False,
        ),
        (item("armor", "Life vest", armorvalue=4), "Life vest (Kevlar vest)", True),
        (
            item("armor", "Oilskin", armorvalue=1),
            {"name": "Oilskin", "class": "gear", "note": "Armor value 1."},
            True,
        ),
    ],
)
def test_weapons_and_armor_keep_their_values(run_import, gear, written, is_warned):
    result = run_import(actor(gear))
    assert (result.only["equipment"], bool(result.problems)) == ([written], is_warned)


@pytest.mark.parametrize(
    ("export", "said"),
    [
        (actor(diary={"monday": "Fog"}), "'Fog' is left out"),
        (actor(item("gear", "Lamp", uses={"max": 3})), "'items.system.uses'"),
        (actor(headers={"generation": "9th or so"}), "'9th or so' is left out"),
        (actor(health={"max": 5, "aggravated": 2}), "'system.health.aggravated'"),
        (actor(health={"max": 8}), "Health is 8 here"),
        (actor(notes='<p><img src="maps/pier.png"></p>'), "'maps/pier.png' is left out"),
        (actor() | {"img": "worlds/harbor/ines.webp"}, "ines.webp"),
        (actor() | {"effects": [{"name": "Cursed", "transfer": True}]}, "'Cursed' is left out"),
    ],
)
def test_what_has_no_place_is_reported(run_import, export, said):
    result = run_import(export)
    (problem,) = result.problems
    assert result.status == 0
    assert said in problem


@pytest.mark.parametrize(
    ("export", "said"),
    [
        (actor(actor_type="group"), "'group' is not one character"),
        (actor() | {"_stats": {"systemId": "dnd5e"}}, "only wod5e is read"),
    ],
)
def test_other_documents_are_refused(run_import, export, said):
    result = run_import(export)
    assert result.status == 1
    assert said in result.problems[0]


@pytest.mark.parametrize(
    ("html", "prose"),
    [
        ("a < b & *c*", r"a < b & \*c\*"),
        (
            "<p>Salt &amp; <b>iron </b>nails<br>1. No list</p>",
            "Salt & **iron** nails\n1\\. No list",
        ),
        (
            "<h2>Debts</h2><ol start='3'><li><p>One</p></li><li>Two</li></ol>",
            "## Debts\n\n3. One\n4. Two",
        ),
        ("<blockquote><p>A</p><p>B</p></blockquote>", "> A\n>\n> B"),
        ("<table><tr><td>A</td><td>1</td></tr></table>", "| A | 1 |\n| --- | --- |"),
        ("<p><b>Note:</b>run\nhome<script>x()</script></p>", "**Note**:run home"),
        ("<p>@UUID[Actor.x1]{Quill} &lt;&lt;waits&gt;&gt;</p>", r"Quill \<<waits>>"),
        ("<p><a href='https://example.org'>Map</a></p>", "[Map](https://example.org)"),
    ],
)
def test_html_becomes_prose(html, prose):
    assert prose_from_html(html).prose == prose


def test_only_a_secret_that_was_revealed_stays_in_the_prose():
    converted = prose_from_html(
        '<p>Open <span class="secret">spy</span></p><section class="secret revealed">Told</section>'
        '<section class="secret"><p>Outer</p><div class="secret">Inner</div>'
    )
    assert (converted.prose, converted.lines) == ("Open\n\nTold", ["Open", "Told"])
    assert converted.secrets.split() == ["spy", "Outer", "Inner"]


def test_endless_nesting_is_refused(run_import):
    (problem,) = run_import(actor(notes="<div>" * 2000 + "Deep</div>")).problems
    assert "nested too deep" in problem


@pytest.mark.parametrize(
    ("start", "ledger", "experience"),
    [(15, [5, -10], "20 (10 unspent)"), (0, ["3", "+2", "-5"], "5 (0 unspent)")],
)
def test_experience_counts_the_ledger(run_import, start, ledger, experience):
    entries = [{"id": "a", "name": "A night", "value": each, "timestamp": 1} for each in ledger]
    result = run_import(actor(exp={"value": start, "max": start}, experiences=entries))
    assert (result.only["experience"], result.problems) == (experience, [])


KEYS = st.sampled_from(["value", "max", "name", "type", "path", "system", "brawl", "discipline"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("<p>/ a²", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)
ITEM_KEYS = st.sampled_from(["dicepool", "weaponvalue", "armorvalue", "discipline", "featuretype"])


@given(
    st.dictionaries(st.sampled_from(sorted(actor()["system"])), JSON, max_size=3),
    st.sampled_from(["weapon", "armor", "power", "feature", "clan", "boon"]),
    st.dictionaries(ITEM_KEYS, JSON, max_size=3),
)
def test_any_value_gives_a_transcript(changes, item_type, data):
    export = json.dumps(actor(item(item_type, "Thing", **data), **changes))
    (transcript,) = read_json_exports(export, "actor.json", Problems())
    assert transcript.fields["name"] == "Ines Roe"
