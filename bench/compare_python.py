"""compare_python.py GAMES.pgn: Luft's Python package beside the others that are installed.

Each library does the same jobs on the games of the file, in its own way. They take turns, and the
shortest of five times counts. A figure is how many times as long the peer takes as Luft.
"""

import importlib.util
import multiprocessing
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import luft

# Each job returns a count, so that the libraries can be seen to have done the same work.
Jobs = dict[str, Callable[[], int]]

PATH = Path(sys.argv[1])
RECORDS = list(luft.read_pgn(PATH))
PLAYED = [(node.parent.position, node) for record in RECORDS[:200] for node in record.mainline()]
FENS = [position.fen() for position, _ in PLAYED]
SANS = [node.san for _, node in PLAYED]
DEPTH = 4


def luft_jobs() -> Jobs:
    positions = [luft.Position(fen) for fen in FENS]
    pairs = [(p, p.parse_move(san)) for p, san in zip(positions, SANS, strict=True)]

    def leaves(position: luft.Position, depth: int) -> int:
        if depth == 0:
            return 1
        return sum(leaves(position.after(move), depth - 1) for move in position.legal_moves())

    return {
        "list moves": lambda: sum(len(p.legal_moves()) for p in positions),
        "walk a tree": lambda: leaves(luft.Position(), DEPTH),
        "read FEN": lambda: len([luft.Position(fen) for fen in FENS]),
        "write FEN": lambda: len([p.fen() for p in positions]),
        "read SAN": lambda: len([p.parse_move(s) for p, s in zip(positions, SANS, strict=True)]),
        "write SAN": lambda: len([p.san(move) for p, move in pairs]),
        "read PGN": lambda: sum(1 for _ in luft.read_pgn(PATH)),
        "arrays": lambda: sum(map(len, luft.read_batches(PATH, legal=False))),
        "arrays with legal moves": lambda: sum(map(len, luft.read_batches(PATH))),
    }


def python_chess_jobs() -> Jobs:
    import chess.pgn

    boards = [chess.Board(fen) for fen in FENS]
    pairs = [(b, b.parse_san(san)) for b, san in zip(boards, SANS, strict=True)]

    def leaves(board: chess.Board, depth: int) -> int:
        if depth == 0:
            return 1
        count = 0
        for move in board.legal_moves:
            board.push(move)
            count += leaves(board, depth - 1)
            board.pop()
        return count

    def read_games() -> int:
        with PATH.open(encoding="utf-8") as stream:
            games = iter(lambda: chess.pgn.read_game(stream), None)
            return sum(1 for _ in games)

    return {
        "list moves": lambda: sum(len(list(b.generate_legal_moves())) for b in boards),
        "walk a tree": lambda: leaves(chess.Board(), DEPTH),
        "read FEN": lambda: len([chess.Board(fen) for fen in FENS]),
        "write FEN": lambda: len([b.fen() for b in boards]),
        "read SAN": lambda: len([b.parse_san(s) for b, s in zip(boards, SANS, strict=True)]),
        "write SAN": lambda: len([b.san(move) for b, move in pairs]),
        "read PGN": read_games,
    }


def bulletchess_jobs() -> Jobs:
    from bulletchess import Board, Move
    from bulletchess.pgn import PGNFile

    boards = [Board.from_fen(fen) for fen in FENS]
    pairs = [(b, Move.from_san(san, b)) for b, san in zip(boards, SANS, strict=True)]

    def leaves(board: Board, depth: int) -> int:
        if depth == 0:
            return 1
        count = 0
        for move in board.legal_moves():
            board.apply(move)
            count += leaves(board, depth - 1)
            board.undo()
        return count

    def read_games() -> int:
        with PGNFile.open(str(PATH)) as file:
            return sum(1 for _ in iter(file.next_game, None))

    return {
        "list moves": lambda: sum(len(b.legal_moves()) for b in boards),
        "walk a tree": lambda: leaves(Board(), DEPTH),
        "read FEN": lambda: len([Board.from_fen(fen) for fen in FENS]),
        "write FEN": lambda: len([b.fen() for b in boards]),
        "read SAN": lambda: len([Move.from_san(s, b) for b, s in zip(boards, SANS, strict=True)]),
        "write SAN": lambda: len([move.san(b) for b, move in pairs]),
        "read PGN": read_games,
    }


def rust_chess_jobs() -> Jobs:
    from rust_chess import Board, RepetitionDetectionMode

    no_history = RepetitionDetectionMode.NONE
    boards = [Board(fen, no_history) for fen in FENS]
    # It refuses "=" in a promotion, and an en passant capture without "e.p.".
    sans = [
        node.san.replace("=", "").rstrip("+#") + (" e.p." if node.move.is_en_passant() else "")
        for _, node in PLAYED
    ]

    def count_moves(board: Board) -> int:
        board.reset_move_generator()
        return len(list(board.generate_legal_moves()))

    def leaves(board: Board, depth: int) -> int:
        if depth == 0:
            return 1
        moves = board.generate_legal_moves()
        return sum(leaves(board.make_move_new(move, False), depth - 1) for move in moves)

    return {
        "list moves": lambda: sum(map(count_moves, boards)),
        "walk a tree": lambda: leaves(Board(None, no_history), DEPTH),
        "read FEN": lambda: len([Board(fen, no_history) for fen in FENS]),
        "write FEN": lambda: len([b.get_fen() for b in boards]),
        "read SAN": lambda: len(
            [b.get_move_from_san(s) for b, s in zip(boards, sans, strict=True)]
        ),
    }


def rust_pgn_reader_jobs() -> Jobs:
    import pyarrow
    from rust_pgn_reader_python_binding import parse_games

    # It takes the games one by one and from memory. Getting them there is not timed.
    texts = re.split(r"\n(?=\[Event )", PATH.read_text(encoding="utf-8"))
    column = pyarrow.chunked_array([texts])
    return {
        "arrays": lambda: parse_games(column).num_moves,
        "arrays with legal moves": lambda: parse_games(column, store_legal_moves=True).num_moves,
    }


def timed(job: Callable[[], int]) -> tuple[float, int]:
    began = time.perf_counter()
    count = job()
    return time.perf_counter() - began, count


def compare(ours: Jobs, theirs: Jobs) -> None:
    for name, job in theirs.items():
        try:
            rounds = [(timed(ours[name]), timed(job)) for _ in range(5)]
        except ValueError as error:
            print(f"  {name:24} fails: {error}", flush=True)
            continue
        (our_time, our_count), (their_time, their_count) = map(min, zip(*rounds, strict=True))
        remark = "" if our_count == their_count else f" (counts {their_count}, not {our_count})"
        print(f"  {name:24} {their_time / our_time:6.1f}{remark}", flush=True)


PEERS = {
    "chess": python_chess_jobs,
    "bulletchess": bulletchess_jobs,
    "rust_chess": rust_chess_jobs,
    "rust_pgn_reader_python_binding": rust_pgn_reader_jobs,
}

for module, jobs in PEERS.items():
    if importlib.util.find_spec(module):
        print(module, flush=True)
        # In a process of its own, so that a peer that crashes ends only its own turn.
        turn = multiprocessing.get_context("fork").Process(
            target=lambda jobs=jobs: compare(luft_jobs(), jobs())
        )
        turn.start()
        turn.join()
        if turn.exitcode:
            print("  crashed", flush=True)
    else:
        print(f"{module} is not installed")
