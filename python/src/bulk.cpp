// A whole file as arrays or as columns, on all cores.
#include <nanobind/ndarray.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>
#include <luft/collection/collection.hpp>
#include <luft/collection/parallel_reader.hpp>
#include <luft/core/packing.hpp>

#include "long_call.hpp"
#include "python_input.hpp"

namespace luft::python {
namespace {

constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

// The games of a text that pass a filter, each as the `found` of a `Visitor` that has seen it.
template <class Visitor>
class BulkReader {
 public:
  using Found = decltype(Visitor::found);

  BulkReader(ReadFunction read, GameFilter filter, bool skips_errors, std::string_view language,
             int threads, const Visitor& model = {})
      : input_(std::move(read)),
        filter_(std::move(filter)),
        skips_errors_(skips_errors),
        chunks_(stream_, [this, model](PgnChunk& chunk) { return read_chunk(chunk, model); },
                {std::clamp(threads, 0, 256), {language_named(language)}}) {}

  // Calls `take(game, place)` for those of the next chunk. False at the end.
  template <class Take>
  bool read_more(Take take) {
    const PgnChunk* chunk = nullptr;
    {
      const GilReleased released;
      chunk = chunks_.next();
    }
    input_.rethrow();
    if (chunk == nullptr) return false;
    for (std::size_t index = 0; index < chunk->games().size(); ++index) {
      const PgnReport& report = chunk->games()[index].report();
      const auto& errors = report.errors();
      if (!errors.empty() && (!skips_errors_ || ends_input(errors.front())))
        raise(exception_for(errors.front()));
      std::optional<Found>& found = chunks_.value().at(index);
      if (errors.empty() && found) take(*found, static_cast<std::int64_t>(report.number()) - 1);
    }
    return true;
  }

 private:
  std::vector<std::optional<Found>> read_chunk(PgnChunk& chunk, Visitor visitor) const {
    FilteredVisitor filtered{filter_, visitor};
    std::vector<std::optional<Found>> games;
    while (chunk.visit_next(filtered)) {
      Found found = std::exchange(visitor.found, {});
      games.push_back(filtered.verdict().passes() ? std::optional{std::move(found)} : std::nullopt);
    }
    return games;
  }

  PythonInput input_;
  std::istream stream_{&input_};
  GameFilter filter_;
  bool skips_errors_;
  ParallelChunkReader<std::vector<std::optional<Found>>> chunks_;
};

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
    if (!is_after_move || !std::isnan(found.back().clock)) return;
    if (const auto time = PgnComment{text}.clock())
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

struct TagVisitor : PgnVisitor {
  void tag(std::string_view name, std::string_view value) override {
    if (!names || std::ranges::count(*names, name) > 0) found.emplace_back(name, value);
  }
  bool wants_moves() override { return reads_moves; }

  std::vector<std::pair<std::string, std::string>> found;
  std::optional<std::vector<std::string>> names;
  bool reads_moves = false;
};

using Columns = nb::typed<nb::dict, nb::str, nb::typed<nb::list, nb::any>>;

Columns read_tags(ReadFunction read, const GameFilter& filter, bool skips_errors,
                  std::string_view language, int threads,
                  const std::optional<std::vector<std::string>>& names,
                  const std::optional<std::string>& index) {
  TagVisitor model;
  model.names = names;
  model.reads_moves = !filter.empty();
  BulkReader<TagVisitor> games{std::move(read), filter, skips_errors, language, threads, model};

  Columns columns;
  std::unordered_map<std::string, nb::list> lists;
  std::size_t rows = 0;
  const auto padded_column = [&](const std::string& name) -> nb::list& {
    // Each has a cell for every game, so a file of ever new names would take quadratic memory.
    if (lists.size() == 1000 && !lists.contains(name))
      throw Refusal{Error{ErrorCode::limit_exceeded,
                          "There are over 1,000 different tags. Name those that you want."}};
    const auto [known, is_new] = lists.try_emplace(name);
    if (is_new) columns[nb::cast(name)] = known->second;
    while (known->second.size() < rows) known->second.append(nb::none());
    return known->second;
  };
  for (const std::string& name : names.value_or(std::vector<std::string>{})) padded_column(name);
  const auto add_row = [&](const auto& tags, std::int64_t place) {
    ++rows;
    for (const auto& [name, value] : tags) padded_column(name)[rows - 1] = value;
    if (index) padded_column(*index)[rows - 1] = place;
  };
  while (games.read_more(add_row)) continue;
  for (const auto& [name, list] : lists) padded_column(name);
  return columns;
}

}  // namespace

void bind_bulk(nb::module_& module) {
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
  module.def("_read_tags", read_tags, "read"_a, "where"_a, "skips_errors"_a, "language"_a,
             "threads"_a, "names"_a.none(), "index"_a.none());
}

}  // namespace luft::python
