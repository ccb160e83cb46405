#include "pictures/renderer.hpp"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

#include <cstring>
#include <stdexcept>

#include "pictures/gif_writer.hpp"

namespace luft::app {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void require_ok(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error{cairo_status_to_string(status)};
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned size) {
  static_cast<std::string*>(text)->append(bytes, bytes + size);
  return CAIRO_STATUS_SUCCESS;
}

void draw(const std::string& svg, const Surface& surface, double width, double height) {
  require_ok(cairo_surface_status(surface.get()));
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen{cairo_create(surface.get()),
                                                               cairo_destroy};
  GError* error = nullptr;
  const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> picture{
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), &error),
      g_object_unref};
  const RsvgRectangle area{0, 0, width, height};
  if (picture && rsvg_handle_render_document(picture.get(), pen.get(), &area, &error) != 0) return;
  const std::unique_ptr<GError, decltype(&g_error_free)> cause{error, g_error_free};
  throw std::runtime_error{cause->message};
}

Surface image_of(const std::string& svg, int size) {
  Surface image{cairo_image_surface_create(CAIRO_FORMAT_RGB24, size, size), cairo_surface_destroy};
  draw(svg, image, size, size);
  cairo_surface_flush(image.get());
  return image;
}

class CairoRenderer final : public Renderer {
 public:
  [[nodiscard]] std::string png(const std::string& svg, int size) const override {
    std::string bytes;
    require_ok(cairo_surface_write_to_png_stream(image_of(svg, size).get(), append_bytes, &bytes));
    return bytes;
  }

  [[nodiscard]] std::string gif(std::span<const Frame> frames, int size) const override {
    GifWriter writer{size};
    for (const Frame& frame : frames) {
      GifWriter::Pixels pixels(static_cast<std::size_t>(size) * size);
      std::memcpy(pixels.data(), cairo_image_surface_get_data(image_of(frame.svg, size).get()),
                  4 * pixels.size());
      writer.add(std::move(pixels), frame.centiseconds);
    }
    return writer.finish();
  }

  [[nodiscard]] std::string pdf(std::span<const std::string> pages) const override {
    constexpr double width = 595.276;  // in points
    constexpr double height = 841.89;
    std::string bytes;
    const Surface document{cairo_pdf_surface_create_for_stream(append_bytes, &bytes, width, height),
                           cairo_surface_destroy};
    for (const std::string& page : pages) {
      draw(page, document, width, height);
      cairo_surface_show_page(document.get());
    }
    cairo_surface_finish(document.get());
    require_ok(cairo_surface_status(document.get()));
    return bytes;
  }
};

}  // namespace
}  // namespace luft::app

const luft::app::Renderer* luft_renderer() {
  static const luft::app::CairoRenderer renderer;
  return &renderer;
}
