"""The narrator's console in a browser: its numbers, its fights, its story and its state."""

import json
import re
from datetime import datetime
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe

import hellfire_print
from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from hellfire_print.systems.hellfire_gulch.engine.body import bodies_of, take_turn
from hellfire_print.systems.hellfire_gulch.model.stats import FULL_NAMES
from hellfire_print.systems.v5.engine.damage import Health, Opponent, play_turn
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.odds import Roll
from tests.casts import ATTRIBUTES, STATS, human, vampire, werewolf, write_files

ODD = '</script><img src=x onerror="alert(1)"> %(name)s'
STORY = {
    "title": "Dust",
    "rounds": ["Dusk", "Dawn"],
    "items": {
        "watch": {"name": "Gold Watch", "for": "bo", "narrator_notes": "It is a bomb."},
        "key": {"name": "Iron Key", "for": "ada", "round": "Dawn"},
    },
    "timeline": [
        {"at": "21:00", "text": "The wake."},
        {"at": "00:30", "text": f"The fire. {ODD}"},
    ],
}
GULCH = {
    "game.yaml": STORY,
    "ada.yaml": werewolf(
        "Ada",
        stats=dict(
            zip((*STATS, "GNOS", "RAGE"), (3, 2, 4, 3, 2, 3, 2, 1, 2, 3, 2, 4), strict=True)
        ),
        skills=["Pistol-4 (Dex)", "Dodge-2 (Dex)", "Brawl-3 (Str)", "Fightin'-2 (Dex)"],
        gifts=["Staredown"],
        equipment=["Pistol"],
        nature="Protector",
        secrets="You stole a watch from Zoë.\n\n- [x] Sell it",
        format=2,
    ),
    "bo.yaml": human("Bo", equipment=["Ballistic Vest", {"name": "Sword", "silver": True}]),
    "thug.yaml": {"name": "Thug", "role": "npc", "count": 2, "stats": {"STR": 3}},
}
V5 = {
    "game.yaml": {"title": "Ferry", "system": "v5"},
    "ada.yaml": vampire(
        "Ada",
        attributes=dict.fromkeys(ATTRIBUTES, 3),
        skills={"melee": 2, "athletics": 2},
        disciplines=[
            {"name": "Potence", "rating": 2, "powers": ["Lethal Body", "Prowess"]},
            {"name": "Fortitude", "rating": 2, "powers": ["Resilience", "Toughness"]},
            {"name": "Protean", "rating": 2, "powers": ["Feral Weapons"]},
        ],
        equipment=["Broadsword"],
    ),
    "bo.yaml": vampire("Bo", kind="mortal", equipment=["Kevlar vest", "Fire axe", "Club"]),
}
ELDERS = {
    "game.yaml": {"title": "Elysium", "system": "v5"},
    "ada.yaml": vampire(
        "Ada",
        attributes=dict.fromkeys(ATTRIBUTES, 3),
        skills="Athletics 2, Firearms (Pistols) 2, Brawl 1",
        blood_potency=2,
        disciplines=["Blood Sorcery 3 (Blood of Potency)", "Celerity 5 (Lightning Strike)"],
        equipment=["9mm pistol", "Molotov cocktail"],
    ),
    "bo.yaml": vampire(
        "Bo",
        attributes=dict.fromkeys(ATTRIBUTES, 3),
        skills="Athletics 3",
        blood_potency=1,
        disciplines=["Fortitude 5 (Defy Bane, Prowess from Pain)"],
    ),
}
FREEFORM = {
    "game.yaml": STORY | {"system": "freeform", "rules": {"tracks": {"Nerve": "3"}}},
    "ada.yaml": {"name": "Ada"},
    "bo.yaml": {"name": "Bo"},
}
TAP = """(names) => names.forEach((name) => [...document.querySelectorAll('button')]
  .find((it) => (it.ariaLabel ?? it.textContent).startsWith(name)).click())"""
READ_SHEET = """() => ({
  ...Object.fromEntries([...document.querySelectorAll('.tiles > div')]
    .map((it) => [it.firstChild.textContent, Number(it.lastChild.textContent)])),
  ...Object.fromEntries([...document.querySelectorAll('.tables table')].map((table) => [
    table.caption.textContent,
    Object.fromEntries([...table.tBodies[0].rows].map((row) => [
      row.cells[0].textContent,
      [...row.querySelectorAll('.figure')].map((it) => Number(it.textContent)),
    ])),
  ])),
})"""


