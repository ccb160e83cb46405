// Playing a variant.
#include <luft/variant_pgn.hpp>

#include "game_members.hpp"
#include "long_call.hpp"
#include "variant_names.hpp"

namespace luft::python {
namespace {

namespace v = variants;

// A rule that is written in Python could change the game that is asking it.
using HeldGame = Exclusive<v::Game>;
using VariantMoveLike = std::variant<v::Move, std::string>;

v::Move variant_move_of(const v::Position& position, const VariantMoveLike& move) {
  if (const auto* const text = std::get_if<std::string>(&move))
    return value_or_raise(parse_move(position, *text));
  value_or_raise(v::Position{position}.play(std::get<v::Move>(move)));
  return std::get<v::Move>(move);
}

v::Square square_on(const v::Board& board, std::string_view name) {
  const v::Square square = variant_square(name);
  if (board.squares().contains(square)) return square;
  throw Refusal{
      Error{ErrorCode::invalid_square, "This board has no square " + to_string(square) + '.'}};
}

std::string notebook_html(const v::Board& board) {
  const nb::object escaped =
      nb::module_::import_("html").attr("escape")(to_diagram(board, {DiagramStyle::unicode}));
  return R"(<pre style="font-size: 1.6em; line-height: 1.4">)" + nb::cast<std::string>(escaped) +
         "</pre>";
}

v::Game copy_of(HeldGame& game) {
  return game.use([](const v::Game& it) { return it; });
}

void bind_variant_move(nb::module_& module) {
  nb::class_<v::Move>(
      module, "Move",
      "A move. You get one from a position. Wherever one is asked for, its text will do.",
      nb::is_final())
      .def_prop_ro(
          "from_square", [](v::Move self) { return name_of(self.from()); },
          "Where the piece starts, or None for a drop.")
      .def_prop_ro(
          "to_square", [](v::Move self) { return to_string(self.to()); }, "Where it lands.")
      .def_prop_ro("piece", &v::Move::piece, "The letter of what moves.")
      .def_prop_ro("promotion", &v::Move::promotion,
                   "The letter of what the pawn becomes, or None.")
      .def_prop_ro("captured", &v::Move::captured, "The letter of what it captures, or None.")
      .def("is_castling", &v::Move::is_castling, "Whether the king castles.")
      .def("is_en_passant", &v::Move::is_en_passant, "Whether a pawn captures en passant.")
      .def("__hash__", hash_of<v::Move>)
      .def("__str__", text_of<v::Move>)
      .def("__repr__", [](v::Move self) { return "<Move " + text_of(self) + '>'; })
      .def(nb::self == nb::self, equality);
}

void bind_variant_board(nb::module_& module) {
  using Self = const v::Board&;
  nb::class_<v::Board>(
      module, "Board",
      "The pieces and pockets of a position. board['e4'] is a FEN letter, or None.", nb::is_final())
      .def_prop_ro("width", &v::Board::width, "The number of files.")
      .def_prop_ro("height", &v::Board::height, "The number of ranks.")
      .def(
          "squares", [](Self self) { return names_of(self.squares()); }, "All of its squares.")
      .def(
          "__getitem__",
          [](Self self, std::string_view square) { return name_of(self[square_on(self, square)]); })
      .def(
          "pieces",
          [](Self self, std::optional<Color> color, std::optional<char> letter) {
            return names_of((color ? self.pieces(*color) : self.pieces()) &
                            (letter ? self.pieces(*letter) : self.pieces()));
          },
          "color"_a = nb::none(), "letter"_a = nb::none(),
          "The squares of all pieces, or of those of a colour, a kind or both.")
      .def(
          "king", [](Self self, Color color) { return name_of(self.king(color)); }, "color"_a,
          "Where that side's royal piece stands, or None.")
      .def("pocket", &v::Board::pocket, "color"_a, "letter"_a,
           "How many pieces of a kind a side has in hand.")
      .def(
          "attackers",
          [](Self self, std::string_view square, Color color) {
            return names_of(self.attackers(square_on(self, square), color));
          },
          "square"_a, "color"_a, "The pieces of a colour that attack a square.")
      .def(
          "attacks_from",
          [](Self self, std::string_view square) {
            return names_of(self.attacks_from(square_on(self, square)));
          },
          "square"_a, "The squares that the piece there attacks or defends.")
      .def("__hash__", [](Self self) { return hash_of(text_of(self)); })
      .def(nb::self == nb::self, equality)
      .def("_repr_html_", notebook_html)
      .def("__str__", text_of<v::Board>);
}

void bind_variant_position(nb::module_& module) {
  using Self = const v::Position&;
  nb::class_<v::Position>(module, "Position",
                          "A position of a variant. It never changes, and has no history.",
                          nb::is_final())
      .def(
          "__init__",
          [](v::Position* self, const v::Variant& variant, std::optional<std::string_view> fen,
             bool chess960) {
            new (self)
                v::Position{fen ? value_or_raise(parse_fen(variant, *fen, {.chess960 = chess960}))
                                : variant.start()};
          },
          "variant"_a, "fen"_a = nb::none(), nb::kw_only(), "chess960"_a = false,
          "The position of a FEN, or else the variant's start.")
      .def_prop_ro("variant", &v::Position::variant, by_copy, "Its rules.")
      .def_prop_ro("board", &v::Position::board, by_copy, "Its pieces.")
      .def_prop_ro("turn", &v::Position::turn, "Who is to move.")
      .def_prop_ro("halfmove_clock", &v::Position::halfmove_clock,
                   "The plies since the last capture or pawn move.")
      .def_prop_ro("fullmove_number", &v::Position::fullmove_number,
                   "The number of the move to be played.")
      .def("checks_given", &v::Position::checks_given, "color"_a,
           "How many checks a side has given, where those count.")
      .def("legal_moves", &v::Position::legal_moves, "Every legal move.")
      .def(
          "parse_move",
          [](Self self, const std::string& text) { return variant_move_of(self, text); }, "text"_a,
          "The legal move for SAN or UCI. A drop is N@f3.")
      .def(
          "after",
          [](v::Position self, const VariantMoveLike& move) {
            self.play_unchecked(variant_move_of(self, move));
            return self;
          },
          "move"_a, "The position after a legal move.")
      .def(
          "san",
          [](Self self, const VariantMoveLike& move) {
            return to_san(self, variant_move_of(self, move));
          },
          "move"_a, "A move in standard algebraic notation.")
      .def(
          "uci",
          [](Self self, const VariantMoveLike& move) {
            return to_uci(self, variant_move_of(self, move));
          },
          "move"_a, "A move in UCI's form.")
      .def(
          "fen", [](Self self) { return to_fen(self); },
          "All its fields, with any pockets in brackets.")
      .def("is_check", &v::Position::is_check, "Whether the side to move is in check.")
      .def(
          "is_legal",
          [](Self self, const VariantMoveLike& move) {
            const auto* const text = std::get_if<std::string>(&move);
            return text != nullptr ? parse_move(self, *text).has_value()
                                   : v::Position{self}.play(std::get<v::Move>(move)).has_value();
          },
          "move"_a, "Whether that is a legal move here.")
      .def("outcome", &v::Position::outcome,
           "How the game ends here, if there is no legal move, or None.")
      .def("has_mating_material", v::has_mating_material, "color"_a,
           "The rule of chess, for a variant's can_win.")
      .def(
          "perft",
          [](Self self, int depth) {
            return interruptible(
                [&](const StopToken& stop) { return stoppable_perft(self, depth, 2, stop); });
          },
          "depth"_a, "How many sequences of so many legal moves there are.")
      .def("_repr_html_", [](Self self) { return notebook_html(self.board()); })
      .def("__hash__", hash_of<v::Position>)
      .def("__str__", text_of<v::Position>)
      .def("__repr__",
           [](Self self) {
             return "<Position of " + self.variant().name() + ' ' + to_fen(self) + '>';
           })
      .def(nb::self == nb::self, equality);
}

void bind_variant_game(nb::module_& module) {
  nb::class_<HeldGame> game{module, "Game",
                            "A game of a variant: turns, history, clocks and the outcome.",
                            nb::is_final()};
  game.def(
          "__init__",
          [](HeldGame* self, const std::variant<const v::Variant*, const v::Position*>& start,
             std::optional<std::string_view> time_control, bool automatic_draws) {
            std::visit(
                [&](const auto* from) {
                  new (self) HeldGame{v::Game{*from, game_options(time_control, automatic_draws)}};
                },
                start);
          },
          "start"_a, nb::kw_only(), "time_control"_a = nb::none(), "automatic_draws"_a = true,
          "A game from a variant's start, or from any position.")
      .def_prop_ro(
          "board",
          [](HeldGame& self) { return self.use([](const v::Game& it) { return it.board(); }); },
          "The pieces as they stand now.")
      .def(
          "pgn", [](HeldGame& self) { return value_or_raise(to_pgn(copy_of(self))); },
          "The game as PGN.")
      .def(
          "copy", [](HeldGame& self) { return HeldGame{copy_of(self)}; },
          "A game that goes on apart from this one.")
      .def("_repr_html_", [](HeldGame& self) { return notebook_html(copy_of(self).board()); })
      .def("__str__", [](HeldGame& self) { return text_of(copy_of(self).board()); });
  define_game_members<HeldGame, v::Move>(game,
                                         [](HeldGame& self, auto call) { return self.use(call); });

  module.def(
      "parse_pgn",
      [](std::string_view text, const std::vector<v::Variant>& own) {
        v::Catalog catalog;
        for (const v::Variant& variant : own) catalog.add(variant);
        return HeldGame{value_or_raise(v::parse_pgn(text, catalog)).game()};
      },
      "text"_a, "variants"_a = nb::tuple{},
      "The first game in a text, whose Variant tag names a built-in variant or one of these.");
}

}  // namespace

void bind_variant_play(nb::module_& module) {
  bind_outcome<v::Outcome>(module)
      .def_static("win", &v::Outcome::win, "winner"_a, "reason"_a,
                  "A win by a rule of your own. The reason is a sentence.")
      .def_static("draw", &v::Outcome::draw, "reason"_a, "A draw by a rule of your own.");
  bind_variant_move(module);
  bind_variant_board(module);
  bind_variant_position(module);
  bind_variant_game(module);
  nb::class_<v::Opponent>(module, "Opponent", "The computer as a player of any variant, yours too.",
                          nb::is_final())
      .def(
          "__init__",
          [](v::Opponent* self, int level, std::uint64_t seed) {
            new (self) v::Opponent{value_or_raise(v::Opponent::create(level, seed))};
          },
          nb::kw_only(), "level"_a, "seed"_a = 0, "A level is from 1 to 10.")
      .def(
          "choose_move",
          [](v::Opponent self, HeldGame& held) {
            const v::Game game = copy_of(held);
            return value_or_raise(interruptible(
                [&](const StopToken& stop) { return self.choose_move(game, {stop}); }));
          },
          "game"_a, "Its move for the side to move.");
}

}  // namespace luft::python
