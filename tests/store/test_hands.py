from ginrummy.store.tables import hands


def test_a_matchs_hands_come_in_order_whatever_order_their_rows_lie_in(site):
    player = site.player()
    match = player.finish_hand(player.finish_hand(player.start(target=500)))
    with site.database.writing() as connection:
        rows = connection.execute(hands.delete().returning(hands)).mappings().all()
        connection.execute(hands.insert(), [dict(row) for row in sorted(rows, key=lambda row: -row["number"])])
    assert player.reload(match)["hands"] == match["hands"]
