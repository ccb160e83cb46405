// A board's life, and what stands on it. Moves are in board_moves.cpp.
#include <luft/model/board.hpp>
#include <ostream>

#include "core/refusals.hpp"
#include "core/single_move.hpp"
#include "core/validation.hpp"
#include "model/board_errors.hpp"
#include "model/undo_record.hpp"

namespace luft {

using namespace detail;

Board::Board() : Board(Position::initial()) {}

Board::Board(const Position& position) : Board(Access::state(position)) {}

Board::Board(const State& state) : state_(state) {
  for (const Square square : SquareSet::all()) {
    if (const auto kind = state.piece_at(square.index())) {
      grid_[square.index()] = create(*kind, square);
    }
  }
}

Board Board::empty() { return Board{State{}}; }

Result<Board> Board::from_setup(const Setup& setup) {
  State state = Access::state(setup);
  for (const Color color : {Color::white, Color::black}) {
    const Bitboard kings = state.kings & state.of(color);
    if (has_several(kings)) return second_king(color, bit(lowest(kings)));
  }
  state.castling = sound_castling_rooks(state);
  if (const auto square = setup.en_passant();
      square && is_sound_en_passant(state, square->index())) {
    state.en_passant = static_cast<std::uint8_t>(square->index());
  }
  return Board{state};
}

Board::Board(const Board& other)
    : state_(other.state_),
      grid_(other.grid_),
      captured_(other.captured_),
      undo_log_(other.undo_log_) {
  for (OwnedPiece& piece : grid_) piece = duplicate(piece);
  for (OwnedPiece& piece : captured_) piece = duplicate(piece);
  for (UndoRecord& record : undo_log_) record.promoted_pawn = duplicate(record.promoted_pawn);
}

Board::Board(Board&& other) noexcept { swap(other); }

Board& Board::operator=(const Board& other) {
  if (this != &other) *this = Board{other};
  return *this;
}

Board& Board::operator=(Board&& other) noexcept {
  Board{std::move(other)}.swap(*this);
  return *this;
}

Board::~Board() {
  for (const Square square : SquareSet::from_bits(state_.occupied())) take_off(square);
}

void Board::swap(Board& other) noexcept {
  std::swap(state_, other.state_);
  grid_.swap(other.grid_);
  captured_.swap(other.captured_);
  undo_log_.swap(other.undo_log_);
}

Board::OwnedPiece Board::create(ColoredPiece kind, Square square) {
  switch (kind.type()) {
    case PieceType::pawn: return std::make_shared<Pawn>(kind.color(), square);
    case PieceType::knight: return std::make_shared<Knight>(kind.color(), square);
    case PieceType::bishop: return std::make_shared<Bishop>(kind.color(), square);
    case PieceType::rook: return std::make_shared<Rook>(kind.color(), square);
    case PieceType::queen: return std::make_shared<Queen>(kind.color(), square);
    default: return std::make_shared<King>(kind.color(), square);
  }
}

Board::OwnedPiece Board::duplicate(const OwnedPiece& piece) {
  if (!piece) return nullptr;
  OwnedPiece copy = create(piece->tile_, piece->position_);
  copy->is_alive_ = piece->is_alive_;
  copy->has_moved_ = piece->has_moved_;
  return copy;
}

PieceRef Board::get_piece(std::string_view square) const noexcept {
  const auto named = Square::from_name(square);
  return named ? get_piece(*named) : nullptr;
}

bool Board::contains(const Piece& piece) const noexcept {
  return grid_[piece.position().index()].get() == &piece;
}

std::vector<PieceRef> Board::pieces() const {
  std::vector<PieceRef> found;
  for (const OwnedPiece& piece : grid_) {
    if (piece) found.push_back(piece);
  }
  return found;
}

std::vector<PieceRef> Board::pieces(Color color) const {
  std::vector<PieceRef> found = pieces();
  std::erase_if(found, [color](const PieceRef& piece) { return piece->color() != color; });
  return found;
}

std::vector<PieceRef> Board::captured_pieces() const {
  return {captured_.begin(), captured_.end()};
}

Board::Grid Board::grid() const {
  Grid rows;
  for (const Square at : SquareSet::all()) rows[7 - at.rank()][at.file()] = get_piece(at);
  return rows;
}

Board::Grid Board::flip() const {
  Grid rows;
  for (const Square at : SquareSet::all()) rows[at.rank()][7 - at.file()] = get_piece(at);
  return rows;
}

Setup Board::setup(Color turn) const noexcept {
  auto setup = Access::holding<Setup>(state_);
  setup.set_turn(turn);
  if (en_passant_target(state_, turn) != 0) setup.set_en_passant(square_at(state_.en_passant));
  return setup;
}

Result<PieceRef> Board::place_piece(PieceType type, Square square, Player player) {
  if (const PieceRef occupant = get_piece(square)) {
    return Error{ErrorCode::square_occupied,
                 concat("There is already a ", occupant->color(), " ", occupant->type(), " on ",
                        square, "."),
                 {square}};
  }
  return set_piece(square, {player.color(), type});
}

Result<PieceRef> Board::place_piece(PieceType type, std::string_view square, Player player) {
  const auto named = Square::from_name(square);
  if (!named) return not_a_square(square);
  return place_piece(type, *named, player);
}

Result<PieceRef> Board::set_piece(Square square, ColoredPiece piece) {
  if (piece.type() > PieceType::king || piece.color() > Color::black) {
    return Error{ErrorCode::invalid_piece,
                 "A piece is a white or black pawn, knight, bishop, rook, queen or king."};
  }
  const Bitboard king = state_.kings & state_.of(piece.color()) & ~bit(square.index());
  if (piece.type() == PieceType::king && king != 0) return second_king(piece.color(), king);

  OwnedPiece created = create(piece, square);
  clear_for_edit(square);
  state_.put(piece.color(), piece.type(), square.index());
  grid_[square.index()] = created;
  return PieceRef{std::move(created)};
}

Result<PieceRef> Board::set_piece(Square square, const Piece& model) {
  return set_piece(square, model.tile());
}

Result<void> Board::remove(Square square) {
  if (!get_piece(square)) return refuse_origin(state_, Color::white, square.index());
  clear_for_edit(square);
  return {};
}

Result<void> Board::remove(const Piece& piece) {
  if (!contains(piece)) return not_on_board(piece);
  return remove(piece.position());
}

Result<void> Board::capture(const Piece& piece) {
  if (!contains(piece)) return not_on_board(piece);
  if (piece.type() == PieceType::king) return refuse_king_capture(piece.position().index());
  captured_.push_back(grid_[piece.position().index()]);
  return remove(piece);
}

void Board::clear_for_edit(Square square) noexcept {
  take_off(square);
  state_.clear(bit(square.index()));
  state_.castling = sound_castling_rooks(state_);
  state_.en_passant = 0;
  undo_log_.clear();
}

Board::OwnedPiece Board::take_off(Square square) noexcept {
  OwnedPiece piece = std::move(grid_[square.index()]);
  if (piece) piece->is_alive_ = false;
  return piece;
}

bool operator==(const Board& a, const Board& b) noexcept {
  return a.state_.has_placement_of(b.state_);
}

std::string to_diagram(const Board& board, const DiagramOptions& options) {
  return to_diagram(board.setup(), options);
}

std::ostream& operator<<(std::ostream& out, const Board& board) { return out << to_diagram(board); }

}  // namespace luft
