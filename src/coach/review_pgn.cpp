// A review as PGN keeps it.
#include <algorithm>
#include <array>
#include <luft/coach/evaluation.hpp>
#include <luft/coach/review.hpp>
#include <luft/notation/move_text.hpp>

#include "core/text.hpp"

namespace luft {
namespace {

constexpr std::string_view review_command = "review";
// Alone, it says that the %eval beside it is the review's. With a score, that one is an
// annotator's.
constexpr std::string_view score_command = "reviewed";
// Ends a verdict on a move whose glyph is an annotator's.
constexpr std::string_view without_glyph = " unmarked";
// Follows a sentence of the review's, and gives its length, so that a later review can tell whether
// someone has changed it.
constexpr std::string_view sentence_command = "explained";
constexpr std::string_view signature = "Luft: ";
constexpr std::size_t plies_of_better_line = 6;
constexpr std::array judgements{Judgement::inaccuracy, Judgement::mistake, Judgement::blunder};

// "?!", "?" and "??".
PgnNag glyph_of(Judgement judgement) {
  constexpr std::array<PgnNag, judgements.size()> glyphs{6, 2, 4};
  return glyphs[static_cast<std::size_t>(judgement)];
}

bool judges_the_move(PgnNag glyph) { return glyph <= 6; }

// The command's words, as in "blunder Nf3".
struct WrittenVerdict {
  Judgement judgement;
  std::string better_move;
  bool has_glyph;
};

std::optional<WrittenVerdict> written_verdict(const PgnNode& node) {
  std::optional<std::string> value = node.comment().command(review_command);
  if (!value) return std::nullopt;
  const bool has_glyph = !value->ends_with(without_glyph);
  if (!has_glyph) value->resize(value->size() - without_glyph.size());
  for (const Judgement judgement : judgements) {
    const std::string word = detail::concat(judgement, ' ');
    if (value->starts_with(word)) {
      return WrittenVerdict{judgement, value->substr(word.size()), has_glyph};
    }
  }
  return std::nullopt;
}

void remove_verdict(PgnNode& node) {
  const std::optional<WrittenVerdict> verdict = written_verdict(node);
  if (!verdict) return;
  node.comment().set_command(review_command, std::nullopt).value();
  if (verdict->has_glyph) std::erase(node.nags(), glyph_of(verdict->judgement));
}

void write_score(PgnNode& node, Score score) {
  if (node.position().is_checkmate()) return;
  PgnComment& comment = node.comment();
  const bool is_annotators = comment.command("eval") && comment.command(score_command) != "";
  PgnComment apart;
  (is_annotators ? apart : comment)
      .set_evaluation(to_pgn_evaluation(score, node.position().turn()));
  comment.set_command(score_command, apart.command("eval").value_or("")).value();
}

void write_sentence(PgnComment& comment, const std::string& sentence) {
  comment.append(
      detail::concat(signature, sentence, " [%", sentence_command, ' ', sentence.size(), ']'));
}

void remove_sentence(PgnComment& comment) {
  const std::optional<std::string> length = comment.command(sentence_command);
  if (!length) return;
  std::string text = comment.text();
  const std::size_t end = text.find(detail::concat(" [%", sentence_command));
  const std::size_t start = text.rfind(signature, end);
  if (start != std::string::npos && std::to_string(end - start - signature.size()) == length)
    comment = PgnComment{text.erase(start, end - start)};
  comment.set_command(sentence_command, std::nullopt).value();
}

// Its first node. A variation that starts with the same move will do.
PgnNode* better_line_from(PgnNode& branch, const std::vector<Move>& line) {
  for (PgnNode* known = branch.next(); known != nullptr; known = known->alternative()) {
    if (known->move() == line.front()) return known;
  }
  PgnNode* const first = branch.add(line.front()).value();
  PgnNode* node = first;
  for (std::size_t ply = 1; ply < std::min(line.size(), plies_of_better_line); ++ply) {
    node = node->add(line[ply]).value();
  }
  return first;
}

void write_move(PgnNode& node, const ReviewedMove& reviewed, const AnnotationOptions& options) {
  write_score(node, reviewed.reply().score());
  remove_verdict(node);
  for (PgnNode* other = node.alternative(); other != nullptr; other = other->alternative())
    remove_sentence(other->comment_before());
  const std::optional<Judgement> judgement = reviewed.judgement();
  if (!judgement) return;

  std::vector<PgnNag>& glyphs = node.nags();
  const bool adds_glyph = std::none_of(glyphs.begin(), glyphs.end(), judges_the_move);
  if (adds_glyph) glyphs.push_back(glyph_of(*judgement));
  const std::vector<Move>& better = reviewed.best_line().moves();
  const std::string verdict =
      detail::concat(*judgement, ' ', to_san(reviewed.position_before(), better.front()),
                     adds_glyph ? "" : without_glyph);
  node.comment().set_command(review_command, verdict).value();
  PgnNode* const variation = better_line_from(*node.parent(), better);
  if (options.explanations)
    write_sentence(variation->comment_before(), reviewed.explanation().value().text());
}

}  // namespace

Result<void> Review::write_to(PgnGame& record, const AnnotationOptions& options) const {
  PgnNode* node = &record.root();
  if (node->position() != start_) {
    return Error{ErrorCode::invalid_argument,
                 "The record starts from another position than the game that was reviewed."};
  }
  if (start_score_) write_score(*node, *start_score_);
  std::size_t ply = 0;
  for (const ReviewedMove& reviewed : moves_) {
    for (; ply < reviewed.ply(); ++ply) {
      node = node->next();
      if (node == nullptr || node->move() != played_[ply]) return {};
    }
    write_move(*node, reviewed, options);
  }
  return {};
}

std::optional<Review> Review::read_from(const PgnGame& record) {
  const auto score_at = [](const PgnNode& node) -> std::optional<Score> {
    const std::optional<PgnEvaluation> evaluation =
        node.position().is_checkmate() ? PgnEvaluation::from_mate(0) : reviewed_evaluation(node);
    return evaluation ? std::optional{to_score(*evaluation, node.position().turn())} : std::nullopt;
  };
  if (!reviewed_evaluation(record.root())) return std::nullopt;
  Review review{record.root().position(), {}};
  std::optional<Score> before = review.start_score_ = score_at(record.root());
  for (const PgnNode* node : record.mainline()) {
    const std::optional<Score> after = score_at(*node);
    if (!after || !node->move()) break;
    const std::optional<ReviewVerdict> verdict = ReviewVerdict::read_from(*node);
    const Line best{{verdict ? verdict->better_move() : *node->move()}, *before};
    review.played_.push_back(*node->move());
    review.moves_.push_back(
        {review.played_.size(), node->parent()->position(), *node->move(), best, Line{{}, *after}});
    before = after;
  }
  return review;
}

std::optional<PgnEvaluation> reviewed_evaluation(const PgnNode& node) {
  const std::optional<std::string> score = node.comment().command(score_command);
  if (!score) return std::nullopt;
  if (score->empty()) return node.comment().evaluation();
  return PgnComment{"[%eval " + *score + "]"}.evaluation();
}

std::optional<ReviewVerdict> ReviewVerdict::read_from(const PgnNode& node) {
  const std::optional<WrittenVerdict> written = written_verdict(node);
  if (!written || node.parent() == nullptr) return std::nullopt;
  const Result<Move> better = parse_move(node.parent()->position(), written->better_move);
  if (!better) return std::nullopt;
  return ReviewVerdict{written->judgement, *better};
}

}  // namespace luft
