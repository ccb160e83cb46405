// Defining a variant in Python.
#include "variant_names.hpp"

namespace luft::python {
namespace {

namespace v = variants;

template <class Signature>
using Rule = std::optional<nb::typed<nb::callable, Signature>>;
using GivenMoveRule =
    std::optional<std::pair<std::string, nb::typed<nb::callable, bool(v::Position, v::Move)>>>;

// A Python function that any thread may call. It gets copies, which it may keep.
template <class Answer>
class Callback {
 public:
  explicit Callback(nb::object function)
      : function_(new nb::object{std::move(function)}, [](const nb::object* held) {
          const GilHeld gil;
          delete held;
        }) {}

  template <class... Arguments>
  Answer operator()(const Arguments&... arguments) const {
    const GilHeld gil;
    const nb::object answer = call_python(*function_, arguments...);
    if constexpr (std::is_same_v<Answer, bool>) {
      return static_cast<bool>(nb::bool_{answer});
    } else {
      Answer value;
      if (!nb::try_cast(answer, value)) {
        const nb::str message =
            nb::str{"{!r} has returned {!r}, which is not what a Variant asks of it."}.format(
                *function_, answer);
        throw nb::type_error(message.c_str());
      }
      return value;
    }
  }

 private:
  std::shared_ptr<const nb::object> function_;
};

// What a Python piece has said of itself.
class DescribedPiece : public v::Piece {
 public:
  explicit DescribedPiece(nb::handle piece)
      : v::Piece(member<char>(piece.attr("letter")), member<std::string>(piece.attr("name"))),
        movements_(member<v::Movements>(piece.attr("movements")())),
        is_royal_(member<bool>(piece.attr("is_royal"))),
        is_pawn_(member<bool>(piece.attr("is_pawn"))),
        symbols_{member<std::string>(piece.attr("symbol")(Color::white)),
                 member<std::string>(piece.attr("symbol")(Color::black))} {}

  [[nodiscard]] v::Movements movements() const override { return movements_; }
  [[nodiscard]] bool is_royal() const override { return is_royal_; }
  [[nodiscard]] bool is_pawn() const override { return is_pawn_; }
  [[nodiscard]] std::string symbol(Color color) const override {
    return symbols_.at(static_cast<std::size_t>(color));
  }

 private:
  template <class T>
  static T member(const nb::object& value) {
    T converted{};
    if (nb::try_cast(value, converted)) return converted;
    throw nb::type_error(
        "A piece has one letter and a name, and its movements() returns Movements.");
  }

