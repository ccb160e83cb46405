#pragma once

#include "server/reply.hpp"
#include "server/request_body.hpp"
#include "server/session.hpp"

namespace luft::app {

// SVG or PNG.
Reply diagram_reply(const std::string& fen, const RequestBody& body);
// The mainline as GIF.
Reply animation_reply(Session& session, const RequestBody& body);

}  // namespace luft::app
