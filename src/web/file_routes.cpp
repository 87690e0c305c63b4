// Checking, importing and exporting files.
#include <array>

#include "audit/findings.hpp"
#include "book/book_json.hpp"
#include "book/export.hpp"
#include "book/import.hpp"
#include "match/names.hpp"
#include "text/failure.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

/// These keep an upload's work, and its hold on the book, to a second or two.
constexpr std::size_t most_findings = 200;
constexpr std::size_t most_games = 100'000;

class Upload {
 public:
  explicit Upload(const Call& call) : call_(call) {}

  /// Notes what stops the import, rather than throwing it: the findings so far are still of use.
  void read() {
    book::ImportOptions options{must(bowling::Rules::named(call_.parameter("rules", "tenpin")))};
    options.date_order = book::date_order_named(call_.parameter("date_order"));
    if (!call_.parameter("name").empty()) options.name = checked_name(call_.parameter("name"));
    if (!call_.parameter("date").empty()) options.date = book::given_date(call_.parameter("date"));
    ByteSource file(call_.parameter("file", "upload"), call_.request.body);
    try {
      read_games(file, options,
                 {[&](const audit::Recognition& seen) {
                    recognised_.push_back(recognition_line(seen, call_.say));
                  },
                  [&](const audit::Finding& finding) { add(finding); },
                  [&](const audit::FoundGame&) { count_game(); }},
                 intake_);
    } catch (const Failure& failure) {
      if (recognised_.empty()) throw;
      problem_ = failure.error();
    }
  }

  Response answer() {
    const bool dry_run = call_.query.contains("dry_run") || problem_ || !findings_.empty();
    book::IntakeResult result;
    if (!problem_)
      result = take_in(call_.book, intake_,
                       {.replace = call_.query.contains("replace"), .dry_run = dry_run});
    for (const audit::Finding& conflict : result.conflicts) {
      if (findings_.size() < most_findings) add(conflict);
    }
    if (!findings_.empty()) result.added = result.replaced = 0;
    Json document = intake_json(result);
    document["checked"] = games_;
    document["recognised"] = recognised_;
    document["findings"] = std::move(findings_);
    if (!problem_) return json_response(document);
    document.update(error_json(*problem_, call_.say));
    // The page asks for what is missing, where the command line would name an option.
    static const std::map<std::string, std::string> parameters{
        {"usage.no_names", "name"}, {"usage.no_date", "date"}, {"ambiguous.dates", "date_order"}};
    if (parameters.contains(problem_->reason))
      document["error"]["needs"] = parameters.at(problem_->reason);
    return json_response(document, 422);
  }

 private:
  void add(const audit::Finding& finding) {
    if (findings_.size() == most_findings) fail("too_large.findings", most_findings);
    findings_.push_back(finding_json(finding, call_.say));
    findings_.back()["advice"] = fix_lines(finding, call_.say);
  }

  void count_game() {
    if (call_.stopping) fail("internal.stopping");
    if (++games_ > most_games) fail("too_large.upload_games", most_games);
  }

  const Call& call_;
  book::Intake intake_;
  std::vector<std::string> recognised_;
  Json findings_ = Json::array();
  std::size_t games_ = 0;
  std::optional<Error> problem_;
};

Response import(const Call& call) {
  Upload upload(call);
  upload.read();
  return upload.answer();
}

Response download(const Call& call) {
  static const std::map<std::string, std::string> types{
      {"csv", "text/csv; charset=utf-8"},
      {"xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"},
      {"json", "application/json"}};
  const auto type = types.find(call.parameter("format", "csv"));
  if (type == types.end())
    fail("usage.choice", "format", call.parameter("format"), "csv, xlsx, json");
  return {
      200,
      type->second,
      call.book.read([&](book::Pages& pages) { return export_as(pages, type->first, call.say); }),
      {{"Content-Disposition", "attachment; filename=scorebook." + type->first}}};
}

}  // namespace

std::span<const Route> file_routes() {
  static constexpr std::array routes{
      Route{"POST", "/api/imports", Role::scorer, Queue::files, import},
      Route{"GET", "/api/export", Role::scorer, Queue::files, download},
  };
  return routes;
}

}  // namespace scorebook::web
