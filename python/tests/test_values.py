import copy
import inspect
import pickle

import luft
import pytest

CHESS960 = luft.Position.chess960(518)


@pytest.mark.parametrize(
    "value",
    [
        luft.Position(),
        CHESS960,
        luft.Position.chess960(0).after("g3"),
        luft.Position("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9"),
        luft.Position().parse_move("e4"),
        luft.Square("e4"),
        luft.SquareSet(["a1", "h8"]),
        luft.Position().piece_at("e1"),
        luft.Color.BLACK,
    ],
)
def test_values_are_hashable_and_picklable(value):
    for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert twin == value
        assert {value: 1}[twin] == 1
    assert value != "other"


def test_chess960_is_part_of_a_position():
    assert luft.Position() != CHESS960
    assert eval(repr(CHESS960), vars(luft)) == CHESS960


@pytest.mark.parametrize(
    ("text", "kind", "code", "squares"),
    [
        ("Nd5", luft.IllegalMoveError, "pinned", ("b4",)),
        ("Rb1", luft.AmbiguousMoveError, "ambiguous-move", ("a1", "c1")),
        ("hello", luft.NotationError, "invalid-notation", ()),
    ],
)
def test_a_refusal_carries_its_code_and_its_squares(text, kind, code, squares):
    with pytest.raises(kind) as caught:
        luft.Position("4k3/8/8/8/1b6/2N5/8/R1R1K3 w - -").after(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.squares, str(error)) == (code, squares, str(caught.value))


def test_a_move_from_another_position_is_checked():
    move = luft.Position().after("e4").parse_move("e5")
    for call in ("after", "san", "uci", "gives_check", "captured_by", "move_index"):
        with pytest.raises(luft.IllegalMoveError):
            getattr(luft.Position(), call)(move)


def test_a_game_keeps_time_and_ends():
    game = luft.Game(time_control="1+2")
    game.spend_time(10)
    game.make_move("e4")
    assert game.clock.time_left(luft.Color.WHITE) == game.move_history[0].time_left == 52
    game.spend_time(61)
    assert (game.result, game.outcome.ending) == ("1-0", "timeout")
    with pytest.raises(luft.Error):
        game.spend_time(float("nan"))


def test_boards_and_games_draw_themselves():
    record = luft.parse_pgn("1. e4 *")
    for drawn in (luft.Position(), luft.Board(), luft.Game(), record, record.last):
        assert drawn._repr_svg_().startswith("<svg")
    assert "♞" in luft.variants.Game(luft.variants.find("horde"))._repr_html_()


def public_members():
    for module in (luft, luft.variants):
        for name in module.__all__:
            thing = getattr(module, name)
            if callable(thing):
                yield name, thing
            if inspect.isclass(thing):
                for member, value in vars(thing).items():
                    if member[0] != "_" and (
                        inspect.isroutine(value) or isinstance(value, property)
                    ):
                        yield f"{name}.{member}", value


def test_everything_has_a_docstring():
    def says_more_than_its_signature(thing):
        return any(
            not line.endswith(")") and " -> " not in line
            for line in filter(None, (thing.__doc__ or "").splitlines())
        )

    assert [
        name for name, thing in public_members() if not says_more_than_its_signature(thing)
    ] == []


def test_numbers_are_not_taken_for_colours_or_pieces():
    with pytest.raises(TypeError):
        luft.Position().king(True)
    with pytest.raises(TypeError):
        luft.Position().pieces(luft.Color.WHITE, 1)


def test_a_square_is_as_good_as_its_name():
    king = luft.Position().king(luft.Color.WHITE)
    assert king == "e1"
    assert king != "e2"
    assert king in {"e1"}
    assert "e1" in luft.Board()
    assert luft.SquareSet({"e1"}) <= luft.Position().pieces()


def test_copies_and_pickles_are_equal():
    record = luft.parse_pgn('[White "Alder"] [Annotator "Birch"] 1. e4 {Best} (1. d4) 1-0')
    for value in (record, luft.Score.from_mate(-2), luft.Score.from_centipawns(7)):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    game = luft.Game("k7/8/1Q6/8/8/8/8/K7 b")
    assert game.outcome == game.outcome
