// The small values, none of which can be changed.
#include <luft/core/packing.hpp>

#include "binding.hpp"

namespace luft::python {
namespace {

void bind_pieces(nb::module_& module) {
  nb::enum_<Color>(module, "Color", "One of the two sides.")
      .value("WHITE", Color::white)
      .value("BLACK", Color::black)
      .def_prop_ro(
          "opposite", [](Color color) { return opposite(color); }, "The other side.");
  nb::enum_<PieceType>(module, "PieceType", "The six kinds of piece.")
      .value("PAWN", PieceType::pawn)
      .value("KNIGHT", PieceType::knight)
      .value("BISHOP", PieceType::bishop)
      .value("ROOK", PieceType::rook)
      .value("QUEEN", PieceType::queen)
      .value("KING", PieceType::king);

  nb::class_<ColoredPiece>(module, "ColoredPiece",
                           "A colour and a type: what a diagram shows on a square.", nb::is_final())
      .def(nb::init<Color, PieceType>(), "color"_a, "type"_a, "Such as the white knight.")
      .def_prop_ro("color", &ColoredPiece::color, "Whose piece it is.")
      .def_prop_ro("type", &ColoredPiece::type, "What kind of piece it is.")
      .def_prop_ro("letter", &ColoredPiece::letter,
                   "As in a FEN: N for a white knight, and n for a black one.")
      .def_prop_ro("symbol", &ColoredPiece::symbol, "Its figurine.")
      .def("__reduce__",
           [](ColoredPiece piece) {
             return nb::make_tuple(nb::type<ColoredPiece>(),
                                   nb::make_tuple(piece.color(), piece.type()));
           })
      .def("__hash__", [](ColoredPiece piece) { return int{piece.letter()}; })
      .def("__str__", text_of<ColoredPiece>)
      .def("__repr__", [](ColoredPiece piece) { return "<ColoredPiece " + text_of(piece) + '>'; })
      .def(nb::self == nb::self, equality);
}

Square square_at(int file, int rank) {
  if (const std::optional<Square> square = Square::at(file, rank)) return *square;
  throw Refusal{Error{ErrorCode::invalid_square,
                      "A file and a rank are from 0 to 7, and an index is from 0 to 63."}};
}

void bind_square(nb::module_& module) {
  nb::class_<Square>(
      module, "Square",
      "One of the 64 squares. Wherever one is asked for, its name will do, and it equals its name.",
      nb::is_final())
      .def(
          "__init__",
          [](Square* self, const std::string& name) { new (self) Square{square_of(name)}; },
          "name"_a, "The square with a name such as e4.")
      .def_static("at", square_at, "file"_a, "rank"_a,
                  "The square on a file and a rank, both counted from 0.")
      .def_static(
          "from_index", [](int index) { return square_at(index % 8, index / 8); }, "index"_a,
          "The square with that index.")
      .def_prop_ro("name", text_of<Square>, "Such as e4.")
      .def_prop_ro("index", &Square::index, "a1 is 0, b1 is 1 and h8 is 63.")
      .def_prop_ro("file", &Square::file, "From 0 for the a-file to 7.")
      .def_prop_ro("rank", &Square::rank, "From 0 for the first rank to 7.")
      .def("is_light", &Square::is_light, "Whether it is light, as h1 is.")
      .def(
          "step",
          [](Square square, std::int8_t files, std::int8_t ranks) {
            return square.step({files, ranks});
          },
          "files"_a, "ranks"_a,
          "The square so far towards the h-file and the eighth rank, or None off the board.")
      .def("mirrored", &Square::mirrored, "The square as the other side sees it: e2 for e7.")
      .def(
          "distance",
          [](Square square, const SquareLike& other) { return square.distance(square_of(other)); },
          "other"_a, "How many moves a king needs to get there.")
      .def("__reduce__",
           [](Square square) {
             return nb::make_tuple(nb::type<Square>(), nb::make_tuple(to_string(square)));
           })
      .def("__index__", &Square::index)
      .def("__hash__", [](Square square) { return nb::hash(nb::cast(to_string(square))); })
      .def("__str__", text_of<Square>)
      .def("__repr__", [](Square square) { return "Square('" + to_string(square) + "')"; })
      .def(
          "__eq__",
          [](Square square, const SquareLike& other) {
            const auto* const name = std::get_if<std::string>(&other);
            return name != nullptr ? *name == to_string(square) : square == std::get<Square>(other);
          },
          nb::is_operator(), equality)
      .def(nb::self < nb::self)
      .def(nb::self <= nb::self);
}

void bind_square_set(nb::module_& module) {
  const auto squares_in = [](SquareSet set) { return std::vector<Square>{set.begin(), set.end()}; };
  nb::class_<SquareSet>(module, "SquareSet",
                        "A frozen set of squares, in one machine word. It iterates from a1 to h8.",
                        nb::is_final())
      .def(
          "__init__",
          [](SquareSet* self, const Squares& squares) {
            new (self) SquareSet{square_set_of(squares)};
          },
          "squares"_a = nb::tuple{}, "The set of these squares.")
      .def_static("from_bits", &SquareSet::from_bits, "bits"_a,
                  "The squares whose indices are the set bits.")
      .def_prop_ro("bits", &SquareSet::bits, "The bitboard.")
      .def("mirrored", &SquareSet::mirrored, "Each square as the other side sees it.")
      .def("__len__", &SquareSet::size)
      .def("__contains__",
           [](SquareSet set, const SquareLike& square) { return set.contains(square_of(square)); })
      .def("__iter__", [=](SquareSet set) { return iterator_over(squares_in(set)); })
      .def("__reduce__",
           [=](SquareSet set) {
             return nb::make_tuple(nb::type<SquareSet>(), nb::make_tuple(squares_in(set)));
           })
      .def("__hash__", hash_of<SquareSet>)
      .def("__repr__", [](SquareSet set) { return "<SquareSet " + text_of(set) + '>'; })
      .def(nb::self == nb::self, equality)
      .def(
          "__le__", [](SquareSet set, SquareSet other) { return (set - other).empty(); },
          nb::is_operator())
      .def(nb::self & nb::self)
      .def(nb::self | nb::self)
      .def(nb::self ^ nb::self)
      .def(nb::self - nb::self)
      .def(~nb::self);
}

void bind_move(nb::module_& module) {
  nb::class_<Move>(
      module, "Move",
      "A move. You get one from a position. Wherever one is asked for, its text will do.",
      nb::is_final())
      .def_prop_ro("from_square", &Move::from,
                   "Where the piece starts. For castling, the king's square.")
      .def_prop_ro("to_square", &Move::to,
                   "Where it lands. For castling that is the king, on the g-file or the c-file.")
      .def_prop_ro("piece", &Move::piece, "What moves.")
      .def_prop_ro("promotion", &Move::promotion, "What the pawn becomes, or None.")
      .def("is_castling", &Move::is_castling, "Whether the king castles.")
      .def("is_en_passant", &Move::is_en_passant, "Whether a pawn captures en passant.")
      .def("__getstate__", [](Move move) { return std::tuple{pack_whole_move(move)}; })
      .def("__setstate__",
           [](Move& self, std::tuple<std::uint16_t> state) {
             new (&self) Move{value_or_raise(unpack_whole_move(std::get<0>(state)))};
           })
      .def("__hash__", hash_of<Move>)
      .def("__str__", text_of<Move>)
      .def("__repr__", [](Move move) { return "<Move " + text_of(move) + '>'; })
      .def(nb::self == nb::self, equality);
}

void bind_mark(nb::module_& module) {
  static constexpr std::array color_names{"green", "red", "yellow", "blue"};
  const auto color_name = [](BoardMark mark) -> std::string {
    return color_names.at(static_cast<std::size_t>(mark.color()));
  };
  nb::class_<BoardMark>(module, "BoardMark", "An arrow between two squares, or a circle on one.",
                        nb::is_final())
      .def(
          "__init__",
          [](BoardMark* self, const SquareLike& from, const std::optional<SquareLike>& to,
             std::string_view color) {
            const auto paint = choice_named<MarkColor>(color, {{"green", MarkColor::green},
                                                               {"red", MarkColor::red},
                                                               {"yellow", MarkColor::yellow},
                                                               {"blue", MarkColor::blue}});
            new (self) BoardMark{paint, square_of(from), square_of(to.value_or(from))};
          },
          "from_square"_a, "to_square"_a = nb::none(), "color"_a = "green",
          "Without to_square, it is a circle.")
      .def_prop_ro("from_square", &BoardMark::from, "The arrow's tail, or the circle's square.")
      .def_prop_ro("to_square", &BoardMark::to, "The arrow's head, or the circle's square.")
      .def_prop_ro("color", color_name, "green, red, yellow or blue.")
      .def("__hash__", [](BoardMark mark) { return 64 * mark.from().index() + mark.to().index(); })
      .def("__repr__",
           [=](BoardMark mark) {
             return "BoardMark('" + to_string(mark.from()) + "', '" + to_string(mark.to()) +
                    "', '" + color_name(mark) + "')";
           })
      .def(nb::self == nb::self, equality);
}

}  // namespace

nb::typed<nb::object, Move> object_for(Move move) {
  static std::array<nb::handle, 1 << 16> objects;
  nb::handle& object = objects[pack_whole_move(move)];
  if (!object) object = nb::cast(move).release();
  return nb::borrow(object);
}

nb::typed<nb::list, Move> list_of(const MoveList& moves) {
  auto list = nb::steal<nb::list>(PyList_New(static_cast<Py_ssize_t>(moves.size())));
  if (!list.is_valid()) throw nb::python_error{};
  Py_ssize_t index = 0;
  for (const Move move : moves)
    PyList_SET_ITEM(list.ptr(), index++, object_for(move).release().ptr());
  return list;
}

void bind_values(nb::module_& module) {
  bind_pieces(module);
  bind_square(module);
  bind_square_set(module);
  bind_move(module);
  bind_mark(module);
}

}  // namespace luft::python
