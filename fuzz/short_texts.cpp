// The readers of what users type as an option, and of a table of opening names.
#include <luft/collection/collection.hpp>
#include <luft/model/time_control.hpp>
#include <luft/notation/fen.hpp>

#include "require.hpp"

using namespace luft;
using namespace luft::fuzz;

namespace {

template <class T>
bool is_read(const Result<T>& result) {
  if (!result) require_readable(result.error());
  return result.has_value();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = as_text(data, size);
  is_read(parse_date(text));
  is_read(EcoRange::parse(text));
  is_read(parse_time_control(text));
  require(parse_rating(text).value_or(0) >= 0, "a rating is not negative");
  if (const auto material = MaterialPattern::parse(text); is_read(material)) {
    static const Position ending = parse_fen("4k2r/8/8/8/8/8/P7/R3K3 w").value();
    require(material->matches(ending) == material->matches(ending.mirrored()),
            "material has no colour");
  }
  if (const auto pattern = PositionPattern::parse(text); is_read(pattern)) {
    require(pattern->matches(pattern->position()), "a pattern matches its own position");
  }
  if (const auto table = OpeningTable::parse(text); is_read(table)) {
    require(table->size() <= size, "a table has no more openings than its text");
  }
  return 0;
}
