#include "server/position_json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <luft/model/game.hpp>
#include <luft/notation/fen.hpp>
#include <luft/notation/move_text.hpp>

#include "server/api_error.hpp"

namespace luft::app {

std::string piece_code(Color color, PieceType type) {
  return {to_string(color)[0], ColoredPiece{Color::black, type}.letter()};
}

Json move_json(const Position& position, Move move) {
  Json json{{"uci", to_uci(position, move)},
            {"san", to_san(position, move)},
            {"from", to_string(move.from())},
            {"to", to_string(move.to())}};
  if (const auto type = move.promotion()) json["promotion"] = piece_code(position.turn(), *type);
  if (const auto side = move.castling_side()) {
    json["rook"] = to_string(position.castling_rook(position.turn(), *side).value());
  }
  return json;
}

Json moves_json(const Position& position, const MoveList& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(move_json(position, move));
  return list;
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
  return {
      {"fen", to_fen(setup)},
      {"chess960", position ? position->is_chess960() : setup.is_chess960()},
      {"problem", position ? Json{} : error_json(position.error())},
      {"outcome", position ? outcome_json(Game{*position}.outcome()) : Json{}},
      {"warnings", warnings},
      {"legal_moves", position ? moves_json(*position, position->legal_moves()) : Json::array()}};
}

PgnEvaluation for_white(Score score, Color turn) {
  const Score seen = turn == Color::white ? score : -score;
  if (const std::optional<int> moves = seen.mate()) return PgnEvaluation::from_mate(*moves);
  return PgnEvaluation::from_centipawns(seen.centipawns().value());
}

double white_share(const PgnEvaluation& evaluation, Color turn) {
  if (const std::optional<int> moves = evaluation.mate()) {
    return *moves > 0 || (*moves == 0 && turn == Color::black) ? 1 : 0;
  }
  // A lead of three pawns counts as three points in four.
  return 1 / (1 + std::pow(3.0, evaluation.centipawns().value() / -300.0));
}

Json evaluation_json(const PgnEvaluation& evaluation, Color turn) {
  Json json{{"white_share", std::round(white_share(evaluation, turn) * 1000) / 1000}};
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
