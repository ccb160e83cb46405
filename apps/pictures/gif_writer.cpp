#include "pictures/gif_writer.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_map>

namespace luft::app {
namespace {

constexpr int transparent = 255;

void require_ok(int status) {
  if (status != GIF_OK) throw std::runtime_error{"The GIF could not be made."};
}

GifColorType color_of(std::uint32_t pixel) {
  return {static_cast<GifByteType>(pixel >> 16), static_cast<GifByteType>(pixel >> 8),
          static_cast<GifByteType>(pixel)};
}

// The commonest colours. A diagram has few others, and those only at the edges of its shapes.
class Palette {
 public:
  explicit Palette(const GifWriter::Pixels& pixels) {
    std::unordered_map<std::uint32_t, int> counts;
    for (const std::uint32_t pixel : pixels) ++counts[pixel];
    std::vector<std::pair<int, std::uint32_t>> by_count;
    by_count.reserve(counts.size());
    for (const auto& [pixel, count] : counts) by_count.emplace_back(count, pixel);
    std::ranges::sort(by_count, std::greater{});
    by_count.resize(transparent);
    std::ranges::transform(by_count, colors_.begin(),
                           [](auto entry) { return color_of(entry.second); });
  }

  ColorMapObject map() { return {256, 8, false, colors_.data()}; }

  GifPixelType nearest_to(std::uint32_t pixel) {
    const auto distance = [wanted = color_of(pixel)](GifColorType color) {
      return std::abs(color.Red - wanted.Red) + std::abs(color.Green - wanted.Green) +
             std::abs(color.Blue - wanted.Blue);
    };
    const auto [known, is_new] = nearest_.try_emplace(pixel);
    if (is_new) {
      known->second = static_cast<GifPixelType>(
          std::ranges::min_element(colors_.begin(), colors_.begin() + transparent, {}, distance) -
          colors_.begin());
    }
    return known->second;
  }

 private:
  std::array<GifColorType, 256> colors_{};
  std::unordered_map<std::uint32_t, GifPixelType> nearest_;
};

int append_bytes(GifFileType* file, const GifByteType* bytes, int size) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + size);
  return size;
}

}  // namespace

GifWriter::GifWriter(int size)
    : size_(size), file_(EGifOpen(&bytes_, append_bytes, nullptr), [](GifFileType* file) {
        EGifCloseFile(file, nullptr);
      }) {
  if (!file_) throw std::bad_alloc{};
  EGifSetGifVersion(file_.get(), true);
  require_ok(EGifPutScreenDesc(file_.get(), size, size, 8, 0, nullptr));
  constexpr std::array<GifByteType, 3> repeat_for_ever{1, 0, 0};
  require_ok(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  require_ok(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
  require_ok(EGifPutExtensionBlock(file_.get(), 3, repeat_for_ever.data()));
  require_ok(EGifPutExtensionTrailer(file_.get()));
}

// What has not changed is left transparent, which packs to almost nothing.
void GifWriter::add(Pixels frame, int centiseconds) {
  Palette palette{frame};
  std::vector<GifPixelType> indices(frame.size(), transparent);
  for (std::size_t at = 0; at < frame.size(); ++at) {
    if (last_.empty() || frame[at] != last_[at]) indices[at] = palette.nearest_to(frame[at]);
  }
  last_ = std::move(frame);

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, transparent};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require_ok(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
  const ColorMapObject colors = palette.map();
  require_ok(EGifPutImageDesc(file_.get(), 0, 0, size_, size_, false, &colors));
  require_ok(EGifPutLine(file_.get(), indices.data(), size_ * size_));
}

std::string GifWriter::finish() {
  file_.reset();
  return std::move(bytes_);
}

}  // namespace luft::app
