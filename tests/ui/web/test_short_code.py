"""Joining by the laptop's bare address and a short code."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from palace_net.ui.links import CODE_CHARACTERS, short_code, typed_code
from palace_net.ui.web.code_form import MAX_FORM_BYTES, MAX_WRONG_IN_ALL, MAX_WRONG_PER_ADDRESS
from tests.support.lan import Machine
from tests.support.player import palace_after
from tests.support.sockets import Page, Site, status_of


def typing(site, code):
    return status_of(site.post("/", f"code={code}"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("acd ef-h", "ACDEFH"), (" zsgbu ", "2568V"), ("O0Il1", "DDJJJ"), (CODE_CHARACTERS,) * 2],
)
def test_case_spaces_and_look_alikes_do_not_matter(typed, meant):
    assert typed_code(typed) == meant


def test_a_code_goes_with_the_token_and_not_with_the_address():
    assert short_code("http://10.0.0.1:20000/a/") == short_code("http://[fd00::1]:20001/a/")
    assert short_code("http://10.0.0.1:20000/a/") != short_code("http://10.0.0.1:20000/b/")


def test_the_code_leads_to_the_link_and_nothing_is_told_before_it(ana, site):
    table = ana.said("table")[-1]
    assert table["short"] == f"http://{site.host}/" and len(table["code"]) == 6
    before = [site.get("/"), site.post("/", "code=<b>"), site.post("/", "%ff=é"), site.get("/words.js")]
    assert [*map(status_of, before)] == [200, 403, 403, 404]
    for secret in ("Ana", table["name"], table["rules"], table["code"], site.path, "<b>", "unsafe"):
        assert secret not in "".join(before)
    for foreign in ({"Host": "evil.example"}, {"Origin": "http://evil.example"}):
        assert status_of(site.post("/", f"code={table['code']}", **foreign)) == 404
    assert site.post("/", f"code={table['code']}&{'x' * MAX_FORM_BYTES}") == ""
    answer = site.post("/", f"code=+{table['code'].lower()}")
    assert status_of(answer) == 303 and f"Location: {site.path}\r\n" in answer


def site_with_window(cleanup, seconds):
    program = palace_after(f"from palace_net.ui.web import code_form\ncode_form.WINDOW_S = {seconds}")
    ana = Machine(cleanup).player("Ana", "host", "--phones", program=program)
    return Site(ana.wait("table", lambda table: "url" in table)["url"], cleanup)


@pytest.fixture
def cleanup(loopback):
    with ExitStack() as stack:
        yield stack


def test_tries_are_limited_for_each_address_and_in_all_but_the_link_still_works(cleanup):
    site = site_with_window(cleanup, 3600)  # so that no try is earned back during the test
    code = short_code(site.url)
    with ThreadPoolExecutor(12) as together:
        answers = [*together.map(typing, [site] * 12, range(12))]
    assert (answers.count(403), answers.count(429)) == (MAX_WRONG_PER_ADDRESS, 12 - MAX_WRONG_PER_ADDRESS)
    assert typing(site, code) == 429
    others = [Site(site.url, cleanup, f"127.0.0.{number}") for number in range(2, 2 + MAX_WRONG_IN_ALL)]
    assert typing(others[0], code) == 303
    answers = [typing(other, "wrong") for other in others]
    assert answers.count(403) == MAX_WRONG_IN_ALL - MAX_WRONG_PER_ADDRESS
    assert typing(others[-1], code) == 429
    assert status_of(site.get(site.path)) == 200
    Page(site).join("Ben")


def test_wrong_tries_are_forgotten_even_while_they_go_on(cleanup):
    site = site_with_window(cleanup, 2)
    assert any(typing(site, "wrong") == 429 for _ in range(1000))
    assert any(typing(site, short_code(site.url)) == 303 for _ in range(10_000))
