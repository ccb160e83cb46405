// Reading games into trees, editing and writing them, and streaming past them with visitors.
// Its output matches: Richard: 1-0.*8:13: 2. Ke3.*0:02:58.. .1... e5.*6 captures.*1. e4 e5 2. Nf3
// .*Refused: 2. Ke3.*plan = attack.*2 plies with 1 tag
#include <iostream>
#include <luft/luft.hpp>
#include <sstream>

using namespace luft;
using namespace std::chrono_literals;

namespace {

const char* const games = R"(
[White "Réti, Richard"]
[Black "Tartakower, Savielly"]

1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4
9. Qd8+!! Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0

1. e4 e5 2. Ke3 *
)";

void list_games(std::istream& file) {
  PgnReader reader{file};
  while (const auto game = reader.next()) {
    std::cout << game->tag("White").value_or("?") << ": " << game->result() << '\n';
    for (const PgnProblem& error : game->errors()) std::cout << error << '\n';
  }
}

void edit_a_game() {
  PgnGame game = parse_pgn("1. e4 {[%clk 0:03:00]} e5 *").value();
  PgnNode& e4 = *game.root().next();
  PgnNode& c5 = *e4.add(parse_move(e4.position(), "c5").value()).value();
  c5.comment().set_clock(*e4.comment().clock() - 2s);
  c5.promote();
  std::cout << game;  // ends: 1. e4 {[%clk 0:03:00]} 1... c5 {[%clk 0:02:58]} (1... e5) *
}

struct CaptureCounter : PgnVisitor {
  bool begin_variation() override { return false; }
  void move(const Position& before, Move move) override {
    if (before.captured_by(move)) ++captures;
  }
  int captures = 0;
};

void rewrite_without_comments(PgnReader reader) {
  PgnWriter writer{{.comments = false}};
  while (reader.visit_next(writer)) {
    if (writer.error()) std::cout << "Refused: " << *writer.error() << '\n';
    std::cout << writer.text();
    writer.text().clear();
  }
}

void use_a_command_of_your_own() {
  PgnComment comment{"A good move."};
  comment.set_command("plan", "attack").value();  // A good move. [%plan attack]
  for (const PgnCommand& command : comment.commands()) {
    std::cout << command.name() << " = " << command.value() << '\n';
  }
}

struct MainlineBuilder : PgnGameBuilder {
  bool begin_variation() override { return false; }
  void tag(std::string_view name, std::string_view value) override {
    if (name != "Annotator") PgnGameBuilder::tag(name, value);
  }
};

void build_a_mainline(PgnReader reader) {
  MainlineBuilder builder;
  while (reader.visit_next(builder)) {
    const PgnGame& game = builder.game();
    std::cout << game.mainline().size() << " plies with " << game.tags().size() << " tag\n";
  }
}

}  // namespace

int main() {
  std::istringstream file{games};
  list_games(file);
  edit_a_game();

  CaptureCounter counter;
  PgnReader reader = PgnReader::from_text(games);
  while (reader.visit_next(counter)) {
  }
  std::cout << counter.captures << " captures\n";

  rewrite_without_comments(PgnReader::from_text("1.e4 {Best by test} e5 2.Nf3 *\n1.e4 e5 2.Ke3 *"));
  use_a_command_of_your_own();
  build_a_mainline(PgnReader::from_text(R"([White "A"] [Annotator "B"] 1. e4 (1. d4) e5 *)"));
}