class Console:
    """A small game and its console, which `open` shows in the browser."""

    def __init__(self, folder, files):
        self.path = write_files(folder, files) / "console.html"
        self.api = hellfire_print.load(folder)
        self.path.write_bytes(self.api.render("narrator/console.html"))
        (self.game,) = load_games([folder], Problems())
        self.cast = {member.id: member.character for member in self.game.members}

    def open(self, open_page, width=1100, **more):
        self.page = open_page(self.path, width=width, **more)
        return self

    def tap(self, *names):
        self.page.evaluate(TAP, names)

    def text(self, selector="main"):
        return " ".join(self.page.locator(selector).first.inner_text().split())

    def open_file(self, text):
        self.tap("Log")
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.set_input_files("[type=file]", file)
        self.page.wait_for_function("() => !document.querySelector('[type=file]').value")

    def set(self, **people):
        """Gives each of them those settings, and puts them in a fight."""
        values = {}
        for key, settings in people.items():
            values |= {("set", key, name): int(value) for name, value in settings.items()}
            values["fighter", key] = 1
        written = {json.dumps(key, separators=(",", ":")): it for key, it in values.items()}
        about = {"system": self.game.system.name, "title": self.game.title, "cast": list(self.cast)}
        state = about | {"format": "hellfire-print console 1", "values": written, "log": []}
        self.open_file(json.dumps(state))

    def sheet(self, name):
        self.tap("Characters", name)
        return self.page.evaluate(READ_SHEET)

    def pick(self, **choices):
        for label, option in choices.items():
            menu = self.page.locator(f".side span:text-is('{label.title()}') + select")
            menu.select_option(label=option)

    def enter(self, *successes):
        for place, count in enumerate(successes):
            more = self.page.locator("[aria-label='Successes: more']").nth(place)
            more.evaluate("(it, times) => { while (times--) it.click() }", count)

    def dice(self):
        """The pools that the two in the attack are told to roll."""
        return [int(each) for each in re.findall(r"\d+", self.text(".before"))]

    def marks(self, name):
        return self.page.locator(f".turns [data-key={name}] .boxes").text_content()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    games = {"gulch": GULCH, "v5": V5, "elders": ELDERS, "freeform": FREEFORM}
    return {key: Console(tmp_path_factory.mktemp(key), files) for key, files in games.items()}


@pytest.fixture
def gulch(built, open_page):
    return built["gulch"].open(open_page)


@pytest.fixture
def v5(built, open_page):
    return built["v5"].open(open_page)


@pytest.fixture
def elders(built, open_page):
    console = built["elders"].open(open_page)
    console.tap("Fight", "Ada", "Bo")
    console.pick(attacker="Ada", target="Bo")
    return console


def gulch_state(random):
    """Conditions for `show`, the place of a form, and the same as the console's settings."""
    crossed = {stat: random.choice((0, 0, 1, 2)) for stat in ("STR", "END", "DEX", "WILL")}
    wounds, form = random.randrange(8), random.randrange(5)
    shared = {"rage": random.randrange(9), "frenzy": random.random() < 0.25}
    bought = random.randrange(3)
    settings = shared | {"permanent": wounds, "form": form, "bought-strength": bought}
    settings |= {f"crossed-{stat.lower()}": points for stat, points in crossed.items()}
    conditions = shared | {"wounds": wounds, "crossed": crossed, "bought_strength": bought}
    return conditions, form, settings


