// The XML parts of a zip archive, streamed within the limits of docs/files.md.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;
struct zip_file;
struct XML_ParserStruct;

namespace scorebook {

/// Names come without their namespace prefix.
class XmlTag {
 public:
  XmlTag(const char* name, const char** attributes);
  [[nodiscard]] std::string_view name() const { return name_; }
  /// Empty if there is none.
  [[nodiscard]] std::string_view attribute(std::string_view wanted) const;

 private:
  std::string_view name_;
  const char** attributes_;
};

struct XmlHandlers {
  std::function<void(const XmlTag&)> open = [](const XmlTag&) {};
  std::function<void(std::string_view)> close = [](std::string_view) {};
  std::function<void(std::string_view)> text = [](std::string_view) {};
};

class Archive {
 public:
  /// Throws if it is damaged or unpacks to more than 1 GiB.
  explicit Archive(std::string bytes);
  [[nodiscard]] bool has(const std::string& part) const;
  [[nodiscard]] std::vector<std::string> parts() const;
  /// Whether the part's bytes hold the text. This is much quicker than parsing it.
  [[nodiscard]] bool mentions(const std::string& part, std::string_view text) const;
  /// A part of up to 64 MiB, unpacked.
  [[nodiscard]] std::string read(const std::string& part) const;
  /// Parses a whole part.
  void parse(const std::string& part, XmlHandlers handlers);

  /// Is told how many bytes have been unpacked and how many there are.
  std::function<void(std::int64_t, std::int64_t)> on_progress;

 private:
  friend class XmlStream;
  std::string bytes_;
  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::int64_t declared_size_ = 0;
  std::int64_t unpacked_ = 0;
};

class XmlStream {
 public:
  XmlStream(Archive& archive, const std::string& part, XmlHandlers handlers);
  XmlStream(const XmlStream&) = delete;
  XmlStream& operator=(const XmlStream&) = delete;

  /// Feeds the handlers a little more, and passes on what they throw. False at the end.
  bool advance();

 private:
  void guarded(const auto& handler, const auto& argument) noexcept;

  Archive& archive_;
  XmlHandlers handlers_;
  std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::exception_ptr thrown_;
  std::size_t bytes_since_event_ = 0;
  int depth_ = 0;
  std::int64_t bytes_left_ = 0;
  bool ended_ = false;
};

}  // namespace scorebook
