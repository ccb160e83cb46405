#include <algorithm>
#include <array>
#include <luft/core/printable.hpp>
#include <luft/notation/fen.hpp>

#include "core/single_move.hpp"
#include "core/start_positions.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "notation/limits.hpp"
#include "notation/words.hpp"

namespace luft {
namespace {

using namespace detail;

template <class... Parts>
Error bad_fen(const Parts&... parts) {
  return {ErrorCode::invalid_fen, concat(parts...)};
}

constexpr std::string_view fen_letters = "PNBRQKpnbrqk";
// The squares of each of those pieces, and last some of the empty ones.
using Placement = std::array<Bitboard, fen_letters.size() + 1>;

// A table, since a branch between a piece and a count cannot be predicted.
struct Sign {
  std::uint8_t squares;  // none for a character that has no place in a rank
  std::uint8_t piece;
};
constexpr std::array<Sign, 256> signs = [] {
  std::array<Sign, 256> table{};
  for (std::uint8_t count = 1; count <= 9; ++count)
    table['0' + count] = {count, fen_letters.size()};
  for (std::size_t piece = 0; piece < fen_letters.size(); ++piece)
    table[fen_letters[piece]] = {1, static_cast<std::uint8_t>(piece)};
  return table;
}();

Result<void> read_rank(Placement& placement, int rank, std::string_view text) {
  int file = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const Sign sign = signs[static_cast<unsigned char>(text[at])]; sign.squares > 0) {
      placement[sign.piece] |= bit(8 * rank + file % 8);
      file += sign.squares;
    } else {
      std::string_view rest = text.substr(at);
      take_character(rest);
      return bad_fen("Rank ", rank + 1, " of the FEN has ",
                     quoted_excerpt(text.substr(at, text.size() - at - rest.size())),
                     ", which is neither a piece (KQRBNP, kqrbnp) nor a count from 1 to 8.");
    }
  }
  if (file == 8) return {};
  return bad_fen("Rank ", rank + 1, " of the FEN, ", quoted_excerpt(text), ", has ", file,
                 file == 1 ? " square" : " squares", " instead of 8.");
}

void put_pieces(State& state, const Placement& placement) {
  const auto both = [&](PieceType type) {
    return placement[static_cast<int>(type)] | placement[6 + static_cast<int>(type)];
  };
  for (std::size_t piece = 0; piece < fen_letters.size(); ++piece)
    state.colors[piece / 6] |= placement[piece];
  state.pawns = both(PieceType::pawn);
  state.knights = both(PieceType::knight);
  state.diagonal = both(PieceType::bishop) | both(PieceType::queen);
  state.orthogonal = both(PieceType::rook) | both(PieceType::queen);
  state.kings = both(PieceType::king);
}

Result<void> read_placement(Setup& setup, std::string_view text) {
  if (text.empty()) return bad_fen("The FEN is empty.");
  if (text.ends_with('/')) text.remove_suffix(1);
  int ranks = 1;
  for (const char c : text) ranks += c == '/' ? 1 : 0;
  if (ranks != 8) {
    return bad_fen("A FEN starts with 8 ranks separated by \"/\", but ", quoted_excerpt(text),
                   " has ", ranks, ".");
  }
  Placement placement{};
  for (int rank = 7; rank >= 0; --rank) {
    const std::string_view row = text.substr(0, text.find('/'));
    if (Result<void> read = read_rank(placement, rank, row); !read) return read;
    if (rank > 0) text.remove_prefix(row.size() + 1);
  }
  put_pieces(Access::state(setup), placement);
  return {};
}

Result<void> read_turn(Setup& setup, std::string_view text) {
  if (text == "b" || text == "B") {
    setup.set_turn(Color::black);
  } else if (text != "w" && text != "W") {
    return bad_fen("The FEN's side to move is ", quoted_excerpt(text),
                   " instead of \"w\" or \"b\".");
  }
  return {};
}

