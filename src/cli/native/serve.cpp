// `serve`
#include <array>

#include <filesystem>

#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "server/app.hpp"
#include "show/json/json.hpp"
#include "show/text/qr.hpp"

namespace scorebook::cli {
namespace {

constexpr int usual_port = 8300;

/// It is beside an installed program, or beside the folder that this one was built in.
auto find_module() {
  decltype(server::Settings::module) files;
  std::error_code unknown;
  const auto above =
      std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
  for (const auto& folder : {above / "share/scorebook", above / "app"}) {
    for (const std::string name : {"scorebook.js", "scorebook.wasm"}) {
      if (std::filesystem::exists(folder / name, unknown))
        files.emplace(
            '/' + name,
            ByteSource(folder / name).read_all(std::size_t{64} << 20U, "too_large.workbook"));
    }
  }
  return files;
}

void announce(const Context& context, const server::Settings& settings, bool is_loopback) {
  if (context.json) {
    print_json({{"url", settings.url},
                {"scorer_key", settings.scorer_key},
                {"watch_key", settings.watch_key}});
    return;
  }
  const std::string link = settings.url + "/#/?key=" + settings.scorer_key;
  if (!is_loopback) print(draw_qr_code(qr_code(link), context.style));
  print({context.say("serve.score"), "  " + link, context.say("serve.watch"),
         "  " + settings.url + "/#/tonight?key=" + settings.watch_key});
  context.tell(context.say(is_loopback ? "serve.loopback" : "serve.network"));
}

}  // namespace

int serve(Context& context) {
  const Arguments& arguments = context.arguments;
  server::Server listener(arguments.value("host").value_or("127.0.0.1"),
                          arguments.number("port").value_or(usual_port));
  club::Club club = context.club();
  const auto [scorer, watcher] = keys(club, arguments.has("renew-keys"));
  club.book.go_live();
  const server::Settings settings{listener.url(), scorer, watcher, find_module()};
  server::App app(club, settings);
  announce(context, settings, listener.is_loopback());
  flush();
  listener.run(app);
  return yes;
}

}  // namespace scorebook::cli
