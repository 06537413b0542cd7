import pytest
from server.client import new_table, sit, socket_to
from server.crowd import PROXY, ending, make_a_move, met

from doorkick.server.admission.password import COOKIE

SECRET = "ouvre-toi, sésame"
AS_A_BROWSER = {"accept": "text/html"}


def give(site, password=SECRET, **headers):
    return site.post("/api/password", json={"password": password}, headers=headers)


def test_nothing_but_the_gate_is_open_without_it(serve):
    _, site = serve(password=SECRET)
    for path in ["/", "/j/CODE", "/workshop", "/replay", "/api/workshop", "/api/invites/CODE", "/nowhere"]:
        gate = site.get(path, headers=AS_A_BROWSER)
        assert (gate.status_code, "password.js" in gate.text) == (401, True)
        assert "X-Doorkick-Password" in site.get(path).json()["reason"]
    assert "Reload" in site.post("/api/tables", json={}, headers={"referer": "/"}).json()["reason"]
    assert site.get("/static/%2e%2e/api/workshop").status_code == 404
    assert site.get("/static/password.js").status_code == site.get("/healthz").status_code == 200
    with socket_to(site, "any") as page:
        assert ending(page) == (1008, "This server needs its password. Reload the page to give it.")
    wrong = give(site, "open sesame")
    assert (wrong.status_code, "set-cookie" in wrong.headers) == (401, False)


def test_a_pass_from_one_server_opens_another_with_the_same_password(serve):
    first, second, changed = (serve(password=each)[1] for each in (SECRET, SECRET, "another"))
    cookie = give(first, "ouvre-toi, se\u0301same ").raise_for_status().headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie
    second.cookies = changed.cookies = first.cookies
    with sit(second, new_table(second)) as page:
        make_a_move(page)
    assert changed.get("/").status_code == 401


def test_a_page_left_open_with_an_old_pass_costs_one_guess(serve):
    _, site = serve(password=SECRET, wrong_passwords_per_hour=2)
    site.cookies.set(COOKIE, f"{'a' * 32}.{'b' * 64}")
    for _ in range(4):
        with socket_to(site, "any") as page:
            assert ending(page)[0] == 1008
    assert (give(site).status_code, met(site)) == (204, set())


def test_made_up_passes_are_guesses(serve):
    _, site = serve(password=SECRET, wrong_passwords_per_hour=1)
    tries = [site.get("/", headers={"cookie": f"{COOKIE}={'a' * 32}.{digit * 64}"}) for digit in "12"]
    assert [each.status_code for each in tries] == [401, 429]


@pytest.mark.parametrize(("typed", "status"), [(SECRET, 200), ("", 401), ("wrong", 401)])
def test_a_script_sends_it_in_a_header(serve, typed, status):
    _, site = serve(password=SECRET)
    assert site.get("/", headers={"x-doorkick-password": typed.encode()}).status_code == status
    assert site.get("/", auth=("anyone", typed)).status_code == status


def test_a_pass_given_over_tls_stays_on_tls(serve):
    _, site = serve(password=SECRET, proxies=PROXY)
    assert "Secure" in give(site, **{"x-forwarded-proto": "https"}).headers["set-cookie"]
