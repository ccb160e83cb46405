#include "engine.hpp"

#include <luft/game_engine.hpp>

#include "record.hpp"

namespace luft::python {
namespace {

void bind_score(nb::module_& module) {
  nb::class_<Score>(module, "Score",
                    "How good a position is for one side. A greater score is better, and any mate "
                    "beats any lead.",
                    nb::is_final())
      .def_static("from_centipawns", &Score::from_centipawns, "lead"_a,
                  "A lead in hundredths of a pawn.")
      .def_static("from_mate", &Score::from_mate, "moves"_a,
                  "A mate in so many moves. Negative is to be mated.")
      .def_prop_ro("centipawns", &Score::centipawns, "The lead, or None if a mate was found.")
      .def_prop_ro("mate", &Score::mate,
                   "In how many moves this side mates, or if negative is mated; or None.")
      .def(
          "chances",
          [](Score self) {
            const Chances chances{self};
            return std::tuple{chances.win_permille() / 1000.0, chances.draw_permille() / 1000.0,
                              chances.loss_permille() / 1000.0};
          },
          "The chances of a win, a draw and a loss, in the engine's games against itself.")
      .def("expected_score", expected_score, "The chance of a win plus half that of a draw.")
      .def("__hash__",
           [](Score self) { return self.centipawns().value_or(0) + self.mate().value_or(0); })
      .def("__getstate__",
           [](Score self) {
             return std::pair{self.centipawns(), self.mate()};
           })
      .def("__setstate__",
           [](Score& self, std::pair<std::optional<int>, std::optional<int>> state) {
             new (&self) Score{state.second ? Score::from_mate(*state.second)
                                            : Score::from_centipawns(state.first.value_or(0))};
           })
      .def("__str__", text_of<Score>)
      .def("__repr__", [](Score self) { return "<Score " + to_string(self) + '>'; })
      .def(-nb::self)
      .def(nb::self == nb::self, equality)
      .def(nb::self < nb::self)
      .def(nb::self <= nb::self)
      .def(nb::self > nb::self)
      .def(nb::self >= nb::self);
}

void bind_analysis(nb::module_& module) {
  nb::class_<Line>(module, "Line", "A move, with the play that the engine expects after it.",
                   nb::is_final())
      .def_prop_ro(
          "moves", [](const Line& self) { return self.moves(); },
          "Legal moves in turn, from the position that was searched.")
      .def_prop_ro("score", &Line::score, "For the side that makes the first of them.")
      .def("__repr__", [](const Line& self) { return "<Line " + to_string(self.score()) + '>'; });
  nb::class_<Analysis>(module, "Analysis", "What a search has found.", nb::is_final())
      .def_prop_ro("best_move", &Analysis::best_move, "None only if there is no legal move.")
      .def_prop_ro("score", &Analysis::score, "For the side to move.")
      .def_prop_ro(
          "lines", [](const Analysis& self) { return self.lines(); },
          "The best first. Each starts with a different move.")
      .def_prop_ro("depth", &Analysis::depth, "How many plies ahead it looked.")
      .def_prop_ro("nodes", &Analysis::nodes, "How many positions it visited.")
      .def_prop_ro(
          "seconds", [](const Analysis& self) { return seconds_of(self.elapsed()); },
          "How long it took.")
      .def("__repr__", [](const Analysis& self) {
        return "<Analysis " + name_of(self.best_move()).value_or("no move") + ' ' +
               to_string(self.score()) + '>';
      });
}

Analysis search(HeldEngine& self, const Play::Given& game, std::optional<int> depth,
                std::optional<std::uint64_t> nodes, std::optional<double> seconds,
                std::optional<int> mate, int lines, const std::vector<MoveLike>& moves) {
  const Play play{game};
  SearchOptions options{.depth = depth, .nodes = nodes, .mate = mate, .lines = lines};
  if (seconds || !(depth || nodes || mate)) options.time = duration_of(seconds.value_or(1));
  for (const MoveLike& move : moves) options.moves.push_back(move_of(play.end, move));
  return with_engine(&self, [&](Engine& engine, const StopToken& stop) {
    options.stop = stop;
    return engine.search(play.start, play.moves, options);
  });
}

// Runs `ask(start, played, options)` for the game, with its clock if it has one.
template <class Ask>
auto ask_opponent(const Play::Given& game, Ask ask) {
  const Play play{game};
  ThinkingOptions options;
  if (const auto* const live = std::get_if<const Game*>(&game)) {
    if ((*live)->is_game_over()) throw Refusal{Error{ErrorCode::game_over, "The game is over."}};
    if ((*live)->clock()) options.clock = to_search_clock(*(*live)->clock());
  }
  return value_or_raise(interruptible([&](const StopToken& stop) {
    options.stop = stop;
    return ask(play.start, play.moves, options);
  }));
}

void bind_opponent(nb::module_& module) {
  nb::class_<Opponent>(
      module, "Opponent",
      "The computer as a player, who plays as people of its rating do. It remembers nothing.",
      nb::is_final())
      .def(
          "__init__",
          [](Opponent* self, std::optional<int> rating, std::optional<int> level,
             std::uint64_t seed) {
            if (rating.has_value() == level.has_value())
              throw nb::type_error("Give either a rating or a level.");
            new (self) Opponent{value_or_raise(rating ? Opponent::with_rating(*rating, seed)
                                                      : Opponent::create(*level, seed))};
          },
          nb::kw_only(), "rating"_a = nb::none(), "level"_a = nb::none(), "seed"_a = 0,
          "A rating is from 600, and a level from 1 to 10. The same seed plays the same game.")
      .def("__getstate__",
           [](Opponent self) {
             return std::pair{self.rating(), self.seed()};
           })
      .def("__setstate__",
           [](Opponent& self, std::pair<int, std::uint64_t> state) {
             new (&self) Opponent{value_or_raise(Opponent::with_rating(state.first, state.second))};
           })
      .def("__repr__",
           [](Opponent self) { return "<Opponent rated " + text_of(self.rating()) + '>'; })
      .def_prop_ro("rating", &Opponent::rating, "Its rating.")
      .def_prop_ro("level", &Opponent::level, "The level that is nearest to that.")
      .def_prop_ro("seed", &Opponent::seed, "What decides its choices.")
      .def(
          "choose_move",
          [](Opponent self, const Play::Given& game) {
            return ask_opponent(
                game, [&](const auto&... arguments) { return self.choose_move(arguments...); });
          },
          "game"_a, "Its move for the side to move.")
      .def(
          "accepts_draw",
          [](Opponent self, Color side, const Play::Given& game) {
            return ask_opponent(game, [&](const auto&... arguments) {
              return self.accepts_draw(side, arguments...);
            });
          },
          "side"_a, "game"_a, "Whether, playing that side, it takes a draw.")
      .def(
          "resigns",
          [](Opponent self, const Play::Given& game) {
            return ask_opponent(
                game, [&](const auto&... arguments) { return self.resigns(arguments...); });
          },
          "game"_a, "Whether it would give up the game rather than move.");

  module.def(
      "human_moves",
      [](const Play::Given& game, int rating) {
        const Play play{game};
        const GilReleased released;
        std::vector<std::pair<Move, double>> moves;
        for (const HumanMove& each : value_or_raise(human_moves(rating, play.start, play.moves)))
          moves.emplace_back(each.move(), each.probability());
        return moves;
      },
      "game"_a, "rating"_a,
      "Each legal move with the probability that a person of that rating plays it, the likeliest "
      "first. The rating is from 600 to 2400.");
}

}  // namespace

void bind_engine(nb::module_& module) {
  bind_score(module);
  bind_analysis(module);
  nb::class_<HeldEngine>(
      module, "Engine",
      "Finds good moves. It serves one call at a time, so give each thread its own.",
      nb::is_final())
      .def(
          "__init__",
          [](HeldEngine* self, int hash_megabytes, int threads) {
            new (self) HeldEngine{value_or_raise(Engine::create({hash_megabytes, threads}))};
          },
          nb::kw_only(), "hash_megabytes"_a = EngineOptions{}.hash_megabytes, "threads"_a = 1,
          "The megabytes are for its memory of positions.")
      .def("search", search, "game"_a, nb::kw_only(), "depth"_a = nb::none(),
           "nodes"_a = nb::none(), "seconds"_a = nb::none(), "mate"_a = nb::none(), "lines"_a = 1,
           "moves"_a = nb::tuple{},
           "Searches a position, or a game as it stands, until the first limit is reached, or else "
           "for a second. If moves are given, only those are considered.")
      .def(
          "clear", [](HeldEngine& self) { self.use([](Engine& engine) { engine.clear(); }); },
          "Forgets every earlier search.");
  bind_opponent(module);
}

}  // namespace luft::python
