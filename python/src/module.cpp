#include <cmath>
#include <luft/variant/square_set.hpp>

#include "binding.hpp"

namespace luft::python {
namespace {

const char* class_name_for(ErrorCode code) {
  if (code == ErrorCode::ambiguous_move) return "AmbiguousMoveError";
  if ((code >= ErrorCode::game_over && code <= ErrorCode::invalid_promotion) ||
      (code >= ErrorCode::invalid_drop && code <= ErrorCode::compulsory_move)) {
    return "IllegalMoveError";
  }
  return code <= ErrorCode::invalid_time_control && code != ErrorCode::invalid_position
             ? "NotationError"
             : "Error";
}

nb::object exception_of_class(const char* name, const Error& error) {
  nb::list squares;
  for (const auto square : variants::squares_of(error)) squares.append(to_string(square));
  return nb::module_::import_("luft.errors")
      .attr(name)(error.message(), to_string(error.code()), nb::tuple{squares});
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Refusal& refusal) {
    const nb::object exception = exception_for(refusal.error);
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
  }
}

}  // namespace

nb::object exception_for(const Error& error) {
  return exception_of_class(class_name_for(error.code()), error);
}

nb::object exception_for(const PgnProblem& problem) {
  const std::string place =
      "Line " + std::to_string(problem.line()) + ", column " + std::to_string(problem.column());
  nb::object exception =
      exception_of_class("PgnError", problem.with_message(place + ": " + problem.message()));
  exception.attr("line") = problem.line();
  exception.attr("column") = problem.column();
  return exception;
}

void raise(nb::handle exception) {
  PyErr_SetObject(exception.type().ptr(), exception.ptr());
  throw nb::python_error{};
}

Square square_of(const SquareLike& square) {
  const auto* const name = std::get_if<std::string>(&square);
  if (name == nullptr) return std::get<Square>(square);
  if (const std::optional<Square> named = Square::from_name(*name)) return *named;
  throw Refusal{Error{ErrorCode::invalid_square, quoted_excerpt(*name) + " is not a square."}};
}

SquareSet square_set_of(const Squares& squares) {
  SquareSet set;
  for (const nb::handle each : squares) {
    SquareLike square = "";
    if (!nb::try_cast(each, square)) throw nb::type_error("A square is a Square or its name.");
    set.insert(square_of(square));
  }
  return set;
}

Position position_of(const std::optional<PositionLike>& position) {
  if (!position) return {};
  const auto* const fen = std::get_if<std::string>(&*position);
  return fen != nullptr ? value_or_raise(parse_fen(*fen)) : std::get<Position>(*position);
}

Move move_of(const Position& position, const MoveLike& move) {
  if (const auto* const text = std::get_if<std::string>(&move))
    return value_or_raise(parse_move(position, *text));
  if (!position.is_legal(std::get<Move>(move)))
    value_or_raise(Position{position}.play(std::get<Move>(move)));
  return std::get<Move>(move);
}

std::vector<Move> line_of(Position position, const std::vector<MoveLike>& moves) {
  std::vector<Move> line;
  for (const MoveLike& move : moves)
    position.play_unchecked(line.emplace_back(move_of(position, move)));
  return line;
}

Language language_named(std::string_view name) {
  if (const std::optional<Language> language = language_from_name(name)) return *language;
  throw Refusal{quoted_excerpt(name) + " is not a language, such as german."};
}

DiagramStyle style_named(std::string_view name) {
  return choice_named<DiagramStyle>(name, {{"ascii", DiagramStyle::ascii},
                                           {"unicode", DiagramStyle::unicode},
                                           {"color", DiagramStyle::color}});
}

std::chrono::milliseconds duration_of(double seconds) {
  if (!(seconds >= 0 && seconds <= 1e9))
    throw Refusal{"A time must be from 0 to 1,000,000,000 seconds."};
  return std::chrono::milliseconds{std::llround(seconds * 1000)};
}

}  // namespace luft::python

NB_MODULE(_core, module) {
  using namespace luft::python;
  // A rule that refers to its own variant is a cycle that lasts until the exit.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  module.doc() = "The library's classes. Import them from luft.";
  module.attr("__version__") = LUFT_VERSION;
  for (const auto bind :
       {bind_values, bind_position, bind_board, bind_game, bind_record, bind_filter, bind_reader,
        bind_arrays, bind_tag_columns, bind_openings, bind_engine, bind_coach}) {
    bind(module);
  }
  nb::module_ variants =
      module.def_submodule("variants", "The variants' classes. Import them from luft.variants.");
  bind_variant_rules(variants);
  bind_variant_play(variants);
}
