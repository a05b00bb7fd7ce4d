from ginrummy.cli.record_file import RecordArgument, record_in


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def command(file: RecordArgument) -> None:
    """Replay a match record: its seals, deals, moves and scores, and the computer's choices."""
    from ginrummy.records.verify import bot_of, replay

    with record_in(file) as record:
        bot = bot_of(record)
        replay(record, bot)
    sealed = sum(hand.secret is None for hand in record.hands)
    print(f"The record holds: {_count(len(record.hands), 'hand')}, with every move legal and every score right.")
    if sealed:
        print(
            f"Not checked: the deals of {_count(sealed, 'hand')}, which are sealed until {record.sealed_until!a}. "
            "Download the record again after that."
        )
    elif record.hands:
        print("Every secret matches its seal, and every deck follows from its secret and cut.")
    if record.level is None:
        print("It was played against a friend, so there are no moves of the computer to check.")
    elif bot is None:
        version = f"version {record.bot_version} of {record.level!a}"
        print(f"Could not check the computer's moves: they are from {version}, which this release does not have.")
    elif record.hands:
        print(f"Every move of the computer is the one that {record.level} makes from its own view alone.")
