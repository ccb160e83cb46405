#include <nanobind/stl/filesystem.h>

#include <luft/openings/openings.hpp>

#include "record.hpp"

namespace luft::python {
namespace {

nb::object path_of(nb::handle name) { return nb::module_::import_("pathlib").attr("Path")(name); }

Book book_in(nb::handle bytes) {
  const nb::bytes content{bytes};
  return value_or_raise(Book::from_bytes({content.c_str(), content.size()}));
}

void bind_book(nb::module_& module) {
  const auto to_bytes = [](const Book& self) {
    const std::string bytes = self.to_bytes();
    return nb::bytes{bytes.data(), bytes.size()};
  };
  nb::class_<Book>(module, "Book", "An opening book in the Polyglot format, held in memory.",
                   nb::is_final())
      .def_static(
          "open",
          [](nb::handle path) {
            // Python opens it first, so that a missing file is an OSError.
            const nb::object file = path_of(path);
            file.attr("open")("rb").attr("close")();
            return value_or_raise(Book::open(nb::cast<std::filesystem::path>(file)));
          },
          "path"_a, nb::sig("def open(path: str | os.PathLike[str]) -> Book"), "Reads a .bin file.")
      .def_static(
          "from_bytes", [](const nb::bytes& data) { return book_in(data); }, "data"_a,
          "The same for the bytes of a file.")
      .def_static(
          "from_records",
          [](const nb::typed<nb::iterable, Record>& records, int depth, int min_games,
             std::optional<Color> side, bool variations) {
            BookBuilder builder{{depth, min_games, side, variations}};
            for (const nb::handle record : records) {
              if (!nb::isinstance<Record>(record))
                throw nb::type_error("A book is made from Records.");
              builder.add(nb::cast<const Record&>(record).game());
            }
            return builder.build();
          },
          "records"_a, nb::kw_only(), "depth"_a = BookOptions{}.depth, "min_games"_a = 1,
          "side"_a = nb::none(), "variations"_a = false,
          "Makes a book. A move weighs 2 for each game that its player won, and 1 for each draw or "
          "game with no result.")
      .def("to_bytes", to_bytes, "The bytes of its file.")
      .def(
          "moves",
          [](const Book& self, const Position& position) {
            std::vector<std::pair<Move, int>> moves;
            for (const BookMove& each : self.moves(position))
              moves.emplace_back(each.move(), each.weight());
            return moves;
          },
          "position"_a, "Its moves there, each with its weight, the heaviest first.")
      .def("choose", &Book::choose, "position"_a, "seed"_a,
           "One of those moves, by chance in proportion to the weights, or None.")
      .def(
          "merged_with",
          [](const Book& self, const Book& other, bool add_weights) {
            return self.merged_with(other,
                                    add_weights ? BookMerge::add_weights : BookMerge::prefer_first);
          },
          "other"_a, nb::kw_only(), "add_weights"_a = false,
          "A book with the positions of both. Where both have one, this book's moves count, or the "
          "sums.")
      .def("__len__", &Book::size);
}

}  // namespace

void bind_openings(nb::module_& module) {
  bind_book(module);
  nb::class_<Opening>(module, "Opening", "A named opening.", nb::is_final())
      .def_prop_ro("eco", &Opening::eco, "Its code, from A00 to E99.")
      .def_prop_ro("name", &Opening::name, "Such as Sicilian Defense: Najdorf Variation.")
      .def("__repr__",
           [](const Opening& self) { return "<Opening " + self.eco() + ' ' + self.name() + '>'; });
  nb::class_<OpeningTable>(module, "OpeningTable",
                           "Names for positions, so that any order of moves finds its opening.",
                           nb::is_final())
      .def(
          "__init__",
          [](OpeningTable* self, std::string_view text) {
            new (self) OpeningTable{value_or_raise(OpeningTable::parse(text))};
          },
          "text"_a,
          "Reads the form of Lichess's list: the columns eco, name, and pgn or epd, with tabs "
          "between them.")
      .def(
          "opening_of",
          [](const OpeningTable& self, const Play::Given& game) {
            const Play play{game};
            return self.opening_of(play.start, play.moves);
          },
          "game"_a, "The name of the last position that has one, or None.")
      .def("__len__", &OpeningTable::size);
}

}  // namespace luft::python
