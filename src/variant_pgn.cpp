#include <luft/game_pgn.hpp>
#include <luft/variant/built_in.hpp>
#include <luft/variant_pgn.hpp>

#include "game_pgn_resume.hpp"
#include "pgn/export_format.hpp"
#include "pgn/start_position.hpp"

namespace luft::variants {
namespace {

using luft::detail::concat;

// Builds a game of tags alone, and keeps the mainline beside it.
class MainlineReader : public PgnGameBuilder {
 public:
  std::optional<Position> start;
  luft::detail::RecordedLine<Move> line;

  bool begin_variant_moves(const Position& first) override {
    start = first;
    return true;
  }
  void variant_move(const Position& /*before*/, std::optional<Move> move) override {
    line.moves.push_back(move);
    line.times.emplace_back();
  }
  void comment(std::string_view text) override {
    const auto time = PgnComment{text}.clock();
    if (time && !line.times.empty()) line.times.back() = time;
  }
  void nag(PgnNag /*nag*/) override {}
  bool begin_variation() override { return false; }
};

// The variant that a reader would take this name for.
std::optional<Variant> namesake_of(const std::string& name) {
  if (luft::detail::parse_variant(name)) return chess();
  const Result<Variant> built_in = Catalog{}.find(name);
  return built_in ? std::optional{*built_in} : std::nullopt;
}

}  // namespace

Result<std::string> to_pgn(const Game& game, const PgnGame& header) {
  if (namesake_of(game.variant().name()).value_or(game.variant()) != game.variant()) {
    return Error{ErrorCode::invalid_variant,
                 concat("In PGN, \"", game.variant().name(),
                        "\" means other rules: give the variant a name of its own.")};
  }
  PgnGame tagged;
  for (const PgnTag& tag : header.tags()) {
    const bool is_about_start =
        tag.name() == "Variant" || tag.name() == "FEN" || tag.name() == "SetUp";
    // The header's result may be another game's, or none at all.
    if (is_about_start || tag.name() == "Result") continue;
    if (const Result<void> set = tagged.set_tag(tag.name(), tag.value()); !set) return set.error();
  }
  clear_result(tagged);
  luft::detail::record_clock_and_ending(game, tagged);

  std::vector<luft::detail::TagView> tags{{"Variant", game.variant().name()}};
  for (const PgnTag& tag : tagged.tags()) tags.push_back({tag.name(), tag.value()});
  const std::string fen = luft::detail::variant_fen_tag(game.start_position());
  if (game.start_position() != game.variant().start())
    tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", fen}});

  std::string pgn;
  luft::detail::GameText text{pgn};
  text.write_tags(tags, tagged.result());
  for (const PlayedMove& played : game.move_history()) {
    luft::detail::NumberedMove move;
    move.set_text(played.position_before(), played.san());
    text.write_move(move);
    PgnComment comment;
    comment.set_clock(played.time_left());
    if (!comment.empty()) text.write_comment(comment.text());
  }
  text.write_result(tagged.result());
  if (const Result<void> fits = text.check_limits(); !fits) return fits.error();
  return pgn;
}

Result<RecordedGame> parse_pgn(std::string_view text, const Catalog& catalog, Language language) {
  MainlineReader record;
  if (!PgnReader::from_text(std::string{text}, {language, &catalog}).visit_next(record)) {
    return Error{ErrorCode::invalid_pgn, "There is no game in the text."};
  }
  PgnGame& header = record.game();
  if (!header.errors().empty()) {
    const PgnProblem& first = header.errors().front();
    return first.with_message(
        concat("Line ", first.line(), ", column ", first.column(), ": ", first.message()));
  }
  if (!record.start)
    return Error{ErrorCode::unsupported_variant, "The game is standard chess, and no variant."};

  Result<Game> game = luft::detail::resume<Game>(header, *record.start, record.line);
  if (!game) return game.error();
  std::optional<std::string> clock_problem =
      luft::detail::resumed_clock(header, record.start->turn(), record.line.times).problem;
  return RecordedGame{std::move(*game), std::move(header), std::move(clock_problem)};
}

}  // namespace luft::variants
