#pragma once

#include <nanobind/nanobind.h>

#include <thread>

// Giving up and taking Python's lock, also in a daemon thread while the interpreter shuts down.
namespace luft::python {

// Before 3.14, Python ends such a thread by unwinding its stack from wherever it asks for the lock,
// and that would abort the process. So the thread sleeps until the exit, as it does from 3.14.
template <class Call>
[[gnu::noinline]] void sleeping_at_shutdown(Call call) {
  struct Sentry {
    ~Sentry() {
      while (!has_returned && std::uncaught_exceptions() == exceptions)
        std::this_thread::sleep_for(std::chrono::hours{1});
    }
    int exceptions = std::uncaught_exceptions();
    bool has_returned = false;
  } sentry;
  call();
  sentry.has_returned = true;
}

class GilReleased {
 public:
  GilReleased() = default;
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased() {
    sleeping_at_shutdown([&] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

class GilHeld {
 public:
  GilHeld() {
    sleeping_at_shutdown([&] { state_ = PyGILState_Ensure(); });
  }
  GilHeld(const GilHeld&) = delete;
  GilHeld& operator=(const GilHeld&) = delete;
  ~GilHeld() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_{};
};

// Python code may give up the lock at any moment.
template <class... Arguments>
nanobind::object call_python(nanobind::handle function, const Arguments&... arguments) {
  const nanobind::tuple given = nanobind::make_tuple<nanobind::rv_policy::copy>(arguments...);
  PyObject* answer = nullptr;
  sleeping_at_shutdown([&] { answer = PyObject_CallObject(function.ptr(), given.ptr()); });
  if (answer == nullptr) throw nanobind::python_error{};
  return nanobind::steal(answer);
}

}  // namespace luft::python
