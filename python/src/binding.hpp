#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/operators.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <luft/core/printable.hpp>
#include <luft/luft.hpp>
#include <sstream>

#include "gil.hpp"

// No number passes for a colour or a piece: python-chess's WHITE and PAWN would be the wrong ones.
namespace nanobind::detail {

template <class Enum>
struct StrictEnumCaster {
  NB_TYPE_CASTER(Enum, const_name<Enum>())

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* cleanup) noexcept {
    std::int64_t number = 0;
    if (!NB_CALL(enum_from_python)(NB_CTX_C(cleanup), &typeid(Enum), source.ptr(), &number, 0))
      return false;
    value = static_cast<Enum>(number);
    return true;
  }
  static handle from_cpp(Enum source, rv_policy /*policy*/, cleanup_list* cleanup) noexcept {
    return NB_CALL(enum_from_cpp)(NB_CTX_C(cleanup), &typeid(Enum),
                                  static_cast<std::int64_t>(source));
  }
};
template <>
struct type_caster<luft::Color> : StrictEnumCaster<luft::Color> {};
template <>
struct type_caster<luft::PieceType> : StrictEnumCaster<luft::PieceType> {};

}  // namespace nanobind::detail

// What all parts of the module share: refusals, and the forms in which Python gives and gets
// values.
namespace luft::python {

namespace nb = nanobind;
using namespace nb::literals;

void bind_values(nb::module_& module);
void bind_position(nb::module_& module);
void bind_board(nb::module_& module);
void bind_game(nb::module_& module);
void bind_record(nb::module_& module);
void bind_filter(nb::module_& module);
void bind_reader(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_tag_columns(nb::module_& module);
void bind_openings(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_coach(nb::module_& module);
void bind_variant_rules(nb::module_& module);
void bind_variant_play(nb::module_& module);

// Any thread may throw it. It reaches Python as one of the classes in luft.errors.
struct Refusal : std::exception {
  explicit Refusal(Error cause) : error(std::move(cause)) {}
  explicit Refusal(std::string message) : error(ErrorCode::invalid_argument, std::move(message)) {}

  Error error;
};

nb::object exception_for(const Error& error);
nb::object exception_for(const PgnProblem& problem);
[[noreturn]] void raise(nb::handle exception);

template <class T>
T value_or_raise(Result<T> result) {
  if (!result) throw Refusal{result.error()};
  return std::move(result).value();
}

// Getters return copies, so that no Python object points into one that may change.
inline constexpr auto by_copy = nb::rv_policy::copy;

inline const nb::sig equality{"def __eq__(self, other: object, /) -> bool"};

template <class T>
std::string text_of(const T& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

template <class T>
std::size_t hash_of(const T& value) {
  return std::hash<T>{}(value);
}

template <class T>
std::optional<std::string> name_of(const std::optional<T>& value) {
  return value ? std::optional{text_of(*value)} : std::nullopt;
}

// The one of `choices` that `name` is.
template <class T>
T choice_named(std::string_view name, const std::vector<std::pair<std::string_view, T>>& choices) {
  std::string names;
  for (const auto& [known, value] : choices) {
    if (known == name) return value;
    names += (names.empty() ? "" : ", ") + std::string{known};
  }
  throw Refusal{quoted_excerpt(name) + " is none of these: " + names + '.'};
}

using SquareLike = std::variant<Square, std::string>;
using MoveLike = std::variant<Move, std::string>;

using Squares = nb::typed<nb::iterable, SquareLike>;
using PositionLike = std::variant<Position, std::string>;

Square square_of(const SquareLike& square);
SquareSet square_set_of(const Squares& squares);
// The usual start if none is given.
Position position_of(const std::optional<PositionLike>& position);
// Each refuses a move that is illegal.
Move move_of(const Position& position, const MoveLike& move);
std::vector<Move> line_of(Position position, const std::vector<MoveLike>& moves);
Language language_named(std::string_view name);
DiagramStyle style_named(std::string_view name);

// Python counts time in seconds.
std::chrono::milliseconds duration_of(double seconds);
inline double seconds_of(std::chrono::milliseconds time) {
  return std::chrono::duration<double>{time}.count();
}
inline std::optional<double> seconds_of(std::optional<std::chrono::milliseconds> time) {
  return time ? std::optional{seconds_of(*time)} : std::nullopt;
}

inline constexpr int notebook_size = 360;
inline std::string notebook_svg(const Setup& setup, std::optional<Move> last_move = {},
                                std::vector<BoardMark> marks = {}) {
  return to_svg(
      setup, {.highlights = last_move ? SquareSet{last_move->from(), last_move->to()} : SquareSet{},
              .marks = std::move(marks),
              .size = notebook_size});
}

// Making an object costs more than finding the move, so each is made once and never freed.
nb::typed<nb::object, Move> object_for(Move move);
nb::typed<nb::list, Move> list_of(const MoveList& moves);

// An iterator over a copy, which no later change can invalidate.
template <class T>
nb::typed<nb::iterator, T> iterator_over(std::vector<T> items) {
  return nb::iter(nb::cast(std::move(items)));
}

}  // namespace luft::python