  v::Movements movements_;
  bool is_royal_;
  bool is_pawn_;
  std::array<std::string, 2> symbols_;
};

v::MoveRule move_rule(const GivenMoveRule& given) {
  return given ? v::MoveRule{given->first, Callback<bool>{given->second}} : v::MoveRule{};
}

void make_variant(
    v::Variant* self, std::string name, const std::optional<std::string>& start, int width,
    int height, const std::vector<nb::object>& pieces, std::string_view without,
    std::string promotions, std::optional<int> promotion_rank, std::optional<int> double_step_rank,
    bool castling, bool drops, int checks_to_win, std::string_view stalemate, bool fifty_move_rule,
    const GivenMoveRule& forbidden, const GivenMoveRule& compulsory,
    const Rule<std::optional<v::Outcome>(v::Position)>& ending,
    const Rule<std::vector<std::string>(v::Board, v::Position, v::Move)>& after_capture,
    const Rule<bool(v::Board, Color)>& shelters_king, const Rule<bool(v::Position, Color)>& can_win,
    const Rule<int(v::Position, Color, int)>& evaluate) {
  v::Rules rules{.name = std::move(name),
                 .width = width,
                 .height = height,
                 .double_step_rank = double_step_rank,
                 .promotions = std::move(promotions),
                 .promotion_rank = promotion_rank,
                 .drops = drops,
                 .forbidden = move_rule(forbidden),
                 .compulsory = move_rule(compulsory),
                 .checks_to_win = checks_to_win,
                 .fifty_move_rule = fifty_move_rule};
  rules.start = start.value_or(rules.start);
  rules.stalemate = choice_named<v::Stalemate>(
      stalemate,
      {{"draw", v::Stalemate::draw}, {"win", v::Stalemate::win}, {"loss", v::Stalemate::loss}});
  if (!castling) rules.castling.reset();
  for (const char letter : without) rules.remove(letter);
  for (const nb::object& piece : pieces) rules.add<DescribedPiece>(piece);
  if (ending) rules.ending = Callback<std::optional<v::Outcome>>{*ending};
  if (shelters_king) rules.shelters_king = Callback<bool>{*shelters_king};
  if (can_win) rules.can_win = Callback<bool>{*can_win};
  if (evaluate) rules.evaluate = Callback<int>{*evaluate};
  if (after_capture) {
    rules.after_capture = [cleared = Callback<std::vector<std::string>>{*after_capture}](
                              v::Board& board, const v::Position& before, v::Move move) {
      board.remove(variant_squares(cleared(board, before, move)));
    };
  }
  new (self) v::Variant{value_or_raise(v::Variant::create(std::move(rules)))};
}

void bind_movements(nb::module_& module) {
  using Names = const std::vector<std::string>&;
  nb::class_<v::Movements>(module, "Movements",
                           "How a kind of piece moves, as White sees it. Join the parts with +.",
                           nb::is_final())
      .def("forward", &v::Movements::forward, "Only towards the opponent.")
      .def("backward", &v::Movements::backward, "Only towards home.")
      .def("sideways", &v::Movements::sideways, "Only along the rank.")
      .def("at_most", &v::Movements::at_most, "steps"_a, "A slide goes no further.")
      .def("move_only", &v::Movements::move_only, "Only to an empty square.")
      .def("capture_only", &v::Movements::capture_only, "Only to capture.")
      .def(
          "from_squares",
          [](const v::Movements& self, Names origins) {
            return self.from(variant_squares(origins));
          },
          "origins"_a, "Only when it stands on one of these.")
      .def(
          "within",
          [](const v::Movements& self, Names zone) { return self.within(variant_squares(zone)); },
          "zone"_a, "Only onto and over these squares.")
      .def(nb::self + nb::self);

  using Step = std::int8_t;
  module
      .def(
          "leap", [](Step files, Step ranks) { return v::leap(files, ranks); }, "files"_a,
          "ranks"_a, "One jump, either way round and to any side. A knight is leap(1, 2).")
      .def(
          "slide", [](Step files, Step ranks) { return v::slide(files, ranks); }, "files"_a,
          "ranks"_a, "That step again and again, up to the first piece. A rook is slide(0, 1).")
      .def(
          "hop", [](Step files, Step ranks) { return v::hop(files, ranks); }, "files"_a, "ranks"_a,
          "A slide that must pass over exactly one piece.")
      .def(
          "freely",
          [](const nb::typed<nb::callable, std::vector<std::string>(v::Board, std::string)>&
                 reach) {
            return v::freely([reach = Callback<std::vector<std::string>>{reach}](
                                 const v::Board& board, v::Square from) {
              return variant_squares(reach(board, to_string(from)));
            });
          },
          "reach"_a,
          "Any way of moving: a function from a board and a square to a list of the squares that "
          "the piece reaches.");
}

}  // namespace

void bind_variant_rules(nb::module_& module) {
  bind_movements(module);
  const auto optional = [](const char* name) { return nb::arg(name) = nb::none(); };
  nb::class_<v::Variant>(module, "Variant", "The rules of a game. They never change.",
                         nb::is_final())
      .def("__init__", make_variant, "name"_a, optional("start"), nb::kw_only(), "width"_a = 8,
           "height"_a = 8, "extra_pieces"_a = nb::tuple{}, "without"_a = "",
           "promotions"_a = "QRBN", optional("promotion_rank"), "double_step_rank"_a.none() = 1,
           "castling"_a = true, "drops"_a = false, "checks_to_win"_a = 0, "stalemate"_a = "draw",
           "fifty_move_rule"_a = true, optional("forbidden"), optional("compulsory"),
           optional("ending"), optional("cleared_by_capture"), optional("shelters_king"),
           optional("can_win"), optional("evaluate"),
           "Chess, but for what you change. start is a FEN. extra_pieces are added to the six of "
           "chess, "
           "less the letters in without. Ranks count from 0 on each "
           "player's own side. forbidden and compulsory are each a reason and a test of a move. "
           "ending gives an Outcome or None. cleared_by_capture gives "
           "the squares to clear. shelters_king says when a king cannot be in check. "
           "can_win says whether a side could still win, for a flag fall. stalemate is draw, win "
           "or loss for the side without a move. "
           "evaluate corrects the computer's count of material, in whole centipawns. The "
           "functions must depend on their arguments alone.")
      .def_prop_ro("name", &v::Variant::name, "Such as King of the Hill.")
      .def_prop_ro(
          "summary", [](const v::Variant& self) { return self.rules().summary; },
          "How a built-in one differs from chess.")
      .def("start", &v::Variant::start, "The position in which its games start.")
      .def("__hash__", [](const v::Variant& self) { return hash_of(self.name()); })
      .def(nb::self == nb::self, equality)
      .def("__repr__", [](const v::Variant& self) { return "<Variant " + self.name() + '>'; });

  module
      .def(
          "find", [](std::string_view name) { return value_or_raise(v::Catalog{}.find(name)); },
          "name"_a, "A built-in variant.")
      .def(
          "names", [] { return v::Catalog{}.names(); }, "The names of those.");
}

}  // namespace luft::python
