"""How a sign-in begins and ends, in a real browser."""

import time

import pytest
from starlette.testclient import TestClient

from mdd_edge.console.app import make_console
from sites import PASSWORD, add_case, console, new_site, press, sign_in, signed_in
from support import mdd

SIGN_IN = "Sign in to review alarms"


@pytest.fixture
def log(tmp_path):
    with new_site(tmp_path / "state", "Ann") as log:
        add_case(log)
        yield log


def test_a_copied_cookie_is_dead_after_signing_out_and_after_a_restart(browser, log):
    with console(log.folder) as address:
        page, copy = signed_in(browser, address, "Ann"), browser.new_page()
        copy.context.add_cookies(page.context.cookies())
        assert copy.goto(address).ok
        press(page, "Sign out")
    with console(log.folder) as address:
        copy.goto(address)
        assert copy.title() == SIGN_IN


def test_a_finding_in_hand_outlasts_the_end_of_a_sign_in(browser, log):
    with console(log.folder) as address:
        page = signed_in(browser, address, "Ann")
        page.goto("/case/2?order=oldest")
        page.get_by_label("Note").fill("Rang the ward.\nThey confirm it.")
        page.context.clear_cookies()
        press(page, "Lie")
        assert "was not saved" in page.get_by_role("status").inner_text()
        sign_in(page, "Ann", "a slip")
        sign_in(page, "Ann")
        assert page.url.endswith("/case/2?order=oldest") and "not saved yet" in page.content()
        assert page.get_by_label("Note").input_value() == "Rang the ward.\nThey confirm it."
        press(page, "Lie")
    assert log.findings()[2].finding == "lie"


def test_a_link_from_another_site_works_and_a_form_from_there_does_not(browser, log):
    with console(log.folder) as address:
        page = signed_in(browser, address, "Ann")
        other = page.context.new_page()
        html = f'<a href="{address}/case/2">Alarm</a><form method=post action="{address}/sign-out"><button>Out</button>'
        other.route("http://mail.example/", lambda route: route.fulfill(body=html, content_type="text/html"))
        other.goto("http://mail.example/")
        press(other, "Out")
        assert "another site" in other.content()
        other.goto("http://mail.example/")
        press(other, "Alarm", "link")
        assert other.title() == "Case 2" and page.reload().ok


def test_behind_a_proxy_nobody_locks_a_reviewer_out_and_the_cookie_is_secure(browser, log):
    with console(log.folder) as address:
        known = signed_in(browser, address, "Ann")
        press(known, "Sign out")
        stranger = browser.new_page()
        stranger.goto(address)
        for _ in range(6):
            sign_in(stranger, "Ann", "a guess")
        assert "too many" in stranger.content()
        sign_in(known, "Ann")
        proxied = {"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "https"}
        elsewhere = signed_in(browser, address, "Ann", extra_http_headers=proxied)
        assert known.title() == elsewhere.title() == "Overview"
        assert {cookie["secure"] for cookie in elsewhere.context.cookies()} == {True}


def test_use_renews_a_sign_in_and_a_page_that_refreshes_itself_does_not(log, monkeypatch):
    client, began = TestClient(make_console([log.folder])), time.time()
    client.post("/sign-in", data={"name": "Ann", "password": PASSWORD})

    def status_after(hours, path):
        monkeypatch.setattr(time, "time", lambda: began + hours * 3600)
        return client.get(path).status_code

    assert [status_after(7, "/"), status_after(14, "/?refresh=1"), status_after(16, "/")] == [200, 200, 403]


def test_nothing_is_shown_or_changed_without_signing_in(log):
    client, before = TestClient(make_console([log.folder])), log.end("head")
    for path in ("/", "/queue", "/next", "/case/2", "/results", "/report?as=csv"):
        assert SIGN_IN in client.get(path).text
    for path in ("/case/2", "/learn", "/adopt"):
        assert SIGN_IN in client.post(path, data={"finding": "lie", "seen": 0}).text
    form = {"name": "ann", "password": PASSWORD, "wanted": "//elsewhere.example"}
    assert client.post("/sign-in", data=form, follow_redirects=False).headers["location"] == "/"
    for path in ("/case/2", "/learn", "/adopt"):  # These lack the form's token.
        assert client.post(path, data={"finding": "lie", "seen": 0}).status_code == 400
    odd = ("/case/1", f"/case/{10**30}", "/queue?after=1", "/queue?shown=x", "/case/2?device=x")
    assert [client.get(path).status_code for path in odd] == [404, 400, 400, 400, 400]
    assert log.end("head") == before
    mdd("reviewers", "--state", log.folder, "--remove", "Ann")
    assert SIGN_IN in client.get("/").text
    assert "--tls-cert" in mdd("console", "--state", log.folder, "--host", "0.0.0.0", fails=True).stderr
