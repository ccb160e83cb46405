#pragma once

#include "long_call.hpp"

namespace luft::python {

using HeldEngine = Exclusive<Engine>;

// Runs `work(engine, stop)` as a long call: with the engine that was given, or else with a new one.
template <class Work>
auto with_engine(HeldEngine* given, Work work) {
  const auto run = [&](Engine& engine) {
    return value_or_raise(interruptible([&](const StopToken& stop) { return work(engine, stop); }));
  };
  return given != nullptr ? given->use(run) : HeldEngine{}.use(run);
}

}  // namespace luft::python
