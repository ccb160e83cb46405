#include "cli/play/variant_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <functional>
#include <luft/variant/opponent.hpp>

#include "cli/game_text.hpp"
#include "common/failure.hpp"
#include "common/game_timer.hpp"
#include "common/text.hpp"

namespace luft::app {

class VariantTable : public Table {
 public:
  VariantTable(SavedVariant saved, const Players& players) : saved_(std::move(saved)) {
    seat(players);
  }

  [[nodiscard]] const Players& players() const override { return players_; }
  void set_players(const Players& players) override {
    seat(players);
    if (!game().move_history().empty()) save();
  }
  [[nodiscard]] TableState state() const override { return state_of(game(), players_); }
  [[nodiscard]] std::unique_ptr<Table> rematch(const Players& next) const override {
    GameOptions rules;
    if (game().clock()) rules.time_control = game().clock()->time_control();
    return make_variant_table(
        new_saved_variant(variants::Game{game().start_position(), rules}, next), next);
  }

  [[nodiscard]] std::string other_rules() const override {
    return game().variant().rules().summary;
  }
  [[nodiscard]] std::string screen(const ScreenOptions& options) const override {
    return draw_screen(game(), players_, options);
  }
  [[nodiscard]] std::string notice() const override {
    return save_notice_.value_or(game().is_game_over() ? "" : saved_.clock_problem.value_or(""));
  }
  [[nodiscard]] std::string last_move() const override {
    if (game().move_history().empty()) return {};
    const variants::PlayedMove& last = game().move_history().back();
    return to_movetext(last.position_before(), std::array{last.move()});
  }
  [[nodiscard]] std::vector<std::string> status() const override { return {status_line(game())}; }
  [[nodiscard]] std::string history() const override {
    return to_movetext(game().start_position(), game().moves());
  }
  [[nodiscard]] std::string fen() const override { return to_fen(position()); }
  [[nodiscard]] std::string hint() const override {
    constexpr int hint_level = 7;
    const variants::Move move =
        value_or_fail(variants::Opponent::create(hint_level)->choose_move(game()));
    return fmt::format("Try {}.", to_san(position(), move));
  }

  [[nodiscard]] std::vector<std::string> legal_moves(std::string_view square) const override {
    if (square.empty()) return legal_move_names(position());
    const std::optional<variants::Square> origin = variants::Square::from_name(square);
    if (!origin) throw Failure{ExitStatus::bad_input, quoted_excerpt(square) + " is not a square."};
    if (!game().board().pieces(position().turn()).contains(*origin)) {
      throw Failure{ExitStatus::bad_input,
                    position().find_move(*origin, *origin).error().message()};
    }
    return legal_move_names(position(), origin);
  }
  [[nodiscard]] std::vector<std::string> own_squares() const override {
    std::vector<std::string> names;
    for (const variants::Square square : game().board().pieces(position().turn()))
      names.push_back(to_string(square));
    return names;
  }
  [[nodiscard]] PromotionChoices promotions() const override {
    const std::string& letters = game().variant().rules().promotions;
    std::vector<std::string> names;
    for (const char letter : letters) names.push_back(game().variant().piece(letter)->name());
    return {names, fmt::format("one of {}", fmt::join(lower_case(letters), ", "))};
  }
  [[nodiscard]] std::optional<std::string> promotion_sign(std::string_view answer) const override {
    for (const char letter : game().variant().rules().promotions) {
      const std::string sign{letter};
      const std::string word = lower_case(answer);
      if (word == lower_case(sign) || word == game().variant().piece(letter)->name()) return sign;
    }
    return std::nullopt;
  }

  Result<void> move(std::string_view text) override {
    return change([&](variants::Game& game) {
      const Result<variants::Move> played = game.make_move(text);
      return played ? Result<void>{} : played.error();
    });
  }
  Result<void> undo() override {
    return change([&](variants::Game& game) { return players_.undo_turn(game); });
  }
  Result<void> redo() override {
    return change([&](variants::Game& game) { return players_.redo_turn(game); });
  }
  Result<void> resign() override {
    return change([&](variants::Game& game) { return game.resign(human()); });
  }
  Result<void> claim_draw(std::string_view announced_move) override {
    return change([&](variants::Game& game) {
      if (announced_move.empty()) return game.claim_draw();
      const Result<variants::Move> announced = parse_move(position(), announced_move);
      return announced ? game.claim_draw(*announced) : announced.error();
    });
  }
  Result<void> offer_draw() override {
    const Color by = human();
    Result<void> offered = change([&](variants::Game& game) { return game.offer_draw(by); });
    if (!offered || !players_.is_computer(opposite(by))) return offered;
    return answer_draw_offer(opponent().accepts_draw(opposite(by), game()).value_or(false));
  }
  Result<void> answer_draw_offer(bool accept) override {
    const Color asked = opposite(game().draw_offer().value_or(human()));
    return change([&](variants::Game& game) {
      return accept ? game.accept_draw(asked) : game.decline_draw(asked);
    });
  }

  void tick() override {
    const std::chrono::milliseconds elapsed = timer_.lap();
    if (!timer_.is_running(game())) return;
    saved_.game.spend_time(elapsed);
    if (game().is_game_over()) save();
  }
  void move_for_computer(Pace /*pace*/) override {
    tick();
    if (game().is_game_over()) return;
    const bool claims_draw = state().can_claim_draw &&
                             opponent().accepts_draw(position().turn(), game()).value_or(false);
    const Result<void> done =
        claims_draw ? claim_draw({}) : move(to_uci(position(), *opponent().choose_move(game())));
    // If its flag fell meanwhile, the game shows that.
    if (!done && !game().is_game_over())
      throw Failure{ExitStatus::bad_input, done.error().message()};
  }

  [[nodiscard]] std::string location() const override { return saved_.file.location(); }
  [[nodiscard]] std::optional<std::string> save_failure() const override { return save_failure_; }
  void save_as(const std::string& location) override {
    saved_.file.save_text_as(location, saved_.text());
    save_failure_.reset();
  }

 private:
  [[nodiscard]] const variants::Game& game() const { return saved_.game; }
  [[nodiscard]] const variants::Position& position() const { return game().position(); }
  [[nodiscard]] variants::Opponent opponent() const {
    return variants::Opponent::create(players_.level, players_.seed).value();
  }
  [[nodiscard]] Color human() const { return players_.human(game()); }

  // Only the built-in search plays variants, and it has levels and no ratings.
  void seat(const Players& players) {
    players_ = {players.computer, players.level, players.seed};
    write_player_tags(saved_.header, players_);
  }

  Result<void> change(const std::function<Result<void>(variants::Game&)>& apply) {
    tick();
    if (Result<void> done = apply(saved_.game); !done) return done;
    saved_.clock_problem.reset();
    timer_.resume();
    save();
    return {};
  }

  void save() {
    save_notice_.reset();
    try {
      save_notice_ = saved_.file.save_text(saved_.text());
      save_failure_.reset();
    } catch (const Failure& failure) {
      save_failure_ = failure.what();
    }
    timer_.discard_lap();
  }

  SavedVariant saved_;
  Players players_;
  GameTimer timer_{std::chrono::steady_clock::now};
  std::optional<std::string> save_failure_;
  std::optional<std::string> save_notice_;
};

std::unique_ptr<Table> make_variant_table(SavedVariant saved, const Players& players) {
  return std::make_unique<VariantTable>(std::move(saved), players);
}

}  // namespace luft::app
