#include "cli/play/chess_table.hpp"

#include <fmt/format.h>

#include <luft/notation/fen.hpp>
#include <luft/notation/move_words.hpp>

#include "cli/game_text.hpp"
#include "cli/play/chess_coach.hpp"
#include "common/coaching.hpp"
#include "common/failure.hpp"
#include "common/text.hpp"
#include "common/typed_move.hpp"

namespace luft::app {

class ChessTable : public Table {
 public:
  ChessTable(SavedGame saved, std::shared_ptr<const Computer> computer, Language language)
      : computer_(std::move(computer)),
        live_(to_live_game(std::move(saved), computer_)),
        language_(language) {}

  [[nodiscard]] const Players& players() const override { return live_.players(); }
  [[nodiscard]] bool has_ratings() const override { return computer_->engine_name().empty(); }
  void set_players(const Players& players) override { live_.set_players(players); }
  [[nodiscard]] TableState state() const override {
    TableState state = state_of(game(), players());
    state.is_computer_to_think = live_.is_computer_to_think();
    return state;
  }

  [[nodiscard]] std::unique_ptr<Table> rematch(const Players& next) const override {
    GameOptions rules;
    if (game().clock()) rules.time_control = game().clock()->time_control();
    return make_chess_table(new_saved_game(Game{game().start_position(), rules}, next), computer_,
                            language_);
  }

  [[nodiscard]] std::string screen(const ScreenOptions& options) const override {
    return draw_screen(game(), players(), options);
  }
  [[nodiscard]] std::string notice() const override { return live_.notice(); }
  [[nodiscard]] std::string last_move() const override {
    return game().move_history().empty() ? "" : numbered(game().move_history().back(), language_);
  }
  [[nodiscard]] std::vector<std::string> status() const override {
    std::vector<std::string> lines{status_line(game())};
    for (const Outcome& ending :
         game().outcome() ? std::vector{*game().outcome()} : game().claimable_draws()) {
      if (std::string note = repetition_note(game(), ending); !note.empty())
        lines.push_back(std::move(note));
    }
    return lines;
  }
  [[nodiscard]] std::string history() const override {
    return to_movetext(game().start_position(), game().moves(), language_);
  }
  [[nodiscard]] std::string fen() const override { return to_fen(position()); }
  [[nodiscard]] std::string hint() const override {
    const Explanation hint = value_or_fail(hint_for(game(), *computer_));
    const std::string advice =
        fmt::format("Try {}.", to_san(position(), hint.line().front(), language_));
    // The reason has English letters, which would be taken for other pieces.
    return language_ == Language::english ? advice + ' ' + hint.text() : advice;
  }
  [[nodiscard]] TableCoach* coach() override { return &coach_; }

  [[nodiscard]] std::vector<std::string> legal_moves(std::string_view square) const override {
    if (square.empty()) return legal_move_names(position(), SquareSet::all(), language_);
    const std::optional<Square> origin = Square::from_name(square);
    if (!origin) throw Failure{ExitStatus::bad_input, quoted_excerpt(square) + " is not a square."};
    if (!position().pieces(position().turn()).contains(*origin)) {
      throw Failure{ExitStatus::bad_input,
                    position().find_move(*origin, *origin).error().message()};
    }
    return legal_move_names(position(), {*origin}, language_);
  }
  [[nodiscard]] std::vector<std::string> own_squares() const override {
    std::vector<std::string> names;
    for (const Square square : position().pieces(position().turn()))
      names.push_back(to_string(square));
    return names;
  }
  [[nodiscard]] PromotionChoices promotions() const override {
    return {{"queen", "rook", "bishop", "knight"},
            language_ == Language::english ? "q, r, b or n" : "its name or its letter"};
  }
  [[nodiscard]] std::optional<std::string> promotion_sign(std::string_view answer) const override {
    const std::optional<PieceType> choice = promotion_from_name(answer, language_);
    if (!choice) return std::nullopt;
    return std::string{ColoredPiece{Color::white, *choice}.symbol()};
  }

  Result<void> move(std::string_view text) override {
    const Result<Move> played = live_.move(text, language_);
    return played ? Result<void>{} : played.error();
  }
  Result<void> undo() override { return live_.undo(); }
  Result<void> redo() override { return live_.redo(); }
  Result<void> resign() override { return live_.resign(); }
  Result<void> claim_draw(std::string_view announced_move) override {
    if (announced_move.empty()) return live_.claim_draw(std::nullopt);
    const Result<Move> announced =
        parse_typed_move(position(), announced_move, language_, game().board().last_move());
    return announced ? live_.claim_draw(*announced) : announced.error();
  }
  Result<void> offer_draw() override { return live_.offer_draw(); }
  Result<void> answer_draw_offer(bool accept) override { return live_.answer_draw_offer(accept); }
  void tick() override { live_.tick(); }
  void move_for_computer(Pace pace) override { live_.move_for_computer(pace); }
  void resume_computer() override { live_.resume_computer(); }

  [[nodiscard]] std::string location() const override { return live_.storage().location(); }
  [[nodiscard]] std::optional<std::string> save_failure() const override {
    return live_.save_failure();
  }
  void save_as(const std::string& location) override { live_.save_as(location); }

 private:
  [[nodiscard]] const Game& game() const { return live_.game(); }
  [[nodiscard]] const Position& position() const { return game().position(); }

  std::shared_ptr<const Computer> computer_;
  LiveGame live_;
  Language language_;
  ChessCoach coach_{live_, *computer_, language_};
};

std::unique_ptr<Table> make_chess_table(SavedGame saved, std::shared_ptr<const Computer> computer,
                                        Language language) {
  return std::make_unique<ChessTable>(std::move(saved), std::move(computer), language);
}

}  // namespace luft::app
