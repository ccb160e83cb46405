#include <deque>
#include <mutex>

#include "collection/chunk_state.hpp"

namespace luft::detail {

// A parser is costly to make and learns the usual moves as it goes, so each is used again.
class ParserPool {
 public:
  explicit ParserPool(const PgnOptions& options) : options_(options) {
    if (options.variants != nullptr) options_.variants = &variants_.emplace(*options.variants);
  }

  std::unique_ptr<PgnParser> take() {
    const std::scoped_lock lock{mutex_};
    if (idle_.empty()) return std::make_unique<PgnParser>(options_);
    std::unique_ptr<PgnParser> parser = std::move(idle_.back());
    idle_.pop_back();
    return parser;
  }

  void give_back(std::unique_ptr<PgnParser> parser) {
    const std::scoped_lock lock{mutex_};
    idle_.push_back(std::move(parser));
  }

 private:
  PgnOptions options_;
  std::optional<variants::Catalog> variants_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<PgnParser>> idle_;
};

struct ChunkSupply::State {
  State(PgnSource given, const PgnOptions& options) : source(std::move(given)), parsers(options) {}

  // False at the end.
  bool fill(PgnBatch& batch) {
    while (!splitter || !splitter->next(batch)) {
      if (failure) return refuse_rest(batch);
      if (!start_text()) return false;
    }
    batch.breaks_off = batch.is_last && failure;
    if (batch.breaks_off) {
      end_of_text = batch.start;
      end_of_text.advance(batch.text().begin, batch.text().end);
    }
    return true;
  }

  bool start_text() {
    std::optional<std::string> name = has_failed ? std::nullopt : source.next_text_();
    if (!name) return false;
    text_name = std::move(*name);
    offset = 0;
    splitter.emplace([this](char* buffer, std::size_t size) { return read(buffer, size); });
    return true;
  }

  std::size_t read(char* buffer, std::size_t size) {
    const Result<std::size_t> count = source.read_(buffer, size);
    if (!count) failure = count.error();
    return count.value_or(0);
  }

  // A source that broke must not pass for a short one, so it gives one last game with the cause.
  bool refuse_rest(PgnBatch& batch) {
    batch = {.kind = PgnBatch::Kind::binary,
             .refusal = std::exchange(failure, std::nullopt)->message(),
             .start = end_of_text,
             .is_last = true,
             .buffer = std::vector<char>(scan_padding)};
    has_failed = true;
    return true;
  }

  PgnSource source;
  std::optional<PgnSplitter> splitter;
  std::string text_name;
  std::uint64_t offset = 0;
  std::optional<Error> failure;  // until its game has been made
  bool has_failed = false;
  Place end_of_text;

  ParserPool parsers;
  std::deque<std::unique_ptr<PgnChunk>> pending;
  std::unique_ptr<PgnChunk> delivered;  // whose memory the next chunk takes over
  std::uint64_t games_in_text = 0;
};

ChunkSupply::ChunkSupply(PgnSource source, const PgnOptions& options)
    : state_(std::make_unique<State>(std::move(source), options)) {}

ChunkSupply::~ChunkSupply() = default;

PgnChunk* ChunkSupply::cut_next() {
  std::unique_ptr<PgnChunk> chunk = std::move(state_->delivered);
  if (!chunk) chunk.reset(new PgnChunk);  // NOLINT(modernize-make-unique): it is private
  PgnChunk::State& content = *chunk->state_;
  if (!state_->fill(content.batch)) return nullptr;
  content.text_name = state_->text_name;
  content.offset = state_->offset;
  content.ends_text = content.batch.is_last && !state_->failure;
  content.games.clear();
  content.counted_bytes = 0;
  state_->offset += content.batch.size;
  return state_->pending.emplace_back(std::move(chunk)).get();
}

void ChunkSupply::read(PgnChunk& chunk, const std::function<void()>& work) {
  std::unique_ptr<PgnParser> parser = state_->parsers.take();
  parser->start(chunk.state_->batch);
  chunk.state_->parser = parser.get();
  work();
  while (chunk.check_next()) {
  }
  chunk.state_->parser = nullptr;
  state_->parsers.give_back(std::move(parser));
}

const PgnChunk& ChunkSupply::deliver_oldest() {
  state_->delivered = std::move(state_->pending.front());
  state_->pending.pop_front();
  state_->delivered->number_games(state_->games_in_text);
  return *state_->delivered;
}

}  // namespace luft::detail