def test_gulch_numbers_are_those_of_show_and_damage_is_the_engines(gulch):
    random, rules = Random(27), gulch.game.rules
    for _ in range(10):
        states = {key: gulch_state(random) for key in ("ada", "bo")}
        gulch.set(**{key: state[2] for key, state in states.items()})
        conditions, form, _ = states["ada"]
        shown = list(gulch.api.numbers("ada", **conditions)["forms"].values())[form]
        sheet = gulch.sheet("Ada")
        for tile in ("DL", "DS", "Speed", "Initiative"):
            assert sheet[tile] == shown[tile.lower()]
        assert sheet["Attacks"] == {k: [it["pl"], it["as"]] for k, it in shown["attacks"].items()}
        assert sheet["Stats"] == {FULL_NAMES[key]: [it] for key, it in shown["stats"].items()}
        assert sheet["Skills"] == {name: [pl] for name, pl in shown["skills"].items()}
        resisting = sheet["Tests"]["Resist with Reason and Nature"]
        assert resisting == [shown["resist_by_nature"]["RSN"]]
        assert sheet["Gifts"] == {name: [pl] for name, pl in shown["gifts"].items()}

        bodies = {
            key: bodies_of(gulch.cast[key], rules, states[key][0])[form if key == "ada" else 0]
            for key in states
        }
        by, at = random.sample(list(bodies), 2)
        name, attack = random.choice(list(bodies[by].attacks.items()))
        turn = take_turn(attack, bodies[by].felt_wounds, bodies[at])
        throw = random.choice(("Win", "Tie", "Tie", "Lose"))
        gulch.tap("Fight")
        gulch.pick(attacker=by.title(), target=at.title(), attack=name)
        winner = by if turn.wins_tie else at
        expected = f"PL {turn.blow.pl.value} against DL {turn.dl}. {winner.title()} wins ties."
        assert gulch.text(".before").startswith(expected)
        assert ("overpowers" in gulch.text(".before")) == (
            turn.attacker_overpowers or turn.defender_overpowers
        )
        gulch.tap(throw, "Mark it")
        dealt = turn.damage.value * (throw == "Win" or (throw == "Tie" and turn.wins_tie))
        sign = {"Hand": "/", "Claws": "A", "Bite": "A", "Sword": "A" if form else "×"}.get(
            name, "×"
        )
        assert sorted(gulch.marks(at)) == sorted("×" * states[at][0]["wounds"] + sign * dealt)


