#include <luft/pgn/game_builder.hpp>
#include <stdexcept>

#include "collection/chunk_state.hpp"
#include "pgn/tag_names.hpp"

namespace luft {

const std::string& PgnEntry::text_name() const noexcept { return chunk_->text_name(); }

std::uint64_t PgnEntry::offset() const noexcept {
  return chunk_->state_->offset +
         static_cast<std::uint64_t>(report_.text().data() - chunk_->text().data());
}

std::uint64_t PgnEntry::line() const noexcept {
  PgnChunk::State& chunk = *chunk_->state_;
  const char* const text = chunk_->text().data();
  const auto begin = static_cast<std::size_t>(report_.text().data() - text);
  if (chunk.counted_bytes == 0 || chunk.counted_bytes > begin) {
    chunk.counted_bytes = 0;
    chunk.counted_place = chunk.batch.start;
  }
  chunk.counted_place.advance(text + std::exchange(chunk.counted_bytes, begin), text + begin);
  return chunk.counted_place.line;
}

PgnChunk::PgnChunk() : state_(std::make_unique<State>()) {}
PgnChunk::~PgnChunk() = default;

std::optional<PgnGame> PgnChunk::next() {
  PgnGameBuilder builder;
  if (!visit_next(builder)) return std::nullopt;
  return std::move(builder.game());
}

bool PgnChunk::visit_next(PgnVisitor& visitor) { return read_game(&visitor); }
bool PgnChunk::check_next() { return read_game(nullptr); }

bool PgnChunk::read_game(PgnVisitor* visitor) {
  if (!state_->parser->read_game(visitor)) return false;
  state_->games.push_back({*this, state_->parser->report()});
  state_->games.back().report_.number_ = 0;
  return true;
}

std::optional<std::string> PgnChunk::tag(std::string_view name) {
  if (state_->games.empty()) return std::nullopt;
  return state_->parser->tag(detail::canonical_tag_name(name));
}

void PgnChunk::add_error(Error error) {
  if (state_->games.empty()) throw std::logic_error{"No game of the chunk has been read."};
  PgnEntry& game = state_->games.back();
  std::vector<PgnProblem>& errors = game.report_.errors_;
  errors.emplace(errors.begin(), std::move(error), game.line(), 1);
}

void PgnChunk::number_games(std::uint64_t& games_in_text) noexcept {
  if (starts_text()) games_in_text = 0;
  for (PgnEntry& game : state_->games) game.report_.number_ = ++games_in_text;
}

const std::vector<PgnEntry>& PgnChunk::entries() const noexcept { return state_->games; }

std::string_view PgnChunk::text() const noexcept {
  return {state_->batch.text().begin, state_->batch.size};
}

const std::string& PgnChunk::text_name() const noexcept { return state_->text_name; }
bool PgnChunk::starts_text() const noexcept { return state_->batch.is_first; }
bool PgnChunk::ends_text() const noexcept { return state_->ends_text; }

bool PgnChunk::is_part_of_oversized_game() const noexcept {
  using Kind = detail::PgnBatch::Kind;
  return state_->batch.kind == Kind::oversized || state_->batch.kind == Kind::overflow;
}

}  // namespace luft
