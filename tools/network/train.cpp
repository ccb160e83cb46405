// Trains the evaluation network on the games that generate-games has played.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <numeric>
#include <random>
#include <set>
#include <sstream>

#include "common/atomic_file.hpp"
#include "common/command_line.hpp"
#include "common/terminal.hpp"
#include "network/learner.hpp"
#include "network/weights_text.hpp"

namespace luft::tools {
namespace {

using namespace app;

struct TrainOptions {
  std::vector<std::string> folders;
  std::string output;
  int teacher_epochs = 0;
  int epochs = 10;
  double rate = 0.003;
  double weight_decay = 0.1;
  double lambda = 0.8;
  bool continues = false;
  std::uint64_t seed = 1;
  int threads = 2;
};

struct TrainingData {
  std::vector<ScoredGame> training;
  std::vector<ScoredGame> held_out;  // to show overfitting
};

std::vector<ScoredGame> read_games(const std::filesystem::path& path) {
  std::ifstream in{path, std::ios::binary};
  if (!in) throw file_failure("read", path.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  Result<std::vector<ScoredGame>> games = unpack(bytes.str());
  if (!games) throw Failure{ExitStatus::bad_input, path.string() + ": " + games.error().message()};
  return *std::move(games);
}

TrainingData read_data(const TrainOptions& options) {
  std::set<std::filesystem::path> paths;
  for (const std::string& folder : options.folders) {
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator{folder, error}) {
      if (file.path().extension() == ".games") paths.insert(file.path());
    }
    if (error) throw Failure{ExitStatus::bad_call, folder + ": " + error.message() + '.'};
  }
  TrainingData data;
  for (const auto& path : paths) {
    int number = 0;
    for (ScoredGame& game : read_games(path)) {
      (number++ % 50 == 1 ? data.held_out : data.training).push_back(std::move(game));
    }
  }
  if (data.training.size() < 200) {
    throw Failure{ExitStatus::bad_input, "These folders have too few games to train on."};
  }
  return data;
}

struct Schedule {
  std::string_view learner;
  int epochs;
  std::size_t games_in_step;
  double rate;
  double weight_decay;
};

template <class Inputs>
double mean_loss(const Learner<Inputs>& learner, std::span<const ScoredGame> games, float lambda) {
  Loss loss;
  for (const ScoredGame& game : games) loss += learner.loss(samples_of(game, lambda));
  return loss.mean();
}

// Which thread takes a game is fixed, so that a run can be repeated.
template <class Study>
Loss study_together(std::span<const std::size_t> games, int threads, Study study) {
  const auto study_share = [&](int thread) {
    Loss loss;
    for (std::size_t index = thread; index < games.size(); index += threads) {
      loss += study(games[index], thread);
    }
    return loss;
  };
  std::vector<std::future<Loss>> others;
  for (int thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async, study_share, thread));
  }
  Loss loss = study_share(0);
  for (std::future<Loss>& other : others) loss += other.get();
  return loss;
}

// Calls `study` with the numbers of each game and of its thread, in a new order each epoch. The
// rate rises over the first steps, and then falls towards 0.
template <class Inputs, class Study>
void train(Learner<Inputs>& learner, const TrainingData& data, const Schedule& schedule,
           const TrainOptions& options, Study study) {
  std::mt19937_64 random{options.seed};
  std::vector<std::size_t> order(data.training.size());
  std::iota(order.begin(), order.end(), 0);
  const std::size_t steps_in_epoch = order.size() / schedule.games_in_step;
  const double steps_in_all = static_cast<double>(steps_in_epoch) * schedule.epochs;
  double steps = 0;
  for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
    std::shuffle(order.begin(), order.end(), random);
    Loss loss;
    for (std::size_t step = 0; step < steps_in_epoch; ++step) {
      loss += study_together(
          std::span{order}.subspan(step * schedule.games_in_step, schedule.games_in_step),
          options.threads, study);
      const double left = 1 - steps / steps_in_all;
      ++steps;
      const double rate = schedule.rate * std::min(steps / 100, 1.0) * left;
      learner.step(static_cast<float>(rate), static_cast<float>(schedule.weight_decay));
    }
    print(fmt::format(
        "{}, epoch {}: loss {:.6f} on {} positions, and {:.6f} on the results of games held out\n",
        schedule.learner, epoch, loss.mean(), loss.positions,
        mean_loss(learner, data.held_out, 1)));
    std::fflush(stdout);
    if (!std::isfinite(loss.mean()))
      throw Failure{ExitStatus::bad_call, "The training has diverged. Try a lower --rate."};
  }
}

