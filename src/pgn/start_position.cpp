#include "pgn/start_position.hpp"

#include <algorithm>
#include <luft/notation/epd.hpp>

#include "core/text.hpp"

namespace luft::detail {
namespace {

struct VariantWord {
  std::string_view text;
  bool means_chess960;
};

// A name is known if it is made of these alone, so "Atomic960" is not. Longer words come first.
constexpr VariantWord variant_words[] = {
    {"960", true},          {"fischerandom", true}, {"fischerrandom", true}, {"fisherandom", true},
    {"fisherrandom", true}, {"fischer", true},      {"freestyle", true},     {"dfrc", true},
    {"frc", true},          {"9lx", true},          {"wildfr", true},        {"fullchess", true},
    {"double", false},      {"chess", false},       {"schach", false},       {"ajedrez", false},
    {"standard", false},    {"normal", false},      {"orthodox", false},     {"classical", false},
    {"classic", false},     {"regular", false},     {"fromposition", false}, {"setup", false},
    {"position", false},    {"custom", false},      {"thematic", false},     {"odds", false},
    {"rapid", false},       {"blitz", false},       {"bullet", false},       {"lightning", false},
    {"untimed", false},     {"none", false},
};

}  // namespace

std::optional<Variant> parse_variant(std::string_view name) {
  if (name == "Standard") return Variant::standard;
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_letter(c) && !is_digit(c); });
  const bool is_foreign = letters.empty() && name.size() > 3;
  if (is_foreign || letters == "doublechess") return std::nullopt;

  Variant variant = Variant::standard;
  for (std::string_view rest = letters; !rest.empty();) {
    const VariantWord* const word = std::ranges::find_if(
        variant_words, [&](const VariantWord& known) { return rest.starts_with(known.text); });
    if (word == std::end(variant_words)) return std::nullopt;
    if (word->means_chess960) variant = Variant::chess960;
    rest.remove_prefix(word->text.size());
  }
  return variant;
}

Result<Position> start_position(std::string_view fen, Variant variant, Warnings* warnings) {
  const bool chess960 = variant == Variant::chess960;
  fen = trimmed(fen);
  if (fen.empty() || fen == "?" || fen == "-" || fen == "startpos") {
    return chess960 ? Position::chess960(518) : Position::initial();
  }
  const FenOptions options{.chess960 = chess960, .warnings = warnings};
  Result<Position> position = parse_fen(fen, options);
  if (position || !fen.ends_with(';')) return position;
  // Test suites are turned into PGN with their operations left on.
  const Result<Epd> record = parse_epd(fen, options);
  return record ? record->position() : position;
}

}  // namespace luft::detail
