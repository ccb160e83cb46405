#pragma once

#include <luft/core/position.hpp>
#include <optional>
#include <random>
#include <string>
#include <vector>

namespace luft::match {

// The starting positions of a match, in an order that the seed decides.
class Openings {
 public:
  // `path` holds a FEN or an EPD record on each line. Without it, an opening is two random moves
  // for each side, from the standard start or from one of Chess960.
  Openings(const std::optional<std::string>& path, bool chess960, std::uint64_t seed);

  Position next();
  [[nodiscard]] std::size_t book_size() const { return book_.size(); }

 private:
  std::mt19937_64 random_;
  bool chess960_;
  std::vector<Position> book_;
  std::size_t used_ = 0;
};

}  // namespace luft::match
