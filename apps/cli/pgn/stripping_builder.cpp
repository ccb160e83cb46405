#include "cli/pgn/stripping_builder.hpp"

namespace luft::app {

void StrippingBuilder::begin_game() {
  stripped_by_ = {};
  variant_.reset();
  PgnGameBuilder::begin_game();
}

bool StrippingBuilder::begin_variant_moves(const variants::Position& start) {
  variant_.emplace(options_, game(), start);
  return true;
}

void StrippingBuilder::variant_move(const variants::Position& before,
                                    std::optional<variants::Move> move) {
  variant_->variant_move(before, move);
}

void StrippingBuilder::comment(std::string_view text) {
  if (options_.strip_comments) {
    if (!text.empty()) stripped_by_ = "--strip-comments";
  } else if (variant_) {
    variant_->comment(text);
  } else if (options_.format == "pgn" || options_.drop_duplicates) {
    PgnGameBuilder::comment(text);
  }
}

void StrippingBuilder::nag(PgnNag nag) {
  if (options_.strip_nags) {
    stripped_by_ = "--strip-nags";
  } else {
    variant_ ? variant_->nag(nag) : PgnGameBuilder::nag(nag);
  }
}

bool StrippingBuilder::begin_variation() {
  if (!variant_) return PgnGameBuilder::begin_variation();
  if (options_.strip_variations) stripped_by_ = "--strip-variations";
  return variant_->begin_variation();
}

void StrippingBuilder::end_variation() {
  variant_ ? variant_->end_variation() : PgnGameBuilder::end_variation();
}

void StrippingBuilder::end_game(const PgnReport& report) {
  PgnGameBuilder::end_game(report);
  if (variant_) variant_->end_game(report);
  if (!options_.strip_variations) return;
  for (PgnNode* node = &game().root(); node->next() != nullptr; node = node->next()) {
    if (node->next()->alternative() != nullptr) stripped_by_ = "--strip-variations";
    node->remove_variations();
  }
}

}  // namespace luft::app