def test_v5_numbers_are_those_of_show_and_damage_is_the_engines(v5):
    random, rules = Random(27), v5.game.rules
    for _ in range(10):
        sides, settings = {}, {}
        for key, character in v5.cast.items():
            plain = Fighter(character, rules)
            on = [power for power in plain.powers if random.random() < 0.5]
            marked = random.choice((0, 2, plain.health_boxes))
            health = Health(plain.health_boxes, marked // 2, marked - marked // 2)
            fighter = plain.in_play([it.name for it in on], health_is_full=health.is_full)
            attack = random.choice([it[0] for it in fighter.attacks.values()] + fighter.bites[:1])
            sides[key] = Opponent(fighter, attack, health)
            settings[key] = {power.control: 1 for power in on}
            settings[key] |= {"health-aggravated": health[1], "health-superficial": health[2]}
        v5.set(**settings)
        shown = v5.api.numbers("ada", wounds=sum(sides["ada"].health[1:]))
        sheet = v5.sheet("Ada")
        assert sheet["Pools"] == {rules.pools[k].title: [it] for k, it in shown["pools"].items()}
        assert sheet["Social pools"] == {name: [it] for name, it in shown["social_pools"].items()}
        assert (sheet["Dodge"], sheet["Resist frenzy"]) == (shown["dodges"][0], shown["frenzy"])

        by, at = random.sample(list(sides), 2)
        if random.random() < 0.5:
            sides[at] = sides[at]._replace(attack=None)
        names = {
            key: "Fangs: " * it.attack.is_fixed + it.attack.name
            if it.attack
            else "Dodge attacker 1"
            for key, it in sides.items()
        }
        rolls = Roll(random.randrange(1, 6)), Roll(random.randrange(3))
        v5.tap("Fight")
        v5.pick(attacker=by.title(), target=at.title(), attack=names[by], defense=names[at])
        dice = sides[by].fighter.pools[sides[by].attack.pool].value
        assert v5.text(".before").startswith(f"{by.title()} rolls {dice} dice")
        v5.enter(*(roll.successes for roll in rolls))
        v5.tap("Mark it")
        for key, result in zip((by, at), play_turn(sides[by], sides[at], rolls), strict=True):
            assert v5.marks(key) == "X" * result.health[1] + "/" * result.health[2]
            is_injured = sides[key].health.is_full and any(result.marks[:2])
            is_injured &= not result.health.is_spent
            assert (f"{key.title()}: Crippling injury" in v5.text()) == is_injured


@pytest.mark.parametrize(("defense", "misses"), [("Dodge attacker 1", True), ("No roll", False)])
def test_a_tie_misses_a_dodger_but_meets_a_difficulty(v5, defense, misses):
    by, at = (key.title() for key in list(v5.cast)[:2])
    v5.tap("Fight", by, at)
    v5.pick(attacker=by, target=at, defense=defense)
    for more in v5.page.locator("[aria-label='Successes: more']").all():
        more.click()
    assert (f"{by} misses." in v5.text(), "A margin of 0" in v5.text()) == (misses, not misses)


def test_a_surge_and_a_specialty_add_dice_and_the_surge_is_paid_for(elders):
    elders.pick(attack="9mm pistol: Firefight", defense="Hard cover, attacker 1")
    assert elders.dice() == [3 + 2 + 1, 3 + 3], "a specialty that names the weapon starts on"
    elders.tap("Blood Surge")
    assert elders.dice() == [6 + 2, 6]
    elders.tap("Blood of Potency")
    assert elders.dice() == [6 + 3, 6], "Blood Potency 3 Surges with 3 dice"
    elders.pick(attack="Bare hands")
    assert elders.dice()[0] == 3 + 1 + 3
    elders.enter(0, 1)
    elders.tap("Mark it")
    assert elders.dice()[0] == 3 + 1, "a Surge is for one roll"
    assert "Ada: Rouse Check" in elders.text()
    assert "Bo: Rouse Check" not in elders.text()
    elders.tap("Fails")
    assert "Hunger 2" in elders.text("[data-key=ada]")
    assert "Ada: Rouse Check" not in elders.text()
    elders.tap("Blood Surge", *["Hunger: more"] * 3)
    assert elders.dice()[0] == 3 + 1, "nobody Surges at Hunger 5"


def test_defy_bane_turns_damage_until_it_is_used_up(elders):
    elders.tap("Defy Bane")
    elders.pick(attack="Molotov cocktail")
    elders.enter(1, 2)
    elders.tap("Mark it")
    for margin, marks, is_on in ((3, "//", True), (3, "X///", False), (1, "XX///", False)):
        elders.enter(margin)
        elders.tap("Mark it")
        assert (elders.marks("bo"), "Defy Bane" in elders.text("[data-key=bo]")) == (marks, is_on)
    assert "Mends" not in elders.text()
    elders.tap("Superficial that cannot be mended yet: less", "Mends 1")
    assert elders.marks("bo") == "XX//"


def test_an_injury_is_read_off_the_die_and_then_counts(elders):
    elders.set(ada={}, bo={"health-aggravated": 2, "health-superficial": 4})
    elders.tap("Fight")
    elders.pick(attack="Bare hands")
    elders.enter(1)
    elders.tap("Mark it")
    # Three X marks bring each row of the table three faces nearer.
    faces = "1–3: Stunned 4–5: Severe head trauma 6–7: Broken limb or joint 6–7: Blinded 8: Massive"
    assert f"{faces} wound 9: Crippled 10: Death" in elders.text()
    assert elders.dice() == [4, 6 - 2]
    elders.tap("8: Massive wound")
    assert elders.dice() == [4, 6 - 2 - 2]
    elders.enter(2)
    assert "A margin of 2 deals 3" in elders.text(".outcome")
    elders.tap("Prowess from Pain", *["Prowess from Pain: dice for Dexterity: more"] * 3)
    assert elders.dice() == [4, 6 - 2 + 3]
    elders.page.locator(".pair button:has-text('Blinded')").last.dispatch_event("click")
    assert elders.dice() == [4, 7]
    elders.tap("Blinded: −3 on rolls that need sight")
    assert elders.dice() == [4, 7 - 3]


def test_dexterity_and_wits_order_a_step(tmp_path, open_page):
    quick = vampire("Bo", attributes=dict.fromkeys(ATTRIBUTES, 3) | {"wits": 4})
    console = Console(tmp_path, ELDERS | {"bo.yaml": quick}).open(open_page)
    console.tap("Fight", "Ada", "Bo")
    assert console.text(".turns").startswith("Bo")
    console.page.locator(".turns [data-key=bo] select").select_option(index=1)
    assert console.text(".turns").startswith("Ada")


def test_a_power_replaces_the_targets_roll_with_a_difficulty(elders):
    elders.tap("Lightning Strike")
    elders.pick(attack="Bare hands", defense="Bare hands")
    assert elders.text(".before") == "Ada rolls 4 dice at Difficulty 1. Bo does not roll."
    elders.enter(4, 6)
    elders.tap("Mark it")
    assert (elders.marks("ada"), elders.marks("bo")) == ("", "//")


def test_a_fight_prompts_for_rage_and_frenzy_and_can_be_undone(gulch):
    gulch.tap("Fight", "Ada", "Bo")
    assert gulch.text(".turns").startswith("Ada Initiative 3")
    gulch.tap("Gain 1 Rage", "Next to act", "Mark it")
    assert gulch.marks("ada") == "", "nothing is marked before a throw is entered"
    gulch.tap("Win", "Mark it", "Mark it")
    assert gulch.marks("ada") == "/"
    assert "Ada: Gains Rage The day’s first Wound." in gulch.text()
    assert "they test PL 2 against DL 5, and lose a tie" in gulch.text()
    gulch.tap("Frenzies", "Next to act")
    assert gulch.text(".with-list h2") == "Round 2"
    assert "Ada: Frenzy You attack whoever is nearest" in gulch.text()
    gulch.page.reload()
    gulch.tap("Undo", "Undo", "Undo")
    assert (gulch.marks("ada"), gulch.page.locator(".prompt").count()) == ("", 0)
    gulch.tap("Thug 2")
    gulch.pick(target="Thug 2")
    assert "A rating is missing" in gulch.text()


def test_the_dying_lose_their_turns_and_then_their_lives(gulch):
    gulch.set(ada={"permanent": 10, "asks-frenzy": 1}, bo={}, thug={})
    gulch.tap("Fight", "Bo ")
    assert gulch.text(".pair").count("Ada") == 0, "nobody aims at her unless they choose to"
    gulch.tap("Next to act", "Next to act")
    assert gulch.text(".with-list h2") == "Round 2"
    assert "Endurance left: 2." in gulch.text(".prompt")
    gulch.tap("Loses 1 Endurance", "Loses 1 Endurance")
    assert gulch.page.locator(".prompt b").all_inner_texts() == ["Ada: Dead"]


def test_a_prompt_comes_into_view_and_torpor_is_the_last(elders):
    elders.set(ada={}, bo={"health-aggravated": 5})
    elders.page.set_viewport_size({"width": 1024, "height": 600})
    elders.tap("Fight")
    elders.pick(attack="Molotov cocktail")
    elders.enter(1)
    elders.tap("Mark it")
    assert elders.page.locator(".prompt > p > b").all_inner_texts() == ["Bo: Torpor"]
    prompt, foot = (elders.page.locator(it).bounding_box() for it in (".prompt", "footer"))
    assert prompt["y"] + prompt["height"] <= foot["y"]
    elders.tap("Next to act")
    assert elders.text(".with-list h2") == "Turn 2"


def test_a_werewolf_starts_in_their_breed_form(tmp_path, open_page):
    console = Console(tmp_path, {"ada.yaml": werewolf("Ada", breed="Lupus")}).open(open_page)
    console.tap("Characters")
    assert console.text(".choice [aria-pressed=true]") == "Lupus"


def test_whatever_has_only_a_name_is_found(tmp_path, open_page):
    story = {"groups": {"owls": {"name": "Owls"}}, "plots": {"theft": {"title": "Theft"}}}
    files = {"game.yaml": {"system": "freeform", **story}, "ada.yaml": {"name": "Ada"}}
    console = Console(tmp_path, files).open(open_page)
    for name in ("Ada", "Owls", "Theft"):
        console.page.fill("#query", name)
        assert console.text(".hit h2").startswith(name)


def test_a_box_in_prose_is_only_shown(gulch):
    gulch.page.fill("#query", "Ada")
    assert gulch.text(".hit .ticked").endswith("Sell it")
    assert gulch.page.locator(".hit input").count() == 0


def test_a_number_finds_the_holder_the_truth_and_each_secret(gulch):
    number = next(it.number for it in gulch.game.story.items if it.id == "watch")
    gulch.page.fill("#query", number)
    assert "Held by Bo For narrators It is a bomb." in gulch.text(".hit")
    assert "You stole a watch from Zoë." in gulch.text()
    for query, found in (("ZOE stole", "Ada"), ("onerror=", "00:30"), ("(", "")):
        gulch.page.fill("#query", query)
        assert gulch.text(".hit h2" if found else ".results").startswith(found)
    gulch.page.fill("#query", "zqx")
    assert gulch.text() == "Found: 0"


def test_the_timeline_timers_and_rounds_follow_the_clock(built, windows):
    console = built["freeform"]
    console.page = page = windows(True).context.browser.new_page()
    page.clock.set_fixed_time(datetime(2027, 3, 14, 20, 50))
    page.goto(console.path.as_uri())
    assert "Next: 21:00 · in 10 min The wake. Next: Dawn" in console.text("#due")
    page.get_by_role("checkbox", name="The wake").click()
    console.tap("Minutes late: more")
    assert f"Next: 00:30 · in 3 h 45 min The fire. {ODD}" in console.text("#due")
    page.get_by_label("What to time").fill("Poison")
    page.keyboard.press("Enter")
    page.clock.set_fixed_time(datetime(2027, 3, 15, 0, 45))
    page.reload()
    assert "10 min ago" in console.text("#due")
    assert "Time is up Poison" in console.text("#due")
    page.get_by_role("checkbox", name="Iron Key").click()
    assert "Dawn 1 of 1" in console.text()
    console.tap("Characters", "Nerve: more")
    assert page.get_by_role("img", name="Nerve: 1 of 3 marked").count() == 2
    assert console.text("nav") == "Clock Characters Log"
    page.close()


def test_the_state_outlasts_a_rebuilt_page(tmp_path, open_page):
    first = Console(tmp_path, FREEFORM).open(open_page)
    first.page.get_by_role("checkbox", name="The wake").click()
    first.tap("Characters", "Bo", "Nerve: more")
    timeline = [{"at": "20:00", "text": "Doors."}, {"at": "21:15", "text": "The wake."}]
    rules = {"tracks": {"Luck": "2", "Nerve": "4"}}
    game = FREEFORM["game.yaml"] | {"title": "Dust II", "timeline": timeline, "rules": rules}
    files = {"game.yaml": game, "bo.yaml": {"name": "Abe"}, "aa.yaml": {"name": "Aa"}}
    second = Console(tmp_path, files).open(open_page)
    second.tap("Clock")
    assert "The wake." in second.text("[aria-checked=true]")
    second.tap("Characters", "Abe")
    tracks = second.page.locator(".sheet .boxes").all_text_contents()
    assert tracks == ["", "X"]


def test_a_saved_file_opens_and_a_bad_one_changes_nothing(gulch):
    gulch.tap("Characters", "Crinos", "Log")
    with gulch.page.expect_download() as download:
        gulch.tap("Save to a file")
    text = download.value.path().read_text(encoding="utf-8")
    saved = json.loads(text)
    gulch.tap("Characters", "Lupus")
    damaged = [{"values": {'["set","ada","rage"]': "9"}}, {"values": {"x": 1}}, {"log": [None]}]
    for bad in (text[:-9], "", "[]", *(json.dumps(saved | it) for it in damaged)):
        gulch.open_file(bad)
        assert "a.json is damaged" in gulch.text("[role=alert]")
    for other in ({"title": "Rust"}, {"system": "v5"}, {"cast": ["zed"]}):
        gulch.open_file(json.dumps(saved | other))
        assert "another game" in gulch.text("[role=alert]")
    gulch.tap("Characters")
    assert gulch.text(".choice [aria-pressed=true]") == "Lupus"
    gulch.open_file(text)
    gulch.tap("Characters")
    assert gulch.text(".choice [aria-pressed=true]") == "Crinos"
    gulch.tap("Undo")
    assert gulch.text(".choice [aria-pressed=true]") == "Lupus"


def test_the_keyboard_keeps_its_place(gulch):
    gulch.tap("Characters")
    gulch.page.get_by_label("Wounds, Temporary: more").focus()
    for key in ("Enter", "Space", "Shift+Tab", "Enter"):
        gulch.page.keyboard.press(key)
    assert gulch.page.locator(".sheet .boxes").text_content() == "/"


@pytest.mark.parametrize(
    ("name", "width", "scheme"), [("gulch", 1100, "light"), ("v5", 320, "dark")]
)
def test_axe_finds_no_violation_on_any_screen(built, open_page, name, width, scheme):
    console = built[name].open(open_page, width, scheme=scheme)
    page, options = console.page, {"rules": {"target-size": {"enabled": True}}}
    screens = (["Clock"], ["Characters", "Test for frenzy"], ["Fight", "Ada", "Bo"], ["Log"], [])
    for taps in screens:
        console.tap(*taps) if taps else page.fill("#query", "Ada")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        found = Axe().run(page, options=options | {"resultTypes": ["violations"]})
        assert {it["id"]: it["nodes"][0]["html"] for it in found.response["violations"]} == {}
        assert page.evaluate("document.documentElement.scrollWidth") <= width
