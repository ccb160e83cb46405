import doctest
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/programmers/python.md"


def test_the_snippets_print_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games.pgn").write_text(
        '[White "Alder"]\n[Black "Birch"]\n[WhiteElo "1500"]\n[BlackElo "1100"]\n\n'
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"
    )
    text = PAGE.read_text(encoding="utf-8").replace("```", "\n")
    snippets = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(snippets)
    assert failed == 0
    assert tried > 30
