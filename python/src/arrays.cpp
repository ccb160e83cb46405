// A whole file as arrays, on all cores.
#include <nanobind/ndarray.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>
#include <luft/core/packing.hpp>

#include "bulk_reader.hpp"

namespace luft::python {
namespace {

constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

// A move with its position. It is small, and grows to planes and a mask only within a batch.
struct Row {
  Position position;
  Move move;
  float clock = unknown;
  float result = unknown;
  std::array<float, 2> ratings{};
  std::int32_t ply = 0;
  std::int64_t game = 0;
};

struct RowVisitor : PgnVisitor {
  void begin_game() override {
    ratings = {unknown, unknown};
    plies = 0;
    is_after_move = false;
  }
  void tag(std::string_view name, std::string_view value) override {
    if (name != "WhiteElo" && name != "BlackElo") return;
    const int rating = parse_rating(value).value_or(0);
    ratings[name == "WhiteElo" ? 0 : 1] = rating > 0 ? static_cast<float>(rating) : unknown;
  }
  void move(const Position& before, Move move) override {
    found.push_back({.position = before, .move = move, .ratings = ratings, .ply = plies++});
    is_after_move = true;
  }
  void null_move(const Position& /*before*/) override {
    ++plies;
    is_after_move = false;
  }
  void comment(std::string_view text) override {
    const std::size_t command = text.find("[%clk");
    if (!is_after_move || !std::isnan(found.back().clock) || command == text.npos) return;
    if (const auto time = PgnComment{text.substr(command)}.clock())
      found.back().clock = static_cast<float>(seconds_of(*time));
  }
  bool begin_variation() override { return false; }
  void end_game(const PgnReport& report) override {
    const PgnResult result = report.result();
    const float points = result == PgnResult::white_wins ? 1.0F
                         : result == PgnResult::draw     ? 0.5F
                                                         : 0.0F;
    for (Row& row : found) row.result = result == PgnResult::unfinished ? unknown : points;
  }

  std::vector<Row> found;
  std::array<float, 2> ratings{};
  std::int32_t plies = 0;
  bool is_after_move = false;
};

template <class T>
using Array = nb::ndarray<nb::numpy, T, nb::c_contig>;

// NumPy makes it, so that NumPy owns it.
template <class T, class... Sizes>
Array<T> zeros(const char* type, Sizes... sizes) {
  return nb::cast<Array<T>>(
      nb::module_::import_("numpy").attr("zeros")(nb::make_tuple(sizes...), type));
}

struct Batch {
  Batch(std::size_t rows, bool has_planes, bool has_legal)
      : planes(zeros<std::uint8_t>("uint8", has_planes ? rows : 0, plane_count, 8, 8)),
        moves(zeros<std::int16_t>("int16", rows)),
        legal(zeros<bool>("bool", has_legal ? rows : 0, move_index_count)),
        results(zeros<float>("float32", rows)),
        ratings(zeros<float>("float32", rows, 2)),
        clocks(zeros<float>("float32", rows)),
        games(zeros<std::int64_t>("int64", rows)),
        plies(zeros<std::int32_t>("int32", rows)) {}

  void write(std::size_t at, const Row& row) const {
    moves.data()[at] = static_cast<std::int16_t>(move_index(row.move));
    results.data()[at] = row.result;
    std::ranges::copy(row.ratings, ratings.data() + 2 * at);
    clocks.data()[at] = row.clock;
    games.data()[at] = row.game;
    plies.data()[at] = row.ply;
    if (legal.shape(0) > 0) {
      for (const Move move : row.position.legal_moves())
        legal.data()[at * move_index_count + move_index(move)] = true;
    }
    if (planes.shape(0) == 0) return;
    std::uint8_t* plane = planes.data() + at * plane_count * 64;
    for (const SquareSet squares : planes_of(row.position)) {
      if (squares == SquareSet::all()) {
        std::memset(plane, 1, 64);
      } else {
        for (const Square square : squares) plane[square.index()] = 1;
      }
      plane += 64;
    }
  }

  Array<std::uint8_t> planes;
  Array<std::int16_t> moves;
  Array<bool> legal;
  Array<float> results;
  Array<float> ratings;
  Array<float> clocks;
  Array<std::int64_t> games;
  Array<std::int32_t> plies;
};

class ArrayReader {
 public:
  ArrayReader(ReadFunction read, GameFilter filter, bool skips_errors, std::string_view language,
              int threads)
      : games_(std::move(read), std::move(filter), skips_errors, language, threads),
        threads_(std::clamp(threads, 0, 256)) {}

  auto take(std::int64_t most_rows, bool has_planes, bool has_legal) {
    if (most_rows < 1) throw Refusal{"A batch has at least one row."};
    const auto keep = [&](std::vector<Row>& rows, std::int64_t game) {
      for (const Row& row : rows) rows_.emplace_back(row).game = game;
    };
    while (std::ssize(rows_) < most_rows && games_.read_more(keep)) continue;
    const auto size =
        static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(rows_), most_rows));
    Batch batch{size, has_planes, has_legal};
    interruptible([&](const StopToken& stop) { fill(batch, size, stop); });
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(size));
    return std::tuple{batch.planes,  batch.moves,  batch.legal, batch.results,
                      batch.ratings, batch.clocks, batch.games, batch.plies};
  }

 private:
  void fill(Batch& batch, std::size_t size, const StopToken& stop) const {
    constexpr std::size_t rows_in_task = 1024;
    std::size_t next = 0;
    OrderedWork<bool> work{[&]() -> OrderedWork<bool>::Task {
                             if (next >= size || stop.stop_requested()) return {};
                             return [&, first = std::exchange(next, next + rows_in_task)] {
                               for (std::size_t at = first;
                                    at < std::min(first + rows_in_task, size); ++at)
                                 batch.write(at, rows_[at]);
                               return true;
                             };
                           },
                           threads_};
    while (work.next()) continue;
  }

  BulkReader<RowVisitor> games_;
  int threads_;
  std::deque<Row> rows_;
};

}  // namespace

void bind_arrays(nb::module_& module) {
  using Held = Exclusive<ArrayReader>;
  nb::class_<Held>(module, "_ArrayReader", nb::is_final())
      .def(nb::init<ReadFunction, GameFilter, bool, std::string_view, int>())
      .def(
          "abandon", [](nb::handle_t<Held> self) { nb::inst_set_state(self, false, false); },
          nb::sig("def abandon(self) -> None"))
      .def(
          "take",
          [](Held& self, std::int64_t rows, bool planes, bool legal) {
            return self.use([&](ArrayReader& reader) { return reader.take(rows, planes, legal); });
          },
          nb::sig(
              "def take(self, rows: int, planes: bool, legal: bool, /) -> tuple[typing.Any, ...]"));
}

}  // namespace luft::python
