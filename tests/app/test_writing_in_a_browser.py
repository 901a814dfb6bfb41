"""Whole tasks on the Write screen, in Chromium."""

import io
import shutil

from PIL import Image
from playwright.sync_api import expect

from tests.app.support import GAME, barriers

ADA = "write/?kind=character&id=ada"
expect.set_options(timeout=15_000)


def field(page, label):
    return page.locator("#form").get_by_label(label, exact=True).and_(page.locator("[data-seen]"))


def printed(page):
    return expect(page.locator("#page"))


def test_a_game_is_written_from_nothing_by_keyboard(page, folder):
    shutil.rmtree(folder)
    page.goto("")
    assert barriers(page) == []
    expect(page.locator("#game-title")).to_have_text(folder.name)
    page.keyboard.type("Low Tide\n")
    page.get_by_label("Add a character").first.press("Enter")
    with page.expect_navigation():
        page.keyboard.type("Cy Moss\n")
    field(page, "History").fill("You followed ")
    page.keyboard.type("<<new")
    page.keyboard.press("Enter")
    page.keyboard.type(" home")
    page.keyboard.press("Control+Shift+ArrowLeft")
    page.keyboard.press("Control+b")
    expect(field(page, "History")).to_have_value("You followed <<new-character>> **home**")
    printed(page).to_contain_text("You followed New Character home")
    page.get_by_label("New entry of Relationships").fill("new-character")
    page.keyboard.press("Enter")
    expect(field(page, "new-character")).to_be_focused()
    page.keyboard.type("Your landlord.")
    printed(page).to_contain_text("Your landlord.")
    assert "new-character: Your landlord." in (folder / "cy-moss.yaml").read_text()
    assert "invitation" not in (folder / "cy-moss.yaml").read_text()
    assert barriers(page) == []
    page.get_by_role("button", name="Add a group").press("Enter")
    page.keyboard.type("Crew\n")
    field(page, "Members 1").fill("cy-moss")
    page.get_by_label("Add to Members").press("Enter")
    expect(field(page, "Members 2")).to_be_focused()


def test_an_error_is_kept_through_a_reload_beside_the_last_good_page(page, folder):
    page.goto(ADA)
    field(page, "History").fill("You hid from <<nobody>>.")
    expect(page.locator("#form .error")).to_contain_text("nobody")
    page.goto("")
    page.locator("#problems a").click()
    expect(field(page, "History")).to_be_focused()
    expect(field(page, "History")).to_have_value("You hid from <<nobody>>.")
    printed(page).to_contain_text("You sold the lighthouse.")
    assert (folder / "ada.yaml").read_text() == GAME["ada.yaml"]

    (folder / "ada.yaml").write_text(GAME["ada.yaml"].replace("sold", "burnt"))
    expect(page.locator(".conflict")).to_contain_text("You burnt the lighthouse.")
    expect(page.locator(".conflict")).to_contain_text("You hid from <<nobody>>.")
    assert barriers(page) == []
    page.get_by_text("Keep what is in the file").click()
    expect(field(page, "History")).to_have_value("You burnt the lighthouse.")
    printed(page).to_contain_text("You burnt the lighthouse.")


def test_what_is_typed_during_a_break_in_contact_is_saved_after_it(page, folder):
    page.goto(ADA)
    field(page, "History").focus()
    page.route("**/*", lambda request: request.abort())
    field(page, "History").fill("You sold the bell.")
    expect(page.locator("#refusal")).to_contain_text("Not saved: History.")
    assert (folder / "ada.yaml").read_text() == GAME["ada.yaml"]

    page.unroute("**/*")
    field(page, "Name").click()
    field(page, "Name").fill("Ada Crow")
    printed(page).to_contain_text("Ada Crow")
    typed = GAME["ada.yaml"].replace("lighthouse", "bell").replace("Finch", "Crow")
    assert (folder / "ada.yaml").read_text() == typed
    expect(page.locator("#stopped")).to_be_hidden()
    expect(page.locator("#refusal")).to_be_hidden()


