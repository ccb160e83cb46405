#pragma once

#include <luft/core/result.hpp>
#include <string>
#include <vector>

#include "uci/words.hpp"

namespace luft::uci {

// The values of the UCI options. A check box is 0 or 1.
struct Settings {
  int hash = 16;
  int threads = 1;
  int multi_pv = 1;
  int move_overhead = 10;
  int ponder = 0;  // only tells the interface that pondering is possible
  int chess960 = 0;
  int level = 0;
  int limit_strength = 0;
  int elo = 1500;
  int seed = 0;
  int show_wdl = 0;
  int own_book = 0;
  std::string syzygy_path;
  std::string book_file;

  // `words` follow `setoption`, and are parts of one line.
  Result<void> set(Words words);
};

// The `option` lines that answer `uci`.
std::vector<std::string> option_lines();

}  // namespace luft::uci
