#include "server/position_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <luft/adjudication/reachability.hpp>
#include <luft/coach/evaluation.hpp>
#include <luft/model/game.hpp>
#include <luft/notation/fen.hpp>
#include <luft/notation/mark.hpp>
#include <luft/notation/move_text.hpp>

namespace luft::app {
namespace {

// In the order of MarkColor.
constexpr std::array<std::string_view, 4> mark_colors{"green", "red", "yellow", "blue"};

}  // namespace

std::string piece_code(Color color, PieceType type) {
  return {to_string(color)[0], ColoredPiece{Color::black, type}.letter()};
}

Json board_move_json(const Position& position, Move move) {
  Json json = move_json(position, move);
  json["from"] = to_string(move.from());
  json["to"] = to_string(move.to());
  if (const auto type = move.promotion()) json["promotion"] = piece_code(position.turn(), *type);
  if (const auto side = move.castling_side()) {
    json["rook"] = to_string(position.castling_rook(position.turn(), *side).value());
  }
  return json;
}

Json numbered_move_json(const Position& position, Move move) {
  Json json = board_move_json(position, move);
  json["number"] = position.fullmove_number();
  json["color"] = to_string(position.turn());
  return json;
}

Json moves_json(const Position& position, const MoveList& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(board_move_json(position, move));
  return list;
}

Json castling_tries_json(const Position& position) {
  const Square king = position.king(position.turn());
  Json steps = Json::array();
  for (const Square rook : position.pieces(position.turn(), PieceType::rook)) {
    const Result<Move> tried = position.find_move(king, rook);
    const bool is_no_try = !tried && (tried.error().code() == ErrorCode::own_piece ||
                                      tried.error().code() == ErrorCode::wrong_pattern);
    if (!is_no_try) steps.push_back({{"from", to_string(king)}, {"to", to_string(rook)}});
  }
  return steps;
}

Json board_after_json(Position position, Move move) {
  Json board{{"move", numbered_move_json(position, move)}};
  position.play(move).value();
  board["fen"] = to_fen(position);
  board["turn"] = to_string(position.turn());
  if (position.is_check()) board["check"] = to_string(position.king(position.turn()));
  board["legal_moves"] = moves_json(position, position.legal_moves());
  board["castling_tries"] = castling_tries_json(position);
  return board;
}

Json shown_explanation_json(const Explanation& explanation) {
  return {{"text", explanation.text()},
          {"fen", to_fen(explanation.position())},
          {"marks", marks_json(explanation.marks())},
          {"line", line_moves_json(explanation.position(), explanation.line())}};
}

Json line_moves_json(Position position, std::span<const Move> line) {
  Json moves = Json::array();
  for (const Move move : line) {
    Json& json = moves.emplace_back(numbered_move_json(position, move));
    position.play(move).value();
    json["fen"] = to_fen(position);
  }
  return moves;
}

Json outcome_json(const std::optional<Outcome>& outcome) {
  if (!outcome) return nullptr;
  return {{"result", outcome->result()},
          {"ending", to_string(outcome->ending())},
          {"description", outcome->description()}};
}

Json position_report(const std::string& fen, bool chess960) {
  Warnings warnings;
  const Setup setup = value_or_refuse(parse_setup(fen, {.chess960 = chess960}));
  const Result<Position> position = parse_fen(fen, {.chess960 = chess960, .warnings = &warnings});
  const auto unreachable = position ? why_unreachable(*position) : std::nullopt;
  return {
      {"fen", to_fen(setup)},
      {"chess960", position ? position->is_chess960() : setup.is_chess960()},
      {"problem", position ? Json{} : error_json(position.error())},
      {"outcome", position ? outcome_json(Game{*position}.outcome()) : Json{}},
      {"warnings", warnings},
      {"unreachable", value_or_null(unreachable)},
      {"castling_tries", position ? castling_tries_json(*position) : Json::array()},
      {"legal_moves", position ? moves_json(*position, position->legal_moves()) : Json::array()}};
}

ApiError move_refusal(const Position& position, const Error& error) {
  ApiError refusal{error};
  Json& arrows = refusal.body["error"]["arrows"] = Json::array();
  for (const BoardMark arrow : refusal_arrows(position, error)) {
    arrows.push_back({{"from", to_string(arrow.from())}, {"to", to_string(arrow.to())}});
  }
  return refusal;
}

Json marks_json(const std::vector<BoardMark>& marks) {
  Json list = Json::array();
  for (const BoardMark mark : marks) {
    list.push_back({{"color", mark_colors.at(static_cast<std::size_t>(mark.color()))},
                    {"from", to_string(mark.from())},
                    {"to", to_string(mark.to())}});
  }
  return list;
}

std::vector<BoardMark> marks_in(const RequestBody& body) {
  std::vector<BoardMark> marks;
  for (const RequestBody& mark : body.objects("marks")) {
    const auto* const color = std::ranges::find(mark_colors, mark.text("color"));
    const std::optional<Square> from = Square::from_name(mark.text("from"));
    const std::optional<Square> to = Square::from_name(mark.text("to"));
    if (color == mark_colors.end() || !from || !to) {
      throw ApiError{400, "bad-request",
                     "A mark is green, red, yellow or blue, and goes from a square to a square."};
    }
    marks.emplace_back(static_cast<MarkColor>(color - mark_colors.begin()), *from, *to);
  }
  return marks;
}

Json evaluation_json(const PgnEvaluation& evaluation, Color turn) {
  const double white_share = expected_score(for_white(to_score(evaluation, turn), turn));
  Json json{{"white_share", std::round(white_share * 1000) / 1000}};
  if (const std::optional<int> moves = evaluation.mate()) {
    json["mate"] = *moves;
    json["text"] = *moves != 0 ? fmt::format("#{}", *moves) : turn == Color::white ? "0-1" : "1-0";
  } else {
    const int lead = evaluation.centipawns().value();
    json["centipawns"] = lead;
    json["text"] = lead == 0 ? "0.00" : fmt::format("{:+.2f}", lead / 100.0);
  }
  return json;
}

}  // namespace luft::app
