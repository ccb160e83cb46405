"""Nothing that Python does may leave an object dangling."""

import contextlib
import gc
import inspect
import itertools
import random
import signal
import subprocess
import sys
import threading

import luft
import pytest
from luft import variants


def test_a_removed_node_raises_though_its_memory_is_used_again():
    record = luft.parse_pgn("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 *")
    kept, *gone = record.nodes()
    for child in kept.variations:
        child.remove()
    added = kept.add("c5").add("Nf3")
    for node in gone:
        assert node.is_removed()
        assert node != added
        with pytest.raises(luft.RemovedNodeError):
            node.add("a3")
    with pytest.raises(luft.Error):
        record.root.remove()


def test_parts_outlive_their_wholes():
    node = luft.parse_pgn('[White "Alder"] 1. e4 e5 *').last
    tags = luft.parse_pgn('[White "Alder"] 1. e4 *').tags
    board = luft.Game().board
    knight = luft.Board()["g1"]
    gc.collect()
    assert (node.parent.san, tags["White"], board["e1"].name) == ("e4", "Alder", "king")
    assert not knight.is_alive()
    assert not knight.possible_moves(board)


def test_what_a_game_gave_stays_as_it_was_but_its_pieces_follow():
    game = luft.Game()
    position, pawn, pieces = game.position, game.board["e2"], iter(game.board)
    for move in ["e4", "d5", "Nf3", "dxe4"]:
        game.make_move(move)
    assert position == luft.Position()
    assert len(list(pieces)) == 32
    assert game.board.captured_pieces() == [pawn]
    game.undo()
    assert game.board["e4"] is pawn


def test_only_its_game_changes_a_games_board():
    game = luft.Game()
    with pytest.raises(luft.Error):
        game.board["e1"].capture(game.board)
    board = game.board.copy()
    board.remove("e1")
    assert game.board["e1"] is not None


def test_a_rule_cannot_change_the_game_that_asks_it():
    games, seen = [], []

    def meddle(position):
        seen.append(position.board)
        for game in games:
            game.undo()

    game = variants.Game(variants.Variant("Meddling", ending=meddle))
    game.make_move("e4")
    games.append(game)
    with pytest.raises(RuntimeError, match="in use"):
        game.make_move("e5")
    games.clear()
    assert game.movetext() == "1. e4"
    assert seen[0]["e2"] == "P"


def test_a_rule_that_recurs_or_answers_nonsense_raises():
    with pytest.raises(RuntimeError):
        variants.Game(variants.Variant("Loop", ending=lambda position: position.legal_moves()))
    with pytest.raises(TypeError):
        variants.Game(variants.Variant("Nonsense", ending=lambda _: 7))


LONG_CALLS = [
    lambda: luft.Position().perft(20),
    lambda: luft.Engine().search(luft.Position(), depth=90),
    lambda: luft.review(luft.parse_pgn("1. e4 e5 *"), nodes=10**12),
    lambda: variants.Variant("Slow", ending=lambda _: None).start().perft(20),
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(call):
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()


def test_any_arguments_raise_or_answer():
    """Calls the methods of each class with a seeded mixture of values, right and wrong."""
    record = luft.parse_pgn("1. e4 d5 (1... -- 2. d4) 2. exd5 *")
    atomic = variants.Game(variants.find("atomic"))
    board = luft.Board()
    things = [
        *(
            luft.Position(),
            luft.Position("8/8/8/8/8/k7/8/K7 b - -"),
            luft.Game(),
            board,
            board["e2"],
            board["e1"],
        ),
        *(
            record,
            record.last,
            record.root.next,
            record.moves[1],
            luft.Square("h8"),
            luft.SquareSet(["a1"]),
        ),
        *(
            atomic,
            atomic.position,
            atomic.board,
            atomic.legal_moves()[0],
            variants.leap(1, 2),
            luft.Score.from_mate(-2),
        ),
    ]
    values = [
        *things,
        None,
        -1,
        0,
        2,
        2**31 - 1,
        2**64,
        "",
        "e4",
        "e2",
        "e1",
        "l10",
        "Q",
        "\0\udc80",
        b"x" * 32,
        [],
        ["e4"],
        [None],
        *luft.Color,
        *luft.PieceType,
    ]
    dice = random.Random(1)
    answers = 0
    for thing in things:
        for name, method in inspect.getmembers(thing, callable):
            if name in ("perft", "winnability") or name.startswith("__"):
                continue
            mixtures = [
                [],
                *([value] for value in values),
                *(dice.choices(values, k=k) for k in itertools.chain([2] * 300, [3] * 300)),
            ]
            for arguments in mixtures:
                with contextlib.suppress(TypeError, ValueError, ReferenceError):
                    method(*arguments)
                    answers += 1
    assert answers > 300


def run_script(text):
    prelude = "import io, os, threading, time, luft\ngames = '1. e4 e5 *\\n\\n' * 20000\n"
    done = subprocess.run([sys.executable, "-c", prelude + text], capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "call",
    [
        "luft.Engine().search(luft.Position(), depth=6)",
        "list(luft.read_pgn(io.StringIO(games)))",
        "luft.read_tags(io.StringIO(games))",
        "luft.variants.Variant('Slow', ending=lambda _: None).start().perft(3)",
    ],
)
def test_the_interpreter_may_exit_while_a_daemon_thread_is_in_a_call(call):
    run_script(f"""
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
def work():
    while True:
        {call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.05)
luft.slow_exit = SlowExit()
""")


def test_a_forked_process_can_drop_batches_that_are_half_read():
    run_script("""
batches = luft.read_batches(io.StringIO(games * 3), batch_size=10, threads=2)
next(batches)
if os.fork() == 0:
    del batches
    os._exit(0)
assert os.wait()[1] == 0
""")