def test_typing_that_comes_before_the_scripts_is_saved_and_helped(page, folder):
    page.route("**/live.js", lambda request: None)
    page.goto(f'{ADA}&field=["history"]', wait_until="commit")
    field(page, "History").fill("You sold the bell.")
    page.unroute("**/live.js")
    printed(page).to_contain_text("You sold the bell.")
    expect(page.get_by_role("button", name="Bold")).to_be_visible()


def test_half_a_screen_has_the_page_beside_the_form(page):
    page.set_viewport_size({"width": 760, "height": 500})
    page.goto(ADA)
    expect(page.locator("#page img")).to_be_in_viewport()
    expect(field(page, "Name")).to_be_in_viewport()
    assert barriers(page) == []


def test_a_list_is_edited_without_harm_to_its_other_entries(page, folder):
    (folder / "bo.yaml").write_text("name: Bo\ngoals:\n  - Row.\n  - Bail.  # Hard.\n")
    page.goto("write/?kind=character&id=bo")
    field(page, "Goals 1").fill("")
    page.wait_for_timeout(300)
    page.keyboard.type("Swim.")
    page.get_by_label("Add to Goals").click()
    expect(field(page, "Goals 3")).to_be_focused()
    page.keyboard.type("Pray.")
    printed(page).to_contain_text("Pray.")
    assert (folder / "bo.yaml").read_text().endswith("  - Swim.\n  - Bail.  # Hard.\n  - Pray.\n")
    page.get_by_label("Remove Goals 1").click()
    expect(field(page, "Goals 1")).to_have_value("Bail.")
    page.get_by_text("Undo").click()
    expect(field(page, "Goals 1")).to_have_value("Swim.")


def test_a_dropped_picture_is_kept_and_named_in_the_text(page, folder):
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "PNG")
    page.goto(ADA)
    dropped = page.evaluate_handle(
        """(bytes) => {
            const carried = new DataTransfer();
            carried.items.add(new File([new Uint8Array(bytes)], "Old Map.png"));
            return carried;
        }""",
        list(picture.getvalue()),
    )
    first = page.locator("#page img").get_attribute("src")
    field(page, "History").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator("#page img")).not_to_have_attribute("src", first)
    assert "![](pictures/Old-Map.png)" in (folder / "ada.yaml").read_text()
    assert (folder / "pictures/Old-Map.png").read_bytes() == picture.getvalue()


def test_an_entry_is_given_another_name_and_typed_in_at_once(page, folder):
    typed = GAME["ada.yaml"] + "  Old Tom: A bore.  # For now.\n"
    (folder / "ada.yaml").write_text(typed)
    page.goto(ADA)
    page.get_by_label("Name of the entry Old Tom").fill("bo")
    page.keyboard.press("Tab")
    expect(page.locator("body")).to_contain_text("Each entry needs a name of its own.")
    page.get_by_label("Name of the entry Old Tom").fill("Young Tom")
    page.keyboard.press("Tab")
    page.keyboard.press("End")
    page.keyboard.type(" And a cheat.", delay=20)
    printed(page).to_contain_text("Young Tom A bore. And a cheat.")
    expect(field(page, "Young Tom")).to_be_focused()
    expect(field(page, "Old Tom")).to_have_count(0)
    wanted = typed.replace("Old Tom: A bore.", "Young Tom: A bore. And a cheat.")
    assert (folder / "ada.yaml").read_text() == wanted


def test_an_entry_is_given_another_name_before_it_has_a_text(page, folder):
    page.goto(ADA)
    page.get_by_label("New entry of Relationships").fill("Tim")
    page.keyboard.press("Enter")
    page.get_by_label("Name of the entry Tim").fill("Tom")
    page.keyboard.press("Tab")
    page.keyboard.type("A bore.")
    printed(page).to_contain_text("Tom A bore.")
    assert (folder / "ada.yaml").read_text() == GAME["ada.yaml"] + "  Tom: A bore.\n"


def test_a_draft_is_discarded(page, folder):
    page.goto(ADA)
    field(page, "History").fill("You hid from <<nobody>>.")
    page.get_by_role("button", name="Discard it").click()
    expect(field(page, "History")).to_have_value("You sold the lighthouse.")
    expect(page.locator("#saved")).to_have_text("Saved in ada.yaml")
    assert (folder / "ada.yaml").read_text() == GAME["ada.yaml"]
