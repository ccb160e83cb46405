import bz2
import gzip
import io
import lzma

import luft
import numpy as np
import pandas
import pytest
from backports import zstd

GAMES = """[White "Müller"]
[Black "Birch"]
[WhiteElo "1500"]
[Result "0-1"]

1. f3 { [%clk 0:01:00] } e5 (1... d5 { [%clk 9:00:00] }) 2. g4 Qh4# 0-1

[White "Birch"]
[Event "Club"]

1. e4 *
"""
WITH_ERROR = GAMES + '\n[White "Cedar"]\n\n1. e4 e4 *\n\n[White "Dogwood"]\n\n1. d4 *\n'


def whites(*arguments, **options):
    return [record.tags["White"] for record in luft.read_pgn(*arguments, **options)]


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("a.pgn", bytes),
        ("a.gz", gzip.compress),
        ("a.bz2", bz2.compress),
        ("a.XZ", lzma.compress),
        ("a.pgn.zst", zstd.compress),
    ],
)
def test_a_path_is_unpacked_by_its_name(tmp_path, name, pack):
    (tmp_path / name).write_bytes(pack(GAMES.encode()))
    assert whites(tmp_path / name) == whites(str(tmp_path / name)) == ["Müller", "Birch"]
    if name != "a.pgn":
        (tmp_path / name).write_bytes(pack(GAMES.encode() * 50)[:-5])
        with pytest.raises(EOFError):
            whites(tmp_path / name)


def test_any_file_object_and_encoding_will_do(tmp_path):
    assert (
        whites(io.StringIO(GAMES))
        == whites(io.BytesIO(GAMES.encode("utf-16")))
        == ["Müller", "Birch"]
    )
    (tmp_path / "a.pgn").write_text(GAMES, "cp437")
    assert whites(tmp_path / "a.pgn", encoding="cp437") == ["Müller", "Birch"]


def test_games_are_read_only_when_asked_for():
    stream = io.StringIO(GAMES * 20_000)
    next(luft.read_pgn(stream))
    assert stream.tell() < len(GAMES) * 5_000


def test_an_error_is_raised_with_its_place_or_skipped_or_kept():
    with pytest.raises(luft.PgnError, match="Line 15, column 7") as caught:
        whites(io.StringIO(WITH_ERROR))
    assert (caught.value.line, caught.value.column) == (15, 7)
    assert whites(io.StringIO(WITH_ERROR), errors="skip") == ["Müller", "Birch", "Dogwood"]
    kept = list(luft.read_pgn(io.StringIO(WITH_ERROR), errors="keep"))
    assert [len(record.errors) for record in kept] == [0, 0, 1, 0]


@pytest.mark.parametrize(
    "read", [lambda *a, **k: list(luft.read_pgn(*a, **k)), luft.read_arrays, luft.read_tags]
)
def test_a_damaged_or_packed_stream_is_never_an_early_end(read):
    packed = gzip.compress(GAMES.encode() * 9)
    with pytest.raises(EOFError):
        read(gzip.open(io.BytesIO(packed[:-30])), errors="skip")  # noqa: SIM115
    with pytest.raises(luft.PgnError):
        read(io.BytesIO(packed), errors="skip")


def test_a_filter_picks_games():
    def picked(**criteria):
        return whites(io.StringIO(GAMES), luft.Filter(**criteria))

    assert picked(winner="birch") == picked(ending="checkmate") == ["Müller"]
    assert picked(position="1. e4") == picked(tags={"Event": "club"}) == ["Birch"]
    assert picked(result=["0-1", "*"]) == ["Müller", "Birch"]
    with pytest.raises(luft.Error):
        luft.Filter(since="soon")


def test_arrays_have_a_row_for_each_move_of_the_mainlines():
    arrays = luft.read_arrays(io.StringIO(WITH_ERROR), errors="skip")
    np.testing.assert_equal(arrays.games, [0, 0, 0, 0, 1, 3])
    np.testing.assert_equal(arrays.plies, [0, 1, 2, 3, 0, 0])
    np.testing.assert_equal(arrays.results[3:5], [0, np.nan])
    np.testing.assert_equal(arrays.clocks[:2], [60, np.nan])
    np.testing.assert_equal(arrays.ratings[0], [1500, np.nan])
    position = luft.Position().after("f3")
    assert position.san(position.move_at_index(int(arrays.moves[1]))) == "e5"
    assert set(np.flatnonzero(arrays.legal[1])) == set(
        map(position.move_index, position.legal_moves())
    )
    assert [list(np.flatnonzero(plane)) for plane in arrays.planes[1]] == [
        list(map(int, plane)) for plane in position.planes()
    ]


def test_batches_add_up_to_the_whole_on_any_number_of_threads():
    text = GAMES * 3000
    whole = luft.read_arrays(io.StringIO(text), planes=False, legal=False, threads=1)
    batches = list(luft.read_batches(io.StringIO(text), batch_size=4096, legal=False, threads=3))
    assert [len(batch) for batch in batches] == [4096, 4096, 4096, 2712]
    for name in ("moves", "games"):
        np.testing.assert_equal(
            np.concatenate([getattr(batch, name) for batch in batches]), getattr(whole, name)
        )


def test_tags_are_columns_that_pandas_takes():
    assert luft.read_tags(io.StringIO(GAMES), names=["Event", "Round"]) == {
        "Event": [None, "Club"],
        "Round": [None, None],
    }
    table = pandas.DataFrame(luft.read_tags(io.StringIO(GAMES), luft.Filter(min_plies=2)))
    assert list(table["White"]) == ["Müller"]


@pytest.mark.parametrize("read", [luft.read_pgn, luft.read_batches])
def test_a_bad_call_fails_before_the_first_game_is_asked_for(read, tmp_path):
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "missing.pgn")
    with pytest.raises(TypeError, match="Filter"):
        read(io.StringIO(GAMES), {})
    with pytest.raises(luft.Error, match="empty"):
        luft.Filter(player=[])


def test_tags_can_be_joined_to_arrays():
    where = luft.Filter(white="Birch")
    tags = luft.read_tags(io.StringIO(GAMES), where, names=["White"], index="game")
    assert tags == {"White": ["Birch"], "game": [1]}
    assert set(luft.read_arrays(io.StringIO(GAMES), where).games) == {1}


def test_a_missing_unpacker_is_named(monkeypatch):
    monkeypatch.setitem(luft._files._UNPACKERS, ".zst", "absent.zstd")
    with pytest.raises(ModuleNotFoundError, match=r"a\.zst needs absent\.zstd"):
        luft.read_tags("a.zst")


def test_one_name_of_a_tag_needs_no_list():
    assert luft.read_tags(io.StringIO('[White "Alder"] *'), names="White") == {"White": ["Alder"]}
