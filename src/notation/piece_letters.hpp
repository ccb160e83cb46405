#pragma once

#include <luft/notation/move_text.hpp>
#include <optional>
#include <string_view>

namespace luft::detail {

// The capital letters of a language, in the order of PieceType. The P of a pawn is read but
// never written.
constexpr std::string_view piece_letters(Language language) noexcept {
  switch (language) {
    case Language::german: return " SLTDK";
    case Language::french: return "PCFTDR";
    case Language::spanish:
    case Language::italian: return "PCATDR";
    case Language::dutch: return " PLTDK";
    default: return "PNBRQK";
  }
}

constexpr std::optional<PieceType> piece_for_letter(char capital, Language language) noexcept {
  const std::size_t index = piece_letters(language).find(capital);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<PieceType>(index);
}

}  // namespace luft::detail
