#include <luft/coach/explanation.hpp>

#include "coach/coach_support.hpp"

namespace luft::test {
namespace {

Line line_from(const Position& position, const std::string& moves, int lead) {
  return {moves_from(position, moves), Score::from_centipawns(lead)};
}

// The scores are the mover's.
Explanation why(const Position& position, const std::string& move, const std::string& reply,
                int lead_after, const std::string& best, int lead_before) {
  return explain_mistake(position, parse_move(position, move).value(),
                         line_from(position, best, lead_before),
                         line_from(after(move, position), reply, -lead_after))
      .value();
}

TEST(Explanation, SaysHowAPieceCameToHang) {
  const Position position = fen("2q1k3/8/8/8/2B5/8/3N4/4K3 w");
  const Explanation hung = why(position, "Nf3", "Qxc4 Kd2", -650, "Bd3 Kd7", -300);
  EXPECT_EQ(hung.text(), "Nf3 leaves the bishop on c4 undefended: Qxc4 wins it.");
  EXPECT_EQ(hung.position(), after("Nf3", position));
  EXPECT_EQ(hung.theme(), Theme::hanging_piece);
  EXPECT_THAT(hung.marks(), ElementsAre(BoardMark{MarkColor::red, Square::from_name("c8").value(),
                                                  Square::from_name("c4").value()}));
  EXPECT_EQ(why(position, "Ba6", "Qxa6 Kd1", -650, "Bd3 Kd7", -300).text(),
            "Ba6 puts the bishop on a6 where it can be taken: Qxa6 wins it.");
}

TEST(Explanation, CallsNoPieceLostThatIsOnlyTraded) {
  const Position position = fen("2kq4/8/6p1/7Q/7B/8/P7/4K3 w");
  EXPECT_EQ(why(position, "a3", "gxh5 Bxd8 Kxd8 Kf2", 0, "Qg4+ Qd7", 350).text(),
            "a3 allows gxh5, which wins a bishop after Bxd8 Kxd8.");
  EXPECT_EQ(why(fen("rq3rk1/pp1n1pbp/4p1p1/8/3PN3/5Q2/PPP2PPP/3RR1K1 b"), "Nf6",
                "Nxf6+ Bxf6 Qxf6 Qd8", -150, "Qc7 c3", 200)
                .text(),
            "Nf6 allows Nxf6+, which wins a bishop after Bxf6 Qxf6.");
}

TEST(Explanation, ShowsTheMovesWhenWhatIsWonIsNotWhatItNames) {
  EXPECT_EQ(
      why(fen("2r1b1k1/5p2/8/3P1NpR/2n5/8/5PP1/5BK1 b"), "f6", "Ne7+ Kf8 Nxc8 Bxh5 Bxc4 Be8", -400,
          "Kf8 g3", -50)
          .text(),
      "f6 allows Ne7+, which forks the king and the rook on c8, and wins a knight after Kf8 Nxc8 "
      "Bxh5 Bxc4.");
  EXPECT_EQ(why(fen("2r3k1/pp3p1p/2n2Q2/5p2/2qp4/4R2P/1B3PP1/6K1 b"), "f4", "Qxf4 Ne7 Rxe7 Rf8",
                -700, "Qd5 Kh2", -300)
                .text(),
            "f4 puts the pawn on f4 where it can be taken: Qxf4 wins a knight and a pawn after Ne7 "
            "Rxe7.");
}

TEST(Explanation, NamesNoHangingPieceThatIsOnlyTraded) {
  const Position position = fen("6k1/2p1r1p1/1p5p/2p4P/p3bP2/P3PN1B/5P2/RnK5 b");
  const Explanation hint =
      explain_move(position, line_from(position, "Bxf3 Rxb1 Bxh5 Kd2", 150)).value();
  EXPECT_EQ(hint.text(), "Bxf3 wins a pawn after Rxb1 Bxh5.");
  EXPECT_EQ(hint.theme(), std::nullopt);
}

TEST(Explanation, SaysWhoseMoveTheReplyIs) {
  EXPECT_EQ(
      why(fen("3rk3/7p/3p4/8/8/8/7P/3RK3 w"), "Rxd6", "Rxd6 Ke2", -550, "Ke2 Ke7", -100).text(),
      "Rxd6 gives up a rook for a pawn: Black takes back with Rxd6.");
  EXPECT_EQ(
      why(fen("3r2k1/5ppp/8/8/8/8/5PPP/3n1RK1 w"), "Rxd1", "Rxd1#", -9000, "g3 h6", -300).text(),
      "Rxd1 allows Black's Rxd1#, which is a back-rank mate.");
}

TEST(Explanation, NamesTheTacticThatIsAllowedOrMissed) {
  EXPECT_EQ(
      why(fen("r3k3/7p/8/3N4/8/8/8/4K3 b"), "h6", "Nc7+ Kd7 Nxa8 h5", -100, "Kd7 Kd2", 350).text(),
      "h6 allows Nc7+, which forks the king and the rook on a8, and wins a rook.");
  const Position position = fen("6k1/5ppp/8/8/8/8/8/R3K3 w");
  const Explanation missed = why(position, "Kd2", "h6", 200, "Ra8#", 9000);
  EXPECT_EQ(missed.text(), "Kd2 misses Ra8#, which is a back-rank mate.");
  EXPECT_EQ(missed.position(), position);
}

TEST(Explanation, DoesNotBlameAPawnForALostGame) {
  const Explanation vague = why(after("e4 d5"), "a3", "dxe4 Nc3", -800, "exd5 Qxd5 Nc3", 40);
  EXPECT_EQ(vague.text(), "After a3, White is losing. After exd5, the game would be about level.");
  EXPECT_FALSE(vague.is_concrete());
}

TEST(Explanation, NamesAPawnEndgameThatIsAllowedOrMissed) {
  const Position position = fen("8/8/5pp1/5k1p/5P1P/4R1P1/2r5/5K2 w");
  const Explanation allowed = why(position, "Re2", "Rxe2 Kxe2 Kg4 Kf2", -480, "Ra3 Rc6", -100);
  EXPECT_EQ(allowed.text(),
            "Re2 leads to a pawn endgame after Rxe2 Kxe2. There White is losing. "
            "After Ra3, White would be a little worse.");
  EXPECT_TRUE(allowed.is_concrete());
  EXPECT_EQ(allowed.line().size(), 2U);
  EXPECT_EQ(
      why(after("Re2", position), "Rc1+", "Kg2 Kg4", 100, "Rxe2 Kxe2 Kg4 Kf2", 480).text(),
      "Rc1+ misses Rxe2, which leads to a pawn endgame after Kxe2. There Black would be winning.");
  EXPECT_EQ(
      why(fen("8/8/5pp1/5k1p/5P1P/6P1/4r3/5K2 w"), "Kxe2", "Kg4 Kf2", -480, "Kg1 Kg4", -100).text(),
      "Kxe2 leads to a pawn endgame. There White is losing. After Kg1, White would be a little "
      "worse.");
  EXPECT_FALSE(why(position, "Re2", "Rxe2 Kxe2 Kg4 Kf2", 400, "Ra3 Rc6", 900).is_concrete());
}

TEST(Explanation, BlamesNoPawnEndgameThatIsGoodOrFarOffOrComesEitherWay) {
  const Position position = fen("8/8/5pp1/5k1p/5P1P/4R1P1/2r5/5K2 w");
  const std::string trade = "Rxe2 Kxe2 Kg4 Kf2";
  EXPECT_FALSE(why(position, "Re2", trade, 100, "Ra3 Rc6", 900).is_concrete());
  EXPECT_FALSE(why(position, "Re2", trade, -900, "Ra3 Rc6", -400).is_concrete());
  EXPECT_FALSE(why(after("Re2", position), "Rc1+", "Kg2 Kg4", -480, trade, -100).is_concrete());
  EXPECT_FALSE(why(position, "Re2", "Rd2 Ke1 Ra2 Kd1 Rb2 Ke1 Rxe2+ Kxe2 Kg4", -480, "Ra3 Rc6", -100)
                   .is_concrete());
  EXPECT_FALSE(why(position, "Re2", trade, -480, "Ke1 Rb2 Re2 Rxe2+ Kxe2 Kg4", -100).is_concrete());
}

TEST(Explanation, BlamesAPawnOrAPieceInAnEndgame) {
  EXPECT_EQ(
      why(fen("8/8/6b1/8/8/2K5/6R1/3k4 b"), "Ke1", "Rxg6 Ke2 Kd4", -1700, "Be4 Rf2", -30).text(),
      "Ke1 does not save the bishop on g6: Rxg6 wins it.");
  EXPECT_EQ(why(fen("8/8/4k3/3pP3/3K4/8/8/8 b"), "Kf7", "Kxd5 Ke7 e6", -800, "Kf5", 0).text(),
            "Kf7 leaves the pawn on d5 undefended: Kxd5 wins it.");
}

TEST(Explanation, NamesAPerpetualCheckThatIsAllowedOrMissed) {
  const Position position = fen("4rk2/1p1R2bp/p4pp1/8/2B4B/6P1/Pr5P/5K2 b");
  const std::string checks = "Rf7+ Kg8 Re7+ Kf8 Rf7+";
  EXPECT_EQ(why(position, "Rxh2", checks, 0, "Rc8 Be2", 800).text(),
            "Rxh2 allows Rf7+, which draws by perpetual check.");
  EXPECT_EQ(why(after("Rxh2", position), "Rxb7", "Rc8 Kg1", -600, checks, 0).text(),
            "Rxb7 misses Rf7+, which draws by perpetual check.");
  // The analyser must agree that it is a draw.
  EXPECT_FALSE(why(position, "Rxh2", checks, 200, "Rc8 Be2", 800).is_concrete());
}

TEST(Explanation, TakesNoShuffleForADrawAndLetsNoDrawHideAHungPiece) {
  EXPECT_FALSE(why(after("e4 e5"), "a3", "Nf6 Nc3 Ng8 Nb1 Nf6", 0, "Nf3 Nc6", 120).is_concrete());
  EXPECT_THAT(why(fen("4rk2/1p1R2bp/p2n1pp1/8/2B4B/6P1/P6r/5K2 b"), "Nf7",
                  "Rxf7+ Kg8 Re7+ Kf8 Rf7+ Kg8 Rd7+ Kf8 Rf7+", 0, "Nxc4 Kg1", 900)
                  .text(),
              testing::HasSubstr("knight"));
}

TEST(Explanation, CountsWhatAnAttackWinsThoughItsChecksGoOn) {
  EXPECT_EQ(why(fen("r4rk1/pp3ppp/3p1q2/P1P1p3/2B5/2B2n2/2P2P1P/R2Q1RK1 w"), "Kh1",
                "Qf4 Kg2 Qg4+ Kh1 Qh3 Qxf3 Qxf3+ Kg1 Qg4+ Kh1 Qxc4 Bb2", -1100, "Kg2 Qg5+", 80)
                .text(),
            "Kh1 allows Qf4, which wins the queen for a knight after Kg2 Qg4+ Kh1 Qh3 Qxf3 Qxf3+.");
}

TEST(Explanation, ClaimsNoMateThatItsLineDoesNotShow) {
  const Position position = after("f3 e5");
  const Line reply{moves_from(after("g4", position), "d5"), Score::from_mate(3)};
  const Move move = parse_move(position, "g4").value();
  EXPECT_FALSE(explain_mistake(position, move, line_from(position, "e4", 0), reply)->is_concrete());
}

TEST(Explanation, SaysThatAMoveIsStalemate) {
  EXPECT_EQ(why(fen("k7/8/8/8/8/8/8/1Q2K3 w"), "Qb6", "", 0, "Kd2", 900).text(),
            "Qb6 is stalemate, so the game is drawn. Kd2 was better.");
}

TEST(Explanation, AHintSaysWhatTheMoveDoes) {
  const auto hint = [](const Position& position, const std::string& moves) {
    return explain_move(position, line_from(position, moves, 0))->text();
  };
  EXPECT_EQ(hint(fen("8/8/8/3k3q/8/8/8/RK6 w"), "Ra5+ Kd4 Rxh5 Ke4"),
            "Ra5+ skewers the king to the queen on h5, and wins the queen.");
  EXPECT_EQ(hint(after("e4 Nf6 e5"), "Nd5"), "Nd5 takes the knight on f6 out of danger.");
  EXPECT_EQ(hint(after("e4 e5 Bc4 Nc6 Qh5"), "g6"), "g6 stops Qxf7#.");
  EXPECT_EQ(hint({}, "e4"), "After e4, the game is about level.");
  EXPECT_EQ(explain_move({}, Line{{}, {}}).error().code(), ErrorCode::invalid_argument);
}

TEST(Explanation, AHintDoesNotCallARecaptureAGain) {
  const std::string trade = "e4 e5 d4 d6 dxe5 dxe5 Qxd8+";
  EXPECT_EQ(explain_move({}, moves_from({}, trade), line_from(after(trade), "Kxd8 Nf3", 0))->text(),
            "Kxd8 wins back the queen.");
}

TEST(Explanation, BlamesNoMoveThatLosesNothing) {
  EXPECT_EQ(why({}, "e4", "e5", 20, "a4", -150).text(), "e4 looks no worse than a4.");
}

TEST(Explanation, NamesNoTacticThatOnlyBringsATrade) {
  const Position position = fen("r2q2kr/p4pp1/4b2p/n1Qn4/5B2/4P3/PP3PPP/2KR1BNR w");
  EXPECT_EQ(why(position, "Bc7", "Qxc7 Qxc7 Nxc7 Nf3", -500, "Nf3 Rb8", -100).text(),
            "Bc7 puts the bishop on c7 where it can be taken: Qxc7 wins it.");
}

TEST(Explanation, AThreatIsWhatTheOtherSideWouldWin) {
  Engine engine;
  EXPECT_EQ(explain_threat(after("e4 e5 Bc4 Nc6 Qh5"), engine, {.depth = 3}).value()->text(),
            "White threatens Qxf7#, which is checkmate.");
  EXPECT_FALSE(explain_threat({}, engine, {.depth = 3}).value());
}

}  // namespace
}  // namespace luft::test
