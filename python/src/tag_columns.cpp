// The tags of a whole file as columns, on all cores.
#include "bulk_reader.hpp"

namespace luft::python {
namespace {

struct TagVisitor : PgnVisitor {
  void tag(std::string_view name, std::string_view value) override {
    if (!names || std::ranges::count(*names, name) > 0) found.emplace_back(name, value);
  }
  bool wants_moves() override { return reads_moves; }

  std::vector<std::pair<std::string, std::string>> found;
  std::optional<std::vector<std::string>> names;
  bool reads_moves = false;
};

using Columns = nb::typed<nb::dict, nb::str, nb::typed<nb::list, nb::any>>;

Columns read_tags(ReadFunction read, const GameFilter& filter, bool skips_errors,
                  std::string_view language, int threads,
                  const std::optional<std::vector<std::string>>& names,
                  const std::optional<std::string>& index) {
  TagVisitor model;
  model.names = names;
  model.reads_moves = !filter.empty();
  BulkReader<TagVisitor> games{std::move(read), filter, skips_errors, language, threads, model};

  Columns columns;
  std::unordered_map<std::string, nb::list> lists;
  std::size_t rows = 0;
  const auto padded_column = [&](const std::string& name) -> nb::list& {
    // Each has a cell for every game, so a file of ever new names would take quadratic memory.
    if (lists.size() == 1000 && !lists.contains(name))
      throw Refusal{Error{ErrorCode::limit_exceeded,
                          "There are over 1,000 different tags. Name those that you want."}};
    const auto [known, is_new] = lists.try_emplace(name);
    if (is_new) columns[nb::cast(name)] = known->second;
    while (known->second.size() < rows) known->second.append(nb::none());
    return known->second;
  };
  for (const std::string& name : names.value_or(std::vector<std::string>{})) padded_column(name);
  const auto add_row = [&](const auto& tags, std::int64_t place) {
    ++rows;
    for (const auto& [name, value] : tags) padded_column(name)[rows - 1] = value;
    if (index) padded_column(*index)[rows - 1] = place;
  };
  while (games.read_more(add_row)) continue;
  for (const auto& [name, list] : lists) padded_column(name);
  return columns;
}

}  // namespace

void bind_tag_columns(nb::module_& module) {
  module.def("_read_tags", read_tags, "read"_a, "where"_a, "skips_errors"_a, "language"_a,
             "threads"_a, "names"_a.none(), "index"_a.none());
}

}  // namespace luft::python
