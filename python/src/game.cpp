#include "board_handle.hpp"
#include "game_members.hpp"

namespace luft::python {

void bind_game(nb::module_& module) {
  bind_outcome<Outcome>(module);
  nb::class_<Clock>(module, "Clock", "A game's clock at one moment.", nb::is_final())
      .def_prop_ro(
          "time_control", [](const Clock& self) { return to_string(self.time_control()); },
          "What it was set to, such as 5+3.")
      .def_prop_ro("turn", &Clock::turn, "Whose time is running.")
      .def(
          "time_left",
          [](const Clock& self, Color color) { return seconds_of(self.time_left(color)); },
          "color"_a, "A player's seconds.");
  nb::class_<PlayedMove>(module, "PlayedMove", "One entry in a game's history.", nb::is_final())
      .def_prop_ro("move", &PlayedMove::move, "The move itself.")
      .def_prop_ro("position_before", &PlayedMove::position_before, by_copy,
                   "The position in which it was played.")
      .def_prop_ro("san", &PlayedMove::san, "The move in standard algebraic notation.")
      .def_prop_ro(
          "time_left", [](const PlayedMove& self) { return seconds_of(self.time_left()); },
          "The mover's seconds afterwards, or None.")
      .def("__repr__", [](const PlayedMove& self) { return "<PlayedMove " + self.san() + '>'; });

  nb::class_<Game> game{module, "Game",
                        "A game under the FIDE Laws: turns, history, clocks and the outcome.",
                        nb::is_final()};
  game.def(
          "__init__",
          [](Game* self, const std::optional<PositionLike>& start,
             std::optional<std::string_view> time_control, bool automatic_draws) {
            new (self) Game{position_of(start), game_options(time_control, automatic_draws)};
          },
          "start"_a = nb::none(), nb::kw_only(), "time_control"_a = nb::none(),
          "automatic_draws"_a = true,
          "The start is a position or a FEN. A time control is minutes and seconds a move, such as "
          "5+3. Without automatic draws, it "
          "goes on past 75 moves and the like.")
      .def_prop_ro(
          "board",
          [](nb::pointer_and_handle<Game> self) { return BoardHandle{nb::borrow(self.h)}; },
          "The pieces as objects. It follows the game.")
      .def_prop_ro(
          "move_history", [](const Game& self) { return self.move_history(); },
          "The moves, each with its position and its time.")
      .def(
          "copy", [](const Game& self) { return self; }, "A game that goes on apart from this one.")
      .def("__copy__", [](const Game& self) { return self; })
      .def("__deepcopy__", [](const Game& self, nb::handle /*memo*/) { return self; })
      .def(
          "pgn", [](const Game& self) { return to_pgn(self); },
          "The game as PGN. For tags and comments, make a Record of it.")
      .def("_repr_svg_",
           [](const Game& self) {
             return notebook_svg(self.position().setup(), self.board().last_move());
           })
      .def("__str__", [](const Game& self) { return text_of(self.board()); })
      .def("__repr__", [](const Game& self) {
        return "<Game at " + to_fen(self.position()) + ", " + std::string{self.result()} + '>';
      });
  define_game_members<Game, Move>(game, [](Game& self, auto call) { return call(self); });
}

}  // namespace luft::python
