"""An outside program as a player: a view goes to its standard input, and a move comes from its standard output."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Self

from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL, Game, State, View
from ginrummy.games.seats import Seat
from ginrummy.games.seeds import earlier_hand
from ginrummy.lab.errors import PlayerError

SECONDS_A_MOVE = 30  # its first move includes its start-up
_LONGEST_ANSWER = 1024
_SECONDS_TO_EXIT = 1.0
_SECONDS_BETWEEN_WAKINGS = 0.1
_LONGEST_NAME = 60
_as_json = json.JSONEncoder(separators=(",", ":")).encode


def split_command(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise PlayerError(f"Cannot read the command {quoted(command, _LONGEST_NAME)}: {str(error).lower()}.") from None
    if not words:
        raise PlayerError("Name a program after cmd:, like 'cmd:python my_bot.py'.")
    return words


class OutsideProgram:
    """A bot that is a running program. Leaving the `with` block ends it, and whatever it has started."""

    def __init__(self, command: str, seconds_a_move: float, game: Game) -> None:
        self._name = f"The program {quoted(command, _LONGEST_NAME)}"
        self._seconds, self._game = seconds_a_move, game
        self._earlier_hands = b""  # as JSON, so that each is written out only once
        self.unanswered = b""  # the line, until it has had a legal move
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            # A process group of its own lets us end its children too, and keeps Ctrl-C from reaching it before us.
            self._process = subprocess.Popen(
                split_command(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise PlayerError(f"{self._name} cannot be started: {str(error.strerror).lower()}.") from None
        Thread(target=self._relay, args=(self._process.stdin, self._process.stdout), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self._questions.put(None)
        try:
            if failure is None:
                self._exit_status()
        finally:
            self._kill()

    def begin_match(self) -> None:
        self._earlier_hands = b""

    def end_hand(self, match: State, seat: Seat) -> None:
        result = _as_json(earlier_hand(self._game, match, seat)).encode()
        self._earlier_hands += b"," + result if self._earlier_hands else result

    def __call__(self, view: View) -> str:
        self.unanswered = b'%b,"earlier_hands":[%b]}\n' % (_as_json(view.to_json())[:-1].encode(), self._earlier_hands)
        self._questions.put(self.unanswered)
        move = self._read(self._next_answer())
        if not self._game.allows(view, move):
            if self._game.refusal and move != DEAL:
                raise PlayerError(f"{self._name} played '{move}', which is not legal. {self._game.refusal(view, move)}")
            legal = ", ".join(map(str, view.legal))
            raise PlayerError(f"{self._name} played '{move}', which is not legal. The legal moves were: {legal}.")
        self.unanswered = b""
        return move

    def _next_answer(self) -> bytes:
        # A signal that lands on another thread does not wake this one, so it wakes by itself to run the handler.
        deadline = monotonic() + self._seconds
        while (left := deadline - monotonic()) > 0:
            with suppress(Empty):
                return self._answers.get(timeout=min(left, _SECONDS_BETWEEN_WAKINGS))
        raise PlayerError(
            f"{self._name} gave no move in {self._seconds:g} s. It must end each move with a newline, and flush it."
        )

    def _relay(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        """Either pipe can block for ever, so a thread of their own works them while the caller watches the clock."""
        with suppress(OSError), from_program, to_program:
            while (question := self._questions.get()) is not None:
                with suppress(OSError):  # It has stopped reading, but what it wrote before may say why.
                    to_program.write(question)
                    to_program.flush()
                answer = from_program.readline(_LONGEST_ANSWER)
                while answer.isspace():
                    answer = from_program.readline(_LONGEST_ANSWER)
                self._answers.put(answer)

    def _read(self, answer: bytes) -> str:
        if not answer:
            raise PlayerError(f"{self._name} {self._how_it_stopped()} before it gave a move.")
        try:
            return self._game.read_move(answer.decode(errors="replace").strip())
        except MalformedError as error:
            raise PlayerError(f"{self._name} gave a bad answer: {error}") from None

    def _how_it_stopped(self) -> str:
        status = self._exit_status()
        if status is None:
            return "closed its output"
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"

    def _exit_status(self) -> int | None:
        try:
            return self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return None

    def _kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
