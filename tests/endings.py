"""Keys whose first hand ends in each way, and soon, when `simple_move` plays it against Easy."""

YOUR_KNOCK, THEIR_KNOCK = "011c", "0091"
YOUR_GIN, THEIR_GIN = "035d", "0213"
YOUR_UNDERCUT, THEIR_UNDERCUT = "0497", "02fc"
DOUBLED_UNDERCUT = "095f"  # theirs, with a spade as the upcard
THEIR_KNOCK_AT_ONCE = "0098"  # of the second hand: on its first turn, so in the answer to `deal`
