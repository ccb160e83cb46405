#include "cli/pgn/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <vector>

#include "cli/pgn/gzip.hpp"
#include "common/terminal.hpp"
#include "core/text.hpp"

namespace luft::app {
namespace {

using namespace std::string_view_literals;

class PlainText : public Unpacker {
 public:
  explicit PlainText(RawFile& file) : file_(file) {}

  std::optional<std::string> next_text() override {
    return std::exchange(started_, true) ? std::nullopt : std::optional{file_.name()};
  }
  std::size_t read(char* buffer, std::size_t size) override { return file_.read(buffer, size); }

 private:
  RawFile& file_;
  bool started_ = false;
};

bool is_compressed(std::string_view head) {
  const bool is_zstd_note = head.size() > 4 && head.substr(1).starts_with("\x2a\x4d\x18");
  const bool is_bzip2 = head.starts_with("BZh") && (head.size() < 4 || detail::is_digit(head[3]));
  return head.starts_with("\x28\xb5\x2f\xfd") || is_zstd_note || is_bzip2 ||
         head.starts_with(
             "\xfd"
             "7zXZ");
}

bool is_zip(std::string_view head) {
  return head.starts_with("PK\3\4") || head.starts_with("PK\5\6") || head.starts_with("PK\7\10");
}

bool is_tar(std::string_view head) {
  return head.size() == 512 && head.substr(257).starts_with("ustar");
}

bool may_hold_games(std::string_view path) {
  const std::string name = detail::lower_case(path.substr(path.rfind('/') + 1));
  return name.ends_with(".pgn") || name.ends_with(".txt") || name.find('.') == std::string::npos;
}

class Archive : public Unpacker {
 public:
  explicit Archive(RawFile& file) : file_(file), holds_files_(is_zip(file.head())) {
    if (file.head().starts_with("\x1f\x8b")) gzip_.emplace(file);
    archive* const reader = reader_.get();
    archive_read_support_filter_zstd(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_format_zip_streamable(reader);
    if (!holds_files_) {
      archive_read_support_format_tar(reader);
      archive_read_support_format_empty(reader);
      archive_read_support_format_raw(reader);
    }
    check(archive_read_open(reader, this, nullptr, supply, nullptr));
  }

  std::optional<std::string> next_text() override {
    for (archive_entry* entry = nullptr;;) {
      // A warning here is about a name that the locale cannot show.
      const int status = archive_read_next_header(reader_.get(), &entry);
      check(status == ARCHIVE_WARN ? ARCHIVE_OK : status);
      if (status == ARCHIVE_EOF) break;
      const int format = archive_format(reader_.get());
      if (format == ARCHIVE_FORMAT_RAW) return file_.name();

      holds_files_ = true;
      const char* const stored = archive_entry_pathname(entry);
      const std::string_view path = stored != nullptr ? stored : "?";
      const bool is_mac_metadata = path.substr(path.rfind('/') + 1).starts_with("._");
      if (archive_entry_filetype(entry) != AE_IFREG || is_mac_metadata) continue;
      const std::string name = fmt::format("{}({})", file_.name(), path);
      if (may_hold_games(path)) {
        found_text_ = true;
        return name;
      }
      report(name + ": warning: Skipped, since it is not a .pgn file.");
    }
    check_end();
    return std::nullopt;
  }

  std::size_t read(char* buffer, std::size_t size) override {
    const la_ssize_t count = archive_read_data(reader_.get(), buffer, size);
    check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
    return static_cast<std::size_t>(count);
  }

 private:
  // No exception may pass through libarchive.
  static la_ssize_t supply(archive* /*reader*/, void* self, const void** block) noexcept {
    Archive& archive = *static_cast<Archive*>(self);
    *block = archive.block_.data();
    try {
      return static_cast<la_ssize_t>(archive.read_block());
    } catch (...) {
      archive.failure_ = std::current_exception();
      return -1;
    }
  }

  std::size_t read_block() {
    const std::size_t count = gzip_ ? gzip_->read(block_.data(), block_.size())
                                    : file_.read(block_.data(), block_.size());
    if (is_zip(file_.head())) {
      constexpr std::size_t longest_ending = 66'000;
      tail_.erase(0, tail_.size() - std::min(tail_.size(), longest_ending));
      tail_.append(block_.data(), count);
    }
    return count;
  }

  void check(int status) const {
    if (failure_) std::rethrow_exception(failure_);
    if (status == ARCHIVE_OK || status == ARCHIVE_EOF) return;
    const char* const reason = archive_error_string(reader_.get());
    throw file_.damaged(reason != nullptr ? reason : "it is cut off");
  }

  // libarchive stops without a word where it finds no further part of an archive.
  void check_end() {
    while (read_block() > 0) {
    }
    if (is_zip(file_.head())) {
      check_zip_count();
    } else if (!gzip_ && !holds_files_) {
      const auto used = static_cast<std::uint64_t>(archive_filter_bytes(reader_.get(), -1));
      if (archive_filter_count(reader_.get()) < 2) throw file_.damaged("its start is broken");
      if (used < file_.bytes_read()) throw file_.damaged("a part of it cannot be unpacked");
    }
    if (holds_files_ && !found_text_) {
      throw Failure{ExitStatus::bad_input, fmt::format("{} holds no .pgn file.", file_.name())};
    }
  }

  // The record that ends a zip file says how many entries there were.
  void check_zip_count() const {
    const std::size_t ending = tail_.rfind("PK\5\6");
    if (ending == std::string::npos || tail_.size() - ending < 22)
      throw file_.damaged("it is cut off");
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(tail_[ending + at]); };
    const int entries = byte(10) | byte(11) << 8;
    if (entries != 0xffff && entries != archive_file_count(reader_.get())) {
      throw file_.damaged("one of its files cannot be found");
    }
  }

  RawFile& file_;
  std::optional<GzipStream> gzip_;
  std::vector<char> block_ = std::vector<char>(64 << 10);
  std::string tail_;
  std::exception_ptr failure_;
  bool holds_files_;
  bool found_text_ = false;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(),
                                                                 archive_read_free};
};

}  // namespace

bool has_packed_name(const std::string& path) {
  const std::string name = detail::lower_case(path);
  return std::ranges::any_of(std::array{".zst"sv, ".gz"sv, ".bz2"sv, ".xz"sv, ".zip"sv},
                             [&](std::string_view ending) { return name.ends_with(ending); });
}

std::unique_ptr<Unpacker> unpack(RawFile& file) {
  const std::string_view head = file.head();
  if (head.starts_with("\x1f\x8b") || is_compressed(head) || is_zip(head) || is_tar(head)) {
    return std::make_unique<Archive>(file);
  }
  // A browser may have unpacked it already, and left the name.
  if (has_packed_name(file.name()) && head.substr(0, 16).find("[Event") == std::string_view::npos) {
    throw file.damaged(head.empty() ? "it is empty" : "its start is broken");
  }
  return std::make_unique<PlainText>(file);
}

}  // namespace luft::app
