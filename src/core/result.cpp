#include <luft/core/result.hpp>

namespace luft::detail {

void throw_missing_value(const Error& error) { throw BadResultAccess{error.message()}; }

void throw_missing_error() { throw BadResultAccess{"error() was called on a success."}; }

}  // namespace luft::detail
