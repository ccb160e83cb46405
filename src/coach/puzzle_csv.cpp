#include <algorithm>
#include <array>
#include <iterator>
#include <luft/coach/puzzle_csv.hpp>
#include <luft/core/printable.hpp>
#include <luft/notation/fen.hpp>
#include <sstream>
#include <utility>

#include "coach/phrases.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "pgn/csv_cells.hpp"
#include "pgn/text_lines.hpp"

namespace luft {

using namespace detail;

namespace detail {

using Cells = std::vector<std::string>;

// How one file lays its lines out.
struct PuzzleColumns {
  PuzzleColumns(char parting, Cells written) : separator(parting), names(std::move(written)) {
    for (std::string& name : names) {
      name = lower_case(name);
      std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    }
  }

  [[nodiscard]] std::size_t place_of(std::string_view name) const {
    const auto is_it = [&](const std::string& each) { return each == lower_case(name); };
    return static_cast<std::size_t>(std::find_if(names.begin(), names.end(), is_it) -
                                    names.begin());
  }
  [[nodiscard]] bool has(std::string_view name) const { return place_of(name) < names.size(); }
  [[nodiscard]] std::string cell(const Cells& row, std::string_view name) const {
    return has(name) && place_of(name) < row.size() ? row[place_of(name)] : "";
  }

  char separator;
  Cells names;  // in lower case, and without what parts their words
};

}  // namespace detail

namespace {

constexpr std::size_t longest_puzzle_line = 65'536;
constexpr int most_title_lines = 10;
constexpr std::array lichess_columns{"PuzzleId",        "FEN",        "Moves",   "Rating",
                                     "RatingDeviation", "Popularity", "NbPlays", "Themes",
                                     "GameUrl",         "OpeningTags"};

char separator_in(std::string_view line) {
  bool is_quoted = false;
  for (const char c : line) {
    if (c == '"') is_quoted = !is_quoted;
    if (!is_quoted && (c == ',' || c == ';')) return c;
  }
  return ',';
}

// Five ranks or more in a row, of which two have eight squares. That lets a damaged FEN pass, but
// not a date, an address or a list such as "1/2/3/4/5".
bool has_fen(std::string_view text) {
  int slashes = 0;
  int whole_ranks = 0;
  int squares = 0;
  for (const char c : text) {
    if (c == '/') {
      whole_ranks += std::exchange(squares, 0) == 8 ? 1 : 0;
      if (++slashes >= 4 && whole_ranks >= 2) return true;
    } else if (std::string_view{"12345678pnbrqkPNBRQK"}.find(c) != std::string_view::npos) {
      squares += is_digit(c) ? c - '0' : 1;
    } else {
      slashes = whole_ranks = squares = 0;
    }
  }
  return false;
}

Result<Puzzle> puzzle_in(std::string_view line, const PuzzleColumns& columns) {
  const Result<Cells> row = split_csv_line(line, columns.separator);
  if (!row) return row.error();
  const Result<Position> start = parse_fen(columns.cell(*row, "FEN"));
  if (!start) return start.error();

  Position position = *start;
  std::vector<Move> moves;
  std::istringstream words{columns.cell(*row, "Moves")};
  for (std::string word; words >> word;) {
    const Result<Move> move = parse_move(position, word);
    if (!move) {
      return move.error().with_message(
          concat("Move ", moves.size() + 1, " is refused. ", move.error().message()));
    }
    moves.push_back(*move);
    position.play_unchecked(*move);
  }
  // The solver moves last, so an odd number is a line that was cut short.
  if (moves.size() % 2 == 1) {
    return Error{ErrorCode::cut_off, "The moves end with the opponent's, so some are missing."};
  }
  std::istringstream themes{columns.cell(*row, "Themes")};
  return Puzzle::create(*start, std::move(moves),
                        {.id = columns.cell(*row, "PuzzleId"),
                         .rating = parse_count(columns.cell(*row, "Rating")),
                         .source = columns.cell(*row, "GameUrl"),
                         .themes = {std::istream_iterator<std::string>{themes}, {}}});
}

}  // namespace

struct PuzzleReader::State {
  explicit State(std::istream& in) : lines(in, longest_puzzle_line) {}

