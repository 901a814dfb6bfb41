"""The maps of relationships: who is on which, and how they are drawn."""

import random
import re

from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.documents.views.maps import MOST_ON_A_MAP, plan_maps
from tests.casts import printed_game
from tests.printed import Printed
from tests.render.pdf.press import numbered_words, pages


def npc(name, *known):
    return {"name": name, "role": "npc", "relationships": dict.fromkeys(known, "Kin.")}


@given(st.integers(1, 70), st.integers(0, 8), st.integers(0, 999))
def test_everyone_is_on_exactly_one_map_that_has_room(size, group_count, seed):
    chance = random.Random(seed)
    people = [f"p{number}" for number in range(size)]
    groups = {f"g{n}": chance.sample(people, chance.randint(0, size)) for n in range(group_count)}
    pairs = [(one, other) for one in people if (other := chance.choice(people)) != one]
    plans = plan_maps(people, groups, pairs)
    seated = [[person for cluster in plan for person in cluster.people] for plan in plans]
    assert sorted(person for each in seated for person in each) == sorted(people)
    assert max(map(len, seated)) <= MOST_ON_A_MAP
    for group, members in (cluster for plan in plans for cluster in plan if cluster.group):
        assert set(members) <= set(groups[group])


def test_a_solid_line_joins_a_pair_and_an_arrow_runs_one_way(tmp_path):
    files = {"a.yaml": npc("Ann", "b", "c"), "b.yaml": npc("Bob", "a"), "c.yaml": npc("Cyd")}
    book = Printed(printed_game(tmp_path, files, "story") / "narrator/book.pdf")
    (page,) = (each for each in book.pages if "dashed" in each.text)
    top, bottom = page.find("dashed")[0].bottom, page.find("Knows")[0].top
    names = {
        name: next(each for each in page.find(name) if top < each.top < bottom)
        for name in ("Ann", "Bob", "Cyd")
    }

    def nearest(point):
        return min(names, key=lambda n: abs(complex(names[n].left, names[n].top) - complex(*point)))

    curves = [each for each in page.plumber.curves if top < each["top"] < each["bottom"] < bottom]
    lines = [each for each in curves if not each["fill"]]
    drawn = {(bool(it["dash"] and it["dash"][0]), *map(nearest, it["pts"])) for it in lines}
    assert drawn == {(False, "Ann", "Bob"), (True, "Ann", "Cyd")}
    (head,) = (each for each in curves if not each["stroke"])
    assert nearest(head["pts"][0]) == "Cyd"


def test_sixty_are_split_by_group_and_no_tie_is_lost(tmp_path):
    chance, ids = random.Random(1), [f"p{number:02}" for number in range(60)]
    knows = {key: [it for it in chance.sample(ids, 3) if it != key] for key in ids}
    groups = {f"g{n}": {"name": f"Gang{n}", "members": ids[n::5]} for n in range(5)}
    files = {f"{key}.yaml": npc(key.upper(), *knows[key]) for key in ids}
    files["game.yaml"] = {"groups": groups}
    book, again = (
        Printed(printed_game(tmp_path / each, files, "story") / "narrator/book.pdf")
        for each in "ab"
    )
    assert book.data == again.data
    book.assert_sound()
    _, *parts = re.split(r"Map (\d): Gang(\d)", book.text.partition("Character Knows")[0])
    maps = {int(parts[at + 1]): (parts[at], parts[at + 2]) for at in range(0, len(parts), 3)}
    assert sorted(maps) == [0, 1, 2, 3, 4]
    for gang, (_, text) in maps.items():
        labels = dict(re.findall(r"(P\d\d) NPC(.*?)(?=P\d\d NPC|$)", text))
        assert sorted(labels) == [key.upper() for key in ids[gang::5]]
        for name, label in labels.items():
            for other in knows[name.lower()]:
                if (elsewhere := ids.index(other) % 5) != gang:
                    assert f"{other.upper()} ({maps[elsewhere][0]})" in label


def test_labels_too_long_for_the_ring_follow_it_in_full():
    labels = {f"Name{n}": " ".join(numbered_words(120, f"n{n}w")) for n in range(6)}
    nodes = "".join(f'<node id="{it}">{it}<br/>{text}</node>' for it, text in labels.items())
    printed = pages(f"<page><map><cluster>{nodes}</cluster></map></page>")
    printed.assert_sound()
    for name, text in labels.items():
        assert printed.text.count(name) == 2
        assert f"{name} {text}" in printed.text
