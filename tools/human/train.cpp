// Trains the model of people's moves on a PGN file of rated games.
#include <fmt/format.h>

#include "common/atomic_file.hpp"
#include "common/command_line.hpp"
#include "common/terminal.hpp"
#include "engine/human/model.hpp"
#include "human/calculation_learner.hpp"
#include "human/intuition_learner.hpp"
#include "network/weights_text.hpp"

namespace luft::tools {
namespace {

using namespace app;
using Random = std::mt19937_64;

struct TrainOptions {
  std::string games;
  std::string folder;
  int most_games = 1'000'000;
  int epochs = 2;
  double rate = 0.006;
  double weight_decay = 0.05;
  bool continues = false;
  std::uint64_t seed = 1;
};

void report(std::string_view what, const Fit& fit) {
  print(fmt::format("{}: cross-entropy {:.4f}, {:.2f}% put first\n", what, fit.cross_entropy(),
                    fit.percent_put_first()));
  std::fflush(stdout);
}

// Calls `study` with each example in a new order each epoch, and after each batch calls `step` with
// the share of the work that is left.
template <class Example, class Study, class Step>
void go_through(std::vector<Example>& examples, int epochs, Random& random, Study study,
                Step step) {
  constexpr int batch = 1024;
  const double all = static_cast<double>(examples.size()) * epochs;
  std::int64_t studied = 0;
  for (int epoch = 1; epoch <= epochs; ++epoch) {
    std::shuffle(examples.begin(), examples.end(), random);
    Fit fit;
    for (const Example& example : examples) {
      study(example, fit);
      if (++studied % batch == 0) step(1 - static_cast<double>(studied) / all);
    }
    report(fmt::format("Epoch {}", epoch), fit);
  }
}

std::vector<std::int8_t> learn_intuition(std::vector<Choice> choices, const TrainOptions& options,
                                         Random& random) {
  IntuitionLearner learner{options.seed};
  if (options.continues) learner.set_weights(detail::built_in_intuition());
  const auto study = [&](const Choice& choice, Fit& fit) {
    // A game that starts from a FEN has no past, or a short one.
    const std::size_t plies_known = random() % 20 == 0 ? random() % 2 : choice.ply;
    learner.study(choice, plies_known, fit);
  };
  go_through(choices, options.epochs, random, study, [&](double left) {
    const double rate = options.rate * std::min(50 * (1 - left), left);
    learner.step(static_cast<float>(rate), static_cast<float>(options.weight_decay));
  });
  return learner.quantised();
}

std::vector<std::int16_t> learn_calculation(const std::vector<Choice>& choices,
                                            std::span<const std::int8_t> intuition,
                                            Random& random) {
  std::vector<CalculatedChoice> calculated;
  Fit at_first_sight;
  for (const Choice& choice : choices) {
    const CalculatedChoice& added = calculated.emplace_back(choice, intuition);
    at_first_sight.add(detail::softmax(added.first_sight), added.chosen);
  }
  report("Intuition, held out", at_first_sight);
  CalculationLearner learner;
  go_through(
      calculated, 10, random,
      [&](const CalculatedChoice& choice, Fit& fit) { learner.study(choice, fit); },
      [&](double left) { learner.step(static_cast<float>(0.01 * left)); });
  return learner.quantised();
}

ExitStatus run(const TrainOptions& options) {
  AtomicFile intuition_file{options.folder + "/intuition_weights.inc"};
  AtomicFile calculation_file{options.folder + "/calculation_weights.inc"};
  std::vector<RatedGame> games = read_rated_games(options.games, options.most_games);
  if (games.size() < 100)
    throw Failure{ExitStatus::bad_input, options.games + " has too few rated games."};
  Random random{options.seed};
  std::shuffle(games.begin(), games.end(), random);

  // Calculation must learn from games that intuition has not seen, or it would trust that too much.
  const std::size_t held_out = options.continues ? 0 : games.size() / 100;
  const auto intuition =
      learn_intuition(choices_in(std::span{games}.subspan(held_out)), options, random);
  intuition_file.write(weights_text("train-human", intuition, detail::move_layer_size));
  if (!options.continues) {
    const auto calculation =
        learn_calculation(choices_in(std::span{games}.first(held_out)), intuition, random);
    calculation_file.write(weights_text("train-human", calculation, detail::losses));
    calculation_file.commit();
  }
  intuition_file.commit();
  return ExitStatus::success;
}

void define(Command command, TrainOptions& options) {
  command.option("file", options.games, "A PGN file whose games have both ratings").required();
  command.option("-o,--output", options.folder, "Where the files of weights go")
      .value_name("FOLDER")
      .required();
  command.option("--games", options.most_games, "Use no more games than this")
      .range(100, 100'000'000)
      .show_default();
  command.option("--epochs", options.epochs, "Passes over the games")
      .range(1, 10'000)
      .show_default();
  command.flag("--continue", options.continues,
               "Start from the built-in intuition, and leave the calculation as it is");
  command.option("--rate", options.rate, "The highest learning rate, which falls to 0")
      .fraction()
      .show_default();
  command.option("--weight-decay", options.weight_decay, "As in AdamW").fraction().show_default();
  command.option("--seed", options.seed, "Decides the first weights and the order of moves")
      .value_name("N")
      .show_default();
  command.on_run([&] { return run(options); });
}

}  // namespace
}  // namespace luft::tools

int main(int argc, char** argv) {
  luft::tools::TrainOptions options;
  return luft::app::run_program(
      "train-human", "Train the model of people's moves.", argc, argv,
      [&](luft::app::Command command) { luft::tools::define(command, options); });
}
