import pytest
from replays.recorded import FORMAT_1

from doorkick.server.replays import LARGEST_UPLOAD


def test_the_page_is_at_the_root_and_at_each_table(site):
    root, table = site.get("/"), site.get("/t/anything")
    assert root.text == table.text
    assert '<script type="module"' in root.text
    assert root.headers["cache-control"] == "no-cache"
    assert "frame-ancestors 'none'" in root.headers["content-security-policy"]


def test_the_script_is_compressed_and_revalidated(site):
    script = site.get("/static/app.js")
    assert (script.headers["content-encoding"], script.headers["cache-control"]) == ("gzip", "no-cache")
    assert site.get("/static/app.js", headers={"if-none-match": script.headers["etag"]}).status_code == 304


def test_fonts_are_cached(site):
    font = site.get("/static/fonts/lilita-one-latin-400-normal.woff2").raise_for_status()
    assert font.headers["cache-control"] == "max-age=604800"


@pytest.mark.parametrize("path", ["/nowhere", "/static/nothing.js", "/static/%2e%2e/app.py"])
def test_other_paths_are_not_found(site, path):
    response = site.get(path)
    assert (response.status_code, response.json()) == (404, {"reason": "Not Found"})


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"bots": 1}', 400, "2 to 5 bots, not 1"),
        (b'{"bots": 6}', 400, "2 to 5 bots, not 6"),
        (b'{"bots": "3"}', 400, "$.bots"),
        (b'{"pace": "glacial"}', 400, "$.pace"),
        (b'{"avatar": "no-such-icon"}', 400, "no-such-icon"),
        (b'{"seed": 1}', 400, "unknown field `seed`"),
        (b'{"name": "\xff"}', 400, "cannot be read"),
        (b"", 400, "cannot be read"),
        (b" " * 9000, 413, "8192 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_for_a_table_is_told_the_cause(site, body, status, cause):
    response = site.post("/api/tables", content=body)
    assert response.status_code == status
    assert cause in response.json()["reason"]


def test_a_full_server_says_so(serve):
    _, site = serve(tables=1)
    assert site.post("/api/tables", json={}).status_code == 201
    response = site.post("/api/tables", json={})
    assert response.status_code == 503
    assert "in use" in response.json()["reason"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://127.0.0.1:{port}"}, 201),
        ({"origin": "http://localhost:{port}", "host": "localhost:{port}"}, 201),
        ({"host": "[::1]:{port}"}, 201),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://elsewhere.example:{port}", "host": "elsewhere.example:{port}"}, 403),
        ({"host": "127.0.0.1.elsewhere.example"}, 403),
    ],
)
def test_only_this_site_may_open_a_table(site, headers, status):
    headers = {name: value.format(port=site.base_url.port) for name, value in headers.items()}
    assert site.post("/api/tables", json={}, headers=headers).status_code == status


def test_a_replay_s_chances_are_worked_out_in_a_worker_and_other_files_are_refused(site):
    found = site.post("/api/prospects", content=FORMAT_1.read_bytes(), timeout=90).raise_for_status().json()
    assert found["standings"][-1]["chances"] == [1000, 0, 0, 0] and found["turning_points"]
    refused = site.post("/api/prospects", content=b"milk, eggs")
    assert (refused.status_code, refused.json()) == (400, {"reason": "This is not a Doorkick replay."})
    assert site.post("/api/prospects", content=bytes(LARGEST_UPLOAD + 1)).status_code == 413


def test_every_kind_of_response_has_the_strict_policy(site):
    for path in ["/", "/workshop", "/replay", "/learn", "/static/app.js", "/nowhere", "/api/invites/WRONG"]:
        headers = site.get(path).headers
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert "unsafe" not in policy and "base-uri 'none'" in policy
        assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "same-origin")
        assert "server" not in headers