// In Chess960, K and Q name the outermost rook on that side of the king.
int outer_rook(const State& state, Color color, CastlingSide side) {
  const Bitboard back_rank = relative_rank(color, 0);
  const Bitboard king = state.kings & state.of(color) & back_rank;
  const Bitboard rooks = state.of(PieceType::rook) & state.of(color) & back_rank;
  const bool searches = state.chess960 && king != 0;
  if (side == CastlingSide::queenside) {
    return lowest(searches && (rooks & (king - 1)) != 0 ? rooks : back_rank);
  }
  return highest(searches && (rooks & ~(king - 1)) != 0 ? rooks : back_rank);
}

Result<void> read_castling(Setup& setup, std::string_view text) {
  const bool is_usual = std::all_of(text.begin(), text.end(), [](char c) {
    return c == '-' || to_lower(c) == 'k' || to_lower(c) == 'q';
  });
  if (!is_usual && text.find_first_not_of("KQkqABCDEFGHabcdefgh-") != std::string_view::npos) {
    return bad_fen("The FEN's castling rights are ", quoted_excerpt(text),
                   " instead of \"-\", some of KQkq, or file letters.");
  }
  if (!is_usual) setup.set_chess960(true);

  Bitboard rooks = 0;
  for (const char c : text) {
    const Color color = is_upper(c) ? Color::white : Color::black;
    if (const char letter = to_lower(c); letter == 'k' || letter == 'q') {
      const auto side = letter == 'k' ? CastlingSide::kingside : CastlingSide::queenside;
      rooks |= bit(outer_rook(Access::state(setup), color, side));
    } else if (letter != '-') {
      rooks |= file_bits(letter - 'a') & relative_rank(color, 0);
    }
  }
  setup.set_castling_rooks(SquareSet::from_bits(rooks));
  return {};
}

Result<void> read_en_passant(Setup& setup, std::string_view text) {
  setup.set_en_passant(Square::from_name(text));
  if (text == "-" || setup.en_passant()) return {};
  return bad_fen("The FEN's en passant square is ", quoted_excerpt(text),
                 " instead of a square or \"-\".");
}

Result<int> read_counter(std::string_view name, std::string_view text, int if_blank) {
  if (text == "-") return if_blank;
  if (const auto value = parse_count(text)) return *value;
  return bad_fen("The FEN's ", name, " is ", quoted_excerpt(text),
                 " instead of a number from 0 to 999,999,999.");
}

Result<void> read_halfmove_clock(Setup& setup, std::string_view text) {
  const Result<int> plies = read_counter("halfmove clock", text, 0);
  if (!plies) return plies.error();
  setup.set_halfmove_clock(*plies);
  return {};
}

Result<void> read_fullmove_number(Setup& setup, std::string_view text) {
  const Result<int> number = read_counter("move number", text, 1);
  if (!number) return number.error();
  setup.set_fullmove_number(*number == 0 ? 1 : *number);
  return {};
}

}  // namespace

Result<Setup> parse_setup(std::string_view fen, const FenOptions& options) {
  if (fen.size() > longest_fen) return bad_fen("The FEN is longer than 1,000 bytes.");
  std::string repaired;
  if (!is_ascii(fen)) fen = repaired = plain_punctuation(fen);

  Setup setup;
  if (const Result<void> read = read_placement(setup, take_word(fen)); !read) return read.error();
  setup.set_chess960(options.chess960 || is_shuffled_start(Access::state(setup)));
  for (const auto read_field :
       {read_turn, read_castling, read_en_passant, read_halfmove_clock, read_fullmove_number}) {
    const std::string_view field = take_word(fen);
    if (field.empty()) break;
    if (const Result<void> read = read_field(setup, field); !read) return read.error();
  }
  if (!trimmed(fen).empty()) {
    return bad_fen("The FEN goes on after its six fields, with ", quoted_excerpt(trimmed(fen)),
                   ".");
  }
  return setup;
}

Result<Position> parse_fen(std::string_view fen, const FenOptions& options) {
  const Result<Setup> setup = parse_setup(fen, options);
  if (!setup) return setup.error();
  return Position::from_setup(*setup, options.warnings);
}

}  // namespace luft
