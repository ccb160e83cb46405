#include <luft/collection/collection.hpp>

#include "binding.hpp"

namespace luft::python {
namespace {

// One text, or several of which any will do.
using Texts = std::optional<std::variant<std::string, std::vector<std::string>>>;

template <class Read = std::identity>
auto each_of(const Texts& texts, Read read = {}) {
  std::vector<std::decay_t<std::invoke_result_t<Read, const std::string&>>> values;
  if (!texts) return values;
  const auto* const one = std::get_if<std::string>(&*texts);
  for (const std::string& text : one != nullptr ? std::vector{*one} : std::get<1>(*texts))
    values.push_back(read(text));
  if (values.empty() || (one != nullptr && one->empty()))
    throw Refusal{"A criterion is empty. To let every game pass, give None."};
  return values;
}

PgnResult result_named(const std::string& text) {
  if (const std::optional<PgnResult> result = parse_pgn_result(text)) return *result;
  throw Refusal{quoted_excerpt(text) + " is not 1-0, 0-1, 1/2-1/2 or *."};
}

Ending ending_named(const std::string& name) {
  std::vector<std::pair<std::string_view, Ending>> choices;
  for (const Ending ending : board_endings()) choices.emplace_back(to_string(ending), ending);
  return choice_named(name, choices);
}

std::optional<PartialDate> date_of(std::optional<std::string_view> text) {
  return text ? std::optional{value_or_raise(parse_date(*text))} : std::nullopt;
}

void make_filter(GameFilter* self, const Texts& player, const Texts& white, const Texts& black,
                 const Texts& winner, const Texts& loser, const Texts& result,
                 std::optional<int> min_rating, std::optional<int> max_rating,
                 std::optional<std::string_view> since, std::optional<std::string_view> until,
                 const std::optional<std::map<std::string, std::string>>& tags,
                 std::optional<int> min_plies, std::optional<int> max_plies, const Texts& ending,
                 const Texts& position, const Texts& material) {
  GameCriteria criteria{.players = each_of(player),
                        .whites = each_of(white),
                        .blacks = each_of(black),
                        .winners = each_of(winner),
                        .losers = each_of(loser),
                        .results = each_of(result, result_named),
                        .min_rating = min_rating,
                        .max_rating = max_rating,
                        .since = date_of(since),
                        .until = date_of(until),
                        .min_plies = min_plies,
                        .max_plies = max_plies,
                        .endings = each_of(ending, ending_named),
                        .positions = each_of(position,
                                             [](const std::string& text) {
                                               return value_or_raise(PositionPattern::parse(text));
                                             }),
                        .materials = each_of(material, [](const std::string& text) {
                          return value_or_raise(MaterialPattern::parse(text));
                        })};
  for (const auto& [name, value] : tags.value_or(std::map<std::string, std::string>{}))
    criteria.tags.push_back({name, value});
  new (self) GameFilter{std::move(criteria)};
}

}  // namespace

void bind_filter(nb::module_& module) {
  const auto optional = [](const char* name) { return nb::arg(name) = nb::none(); };
  nb::class_<GameFilter>(
      module, "Filter",
      "Which games to read. A game must meet every criterion, and any one item of a list.",
      nb::is_final())
      .def("__init__", make_filter, nb::kw_only(), optional("player"), optional("white"),
           optional("black"), optional("winner"), optional("loser"), optional("result"),
           optional("min_rating"), optional("max_rating"), optional("since"), optional("until"),
           optional("tags"), optional("min_plies"), optional("max_plies"), optional("ending"),
           optional("position"), optional("material"),
           "The words of a name may be in any order, or cut short. Both players must be within the "
           "ratings. since and until are dates, such as 2020 or 2020.06.30. tags gives the value "
           "that each must have. The plies are those of the mainline. An ending is one of the "
           "board's, "
           "such as checkmate. A position is a FEN or the moves that reach it, and material is "
           "such as KRPvKR.");
}

}  // namespace luft::python