  // Files may have been joined, so any line can be one that names the columns.
  bool take_names(std::string_view line) {
    if (lower_case(line).find("moves") == std::string::npos || has_fen(line)) return false;
    const char separator = separator_in(line);
    PuzzleColumns named{separator,
                        split_csv_line(plain_punctuation(line), separator).value_or(Cells{})};
    if (!named.has("FEN") || !named.has("Moves")) return false;
    columns = std::move(named);
    return true;
  }

  // For a first line that names none. The FEN must come second, but the line may be damaged.
  bool assume_names(std::string_view line) {
    const char separator = separator_in(line);
    const Result<Cells> cells = split_csv_line(line, separator);
    if (cells ? cells->size() < 2 || !has_fen((*cells)[1]) : !has_fen(line)) return false;
    columns.emplace(separator, Cells(lichess_columns.begin(), lichess_columns.end()));
    return true;
  }

  // Above the names, a spreadsheet may have a title, or a line such as "sep=;".
  bool skip_title() {
    for (int left = most_title_lines; left > 0; --left) {
      const std::optional<std::string_view> line = lines.next();
      if (!line || has_fen(*line)) break;
      if (take_names(*line)) return true;
    }
    return false;
  }

  TextLines lines;
  std::uint64_t line_number = 0;
  std::optional<PuzzleColumns> columns;
  bool ended = false;
};

PuzzleReader::PuzzleReader(std::istream& in) : state_(std::make_unique<State>(in)) {}
PuzzleReader::PuzzleReader(PuzzleReader&& other) noexcept = default;
PuzzleReader& PuzzleReader::operator=(PuzzleReader&& other) noexcept = default;
PuzzleReader::~PuzzleReader() = default;

std::optional<Result<Puzzle>> PuzzleReader::next() {
  if (!state_ || state_->ended) return std::nullopt;
  while (const std::optional<std::string_view> line = state_->lines.next()) {
    state_->line_number = state_->lines.number();
    if (line->size() > longest_puzzle_line) {
      return Error{ErrorCode::limit_exceeded, "The line is longer than 64 KiB."};
    }
    // A spreadsheet writes an empty row as its separators.
    if (line->find_first_not_of(" ,;") == std::string_view::npos) continue;
    if (state_->take_names(*line)) continue;
    if (state_->columns || state_->assume_names(*line)) return puzzle_in(*line, *state_->columns);
    if (!has_fen(*line) && state_->skip_title()) continue;
    state_->ended = true;
    return Error{ErrorCode::unreadable_input,
                 "This is no file of puzzles: no line at its top names the columns FEN and Moves, "
                 "with commas or semicolons between them."};
  }
  state_->line_number = state_->lines.number();
  state_->ended = true;
  if (const std::optional<Error> failure = state_->lines.failure()) return *failure;
  return std::nullopt;
}

std::uint64_t PuzzleReader::line() const noexcept { return state_ ? state_->line_number : 0; }

std::string puzzle_csv_header() { return joined(lichess_columns, ",") + '\n'; }

std::string to_csv(const Puzzle& puzzle) {
  std::string moves = to_uci(puzzle.start_position(), puzzle.opponents_move());
  Position position = puzzle.position();
  for (const Move move : puzzle.solution()) {
    moves += ' ' + to_uci(position, move);
    position.play_unchecked(move);
  }
  const PuzzleDetails& details = puzzle.details();
  const CastlingNotation castling =
      position.is_chess960() ? CastlingNotation::shredder : CastlingNotation::x_fen;
  std::string line;
  for (const std::string& cell : Cells{details.id, to_fen(puzzle.start_position(), castling), moves,
                                       details.rating ? std::to_string(*details.rating) : "", "",
                                       "", "", joined(puzzle.themes(), " "), details.source}) {
    append_csv_cell(line, printable(cell));
  }
  return line + '\n';
}

}  // namespace luft
