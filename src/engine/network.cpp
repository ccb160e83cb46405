#include "engine/network.hpp"

namespace luft::detail {

constinit const Network network{{
#include "engine/network_weights.inc"
}};

}  // namespace luft::detail
