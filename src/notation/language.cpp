#include <luft/notation/move_text.hpp>

namespace luft {

std::string_view to_string(Language language) noexcept {
  switch (language) {
    case Language::german: return "german";
    case Language::french: return "french";
    case Language::spanish: return "spanish";
    case Language::italian: return "italian";
    case Language::dutch: return "dutch";
    case Language::figurine: return "figurine";
    case Language::polish: return "polish";
    case Language::hungarian: return "hungarian";
    case Language::czech: return "czech";
    case Language::portuguese: return "portuguese";
    case Language::swedish: return "swedish";
    case Language::russian: return "russian";
    default: return "english";
  }
}

std::optional<Language> language_from_name(std::string_view name) noexcept {
  if (name == to_string(Language::figurine)) return Language::figurine;
  for (const Language language : lettered_languages()) {
    if (to_string(language) == name) return language;
  }
  return std::nullopt;
}

std::span<const Language> lettered_languages() noexcept {
  static constexpr Language languages[] = {
      Language::english, Language::german,     Language::french,  Language::spanish,
      Language::italian, Language::dutch,      Language::polish,  Language::hungarian,
      Language::czech,   Language::portuguese, Language::swedish, Language::russian};
  return languages;
}

}  // namespace luft
