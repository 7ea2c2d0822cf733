from tests.serving import bearer, tablehand


def test_a_key_is_made_listed_and_revoked_while_a_server_runs(server):
    key = tablehand("keys", "make", "Анна's tavern").stdout.strip()
    assert server.http.get("/v1/models", headers=bearer(key)).status_code == 200
    key_id, name = tablehand("keys", "list").stdout.strip().split("  ")
    assert name == "Анна's tavern"
    assert tablehand("keys", "revoke", key_id).returncode == 0
    assert server.http.get("/v1/models", headers=bearer(key)).status_code == 401


def test_bad_input_is_named():
    for arguments, said in ((("make", "a\x1b[2J"), "on one line"), (("revoke", "nothing"), "no such play key")):
        refused = tablehand("keys", *arguments)
        assert (refused.returncode, refused.stdout, said in refused.stderr) == (1, "", True)
