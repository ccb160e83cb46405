// The object model: a board, and pieces with an identity.
#include "board_handle.hpp"

namespace luft::python {
namespace {

template <class Kind>
nb::class_<Kind, Piece> bind_kind(nb::module_& module, const char* name, const char* doc) {
  return nb::class_<Kind, Piece>(module, name, doc, nb::is_final());
}

void define_piece(nb::class_<Piece>& piece) {
  piece.def_prop_ro("color", &Piece::color, "Whose piece it is.")
      .def_prop_ro("type", &Piece::type, "What kind of piece it is.")
      .def_prop_ro("name", &Piece::name, "Such as knight.")
      .def_prop_ro("symbol", &Piece::symbol, "Its figurine.")
      .def_prop_ro("position", &Piece::position, "Where it stands, or where it stood last.")
      .def("is_alive", &Piece::is_alive,
           "False once it is captured, promoted or removed, or its board is gone.")
      .def("has_moved", &Piece::has_moved, "Whether it has moved since it was put on its board.")
      .def(
          "movements",
          [](const Piece& self) {
            std::vector<std::pair<int, int>> steps;
            for (const Direction step : self.movements())
              steps.emplace_back(step.files(), step.ranks());
            return steps;
          },
          "The directions in which it moves or captures, as files and ranks.")
      .def("degrees_of_movement", &Piece::degrees_of_movement,
           "The squares that each direction leads to, if nothing is in the way.")
      .def(
          "possible_moves",
          [](const Piece& self, const BoardHandle& on) { return self.possible_moves(on.board()); },
          "board"_a, "Where it may legally go.")
      .def(
          "move",
          [](const Piece& self, const SquareLike& to, BoardHandle& on) {
            return value_or_raise(self.move(square_of(to), on.editable()));
          },
          "to_square"_a, "board"_a, "Moves it.")
      .def(
          "capture",
          [](const Piece& self, BoardHandle& on) { value_or_raise(self.capture(on.editable())); },
          "board"_a, "Takes it off the board, as a captured piece.")
      .def("__str__", text_of<Piece>)
      .def("__repr__", [](const Piece& self) { return '<' + text_of(self) + '>'; });
}

void bind_kinds(nb::module_& module) {
  const char* const may_castle = "Whether it still has the right to castle, now or later.";
  bind_kind<Pawn>(module, "Pawn", "Steps straight ahead, and captures one step diagonally ahead.")
      .def(
          "promote",
          [](const Pawn& self, const SquareLike& to, PieceType choice, BoardHandle& on) {
            return value_or_raise(self.promote(square_of(to), choice, on.editable()));
          },
          "to_square"_a, "choice"_a, "board"_a,
          "Moves it to the last rank, and returns the piece that it becomes.");
  bind_kind<Knight>(module, "Knight", "Leaps two squares one way and one to the side.");
  bind_kind<Bishop>(module, "Bishop", "Slides along diagonals.");
  bind_kind<Rook>(module, "Rook", "Slides along ranks and files.")
      .def(
          "can_castle",
          [](const Rook& self, const BoardHandle& on) { return self.can_castle(on.board()); },
          "board"_a, may_castle);
  bind_kind<Queen>(module, "Queen", "Slides along ranks, files and diagonals.");
  bind_kind<King>(module, "King", "Steps one square in any direction, and castles.")
      .def(
          "can_castle",
          [](const King& self, const BoardHandle& on) { return self.can_castle(on.board()); },
          "board"_a, may_castle);
}

void define_looking(nb::class_<BoardHandle>& board) {
  using Self = const BoardHandle&;
  board
      .def(
          "__init__",
          [](BoardHandle* self, const std::optional<PositionLike>& position) {
            new (self) BoardHandle{Board{position_of(position)}};
          },
          "position"_a = nb::none(), "The pieces of a position, or else of the usual start.")
      .def_static(
          "empty", [] { return BoardHandle{Board::empty()}; }, "A board with no pieces.")
      .def(
          "copy", [](Self self) { return BoardHandle{self.board()}; },
          "A board like this one, with pieces of its own.")
      .def("__getitem__",
           [](Self self, const SquareLike& square) {
             const PieceRef piece = self.board()[square_of(square)];
             return piece ? std::optional{piece} : std::nullopt;
           })
      .def(
          "__contains__",
          [](Self self, const SquareLike& square) {
            return self.board()[square_of(square)] != nullptr;
          },
          "Whether a piece stands on that square.")
      .def("__iter__", [](Self self) { return iterator_over(self.board().pieces()); })
      .def(
          "pieces",
          [](Self self, std::optional<Color> color) {
            return color ? self.board().pieces(*color) : self.board().pieces();
          },
          "color"_a = nb::none(), "All pieces, or those of one colour, from a1 to h8.")
      .def(
          "captured_pieces", [](Self self) { return self.board().captured_pieces(); },
          "Those that were captured, the earliest first.")
      .def_prop_ro(
          "last_move", [](Self self) { return self.board().last_move(); },
          "The move that undo() would take back, or None.")
      .def(
          "position",
          [](Self self, Color turn) {
            return value_or_raise(Position::from_setup(self.board().setup(turn)));
          },
          "turn"_a,
          "The board as a position with that side to move. Refused if it cannot be played.")
      .def(
          "is_valid_move",
          [](Self self, const SquareLike& from, const SquareLike& to) {
            return self.board().is_valid_move(square_of(from), square_of(to));
          },
          "from_square"_a, "to_square"_a, "Whether the piece on one square may go to the other.")
      .def(
          "is_check", [](Self self, Color color) { return self.board().is_check(color); },
          "color"_a, "Whether that king is attacked.")
      .def(
          "is_checkmate", [](Self self, Color color) { return self.board().is_checkmate(color); },
          "color"_a, "As if that side were to move.")
      .def(
          "is_stalemate", [](Self self, Color color) { return self.board().is_stalemate(color); },
          "color"_a, "As if that side were to move.")
      .def("_repr_svg_",
           [](Self self) { return notebook_svg(self.board().setup(), self.board().last_move()); })
      .def("__str__", [](Self self) { return text_of(self.board()); })
      .def(
          "__eq__", [](Self self, Self other) { return self.board() == other.board(); },
          nb::is_operator(), equality)
      .attr("__hash__") = nb::none();
}

void define_changing(nb::class_<BoardHandle>& board) {
  board
      .def(
          "place_piece",
          [](BoardHandle& self, const SquareLike& square, Color color, PieceType type) {
            return value_or_raise(
                self.editable().place_piece(type, square_of(square), Player{color}));
          },
          "square"_a, "color"_a, "type"_a, "Puts a new piece on an empty square, and returns it.")
      .def(
          "set_piece",
          [](BoardHandle& self, const SquareLike& square, Color color, PieceType type) {
            return value_or_raise(
                self.editable().set_piece(square_of(square), ColoredPiece{color, type}));
          },
          "square"_a, "color"_a, "type"_a, "The same, in place of whatever was there.")
      .def(
          "remove",
          [](BoardHandle& self, const SquareLike& square) {
            value_or_raise(self.editable().remove(square_of(square)));
          },
          "square"_a, "Takes a piece off the board.")
      .def(
          "move_piece",
          [](BoardHandle& self, const SquareLike& from, const SquareLike& to,
             std::optional<PieceType> promotion) {
            return value_or_raise(
                self.editable().move_piece(square_of(from), square_of(to), promotion));
          },
          "from_square"_a, "to_square"_a, "promotion"_a = nb::none(),
          "Moves a piece of either colour.")
      .def(
          "undo", [](BoardHandle& self) { value_or_raise(self.editable().undo()); },
          "Takes the last move back.");
}

}  // namespace

void bind_board(nb::module_& module) {
  nb::class_<Piece> piece{module, "Piece",
                          "A piece that a board has made. It stays the same object as it moves, "
                          "and after its capture."};
  nb::class_<BoardHandle> board{
      module, "Board",
      "64 squares and their pieces, as in board['e4']. It has no turn, and may lack kings.",
      nb::is_final()};
  define_piece(piece);
  bind_kinds(module);
  define_looking(board);
  define_changing(board);
}

}  // namespace luft::python