// The teacher's opinion is less noisy than the game's own, and there is no end of positions that it
// can judge.
void learn_from_teacher(Student& student, const TrainingData& data, const TrainOptions& options,
                        const Schedule& schedule) {
  constexpr float trust_in_teacher = 0.7F;
  const auto samples_in = [&](std::size_t game) {
    return samples_of(data.training[game], static_cast<float>(options.lambda));
  };
  Teacher teacher{options.seed, options.threads};
  train(teacher, data, {"Teacher", options.teacher_epochs, 64, 0.001, 0.7}, options,
        [&](std::size_t game, int thread) { return teacher.study(samples_in(game), thread); });

  std::vector<std::vector<float>> opinions(data.training.size());
  std::vector<std::mt19937_64> randoms(options.threads);
  for (int thread = 0; thread < options.threads; ++thread)
    randoms[thread].seed(options.seed + thread);
  train(student, data, schedule, options, [&](std::size_t game, int thread) {
    std::vector<Sample> samples = samples_in(game);
    if (opinions[game].empty()) opinions[game] = teacher.opinions(samples);
    for (std::size_t index = 0; index < samples.size(); ++index) {
      samples[index].target =
          std::lerp(samples[index].target, opinions[game][index], trust_in_teacher);
    }
    Loss loss = student.study(samples, thread);

    samples = side_lines_of(data.training[game], randoms[thread]);
    const std::vector<float> targets = teacher.opinions(samples);
    for (std::size_t index = 0; index < samples.size(); ++index)
      samples[index].target = targets[index];
    loss += student.study(samples, thread);
    return loss;
  });
}

ExitStatus run(const TrainOptions& options) {
  AtomicFile output{options.output};
  const TrainingData data = read_data(options);
  const Schedule schedule{"Network", options.epochs, 128, options.rate, options.weight_decay};
  Student student{options.seed, options.threads};
  if (options.continues) student.set_weights(unquantised(detail::network));
  if (options.teacher_epochs > 0) {
    learn_from_teacher(student, data, options, schedule);
  } else {
    train(student, data, schedule, options, [&](std::size_t game, int thread) {
      return student.study(samples_of(data.training[game], static_cast<float>(options.lambda)),
                           thread);
    });
  }
  output.write(weights_text("train-network", quantised(student)->weights, detail::hidden_count));
  output.commit();
  return ExitStatus::success;
}

void define(Command command, TrainOptions& options) {
  command.option("folders", options.folders, "Folders that generate-games has filled").required();
  command.option("-o,--output", options.output, "Where the weights go")
      .value_name("FILE")
      .required();
  command.option("--epochs", options.epochs, "Passes over the games")
      .range(1, 10'000)
      .show_default();
  command
      .option("--teacher-epochs", options.teacher_epochs,
              "First train a teacher for so many, and then learn from that too")
      .range(0, 10'000)
      .show_default();
  command.flag("--continue", options.continues,
               "Start from the engine's network, not from random weights");
  command.option("--rate", options.rate, "The highest learning rate, which falls to 0")
      .fraction()
      .show_default();
  command.option("--weight-decay", options.weight_decay, "As in AdamW").fraction().show_default();
  command.option("--lambda", options.lambda, "From 0, to learn scores, to 1, to learn results")
      .fraction()
      .show_default();
  command.option("--seed", options.seed, "Decides the first weights and the order of games")
      .value_name("N")
      .show_default();
  // A step is too short to keep many threads busy.
  command.option("--threads", options.threads, "How many threads to use")
      .range(1, 16)
      .show_default();
  command.on_run([&] { return run(options); });
}

}  // namespace
}  // namespace luft::tools

int main(int argc, char** argv) {
  luft::tools::TrainOptions options;
  return luft::app::run_program(
      "train-network", "Train an evaluation network.", argc, argv,
      [&](luft::app::Command command) { luft::tools::define(command, options); });
}
