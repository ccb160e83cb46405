#include "cli/play/variant_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <luft/variant/opponent.hpp>

#include "cli/game_text.hpp"
#include "cli/play/live_variant.hpp"
#include "common/failure.hpp"
#include "common/text.hpp"

namespace luft::app {

class VariantTable : public Table {
 public:
  VariantTable(SavedVariant saved, const Players& players) : live_(std::move(saved), players) {}

  [[nodiscard]] const Players& players() const override { return live_.players(); }
  void set_players(const Players& players) override { live_.set_players(players); }
  [[nodiscard]] TableState state() const override { return state_of(game(), players()); }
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
    return draw_screen(game(), players(), options);
  }
  [[nodiscard]] std::string notice() const override { return live_.notice(); }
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

  Result<void> move(std::string_view text) override { return live_.move(text); }
  Result<void> undo() override { return live_.undo(); }
  Result<void> redo() override { return live_.redo(); }
  Result<void> resign() override { return live_.resign(); }
  Result<void> claim_draw(std::string_view announced_move) override {
    if (announced_move.empty()) return live_.claim_draw(std::nullopt);
    const Result<variants::Move> announced = parse_move(position(), announced_move);
    return announced ? live_.claim_draw(*announced) : announced.error();
  }
  Result<void> offer_draw() override { return live_.offer_draw(); }
  Result<void> answer_draw_offer(bool accept) override { return live_.answer_draw_offer(accept); }
  void tick() override { live_.tick(); }
  void move_for_computer(Pace /*pace*/) override { live_.move_for_computer(); }

  [[nodiscard]] std::string location() const override { return live_.location(); }
  [[nodiscard]] std::optional<std::string> save_failure() const override {
    return live_.save_failure();
  }
  void save_as(const std::string& location) override { live_.save_as(location); }

 private:
  [[nodiscard]] const variants::Game& game() const { return live_.game(); }
  [[nodiscard]] const variants::Position& position() const { return game().position(); }

  LiveVariant live_;
};

std::unique_ptr<Table> make_variant_table(SavedVariant saved, const Players& players) {
  return std::make_unique<VariantTable>(std::move(saved), players);
}

}  // namespace luft::app
