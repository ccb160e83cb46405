#include <luft/core/packing.hpp>

#include "core/single_move.hpp"
#include "core/text.hpp"
#include "core/validation.hpp"

namespace luft {
namespace {

using namespace detail;

constexpr std::size_t codes_offset = 8;
constexpr std::size_t counters_offset = 24;
constexpr std::size_t most_pieces = 32;
constexpr std::uint64_t version = 1;

// The codes below these are the pieces, from White's pawn to Black's king.
constexpr int castling_rook = 12;
constexpr int en_passant_pawn = 13;

// The fields of the last word, by their lowest bit.
constexpr int counter_bits = 30;
constexpr int fullmove_shift = 30;
constexpr int turn_shift = 60;
constexpr int chess960_shift = 61;
constexpr int version_shift = 62;

void put_word(PackedPosition& bytes, std::size_t offset, std::uint64_t word) noexcept {
  for (std::size_t index = 0; index < 8; ++index) {
    bytes[offset + index] = static_cast<std::uint8_t>(word >> 8 * index);
  }
}

std::uint64_t word_at(const PackedPosition& bytes, std::size_t offset) noexcept {
  std::uint64_t word = 0;
  for (std::size_t index = 0; index < 8; ++index) {
    word |= std::uint64_t{bytes[offset + index]} << 8 * index;
  }
  return word;
}

Error damaged(std::string_view cause) {
  return {ErrorCode::invalid_position, concat("These bytes are no packed position: ", cause)};
}

void place(Setup& setup, Square square, int code) noexcept {
  if (code == castling_rook) {
    setup.set_piece(square, {square.rank() == 0 ? Color::white : Color::black, PieceType::rook});
    setup.set_castling_rooks(setup.castling_rooks() | SquareSet{square});
  } else if (code == en_passant_pawn) {
    setup.set_piece(square, {opposite(setup.turn()), PieceType::pawn});
    setup.set_en_passant(square.step({0, setup.turn() == Color::white ? 1 : -1}));
  } else if (code < castling_rook) {
    setup.set_piece(square, {static_cast<Color>(code / 6), static_cast<PieceType>(code % 6)});
  }
}

}  // namespace

Result<PackedPosition> pack_position(const Position& position) {
  const State& state = Access::state(position);
  if (position.pieces().size() > most_pieces) {
    return Error{ErrorCode::limit_exceeded,
                 concat("A packed position holds 32 pieces, not ", position.pieces().size(), ".")};
  }
  if (state.halfmove_clock > largest_counter || state.fullmove_number > largest_counter) {
    return Error{ErrorCode::limit_exceeded, "A packed position's counters end at 999,999,999."};
  }

  PackedPosition bytes{};
  put_word(bytes, 0, state.occupied());
  const Bitboard capturable_pawn =
      position.en_passant() ? bit(state.en_passant - forward(state.turn)) : 0;
  std::size_t index = 0;
  for (Bitboard pieces = state.occupied(); pieces != 0; ++index) {
    const int square = pop_lowest(pieces);
    int code =
        6 * static_cast<int>(state.color_at(square)) + static_cast<int>(state.type_at(square));
    if (has(state.castling, square)) code = castling_rook;
    if (has(capturable_pawn, square)) code = en_passant_pawn;
    bytes[codes_offset + index / 2] |= static_cast<std::uint8_t>(code << index % 2 * 4);
  }
  put_word(bytes, counters_offset,
           state.halfmove_clock | std::uint64_t{state.fullmove_number} << fullmove_shift |
               static_cast<std::uint64_t>(state.turn) << turn_shift |
               static_cast<std::uint64_t>(state.chess960) << chess960_shift |
               version << version_shift);
  return bytes;
}

Result<Position> unpack_position(const PackedPosition& bytes) {
  const std::uint64_t fields = word_at(bytes, counters_offset);
  const auto occupied = SquareSet::from_bits(word_at(bytes, 0));
  if (fields >> version_shift != version) return damaged("they are not of version 1.");
  if (occupied.size() > most_pieces) return damaged("they mark more than 32 squares.");

  constexpr std::uint64_t counter_mask = (std::uint64_t{1} << counter_bits) - 1;
  Setup setup;
  setup.set_halfmove_clock(static_cast<int>(fields & counter_mask));
  setup.set_fullmove_number(static_cast<int>(fields >> fullmove_shift & counter_mask));
  setup.set_turn(has(fields, turn_shift) ? Color::black : Color::white);
  setup.set_chess960(has(fields, chess960_shift));
  std::size_t index = 0;
  for (const Square square : occupied) {
    place(setup, square, bytes[codes_offset + index / 2] >> index % 2 * 4 & 15);
    ++index;
  }

  Result<Position> position = Position::from_setup(setup);
  if (!position) return damaged(position.error().message());
  // Whatever was dropped or repaired on the way shows here.
  if (*pack_position(*position) != bytes) return damaged("their parts contradict each other.");
  return position;
}

std::array<SquareSet, plane_count> planes_of(const Position& position) noexcept {
  const auto all_if = [](bool holds) { return holds ? SquareSet::all() : SquareSet{}; };
  std::array<SquareSet, plane_count> planes{};
  for (const Color color : {Color::white, Color::black}) {
    const auto side = static_cast<std::size_t>(color);
    for (std::size_t type = 0; type < 6; ++type)
      planes[6 * side + type] = position.pieces(color, static_cast<PieceType>(type));
    planes[13 + 2 * side] =
        all_if(position.castling_rook(color, CastlingSide::kingside).has_value());
    planes[14 + 2 * side] =
        all_if(position.castling_rook(color, CastlingSide::queenside).has_value());
  }
  planes[12] = all_if(position.turn() == Color::white);
  if (const std::optional<Square> square = position.en_passant()) planes.back().insert(*square);
  return planes;
}

}  // namespace luft
