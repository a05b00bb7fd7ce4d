import pytest

from ginrummy.games.gin.puzzles.bank import SHIPPED, shipped
from ginrummy.games.gin.puzzles.puzzle import Puzzle
from ginrummy.lab.gin.mining.miner import Miner, fill
from tests.cli.running import ginrummy, refusal

FIRST_LINE = SHIPPED.read_bytes().splitlines(keepends=True)[0]


def until(enough, path, older=None):
    """Mines towards a whole bank, whose shares leave room for anything, and stops early."""
    next(found for found in fill(path, 1100, older) if found >= enough)
    return path.read_bytes()


@pytest.mark.slow
def test_mining_that_is_cut_short_goes_on_to_the_same_file(tmp_path):
    first = until(1, tmp_path / "whole")
    whole = until(first.count(b"\n") + 1, tmp_path / "whole")
    (tmp_path / "cut").write_bytes(whole[: len(first) + 40])
    assert until(first.count(b"\n") + 1, tmp_path / "cut") == whole == until(whole.count(b"\n"), tmp_path / "at once")


@pytest.mark.slow
def test_a_proof_gives_the_shipped_answer_and_refuses_a_false_one():
    puzzle = max(map(shipped().__getitem__, shipped().ids(kind="taking")[:20]), key=lambda each: each.lead)
    assert Puzzle.from_line(Miner(1100).prove_again(puzzle).to_line()).right == puzzle.right
    swapped = dict(zip(reversed(puzzle.figures), puzzle.figures.values(), strict=True))
    assert Miner(1100).prove_again(puzzle._replace(figures=swapped)) is None


def test_the_command_keeps_whole_lines_and_leaves_other_files_alone(tmp_path):
    (bank := tmp_path / "bank").write_bytes(FIRST_LINE + FIRST_LINE[:40])
    assert "holds 1 puzzle." in ginrummy("mine", str(bank), "--count", "1").out
    assert bank.read_bytes() == FIRST_LINE
    (notes := tmp_path / "notes").write_text("Milk\nEggs")
    assert "is not a bank: its line 1" in refusal(ginrummy("mine", str(notes)))
    assert notes.read_text() == "Milk\nEggs"
