#include "cli/file_report.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <set>

#include "base/unicode.hpp"
#include "cli/terminal.hpp"
#include "lib/internal.hpp"
#include "show/words/findings.hpp"

namespace scorebook::cli {
namespace {

constexpr std::chrono::milliseconds progress_interval{250};
constexpr std::size_t mebibyte = std::size_t{1} << 20;

}  // namespace

Progress::Progress(const Context& context)
    : context_(context),
      next_due_(std::chrono::steady_clock::now() + progress_interval),
      enabled_(is_screen(STDERR_FILENO)) {}

void Progress::show(std::string_view job, std::int64_t done, std::int64_t total) {
  if (!enabled_ || std::chrono::steady_clock::now() < next_due_) return;
  next_due_ = std::chrono::steady_clock::now() + progress_interval;
  const std::string amount = total > 0 ? std::to_string(100 * done / total) + '%'
                                       : std::to_string(done / mebibyte) + " MiB";
  write_error("\r\x1b[K" +
              shorten(printable(job), context_.style.columns - 12, context_.style.ellipsis()) +
              ' ' + amount);
  shown_ = true;
}

void Progress::clear() {
  if (std::exchange(shown_, false)) write_error("\r\x1b[K");
}

void FileReport::watch(ByteSource& file) {
  file.on_progress = [this, job = context_.say("check.reading", file.name())](std::int64_t done,
                                                                              std::int64_t total) {
    progress.show(job, done, total);
  };
}

void FileReport::add(const files::Finding& finding) {
  constexpr int longest_line = 600;
  if (!context_.json) {
    progress.clear();
    const auto shown = [&](const std::string& line) {
      return shorten(printable(line), longest_line, context_.style.ellipsis());
    };
    print({shown(finding_line(finding, context_.say))});
    for (const std::string& fix : fix_lines(finding, context_.say))
      print({"    " + context_.style.paint(Ink::cyan, shown(fix))});
    return;
  }
  if (overflow_ || !findings_.empty()) findings_ += ',';
  findings_ += dump(finding_json(finding, context_.say));
  if (findings_.size() < 4 * mebibyte) return;
  if (!overflow_) overflow_.reset(std::tmpfile());
  if (!overflow_ || std::fputs(findings_.c_str(), overflow_.get()) < 0 ||
      std::fflush(overflow_.get()) != 0) {
    fail("cannot_write.output", std::strerror(errno));
  }
  findings_.clear();
}

files::Listener FileReport::listener() {
  const auto tell = [this](Json& list, const Json& item, const std::string& line) {
    constexpr std::size_t most_kept = 10'000;
    progress.clear();
    if (!context_.json) context_.tell(line);
    if (context_.json && list.size() < most_kept) list.push_back(item);
  };
  return {
      .recognised =
          [this, tell](const files::Recognition& block) {
            tell(blocks_, recognition_json(block),
                 recognition_line(block, context_.say, last_block_ ? &*last_block_ : nullptr));
            last_block_ = block;
          },
      .finding = [this](const files::Finding& finding) { add(finding); },
      .left_out =
          [this, tell](const files::LeftOut& rows) {
            tell(left_out_, left_out_json(rows, context_.say), left_out_line(rows, context_.say));
          },
      .doubt =
          [this](const files::Doubt& doubt) {
            constexpr std::size_t most_told = 200;
            if (doubts_.size() == most_told) return;
            progress.clear();
            doubts_.push_back(doubt_json(doubt, context_.say));
            if (!context_.json)
              print(
                  {context_.style.paint(Ink::yellow, printable(doubt_line(doubt, context_.say)))});
          }};
}

std::vector<std::string> files_named(const Arguments& arguments) {
  std::vector<std::string> paths;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : arguments.operands) {
    if (seen.insert(std::filesystem::path(path).lexically_normal()).second) paths.push_back(path);
  }
  return paths;
}

int asking_about_layouts(Context& context, int (*command)(Context&)) {
  Arguments& arguments = context.arguments;
  const bool can_ask = !context.json && ::isatty(STDIN_FILENO) == 1 &&
                       std::ranges::count(arguments.operands, "-") == 0;
  // Gives the candidate that the person chooses, if they choose one.
  const auto choose = [&](const auto& question) {
    context.report(question);
    const auto number =
        to_integer<std::size_t>(trim(ask(context.say("check.which", question.candidates.size()))))
            .value_or(0);
    return number < 1 || number > question.candidates.size() ? nullptr
                                                             : &question.candidates[number - 1];
  };
  for (;;) {
    try {
      return command(context);
    } catch (const files::Question& question) {
      if (!can_ask) throw;
      const auto* chosen = choose(question);
      if (chosen == nullptr) return trouble;
      for (const auto& [role, header] : chosen->columns)
        arguments.texts.emplace("column", fmt::format("{}={}", role, header));
    } catch (const EncodingQuestion& question) {
      if (!can_ask) throw;
      const auto* chosen = choose(question);
      if (chosen == nullptr) return trouble;
      arguments.texts.erase("encoding");
      arguments.texts.emplace("encoding", chosen->encoding);
    }
  }
}

void FileReport::print_json_with_findings(Json object) {
  object["blocks"] = blocks_;
  object["left_out"] = left_out_;
  object["doubts"] = doubts_;
  std::string opening = dump(object);
  opening.back() = ',';
  write_out(opening + R"("findings":[)");
  if (overflow_ && std::fseek(overflow_.get(), 0, SEEK_SET) == 0) {
    std::array<char, 65'536> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), overflow_.get())) {
      write_out({chunk.data(), count});
    }
  }
  write_out(findings_ + "]}\n");
}

}  // namespace scorebook::cli
