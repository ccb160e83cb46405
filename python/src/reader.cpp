// Records from a text, one at a time.
#include <luft/collection/filter.hpp>
#include <luft/pgn/game_builder.hpp>

#include "long_call.hpp"
#include "python_input.hpp"
#include "record.hpp"

namespace luft::python {
namespace {

// Tells whether a filter has shown it the game at all.
struct WatchfulBuilder : PgnGameBuilder {
  void end_game(const PgnReport& report) override {
    PgnGameBuilder::end_game(report);
    has_game = true;
  }

  bool has_game = false;
};

class RecordReader {
 public:
  RecordReader(ReadFunction read, GameFilter filter, std::string errors, std::string_view language)
      : input_(std::move(read)),
        filter_(std::move(filter)),
        errors_(std::move(errors)),
        reader_(stream_, {language_named(language)}) {}

  Record next() {
    while (true) {
      builder_.has_game = false;
      const bool has_more =
          reader_.visit_next(filter_.empty() ? static_cast<PgnVisitor&>(builder_) : filtered_);
      input_.rethrow();
      if (!has_more) throw nb::stop_iteration();
      if (!builder_.has_game) continue;
      const std::vector<PgnProblem>& errors = builder_.game().errors();
      if (!errors.empty() && (errors_ == "raise" || ends_input(errors.front())))
        raise(exception_for(PgnProblem{errors.front()}));
      if ((errors.empty() || errors_ == "keep") &&
          (filter_.empty() || filtered_.verdict().passes()))
        return Record{std::move(builder_.game())};
    }
  }

 private:
  PythonInput input_;
  std::istream stream_{&input_};
  GameFilter filter_;
  std::string errors_;
  PgnReader reader_;
  WatchfulBuilder builder_;
  FilteredVisitor filtered_{filter_, builder_};
};

}  // namespace

void bind_reader(nb::module_& module) {
  using Held = Exclusive<RecordReader>;
  nb::class_<Held>(module, "_RecordReader", nb::is_final())
      .def(nb::init<ReadFunction, GameFilter, std::string, std::string_view>())
      .def(
          "__iter__", [](nb::handle_t<Held> self) { return nb::borrow(self); },
          nb::sig("def __iter__(self) -> _RecordReader"))
      .def("__next__",
           [](Held& self) { return self.use([](RecordReader& reader) { return reader.next(); }); });

  module.def(
      "parse_pgn",
      [](std::string text, std::string_view language) {
        std::optional<PgnGame> game =
            PgnReader::from_text(std::move(text), {language_named(language)}).next();
        if (!game)
          raise(exception_for(
              PgnProblem{{ErrorCode::invalid_pgn, "There is no game in that."}, 1, 1}));
        if (!game->errors().empty()) raise(exception_for(game->errors().front()));
        return Record{*std::move(game)};
      },
      "text"_a, nb::kw_only(), "language"_a = "english",
      "The first game in a text. Raises PgnError if it has an error.");
}

}  // namespace luft::python
