#include "database/game_batch.hpp"

#include <luft/notation/fen.hpp>

#include "collection/game_fingerprint.hpp"
#include "database/position_index.hpp"
#include "pgn/encoding.hpp"
#include "pgn/tag_names.hpp"

namespace luft {
namespace detail {

void RecordWriter::begin_game() {
  tags_.clear();
  start_.reset();
  mainline_.clear();
  notes_.clear();
  plies_in_notes_ = 0;
  depth_ = 0;
  has_tree_ = false;
}

// The Result tag keeps only its place, since the moves may have settled it otherwise.
void RecordWriter::tag(std::string_view name, std::string_view value) {
  std::string scratch;
  put_tag(tags_, as_tag_name(name, scratch), name == "Result" ? "" : value);
}

void RecordWriter::begin_moves(const Position& start) {
  const auto notation = start.is_chess960() ? CastlingNotation::shredder : CastlingNotation::x_fen;
  start_ = start == Position::initial() ? "" : to_fen(start, notation);
  start_position_ = start;
}

void RecordWriter::move(const Position& before, Move move) {
  if (has_tree_) tree_.move(before, move);
  if (depth_ == 0)
    return mainline_.push_back({placement_hash(before), move, code_of(before, move)});
  notes().append(to_san(before, move)).append(" ");
}

void RecordWriter::null_move(const Position& before) {
  if (has_tree_) tree_.null_move(before);
  if (depth_ == 0) return mainline_.push_back({placement_hash(before), Move{}, null_move_code});
  notes() += "-- ";
}

void RecordWriter::comment(std::string_view text) {
  tree().comment(text);
  const bool has_brace = text.find('{') != text.npos || text.find('}') != text.npos;
  notes().append(has_brace ? ";" : "{").append(text).append(has_brace ? "\n" : "}");
}

void RecordWriter::nag(PgnNag nag) {
  tree().nag(nag);
  // In a game without tags, a glyph before the first number would be read as text between games.
  if (mainline_.empty() && depth_ == 0) notes() += "1. ";
  notes() += concat('$', nag, ' ');
}

bool RecordWriter::begin_variation() {
  tree().begin_variation();
  notes() += '(';
  ++depth_;
  return true;
}

void RecordWriter::end_variation() {
  tree().end_variation();
  notes() += ')';
  --depth_;
}

std::string& RecordWriter::notes() {
  return notes_.append(mainline_.size() - std::exchange(plies_in_notes_, mainline_.size()), '\0');
}

// At its first use, it is told what has been read so far.
PgnGameBuilder& RecordWriter::tree() {
  if (std::exchange(has_tree_, true)) return tree_;
  tree_.begin_game();
  GameRecord{.tags = tags_}.read_tags(tag_list_);
  for (const auto& [name, value] : tag_list_) tree_.tag(name, value);
  Position position = start_position_;
  tree_.begin_moves(position);
  for (const Ply ply : mainline_) {
    if (ply.code == null_move_code) {
      tree_.null_move(position);
      position.pass().value();
    } else {
      tree_.move(position, ply.move);
      position.play_unchecked(ply.move);
    }
  }
  return tree_;
}

Result<void> RecordWriter::finish(const PgnReport& report, NewGames& games) {
  if (!start_ || !report.final_position()) {
    return Error{ErrorCode::unsupported_variant,
                 "A database holds only games of standard chess and Chess960."};
  }
  codes_.resize(3 * mainline_.size());
  moves_.resize(mainline_.size());
  hashes_.resize(mainline_.size() + 1);
  char* end = codes_.data();
  Move* move = moves_.data();
  std::uint32_t* hash = hashes_.data();
  for (const Ply ply : mainline_) {
    end = put_code(end, ply.code);
    *move++ = ply.move;
    *hash++ = ply.hash;
  }
  *hash = placement_hash(*report.final_position());

  const GameRecord record{report.result(), *start_, {codes_.data(), end}, tags_, notes_};
  record.read_tags(tag_list_);
  const Result<GameIdentity> identity = identity_of(record, report);
  if (!identity) return identity.error();
  games.prepared.add(record, tag_list_, hashes_);
  games.identities.push_back(*identity);
  return {};
}

Result<GameIdentity> RecordWriter::identity_of(const GameRecord& record, const PgnReport& report) {
  constexpr std::size_t far_below_any_limit = 64 << 10;
  const bool is_small = report.text().size() < far_below_any_limit;
  const auto is_fen = [](const auto& tag) { return tag.first == "FEN"; };
  if (is_small && record.notes.empty() && record.start.empty() &&
      std::none_of(tag_list_.begin(), tag_list_.end(), is_fen)) {
    return GameIdentity{game_fingerprint(tag_list_, "", moves_, record.result), {}};
  }
  if (is_small) {
    tree().end_game(report);
    return GameIdentity{tree_.game()};
  }
  // So large a game is stored only if it can be read and written again.
  std::string text;
  record.append_pgn(text);
  const Result<PgnGame> game = parse_pgn(text);
  if (!game) return game.error();
  if (const Result<std::string> written = to_pgn_checked(*game); !written) return written.error();
  return GameIdentity{*game};
}

}  // namespace detail

GameBatch::GameBatch() : state_(std::make_unique<State>()) {}
GameBatch::GameBatch(GameBatch&& other) noexcept = default;
GameBatch& GameBatch::operator=(GameBatch&& other) noexcept = default;
GameBatch::~GameBatch() = default;

bool GameBatch::read_next(PgnChunk& chunk) {
  if (state_->games.prepared.size() == 0) state_->games.prepared.reserve_for(chunk.text().size());
  if (!chunk.visit_next(state_->writer)) return false;
  const PgnReport& report = chunk.entries().back().report();
  if (report.errors().empty()) {
    const Result<void> kept = state_->writer.finish(report, state_->games);
    if (kept) return true;
    chunk.add_error(kept.error());
  }
  const bool is_variant = report.errors().front().code() == ErrorCode::unsupported_variant;
  ++(is_variant ? state_->of_other_variants : state_->with_errors);
  return true;
}

}  // namespace luft
