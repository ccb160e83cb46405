#include "match/openings.hpp"

#include <fmt/core.h>

#include <fstream>
#include <luft/notation/epd.hpp>

#include "common/failure.hpp"
#include "core/text.hpp"

namespace luft::match {

using app::ExitStatus;
using app::Failure;

Openings::Openings(const std::optional<std::string>& path, bool chess960, std::uint64_t seed)
    : random_(seed), chess960_(chess960) {
  if (!path) return;
  std::ifstream file{*path};
  if (!file) throw app::file_failure("read", *path);
  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    if (detail::trimmed(line).empty()) continue;
    const Result<Epd> record = parse_epd(line, {.chess960 = chess960});
    if (!record) {
      throw Failure{ExitStatus::bad_input,
                    fmt::format("{}:{}: {}", *path, number, record.error().message())};
    }
    book_.push_back(record->position());
  }
  if (book_.empty()) throw Failure{ExitStatus::bad_input, *path + " holds no position."};
}

Position Openings::next() {
  if (!book_.empty()) {
    // Drawn without replacement, until the book is used up.
    const std::size_t slot = used_++ % book_.size();
    std::swap(book_[slot], book_[slot + random_() % (book_.size() - slot)]);
    return book_[slot];
  }
  Position position =
      chess960_ ? *Position::chess960(static_cast<int>(random_() % 960)) : Position{};
  for (int ply = 0; ply < 4 && position.count_legal_moves() > 0; ++ply) {
    const MoveList moves = position.legal_moves();
    position.play_unchecked(moves[random_() % moves.size()]);
  }
  return position;
}

}  // namespace luft::match
