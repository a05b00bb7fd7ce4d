"""The list of friends, invitations to one of them, and notes."""

import pytest

from ginrummy.games.registry import GAMES
from ginrummy.play.friends.table import LONGEST_NOTE
from tests.play.friends import Pair, at_once, named, seated, second_device


def friends_of(player):
    return player.get("/api/friends")["friends"]


def invite(host, **more):
    return host.http.post("/api/invitations", json={"friend": friends_of(host)[0]["id"], **more})


def write(player, pair, text, **options):
    return player.http.post(f"{pair.path}/notes", json={"text": text}, **options)


def notes_for(player, pair):
    return [(note["by"], note["text"], note["is_new"]) for note in player.get(pair.path)["notes"]]


def test_whoever_has_sat_down_is_listed_with_the_head_to_head_and_open_matches(site):
    ann, bob = (first := seated(site)).deal().both
    bob.get(first.path)
    bob.resign({"id": first.id})
    again, unanswered = Pair(bob, ann).seat(), Pair(ann, None)
    [anns], [bobs] = friends_of(ann), friends_of(bob)
    assert (anns["name"], anns["head_to_head"], bobs["head_to_head"]) == (
        "Bob",
        {"you": 1, "opponent": 0},
        {"you": 0, "opponent": 1},
    )
    assert [match["id"] for match in anns["matches"]] == [again.id] != [unanswered.id]
    assert anns["id"] not in (ann.get("/api/me")["id"], bob.get("/api/me")["id"])
    stranger = named(site, "Cy")
    assert friends_of(stranger) == friends_of(site.player()) == []
    assert stranger.http.post("/api/invitations", json={"friend": anns["id"]}).status_code == 404
    assert stranger.http.delete(f"/api/friends/{anns['id']}").status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_invites_a_friend_alone_and_two_taps_invite_them_once(site, game):
    ann, bob = seated(site).both
    first, second = (reply.json() for reply in at_once(*[lambda: invite(ann, game=game)] * 2))
    link, stranger = f"/api/invitations/{first['id']}", named(site, "Cy")
    assert (first["id"], first["match"]["friend"]["invited"]) == (second["id"], {"name": "Bob", "declined": False})
    assert [(each["id"], each["game"], each["for_you"]) for each in friends_of(bob)[0]["invitations"]] == [
        (first["id"], game, True)
    ]
    assert f'href="{first["path"]}"' in bob.page("/")
    assert [stranger.http.get(link).status_code, stranger.http.post(f"{link}/accept").status_code] == [404, 404]
    match = bob.post(f"{link}/accept")
    assert (match["game"], match["opponent"]["name"], friends_of(bob)[0]["invitations"]) == (game, "Ann", [])


def test_a_declined_invitation_tells_its_inviter_and_cannot_be_taken(site):
    ann, bob = seated(site).both
    invited = invite(ann).json()
    link = f"/api/invitations/{invited['id']}"
    assert bob.http.delete(link).status_code == 204
    assert ann.reload(invited["match"])["friend"]["invited"] == {"name": "Bob", "declined": True}
    assert "Declined your invitation" in ann.page("/")
    assert (bob.http.post(f"{link}/accept").status_code, invited["path"] in bob.page("/")) == (404, False)
    assert invite(ann).json()["id"] != invited["id"]


def test_removing_a_friend_stops_their_invitations_notes_and_rematches_until_a_link_is_taken(site):
    ann, bob = (pair := seated(site).deal()).both
    friend, invited = friends_of(bob)[0]["id"], invite(ann).json()
    write(ann, pair, "Hello").raise_for_status()
    assert bob.http.delete(f"/api/friends/{friend}").status_code == 204
    assert (friends_of(ann), friends_of(bob), notes_for(bob, pair)) == ([], [], [])
    assert bob.http.get(f"/api/invitations/{invited['id']}").status_code == 404
    assert ann.http.post("/api/invitations", json={"friend": friend}).status_code == 404
    assert write(ann, pair, "Hello?").status_code == 409
    assert ann.http.post(f"{pair.path}/reactions", json={"phrase": "hello"}).status_code == 409
    assert pair.step()
    ann.resign({"id": pair.id})
    assert ann.http.post(f"{pair.path}/rematch").status_code == 409
    Pair(bob, ann).seat()
    assert [each["id"] for each in friends_of(ann)] == [friend]


def test_a_note_waits_until_it_is_read_and_is_sent_once(site):
    ann, bob = (pair := seated(site)).both
    for _ in range(2):
        write(ann, pair, "  Your <b>turn</b>,\n Bob ", headers={"idempotency-key": "one"}).raise_for_status()
    write(bob, pair, "Soon").raise_for_status()
    assert notes_for(bob, pair) == [("opponent", "Your <b>turn</b>, Bob", True), ("you", "Soon", False)]
    assert "A new note" in bob.page("/")
    write(ann, pair, "Good").raise_for_status()
    bob.http.post(f"{pair.path}/notes/read", json={"up_to": 1}).raise_for_status()
    assert [is_new for *_, is_new in notes_for(second_device(site, bob), pair)] == [False, False, True]
    assert (bob.get(pair.path)["friend"]["unread_notes"], bob.get(pair.path)["seq"]) == (1, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "empty"), ("x" * (LONGEST_NOTE + 1), "at most 280"), ("a\u202eb", "U+202E"), ("a\0", "U+0000")],
)
def test_a_bad_note_is_refused_with_its_cause(site, text, cause):
    pair = seated(site)
    assert cause in write(pair.host, pair, text).json()["detail"]
    assert notes_for(pair.guest, pair) == []


def test_a_muted_friend_is_not_heard_and_is_not_told(site):
    ann, bob = (pair := seated(site)).both
    friend = f"/api/friends/{friends_of(bob)[0]['id']}"
    before = write(ann, pair, "One").json()
    bob.http.patch(friend, json={"muted": True}).raise_for_status()
    assert (notes_for(bob, pair), "new note" in bob.page("/"), ann.get(pair.path)) == ([], False, before)
    bob.http.patch(friend, json={"muted": False}).raise_for_status()
    assert notes_for(bob, pair) == [("opponent", "One", True)]


def test_a_note_is_in_its_writers_export_and_in_no_replay_and_goes_with_them(site):
    ann, bob = (pair := seated(site, target=1)).both
    write(ann, pair, "Our secret").raise_for_status()
    write(bob, pair, "Mine").raise_for_status()
    pair.finish()
    invited, replay = invite(bob).json(), bob.post(f"{pair.path}/replay")["path"]
    shown = site.player().page(replay) + site.player().page(replay.replace("/replay/", "/api/replays/"))
    assert [word for word in ("Our secret", "Mine", friends_of(bob)[0]["id"]) if word in shown] == []
    export = ann.get("/api/me/export")
    assert ([note["text"] for note in export["notes"]], export["friends"][0]["name"]) == (["Our secret"], "Bob")
    ann.http.delete("/api/me").raise_for_status()
    assert (notes_for(bob, pair), friends_of(bob)) == ([("you", "Mine", False)], [])
    assert bob.http.get(f"/api/invitations/{invited['id']}").status_code == 404
