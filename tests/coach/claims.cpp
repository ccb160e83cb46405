#include "coach/claims.hpp"

#include <algorithm>
#include <luft/coach/evaluation.hpp>
#include <luft/notation/move_text.hpp>
#include <map>
#include <set>
#include <sstream>

namespace luft::test {
namespace {

using Words = std::span<const std::string>;

std::vector<std::string> words_of(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ',' || letter == '.' || letter == ':'; });
  std::istringstream in{text};
  return {std::istream_iterator<std::string>{in}, {}};
}

std::optional<PieceType> type_named(const std::string& word) {
  for (const PieceType type :
       {PieceType::pawn, PieceType::knight, PieceType::bishop, PieceType::rook, PieceType::queen}) {
    if (word.starts_with(to_string(type))) return type;
  }
  return std::nullopt;
}

int pawns_for(PieceType type) { return std::array{1, 3, 3, 5, 9}[static_cast<std::size_t>(type)]; }

// Of "a rook and two pawns for the queen".
int pawns_in(Words words) {
  const std::map<std::string, int> numbers{
      {"a", 1}, {"the", 1}, {"two", 2}, {"three", 3}, {"four", 4}};
  int sum = 0;
  int sign = 1;
  for (; words.size() >= 2 && numbers.contains(words[0]); words = words.subspan(3)) {
    sum += sign * numbers.at(words[0]) * pawns_for(type_named(words[1]).value());
    if (words.size() < 3 || (words[2] != "and" && words[2] != "for")) break;
    if (words[2] == "for") sign = -1;
  }
  return sum;
}

bool has_only_pawns(const Position& position) {
  return !position.pieces(PieceType::pawn).empty() &&
         position.pieces() == (position.pieces(PieceType::pawn) | position.pieces(PieceType::king));
}

class ClaimReader {
 public:
  ClaimReader(const ReviewedMove& move, const Explanation& explanation)
      : move_(move), explanation_(explanation), boards_{explanation.position()} {}

  std::optional<std::string> first_false_claim() {
    if (!play_line()) return "the line is not legal";
    const std::vector<std::string> words = words_of(explanation_.text());
    for (std::size_t index = 1; index < words.size(); ++index) {
      if (!holds(words[index - 1], Words{words}.subspan(index))) return words[index];
    }
    if (explanation_.is_concrete() != has_outcome_) return "whether it is concrete";
    return std::nullopt;
  }

 private:
  bool play_line() {
    Position after = move_.position_before();
    after.play(move_.move()).value();
    is_stalemate_ = after.is_stalemate();
    if (boards_[0] != after && boards_[0] != move_.position_before()) return false;
    moves_ = {to_san(move_.position_before(), move_.move())};
    return std::all_of(explanation_.line().begin(), explanation_.line().end(), [&](Move move) {
      Position next = boards_.back();
      if (!next.play(move)) return false;
      moves_.insert(to_san(boards_.back(), move));
      boards_.push_back(next);
      return true;
    });
  }

  // The claim that starts at `rest`, if one does.
  bool holds(const std::string& previous, Words rest) {
    const std::string& word = rest[0];
    if (word == "on") return stands_there(type_named(previous), rest[1]);
    if (word == "undefended") return is_undefended();
    if (word == "checkmate" || word == "mate") return mates(rest.subspan(1));
    if (word == "wins" || word == "up") return wins(rest.subspan(1));
    if (word == "promotes")
      return has_outcome_ =
                 explanation_.line().size() % 2 == 1 && explanation_.line().back().promotion();
    if (word == "endgame")
      return has_outcome_ =
                 has_only_pawns(boards_.back()) && !has_only_pawns(move_.position_before());
    if (word == "stalemate") return has_outcome_ = is_stalemate_;
    if (word == "perpetual" || word == "repetition") return draws(word == "perpetual");
    if (word == "within") return (explanation_.line().size() + 1) / 2 == std::stoul(rest[1]);
    const bool is_square = previous == "on" || previous == "of" || previous == "from";
    const bool is_move = word.find_first_of("12345678") != std::string::npos && previous != "in" &&
                         previous != "within";
    const bool is_the_better_move =
        previous == "After" &&
        word == to_san(move_.position_before(), move_.best_line().moves().front());
    return is_square || !is_move || moves_.contains(word) || is_the_better_move;
  }

  // On the board that is shown, or once the move that makes the tactic has been played.
  bool stands_there(std::optional<PieceType> type, const std::string& name) {
    if (!type) return name == "the";  // "the pin on the knight"
    named_ = Square::from_name(name).value();
    const bool is_later = explanation_.text().find(": after ") != std::string::npos;
    const std::size_t first = is_later ? 2 : 0;
    return std::any_of(&boards_.at(first), &boards_.at(first + 1) + 1, [&](const Position& board) {
      return board.pieces(*type).contains(*named_);
    });
  }

  [[nodiscard]] bool is_undefended() const {
    return boards_[0].attackers(named_.value(), opposite(boards_[0].turn())).empty();
  }

  bool mates(Words rest) {
    has_outcome_ = true;
    const std::size_t moves = rest.size() > 1 && rest[0] == "in" ? std::stoul(rest[1]) : 1;
    return boards_.back().is_checkmate() && explanation_.line().size() == 2 * moves - 1;
  }

  bool draws(bool by_checks) {
    has_outcome_ = true;
    const auto repeats = [&](const Position& board) { return board.repeats(boards_.back()); };
    const auto first = std::find_if(boards_.begin(), boards_.end() - 1, repeats);
    const auto escapes = [&](const Position& board) {
      return board.turn() != boards_[0].turn() && !board.is_check();
    };
    return first != boards_.end() - 1 && !(by_checks && std::any_of(first, boards_.end(), escapes));
  }

  // Counted from before the mistake, so that taking back wins nothing.
  bool wins(Words what) {
    has_outcome_ = true;
    const Color side = boards_[0].turn();
    const int won =
        material_lead(boards_.back(), side) - material_lead(move_.position_before(), side);
    if (what[0] == "material") return won > 0;
    if (what[0] == "it") return won == pawns_for(boards_[0].piece_at(named_.value())->type());
    return won > 0 && won == pawns_in(what);
  }

  const ReviewedMove& move_;
  const Explanation& explanation_;
  std::vector<Position> boards_;
  std::set<std::string> moves_;
  std::optional<Square> named_;
  bool is_stalemate_ = false;
  bool has_outcome_ = false;
};

}  // namespace

std::optional<std::string> false_claim(const ReviewedMove& move, const Explanation& explanation) {
  return ClaimReader{move, explanation}.first_false_claim();
}

}  // namespace luft::test
