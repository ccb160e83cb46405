#include <luft/core/packing.hpp>

#include "long_call.hpp"

namespace luft::python {
namespace {

using PositionClass = nb::class_<Position>;

void define_making(PositionClass& position) {
  position
      .def(
          "__init__",
          [](Position* self, std::optional<std::string_view> fen, bool chess960) {
            new (self) Position{fen        ? value_or_raise(parse_fen(*fen, {.chess960 = chess960}))
                                : chess960 ? *Position::chess960(518)
                                           : Position{}};
          },
          "fen"_a = nb::none(), nb::kw_only(), "chess960"_a = false,
          "The position of a FEN, or else the usual start.")
      .def_static(
          "chess960", [](int number) { return value_or_raise(Position::chess960(number)); },
          "number"_a, "A start of Chess960, from 0 to 959.")
      .def(
          "after",
          [](const Position& self, const MoveLike& move) {
            Position next = self;
            next.play_unchecked(move_of(self, move));
            return next;
          },
          "move"_a, "The position after a legal move. This one stays as it is.")
      .def(
          "after_pass",
          [](Position self) {
            value_or_raise(self.pass());
            return self;
          },
          "The same position with the other side to move. Refused in check.")
      .def("mirrored", &Position::mirrored,
           "The same position with the colours swapped and the board upside down.")
      .def("__getstate__",
           [](const Position& self) {
             return std::pair{to_fen(self, CastlingNotation::x_fen), self.is_chess960()};
           })
      .def("__setstate__",
           [](Position& self, const std::pair<std::string, bool>& state) {
             Setup setup = value_or_raise(parse_setup(state.first, {.chess960 = state.second}));
             setup.set_chess960(state.second);
             new (&self) Position{value_or_raise(Position::from_setup(setup))};
           })
      .def("__hash__", hash_of<Position>)
      .def(nb::self == nb::self, equality);
}

void define_board(PositionClass& position) {
  const auto piece_at = [](const Position& self, const SquareLike& square) {
    return self.piece_at(square_of(square));
  };
  position.def_prop_ro("turn", &Position::turn, "Who is to move.")
      .def_prop_ro("castling_rooks", &Position::castling_rooks,
                   "The squares of the rooks that may still castle.")
      .def_prop_ro("en_passant", &Position::en_passant,
                   "Where a pawn can legally capture en passant, or None.")
      .def_prop_ro("halfmove_clock", &Position::halfmove_clock,
                   "The plies since the last capture or pawn move.")
      .def_prop_ro("fullmove_number", &Position::fullmove_number,
                   "The number of the move to be played.")
      .def("is_chess960", &Position::is_chess960, "Whether it is a position of Chess960.")
      .def("piece_at", piece_at, "square"_a, "What stands on a square, or None.")
      .def(
          "pieces",
          [](const Position& self, std::optional<Color> color, std::optional<PieceType> type) {
            return (color ? self.pieces(*color) : self.pieces()) &
                   (type ? self.pieces(*type) : self.pieces());
          },
          "color"_a = nb::none(), "type"_a = nb::none(),
          "The squares of all pieces, or of those of a colour, a type or both.")
      .def("king", &Position::king, "color"_a, "Where that king stands.")
      .def(
          "attackers",
          [](const Position& self, const SquareLike& square, Color color) {
            return self.attackers(square_of(square), color);
          },
          "square"_a, "color"_a, "The pieces of a colour that attack a square, pinned or not.")
      .def("attacked_by", &Position::attacked_by, "color"_a,
           "Every square that a colour attacks or defends.")
      .def(
          "attacks_from",
          [](const Position& self, const SquareLike& square) {
            return self.attacks_from(square_of(square));
          },
          "square"_a, "The squares that the piece there attacks or defends.")
      .def("pinned", &Position::pinned, "color"_a,
           "The pieces of a colour that are pinned to their king.")
      .def("checkers", &Position::checkers, "The pieces that give check.")
      .def("material_lead", material_lead, "color"_a,
           "How many pawns a colour is ahead, by the values 1, 3, 3, 5 and 9.");
}

void define_moves(PositionClass& position) {
  position
      .def(
          "legal_moves", [](const Position& self) { return list_of(self.legal_moves()); },
          "Every legal move.")
      .def(
          "legal_captures", [](const Position& self) { return list_of(self.legal_captures()); },
          "The legal moves that capture.")
      .def(
          "legal_moves_from",
          [](const Position& self, const SquareLike& square) {
            return list_of(self.legal_moves_from(square_of(square)));
          },
          "square"_a, "The legal moves of the piece on a square.")
      .def("count_legal_moves", &Position::count_legal_moves,
           "How many there are, without making them.")
      .def(
          "is_legal",
          [](const Position& self, const MoveLike& move) {
            const auto* const text = std::get_if<std::string>(&move);
            return text != nullptr ? parse_move(self, *text).has_value()
                                   : self.is_legal(std::get<Move>(move));
          },
          "move"_a, "Whether that is a legal move here.")
      .def(
          "parse_move",
          [](const Position& self, std::string_view text, std::string_view language) {
            return object_for(
                value_or_raise(parse_move(self, text, {.language = language_named(language)})));
          },
          "text"_a, nb::kw_only(), "language"_a = "english",
          "The legal move for SAN, UCI or long algebraic, as people type them.")
      .def(
          "parse_move_words",
          [](const Position& self, std::string_view words) {
            return value_or_raise(parse_move_words(self, words));
          },
          "words"_a, "The legal move for English words, such as 'knight to f3'.")
      .def(
          "find_move",
          [](const Position& self, const SquareLike& from, const SquareLike& to,
             std::optional<PieceType> promotion) {
            return value_or_raise(self.find_move(square_of(from), square_of(to), promotion));
          },
          "from_square"_a, "to_square"_a, "promotion"_a = nb::none(),
          "The legal move between two squares.")
      .def(
          "captured_by",
          [](const Position& self, const MoveLike& move) {
            return self.captured_by(move_of(self, move));
          },
          "move"_a, "What a move captures, or None.")
      .def(
          "gives_check",
          [](const Position& self, const MoveLike& move) {
            return self.gives_check(move_of(self, move));
          },
          "move"_a, "Whether a move gives check.")
      .def(
          "static_exchange",
          [](const Position& self, const MoveLike& move) {
            return *static_exchange(self, move_of(self, move));
          },
          "move"_a,
          "The centipawns that a move wins, once both sides have captured on its square for as "
          "long as it pays.")
      .def(
          "perft",
          [](const Position& self, int depth) {
            return interruptible(
                [&](const StopToken& stop) { return stoppable_perft(self, depth, 4, stop); });
          },
          "depth"_a, "How many sequences of so many legal moves there are.");
}

void define_endings(PositionClass& position) {
  position.def("is_check", &Position::is_check, "Whether the side to move is in check.")
      .def("is_checkmate", &Position::is_checkmate, "Whether it is mated.")
      .def("is_stalemate", &Position::is_stalemate, "Whether it has no move, and is not in check.")
      .def("has_mating_material", &Position::has_mating_material, "color"_a,
           "False if the material shows that a colour can never mate.")
      .def("is_insufficient_material", &Position::is_insufficient_material,
           "Whether neither side has mating material.")
      .def("is_plainly_dead", is_plainly_dead,
           "True if it is quick to see that neither side can mate. False proves nothing.")
      .def(
          "winnability",
          [](const Position& self, Color color, std::uint64_t nodes) {
            return interruptible([&](const StopToken& stop) {
              return winnability(self, color, {.nodes = nodes, .stop = stop});
            });
          },
          "color"_a, nb::kw_only(), "nodes"_a = WinnabilityOptions{}.nodes,
          "Whether a colour can still mate, with all the help that it could get.")
      .def("why_unreachable", why_unreachable,
           "Why no game can reach this position, or None if no reason is found.")
      .def("repeats", &Position::repeats, "other"_a,
           "Whether the two count as the same for repetition.");
}

void define_notation(PositionClass& position) {
  position
      .def(
          "fen",
          [](const Position& self, bool shredder) {
            return to_fen(self, shredder ? CastlingNotation::shredder : CastlingNotation::x_fen);
          },
          nb::kw_only(), "shredder"_a = false,
          "All six fields. With shredder, castling rights are the rooks' files.")
      .def(
          "san",
          [](const Position& self, const MoveLike& move, std::string_view language) {
            return to_san(self, move_of(self, move), language_named(language));
          },
          "move"_a, nb::kw_only(), "language"_a = "english",
          "A move in standard algebraic notation: Nf3.")
      .def(
          "lan",
          [](const Position& self, const MoveLike& move) {
            return to_lan(self, move_of(self, move));
          },
          "move"_a, "A move in long algebraic notation: Ng1-f3.")
      .def(
          "uci",
          [](const Position& self, const MoveLike& move) {
            return to_uci(self, move_of(self, move));
          },
          "move"_a, "A move in UCI's form: g1f3.")
      .def(
          "words",
          [](const Position& self, const MoveLike& move) {
            return to_words(self, move_of(self, move));
          },
          "move"_a, "A move in English words.")
      .def(
          "movetext",
          [](const Position& self, const std::vector<MoveLike>& moves, std::string_view language) {
            return to_movetext(self, line_of(self, moves), language_named(language));
          },
          "moves"_a, nb::kw_only(), "language"_a = "english",
          "A line of play from here, in SAN with its numbers.")
      .def(
          "diagram",
          [](const Position& self, std::string_view style, Color orientation) {
            return to_diagram(self, {style_named(style), orientation});
          },
          nb::kw_only(), "style"_a = "ascii", "orientation"_a = Color::white,
          "The board as text. The style is ascii, unicode or color.")
      .def(
          "svg",
          [](const Position& self, Color orientation, bool coordinates, const Squares& highlights,
             std::vector<BoardMark> marks, int size) {
            return to_svg(self, {orientation, coordinates, square_set_of(highlights),
                                 std::move(marks), size});
          },
          nb::kw_only(), "orientation"_a = Color::white, "coordinates"_a = true,
          "highlights"_a = nb::tuple{}, "marks"_a = nb::tuple{}, "size"_a = notebook_size,
          "The board as an SVG document, with tinted squares, arrows and circles.")
      .def("_repr_svg_", [](const Position& self) { return notebook_svg(self.setup()); })
      .def("__str__", text_of<Position>)
      .def("__repr__", [](const Position& self) {
        return "Position('" + to_fen(self) + (self.is_chess960() ? "', chess960=True)" : "')");
      });
}

void define_numbers(PositionClass& position) {
  position.def("polyglot_key", polyglot_key, "The 64-bit Zobrist key that opening books use.")
      .def(
          "pack",
          [](const Position& self) {
            const PackedPosition bytes = value_or_raise(pack_position(self));
            return nb::bytes{bytes.data(), bytes.size()};
          },
          "The position in 32 bytes, which are the same in every release.")
      .def_static(
          "unpack",
          [](const nb::bytes& bytes) {
            PackedPosition packed;
            if (bytes.size() != packed.size()) throw Refusal{"A packed position has 32 bytes."};
            std::copy_n(bytes.c_str(), packed.size(), packed.begin());
            return value_or_raise(unpack_position(packed));
          },
          "data"_a, "The position that pack() has made these bytes of.")
      .def(
          "planes",
          [](const Position& self) {
            const auto planes = planes_of(self);
            return std::vector<SquareSet>{planes.begin(), planes.end()};
          },
          "A network's 18 inputs: White's pawns to king, Black's, all squares if White is to move, "
          "all squares for each of the rights K, Q, k and q, and the en passant square.")
      .def(
          "move_index",
          [](const Position& self, const MoveLike& move) {
            return move_index(move_of(self, move));
          },
          "move"_a, "A number below MOVE_INDEX_COUNT for a move, such as a network's output needs.")
      .def(
          "move_at_index",
          [](const Position& self, int index) {
            return value_or_raise(move_at_index(self, index));
          },
          "index"_a, "The legal move with that index.");
}

void bind_epd(nb::module_& module) {
  nb::class_<Epd>(module, "Epd",
                  "A position with operations: one line of a test suite. str() writes it.",
                  nb::is_final())
      .def(
          "__init__",
          [](Epd* self, std::string_view line, bool chess960) {
            new (self) Epd{value_or_raise(parse_epd(line, {.chess960 = chess960}))};
          },
          "line"_a, nb::kw_only(), "chess960"_a = false, "Reads one line of EPD.")
      .def_prop_ro("position", &Epd::position, by_copy, "The position.")
      .def_prop_ro(
          "operations",
          [](const Epd& self) {
            std::map<std::string, std::vector<std::string>> operands;
            for (const EpdOperation& each : self.operations())
              operands.emplace(each.opcode(), each.operands());
            return operands;
          },
          "The operands of each opcode.")
      .def(
          "moves",
          [](const Epd& self, std::string_view opcode) {
            return value_or_raise(self.moves(opcode));
          },
          "opcode"_a, "The operands of bm, am or pv as legal moves.")
      .def(
          "add",
          [](Epd& self, std::string opcode, std::vector<std::string> operands) {
            value_or_raise(self.add(std::move(opcode), std::move(operands)));
          },
          "opcode"_a, "operands"_a = nb::tuple{}, "Appends an operation.")
      .def("__str__", to_epd);
}

}  // namespace

void bind_position(nb::module_& module) {
  module.attr("MOVE_INDEX_COUNT") = move_index_count;
  nb::class_<Winnability>(module, "Winnability", "Whether a side can still mate.", nb::is_final())
      .def_prop_ro(
          "verdict", [](const Winnability& self) { return to_string(self.verdict()); },
          "winnable, unwinnable, or undetermined if the nodes ran out.")
      .def_prop_ro(
          "line", [](const Winnability& self) { return self.line(); },
          "If it is winnable, moves that end in that mate.")
      .def("__bool__",
           [](const Winnability&) -> bool {
             throw nb::type_error("There are three answers. Look at its verdict.");
           })
      .def("__repr__",
           [](const Winnability& self) { return "<Winnability " + text_of(self.verdict()) + '>'; });
  PositionClass position{module, "Position",
                         "A position that can be played. It never changes, and has no history.",
                         nb::is_final()};
  for (const auto define :
       {define_making, define_board, define_moves, define_endings, define_notation, define_numbers})
    define(position);
  bind_epd(module);
}

}  // namespace luft::python
