import pickle
from pathlib import Path

import luft

SAMPLES = Path(__file__).parent / "samples"


def values():
    position = luft.Position("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9")
    return [
        position,
        luft.Position.chess960(0),
        [position.parse_move(text) for text in ["Ra2", "Rxa8", "O-O", "O-O-O", "exd6", "bxa8=N"]],
        position.piece_at("b7"),
        luft.Square("e4"),
        position.attackers("d6", luft.Color.WHITE),
        luft.Score.from_mate(-2),
        luft.parse_pgn('[White "Alder"] 1. e4 {Best} (1. d4!) e5 1-0'),
    ]


def test_what_each_release_pickled_loads_the_same():
    samples = sorted(SAMPLES.glob("*.pickle"))
    assert samples
    for sample in samples:
        *loaded, record = pickle.loads(sample.read_bytes())
        *expected, expected_record = values()
        assert loaded == expected
        assert str(record) == str(expected_record)
