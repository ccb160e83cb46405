"""Random games, in which every answer must be that of python-chess."""

import io
import random

import chess
import chess.pgn
import chess.polyglot
import chess.variant
import luft
import pytest


def random_boards(board, seed, plies=120):
    dice = random.Random(seed)
    while len(board.move_stack) < plies and not board.is_game_over():
        move = dice.choice(sorted(board.legal_moves, key=chess.Move.uci))
        yield board, move
        board.push(move)


@pytest.mark.parametrize("seed", range(12))
def test_positions_agree(seed):
    start = chess.Board.from_chess960_pos(seed * 77) if seed % 3 == 0 else chess.Board()
    ours = luft.Position(start.fen(), chess960=start.chess960)
    for board, move in random_boards(start, seed):
        assert ours.fen() == board.fen()
        assert {ours.uci(each): ours.san(each) for each in ours.legal_moves()} == {
            each.uci(): board.san(each) for each in board.legal_moves
        }
        assert ours.checkers().bits == int(board.checkers())
        assert ours.attackers("e4", luft.Color.BLACK).bits == int(board.attackers(False, chess.E4))
        assert ours.gives_check(move.uci()) == board.gives_check(move)
        assert board.chess960 or ours.polyglot_key() == chess.polyglot.zobrist_hash(board)
        ours = ours.after(board.san(move))
    assert ours.is_checkmate() == start.is_checkmate()


@pytest.mark.parametrize("name", ["atomic", "antichess", "crazyhouse", "three-check", "horde"])
def test_variants_agree(name):
    ours = luft.variants.find(name).start()
    for board, move in random_boards(chess.variant.find_variant(name)(), name, 80):
        assert {ours.uci(each) for each in ours.legal_moves()} == {
            each.uci() for each in board.legal_moves
        }
        ours = ours.after(move.uci())


@pytest.mark.parametrize("seed", range(4))
def test_each_reads_the_trees_of_the_other(seed):
    dice = random.Random(seed)
    record = luft.Record()
    record.tags["White"] = "Ærø, Z."
    for number in range(60):
        node = dice.choice([record.root, record.last, *record.nodes()])
        if moves := [
            move
            for move in node.position.legal_moves()
            if move not in {child.move for child in node.variations}
        ]:
            added = node.add(dice.choice(moves))
            added.comment, added.nags, added.clock = f"note {number}", [2], number + 0.5

    theirs = chess.pgn.read_game(io.StringIO(str(record)))
    assert not theirs.errors
    assert [node.clock() for node in theirs.mainline()] == [n.clock for n in record.mainline()]
    back = luft.parse_pgn(str(theirs))
    assert back.tags["White"] == "Ærø, Z."
    assert [(n.position, n.comment, n.nags) for n in back.nodes()] == [
        (n.position, n.comment, n.nags) for n in record.nodes()
    ]
