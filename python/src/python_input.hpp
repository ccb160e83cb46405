#pragma once

#include <streambuf>

#include "binding.hpp"

namespace luft::python {

using ReadFunction = nb::typed<nb::callable, nb::bytes(int)>;

// Such an error is never skipped, since the games after it would be lost unnoticed.
inline bool ends_input(const PgnProblem& problem) {
  return problem.code() == ErrorCode::unreadable_input;
}

// The bytes that a Python function gives. It may be read without the GIL. If the function raises or
// Ctrl-C is pressed, the bytes end there, and `rethrow()` raises that.
class PythonInput : public std::streambuf {
 public:
  explicit PythonInput(ReadFunction read) : read_(std::move(read)) {}

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  int_type underflow() override {
    const GilHeld held;
    block_.clear();
    try {
      if (PyErr_CheckSignals() != 0) throw nb::python_error{};
      const nb::object bytes = failure_ ? nb::bytes{""} : call_python(read_, 1 << 17);
      const nb::bytes block{bytes};
      block_.assign(block.c_str(), block.size());
    } catch (const std::exception&) {
      failure_ = std::current_exception();
    }
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return block_.empty() ? traits_type::eof() : traits_type::to_int_type(block_.front());
  }

  ReadFunction read_;
  std::string block_;
  std::exception_ptr failure_;
};

}  // namespace luft::python
