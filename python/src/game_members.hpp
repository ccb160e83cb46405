#pragma once

#include "binding.hpp"

// What a game of chess and a game of a variant have alike.
namespace luft::python {

inline GameOptions game_options(std::optional<std::string_view> time_control,
                                bool automatic_draws) {
  GameOptions options{.automatic_draws = automatic_draws};
  if (time_control) options.time_control = value_or_raise(parse_time_control(*time_control));
  return options;
}

template <class AnyOutcome>
nb::class_<AnyOutcome> bind_outcome(nb::module_& module) {
  return nb::class_<AnyOutcome>(
             module, "Outcome",
             "How a game ended, or how a claim would end it. str() says it in words.",
             nb::is_final())
      .def_prop_ro(
          "ending", [](const AnyOutcome& self) { return to_string(self.ending()); },
          "Why, such as checkmate or fifty-moves.")
      .def_prop_ro("winner", &AnyOutcome::winner, "Who won, or None for a draw.")
      .def_prop_ro("result", &AnyOutcome::result, "1-0, 0-1 or 1/2-1/2.")
      .def("__hash__", [](const AnyOutcome& self) { return hash_of(text_of(self)); })
      .def(nb::self == nb::self, equality)
      .def("__str__", &AnyOutcome::description)
      .def("__repr__", [](const AnyOutcome& self) { return "<Outcome " + text_of(self) + '>'; });
}

// `use(self, call)` gives `call` the library's game.
template <class Held, class AnyMove, class Use>
void define_game_members(nb::class_<Held>& game, Use use) {
  using Given = std::variant<AnyMove, std::string>;
  const auto member = [use](auto call) { return [=](Held& self) { return use(self, call); }; };
  const auto by_side = [use](auto call) {
    return [=](Held& self, Color side) {
      value_or_raise(use(self, [&](auto& it) { return call(it, side); }));
    };
  };
  game.def_prop_ro("position", member([](auto& it) { return it.position(); }),
                   "The position as it stands.")
      .def_prop_ro("start_position", member([](auto& it) { return it.start_position(); }),
                   "The position at the start.")
      .def_prop_ro("turn", member([](auto& it) { return it.position().turn(); }), "Who is to move.")
      .def_prop_ro("moves", member([](auto& it) { return it.moves(); }),
                   "The moves played, the earliest first.")
      .def_prop_ro("outcome", member([](auto& it) { return it.outcome(); }),
                   "How it ended, or None.")
      .def_prop_ro("result", member([](auto& it) { return std::string{it.result()}; }),
                   "1-0, 0-1, 1/2-1/2, or * while it goes on.")
      .def_prop_ro("draw_offer", member([](auto& it) { return it.draw_offer(); }),
                   "Whose offer stands, or None.")
      .def_prop_ro("clock", member([](auto& it) { return it.clock(); }),
                   "The clock as it stands, or None.")
      .def("is_game_over", member([](auto& it) { return it.is_game_over(); }),
           "Whether it has ended.")
      .def("legal_moves", member([](auto& it) {
             const auto moves = it.legal_moves();
             return std::vector<AnyMove>{moves.begin(), moves.end()};
           }),
           "What may be played. Nothing once the game is over.")
      .def("movetext",
           member([](auto& it) { return to_movetext(it.start_position(), it.moves()); }),
           "The moves in SAN, with their numbers.")
      .def(
          "make_move",
          [use](Held& self, const Given& move) {
            return value_or_raise(use(self, [&](auto& it) {
              return std::visit([&](const auto& given) { return it.make_move(given); }, move);
            }));
          },
          "move"_a, "Plays a move and presses the clock, or raises the reason why not.")
      .def("undo", member([](auto& it) { value_or_raise(it.undo()); }),
           "Takes the last move back, and with it any outcome.")
      .def("redo", member([](auto& it) { value_or_raise(it.redo()); }),
           "Plays the move that was last taken back.")
      .def("claimable_draws", member([](auto& it) { return it.claimable_draws(); }),
           "The draws that the player to move could claim now.")
      .def("draw_claiming_moves", member([](auto& it) { return it.draw_claiming_moves(); }),
           "The moves that one could be claimed with.")
      .def(
          "claim_draw",
          [use](Held& self, const std::optional<Given>& move) {
            value_or_raise(use(self, [&](auto& it) {
              if (!move) return it.claim_draw();
              const auto* const text = std::get_if<std::string>(&*move);
              return it.claim_draw(text != nullptr
                                       ? value_or_raise(parse_move(it.position(), *text))
                                       : std::get<AnyMove>(*move));
            }));
          },
          "move"_a = nb::none(), "Ends the game by a claim: now, or after that move.")
      .def("offer_draw", by_side([](auto& it, Color by) { return it.offer_draw(by); }), "by"_a,
           "Offers a draw, until the opponent answers or moves.")
      .def("accept_draw", by_side([](auto& it, Color by) { return it.accept_draw(by); }), "by"_a,
           "Accepts the opponent's offer.")
      .def("decline_draw", by_side([](auto& it, Color by) { return it.decline_draw(by); }), "by"_a,
           "Declines the opponent's offer.")
      .def("resign", by_side([](auto& it, Color by) { return it.resign(by); }), "by"_a,
           "Gives the game up.")
      .def("end_by_timeout",
           by_side([](auto& it, Color color) { return it.end_by_timeout(color); }), "color"_a,
           "Ends the game by that side's flag fall.")
      .def(
          "end_by_ruling",
          [use](Held& self, std::optional<Color> winner) {
            value_or_raise(use(self, [&](auto& it) { return it.end_by_ruling(winner); }));
          },
          "winner"_a.none(), "Ends the game as an arbiter decides. None is a draw.")
      .def(
          "spend_time",
          [use](Held& self, double seconds) {
            use(self, [&](auto& it) { it.spend_time(duration_of(seconds)); });
          },
          "seconds"_a, "Charges the clock with the time that has passed, which may end the game.");
}

}  // namespace luft::python
