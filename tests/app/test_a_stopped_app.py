"""The app stops, and another program serves pages on its port, in the same browser."""

import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from werkzeug import Request, Response
from werkzeug.serving import make_server

from hellfire_print.app.server import create_app
from tests.app.support import SECRET, barriers

expect.set_options(timeout=15_000)
WRITING = 'write/?kind=character&id=ada&field=["history"]'


@pytest.fixture
def port(app, browser):
    """A port whose `program` can be changed. `other` is one that notes all that it is `sent`."""

    @Request.application
    def other(request):
        port.sent.append(f"{request.method} {request.path}{request.query_string.decode()}")
        return Response("<h1 id=heading data-live>Another program</h1>", mimetype="text/html")

    server = make_server("127.0.0.1", 0, lambda *call: port.program(*call), threaded=True)
    context = browser.new_context(base_url=f"http://127.0.0.1:{server.port}/{SECRET}/")
    port = SimpleNamespace(program=app, other=other, sent=[], context=context)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield port
    context.close()
    server.shutdown()


def typed_into_a_stopped_app(port):
    page = port.context.new_page()
    page.goto(WRITING)
    expect(page.locator("#page img")).to_be_visible()
    port.program = port.other
    expect(page.locator("#stopped")).to_be_visible()
    port.sent.clear()
    page.keyboard.press("End")
    page.keyboard.type(" You hid the body.")
    expect(page.locator("#refusal")).to_contain_text("Not saved: History.")
    return page


def test_the_text_stays_in_its_window_and_is_sent_nowhere(port):
    page = typed_into_a_stopped_app(port)
    expect(page.locator("#form [data-seen]:not([inert])")).to_have_value(
        "You sold the lighthouse. You hid the body."
    )
    assert barriers(page) == []
    page.get_by_role("link", name="Overview").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Add a group").click()
    page.keyboard.type("The Killers\n")
    with page.expect_response("**/version"):
        pass
    assert set(port.sent) == {f"GET /{SECRET}/version"}
    expect(page.locator("#heading")).to_contain_text("Ada Finch")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_page_of_the_other_program_finds_nothing_in_the_browser(port, folder):
    (folder.parent / "output").mkdir()
    (folder.parent / "output/console.html").write_text("Bo did it.")
    first = port.context.new_page()
    first.goto("print/files/console.html")
    shown = typed_into_a_stopped_app(port).locator("#page img").get_attribute("src")
    addresses = [first.url, shown, f"/{SECRET}/static/live.js"]
    first.goto("/")
    found = first.evaluate(
        """async (addresses) => ({
            stored: [localStorage.length, (await indexedDB.databases()).length, document.cookie],
            cached: await Promise.all(addresses.map(async (address) =>
                (await fetch(address, {cache: "force-cache"})).text())),
        })""",
        addresses,
    )
    assert found["stored"] == [0, 0, ""]
    assert all("Another program" in each for each in found["cached"])


def test_a_new_app_on_that_port_is_not_taken_for_the_old_one(port, folder):
    page = typed_into_a_stopped_app(port)
    port.program = create_app(folder, folder.parent / "output", SECRET)
    with page.expect_response(lambda answer: "hellfire-proof" in answer.headers):
        pass
    new = port.context.new_page()
    new.goto(WRITING)
    expect(new.get_by_label("History", exact=True).last).to_have_value("You sold the lighthouse.")
    expect(page.locator("#stopped")).to_be_visible()
