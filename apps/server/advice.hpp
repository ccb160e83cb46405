#pragma once

#include "server/request_body.hpp"
#include "server/session.hpp"

// Questions about one position of a game. None changes it, or locks it while it is answered.
namespace luft::app {

Json hint_at_end(Session& session, const RequestBody& body, const Computer& computer);
Json human_moves_at(Session& session, const RequestBody& body);
// A move that might be played at the node.
Json judge_move_at(Session& session, const RequestBody& body, const Computer& computer);
// The review's verdict on the move that leads to the node.
Json explain_verdict_at(Session& session, const RequestBody& body, const Computer& computer);

}  // namespace luft::app
