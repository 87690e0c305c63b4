#include "table/zipped_xml.hpp"

#include <expat.h>
#include <zip.h>

#include <array>

#include "base/failure.hpp"
#include "table/text_source.hpp"

namespace scorebook {
namespace {

constexpr std::int64_t max_unpacked = std::int64_t{1} << 30;
constexpr int max_depth = 100;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

XmlTag::XmlTag(const char* name, const char** attributes)
    : name_(local_name(name)), attributes_(attributes) {}

std::string_view XmlTag::attribute(std::string_view wanted) const {
  for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == wanted) return pair[1];
  }
  return {};
}

Archive::Archive(std::string bytes) : bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip_) {
    zip_source_free(source);
    fail("cannot_read.damaged");
  }
  for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(zip_.get(), index, 0, &entry) != 0) fail("cannot_read.damaged");
    if (entry.encryption_method != ZIP_EM_NONE) fail("cannot_read.locked");
    if (std::cmp_greater(entry.size, max_unpacked - declared_size_)) fail("too_large.workbook");
    declared_size_ += static_cast<std::int64_t>(entry.size);
  }
}

bool Archive::has(const std::string& part) const {
  return zip_name_locate(zip_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::vector<std::string> Archive::parts() const {
  std::vector<std::string> names;
  while (const char* name = zip_get_name(zip_.get(), names.size(), 0)) names.emplace_back(name);
  return names;
}

std::string Archive::read(const std::string& part) const {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  zip_stat_t entry;
  const std::unique_ptr<zip_file, int (*)(zip_file*)> file(zip_fopen(zip_.get(), part.c_str(), 0),
                                                           zip_fclose);
  if (!file || zip_stat(zip_.get(), part.c_str(), 0, &entry) != 0) fail("cannot_read.damaged");
  if (entry.size > most_bytes) fail("too_large.packed");
  std::string content(entry.size, '\0');
  if (std::cmp_not_equal(zip_fread(file.get(), content.data(), content.size()), content.size()))
    fail("cannot_read.damaged");
  return content;
}

bool Archive::mentions(const std::string& part, std::string_view text) const {
  const std::unique_ptr<zip_file, int (*)(zip_file*)> file(
      zip_fopen(zip_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose);
  std::string window;
  std::array<char, 65'536> chunk{};
  for (std::int64_t left = declared_size_; file && left > 0 && !contains(window, text);) {
    const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
    if (count <= 0) break;
    left -= count;
    window.erase(0, window.size() - std::min(window.size(), text.size()))
        .append(chunk.data(), count);
  }
  return contains(window, text);
}

void Archive::parse(const std::string& part, XmlHandlers handlers) {
  XmlStream stream(*this, part, std::move(handlers));
  while (stream.advance()) {
  }
}

/// An exception must not pass through Expat.
void XmlStream::guarded(const auto& handler, const auto& argument) noexcept {
  if (thrown_) return;
  bytes_since_event_ = 0;
  try {
    if (depth_ > max_depth) fail("cannot_read.damaged");
    handler(argument);
  } catch (...) {
    thrown_ = std::current_exception();
    XML_StopParser(parser_.get(), XML_FALSE);
  }
}

XmlStream::XmlStream(Archive& archive, const std::string& part, XmlHandlers handlers)
    : archive_(archive),
      handlers_(std::move(handlers)),
      file_(zip_fopen(archive.zip_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose),
      parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
  zip_stat_t entry;
  if (!file_ || zip_stat(archive.zip_.get(), part.c_str(), ZIP_FL_NOCASE, &entry) != 0)
    fail("cannot_read.damaged");
  bytes_left_ = static_cast<std::int64_t>(entry.size);
  XML_SetUserData(parser_.get(), this);
  XML_SetElementHandler(
      parser_.get(),
      [](void* data, const char* name, const char** attributes) {
        auto& self = *static_cast<XmlStream*>(data);
        ++self.depth_;
        self.guarded(self.handlers_.open, XmlTag(name, attributes));
      },
      [](void* data, const char* name) {
        auto& self = *static_cast<XmlStream*>(data);
        --self.depth_;
        self.guarded(self.handlers_.close, local_name(name));
      });
  XML_SetCharacterDataHandler(parser_.get(), [](void* data, const char* text, int length) {
    auto& self = *static_cast<XmlStream*>(data);
    self.guarded(self.handlers_.text, std::string_view(text, length));
  });
  // No workbook has a document type, which could define entities that expand without end.
  XML_SetStartDoctypeDeclHandler(
      parser_.get(), [](void* data, const char*, const char*, const char*, int) {
        XML_StopParser(static_cast<XmlStream*>(data)->parser_.get(), XML_FALSE);
      });
}

bool XmlStream::advance() {
  if (ended_) return false;
  std::array<char, 16'384> chunk{};
  const zip_int64_t count = zip_fread(file_.get(), chunk.data(), chunk.size());
  // An archive may understate a part's size, or name one part many times. A sheet is read twice.
  archive_.unpacked_ += count;
  bytes_left_ -= count;
  if (count < 0 || bytes_left_ < 0 || archive_.unpacked_ > 2 * archive_.declared_size_)
    fail("cannot_read.damaged");
  bytes_since_event_ += count;
  if (bytes_since_event_ > max_line) fail("too_large.line");
  ended_ = count == 0;
  const auto status =
      XML_Parse(parser_.get(), chunk.data(), static_cast<int>(count), ended_ ? 1 : 0);
  if (thrown_) std::rethrow_exception(thrown_);
  if (status != XML_STATUS_OK) fail("cannot_read.damaged");
  if (archive_.on_progress)
    archive_.on_progress(std::min(archive_.unpacked_, archive_.declared_size_),
                         archive_.declared_size_);
  return true;
}

}  // namespace scorebook
