#include "engine.hpp"
#include "record.hpp"

namespace luft::python {
namespace {

void bind_explanations(nb::module_& module) {
  nb::class_<Tactic>(module, "Tactic", "One tactic of a line.", nb::is_final())
      .def_prop_ro(
          "theme", [](const Tactic& self) { return to_string(self.theme()); },
          "Such as fork or hangingPiece.")
      .def_prop_ro("ply", &Tactic::ply, "The move of the line that makes it, counted from 1.")
      .def_prop_ro("position", &Tactic::position, by_copy, "The board on which it is to be seen.")
      .def_prop_ro("attackers", &Tactic::attackers, "The pieces that do it.")
      .def_prop_ro("targets", &Tactic::targets, "The pieces that it is done to.")
      .def_prop_ro(
          "behind", &Tactic::behind,
          "The piece behind a pin or a skewer, the square that a defender guarded, or None.");
  nb::class_<Explanation>(
      module, "Explanation",
      "A sentence in English, which str() gives, and the moves that bear it out.", nb::is_final())
      .def("__repr__", [](const Explanation& self) { return "<Explanation: " + self.text() + '>'; })
      .def_prop_ro("text", &Explanation::text, "The sentence.")
      .def_prop_ro("position", &Explanation::position, by_copy, "The board that it is about.")
      .def_prop_ro(
          "marks", [](const Explanation& self) { return self.marks(); },
          "Arrows and circles for that board.")
      .def_prop_ro(
          "line", [](const Explanation& self) { return self.line(); },
          "The play from that board that shows it.")
      .def_prop_ro(
          "theme", [](const Explanation& self) { return name_of(self.theme()); },
          "The tactic that it names, or None.")
      .def("is_concrete", &Explanation::is_concrete,
           "Whether it names material, a mate, a forced draw or a pawn endgame.")
      .def("_repr_svg_",
           [](const Explanation& self) {
             return notebook_svg(self.position().setup(), {}, self.marks());
           })
      .def("__str__", &Explanation::text);

  module
      .def(
          "find_tactics",
          [](const Position& position, const std::vector<MoveLike>& line) {
            return *find_tactics(position, line_of(position, line));
          },
          "position"_a, "line"_a,
          "The tactics of the side to move in a line, which is taken for best play.")
      .def(
          "explain_move",
          [](const Position& position, const Line& line) {
            return value_or_raise(explain_move(position, line));
          },
          "position"_a, "line"_a, "What the first move of an engine's line does.")
      .def(
          "explain_mistake",
          [](const Position& position, const MoveLike& move, const Line& best, const Line& reply) {
            return value_or_raise(explain_mistake(position, move_of(position, move), best, reply));
          },
          "position"_a, "move"_a, "best"_a, "reply"_a,
          "What a move allows or misses, from an engine's lines before it and after it.")
      .def(
          "explain_threat",
          [](const Position& position, HeldEngine* engine, std::uint64_t nodes) {
            return with_engine(engine, [&](Engine& analyser, const StopToken& stop) {
              return explain_threat(position, analyser, {.nodes = nodes, .stop = stop});
            });
          },
          "position"_a, nb::kw_only(), "engine"_a = nb::none(), "nodes"_a = ReviewOptions{}.nodes,
          "What the side that is not to move threatens, or None.");
}

void bind_review(nb::module_& module) {
  nb::class_<ReviewedMove>(module, "ReviewedMove", "What a review found out about one move.",
                           nb::is_final())
      .def("__repr__",
           [](const ReviewedMove& self) {
             return "<ReviewedMove " + to_san(self.position_before(), self.move()) + ", " +
                    name_of(self.judgement()).value_or("sound") + '>';
           })
      .def_prop_ro("ply", &ReviewedMove::ply, "Its place in the game, counted from 1.")
      .def_prop_ro("move", &ReviewedMove::move, "The move.")
      .def_prop_ro(
          "san",
          [](const ReviewedMove& self) { return to_san(self.position_before(), self.move()); },
          "The move in SAN.")
      .def_prop_ro("position_before", &ReviewedMove::position_before, by_copy,
                   "The position in which it was played.")
      .def_prop_ro("score_before", &ReviewedMove::score_before, "How the mover stood before it.")
      .def_prop_ro("score_after", &ReviewedMove::score_after, "How the mover stood after it.")
      .def_prop_ro("best_line", &ReviewedMove::best_line, by_copy, "The engine's own choice.")
      .def_prop_ro("reply", &ReviewedMove::reply, by_copy,
                   "The engine's answer, scored for the opponent.")
      .def_prop_ro(
          "judgement", [](const ReviewedMove& self) { return name_of(self.judgement()); },
          "inaccuracy, mistake, blunder or None.")
      .def_prop_ro("explanation", &ReviewedMove::explanation, "Why it is an error, or None.");
  const auto count = [](Judgement judgement) {
    return [=](const MoveTally& self) { return self.count(judgement); };
  };
  nb::class_<MoveTally>(module, "MoveTally", "How well some moves were played.", nb::is_final())
      .def_prop_ro("moves", &MoveTally::moves, "How many there are.")
      .def_prop_ro("accuracy", &MoveTally::accuracy,
                   "From 0 to 100, or None if there are no moves.")
      .def_prop_ro("inaccuracies", count(Judgement::inaccuracy), "How many are inaccuracies.")
      .def_prop_ro("mistakes", count(Judgement::mistake), "How many are mistakes.")
      .def_prop_ro("blunders", count(Judgement::blunder), "How many are blunders.");
  nb::class_<Review>(module, "Review", "A game's moves, each held against the engine's choice.",
                     nb::is_final())
      .def_prop_ro(
          "moves", [](const Review& self) { return self.moves(); }, "In the order of play.")
      .def(
          "tally",
          [](const Review& self, Color side) {
            return MoveTally{self, side};
          },
          "side"_a, "A side's accuracy and errors.")
      .def("turning_points", &Review::turning_points,
           "The plies of the mistakes that changed who was winning.")
      .def(
          "write_to",
          [](const Review& self, Record& record, bool explanations) {
            value_or_raise(self.write_to(record.game(), {explanations}));
          },
          "record"_a, nb::kw_only(), "explanations"_a = true,
          "Annotates a record with scores, glyphs and better lines. What it has stays.");

  module.def(
      "review",
      [](const Play::Given& game, HeldEngine* engine, std::uint64_t nodes) {
        const Play play{game};
        return with_engine(engine, [&](Engine& analyser, const StopToken& stop) {
          return Review::of(play.start, play.moves, analyser, {.nodes = nodes, .stop = stop});
        });
      },
      "game"_a, nb::kw_only(), "engine"_a = nb::none(), "nodes"_a = ReviewOptions{}.nodes,
      "Judges each move of a game. nodes is the effort for one position.");
}

void bind_report(nb::module_& module) {
  nb::class_<OpeningGames>(module, "OpeningGames", "A player's games in one opening.",
                           nb::is_final())
      .def_prop_ro("games", &OpeningGames::games, "How many there are.")
      .def_prop_ro("moves", &OpeningGames::moves, "All of the player's moves in them.");
  nb::class_<ThemeErrors>(module, "ThemeErrors", "What one kind of tactic has cost a player.",
                          nb::is_final())
      .def_prop_ro("allowed", &ThemeErrors::allowed, "How many errors let the opponent play it.")
      .def_prop_ro("missed", &ThemeErrors::missed, "How many errors passed it over.");
  nb::class_<PlayerReport>(module, "PlayerReport", "What recurs in one player's games.",
                           nb::is_final())
      .def(nb::init<>(), "A report of no games yet.")
      .def("add", &PlayerReport::add, "review"_a, "side"_a, "opening"_a = "",
           "Adds a game in which the player had that side, under the name of its opening.")
      .def_prop_ro("games", &PlayerReport::games, "How many were added.")
      .def_prop_ro("overall", &PlayerReport::overall, by_copy, "All of the player's moves.")
      .def_prop_ro(
          "phases",
          [](const PlayerReport& self) {
            std::map<std::string, MoveTally> tallies;
            for (const Phase phase : {Phase::opening, Phase::middlegame, Phase::endgame})
              tallies[text_of(phase)] = self.in(phase);
            return tallies;
          },
          "The moves of the opening, the middlegame and the endgame.")
      .def_prop_ro(
          "themes",
          [](const PlayerReport& self) {
            std::map<std::string, ThemeErrors> by_name;
            for (const auto& [theme, errors] : self.themes()) by_name[text_of(theme)] = errors;
            return by_name;
          },
          "The tactics that explain the player's errors.")
      .def("openings", &PlayerReport::openings, "side"_a,
           "The games in which the player had that side, by opening.");
}

void bind_puzzles(nb::module_& module) {
  nb::class_<Puzzle>(module, "Puzzle",
                     "A move of the opponent's, and the line that the solver has to find after it.",
                     nb::is_final())
      .def(
          "__init__",
          [](Puzzle* self, const Position& start, const std::vector<MoveLike>& moves) {
            new (self) Puzzle{value_or_raise(Puzzle::create(start, line_of(start, moves)))};
          },
          "start_position"_a, "moves"_a, "The first move is the opponent's, as in Lichess's list.")
      .def_prop_ro("start_position", &Puzzle::start_position, by_copy,
                   "The board before the opponent's move.")
      .def_prop_ro("opponents_move", &Puzzle::opponents_move, "That move.")
      .def_prop_ro("position", &Puzzle::position, by_copy, "The board to solve.")
      .def_prop_ro(
          "solution", [](const Puzzle& self) { return self.solution(); },
          "The solver's moves, with the replies between them.")
      .def_prop_ro("themes", &Puzzle::themes, "Its tactics, length and phase, in Lichess's names.")
      .def(
          "record", [](const Puzzle& self) { return Record{to_pgn_game(self)}; },
          "The puzzle as a game from the board to solve.")
      .def("_repr_svg_", [](const Puzzle& self) {
        return notebook_svg(self.position().setup(), self.opponents_move());
      });

  module.def(
      "make_puzzles",
      [](const Review& review, std::optional<Color> side, HeldEngine* engine, std::uint64_t nodes) {
        return with_engine(engine, [&](Engine& analyser, const StopToken& stop) {
          return make_puzzles(review, analyser, {side, nodes, stop});
        });
      },
      "review"_a, "side"_a = nb::none(), nb::kw_only(), "engine"_a = nb::none(),
      "nodes"_a = PuzzleOptions{}.nodes,
      "A puzzle for each mistake, of one side or of both, that has one clearly best answer.");
}

}  // namespace

void bind_coach(nb::module_& module) {
  bind_explanations(module);
  bind_review(module);
  bind_report(module);
  bind_puzzles(module);
}

}  // namespace luft::python
