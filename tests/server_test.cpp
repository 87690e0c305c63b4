// The real server, over loopback.
#include <gmock/gmock.h>

#include <csignal>
#include <list>
#include <set>

#include "api/openapi.hpp"
#include "base/unicode.hpp"
#include "server/app.hpp"
#include "support/http_client.hpp"
#include "support/program.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Reply {
  int status;
  std::string header;
  std::string body;

  [[nodiscard]] Json json() const { return Json::parse(body); }
};

class Served : public testing::Test {
 protected:
  void SetUp() override { start("scorebook serve"); }
  void TearDown() override { stop(); }

  void start(const std::string& command) {
    server.emplace(folder, command + " --port 0 --json");
    const Json line = Json::parse(server->read_until("\n"));
    const std::string url = line["url"];
    ASSERT_THAT(url, testing::StartsWith("http://127.0.0.1:"));
    port = std::stoi(url.substr(url.rfind(':') + 1));
    scorer = line["scorer_key"];
    watcher = line["watch_key"];
  }

  void stop() {
    server->signal(SIGTERM);
    EXPECT_EQ(server->exit_code(), 0) << server->read_until("the end");
  }

  static std::string request(const std::string& line, const std::string& key,
                             const std::string& body = "", const std::string& headers = "") {
    return line + " HTTP/1.1\r\nHost: here\r\nConnection: close\r\nAuthorization: Bearer " + key +
           "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n" + headers + "\r\n" + body;
  }

  [[nodiscard]] Reply ask(const std::string& line, const std::string& key,
                          const std::string& body = "", const std::string& headers = "") const {
    Client client(port);
    client.send(request(line, key, body, headers));
    const std::string header = client.read_until("\r\n\r\n");
    return {std::stoi(header.substr(9, 3)), header, client.read_until("the end")};
  }

  /// Gives the new match's path.
  [[nodiscard]] std::string create() const {
    const Reply reply =
        ask("POST /api/matches", scorer, R"({"rules": "tenpin", "players": [{"name": "Ann"}]})");
    EXPECT_EQ(reply.status, 201);
    return "/api/matches/" + reply.json()["id"].get<std::string>();
  }

  [[nodiscard]] int enter(const std::string& match, const std::string& entry,
                          const Json& revision) const {
    return ask("POST " + match + "/entries", scorer,
               dump({{"entry", entry}, {"revision", revision}}))
        .status;
  }

  Folder folder;
  std::optional<Terminal> server;
  int port = 0;
  std::string scorer;
  std::string watcher;
};

TEST_F(Served, EveryRouteNeedsItsKey) {
  for (const api::Route& route : server::routes_under({})) {
    const std::string line = std::string(route.method) + ' ' + std::string(route.path);
    EXPECT_EQ(ask(line, "").status, 401) << line;
    EXPECT_EQ(ask(line, scorer + "x").status, 401) << line;
    if (route.method != "GET" || route.needs == api::Access::scorer) {
      EXPECT_EQ(ask(line, watcher).status, 403) << line;
    }
  }
  EXPECT_EQ(ask("GET " + create(), watcher).status, 200);
  EXPECT_EQ(ask("GET /api/matches", scorer, "", "Origin: http://elsewhere.invalid\r\n").status,
            403);
  EXPECT_THAT(ask("GET /", "").header, HasSubstr("Content-Security-Policy: default-src 'none'"));
  EXPECT_EQ(ask("GET /../book.db", "").status, 404);
}

TEST_F(Served, KeysSurviveARestartUntilRenewedAndStayOutOfExports) {
  const std::string key = scorer;
  EXPECT_THAT(ask("GET /api/export?format=json", key).body, Not(HasSubstr(key)));
  stop();
  start("scorebook serve");
  EXPECT_EQ(scorer, key);
  stop();
  start("scorebook serve --renew-keys");
  EXPECT_EQ(ask("GET /api/matches", key).status, 401);
}

TEST_F(Served, AnEntryIsTakenOnce) {
  const std::string match = create();
  EXPECT_EQ(enter(match, "7", 1), 200);
  EXPECT_EQ(enter(match, "7", 1), 409);
  EXPECT_EQ(enter(match, "7", 2), 422);
  for (const Json& revision : {Json(2.5), Json("two"), Json(), Json(4'294'967'298)})
    EXPECT_EQ(enter(match, "1", revision), 400);
  EXPECT_EQ(ask("POST " + match + "/entries", scorer, std::string(60'000, '[')).status, 400);
  const Json state = ask("GET " + match, scorer).json();
  EXPECT_EQ(state["players"][0]["total"], 7);
  EXPECT_EQ(
      state,
      Json::parse(shell(folder, "scorebook show --json " + state["id"].get<std::string>()).out));
}

TEST_F(Served, ARepeatedRequestIsDoneOnceAndAnUnchangedAnswerIsNotSentAgain) {
  const auto add = [&](const std::string& key, const char* score) {
    return ask("POST /api/bowling/add", scorer, dump({{"name", "Ann"}, {"score", score}}),
               "Idempotency-Key: " + key + "\r\n");
  };
  EXPECT_EQ(add("a", "301").status, 422);
  const Json first = add("a", "150").json();
  const Reply table = ask("GET /api/stats", watcher);
  const std::string if_changed =
      "If-None-Match: " + table.header.substr(table.header.find("ETag: ") + 6);
  const std::string header = if_changed.substr(0, if_changed.find('\n') + 1);
  const Json again = add("a", "150").json();
  EXPECT_EQ(again["change"], first["change"]);
  EXPECT_EQ(again["repeated"], true);
  EXPECT_EQ(ask("GET /api/stats", watcher, "", header).status, 304);
  add("b", "150");
  EXPECT_EQ(ask("GET /api/stats", watcher, "", header).json()["bowlers"][0]["games"], 2);
}

TEST_F(Served, AWatcherGetsEveryBallFromAnyProcess) {
  const std::string match = create();
  Client stream(port);
  stream.send(request("GET " + match + "/events", watcher));
  const auto next_revision = [&] {
    stream.read_until("data: ");
    return Json::parse(stream.read_until("\n\n"))["revision"];
  };
  EXPECT_EQ(next_revision(), 1);
  for (int revision = 1; revision < 6; ++revision) ASSERT_EQ(enter(match, "X", revision), 200);
  for (int revision = 2; revision <= 6; ++revision) EXPECT_EQ(next_revision(), revision);
  shell(folder, "scorebook resume", "3\n");
  EXPECT_EQ(next_revision(), 7);
}

TEST_F(Served, AnotherGameIsStartedOnce) {
  const std::string match = create();
  EXPECT_EQ(ask("POST " + match + "/again", scorer).status, 422);
  ASSERT_EQ(enter(match, "XXXXXXXXXXXX", 1), 200);
  EXPECT_EQ(ask("POST " + match + "/again", scorer).json(),
            ask("POST " + match + "/again", scorer).json());
  EXPECT_EQ(ask("GET /api/matches", scorer).json()["matches"].size(), 2);
}

TEST_F(Served, TheSamePlayersNextGameIsTheSequelHoweverItStarts) {
  const std::string match = create();
  const auto sequel = [&] {
    return ask("GET " + match + "?view", watcher).json()["view"]["sequel"];
  };
  ASSERT_EQ(enter(match, "XXXXXXXXXXXX", 1), 200);
  shell(folder, "scorebook bowling play Ann Ben", "X\n");
  EXPECT_EQ(sequel(), nullptr);
  const Json next = Json::parse(shell(folder, "scorebook bowling play ann --json", "X\n").out);
  EXPECT_EQ(sequel(), next["id"]);
}

TEST_F(Served, SpeaksHttpAsClientsExpect) {
  const std::string match = create();
  const Reply head = ask("HEAD " + match, watcher);
  EXPECT_EQ(head.status, 200);
  EXPECT_EQ(head.body, "");
  EXPECT_THAT(head.header,
              testing::ContainsRegex("Date: ..., [0-9]{2} ... 2[0-9]{3} [0-9:]{8} GMT"));
  EXPECT_EQ(ask("HEAD " + match + "/events", watcher).body, "");
  EXPECT_THAT(ask("DELETE /api/matches", scorer).header,
              testing::AllOf(HasSubstr(" 405 "), HasSubstr("Allow: GET, HEAD, POST\r\n")));
  EXPECT_EQ(ask("POST /", "").status, 405);
  EXPECT_EQ(ask("POST /api/matches", scorer, "{}", "Expect: 100-Continue\r\n").status, 100);
}

TEST_F(Served, ParametersMeanWhatTheyDoInTheTerminal) {
  const auto upload = [&](const std::string& query, const std::string& total) {
    return ask("POST /api/imports?name=김+민수[2]&" + query, scorer, "score\n" + total);
  };
  EXPECT_EQ(upload("date=2026-03-05&date_order=zzz", "100").status, 400);
  EXPECT_THAT(upload("", "100").body, Not(HasSubstr("--date")));
  EXPECT_EQ(upload("date=5%2F3%2F2026&date_order=dmy&dry_run=false", "100").json()["added"], 1);
  EXPECT_EQ(upload("date=2026-03-05&replace=false", "110").json()["replaced"], 0);
  EXPECT_EQ(upload("date=2026-03-05&replace", "110").json()["replaced"], 1);
  EXPECT_EQ(ask("GET /api/players", scorer).json()["players"][0]["name"], "김 민수[2]");
}

TEST_F(Served, ACopyOfTheBookIsCompleteOnceTheServerIsIdle) {
  ASSERT_EQ(enter(create(), "XXXXXXXXXXXX", 1), 200);
  const std::string copy_and_look =
      "rm -f copy.db*; cp book.db copy.db; scorebook bowling stats --book copy.db | grep -q 300";
  EXPECT_EQ(
      shell(folder, "for i in $(seq 600); do " + copy_and_look + " && exit; sleep 0.1; done; false")
          .code,
      0);
}

TEST_F(Served, AnOlderCopyPutBackOpensAsItWas) {
  for (const int signal : {SIGHUP, SIGKILL}) {
    stop();
    shell(folder, "scorebook bowling add Old 100 && cp book.db older.db");
    const std::string before = shell(folder, "scorebook export").out;
    start("scorebook serve");
    ASSERT_EQ(enter(create(), "XXXXXXXXXXXX", 1), 200);
    if (signal == SIGKILL)
      shell(folder, "for i in $(seq 600); do [ -s book.db-wal ] && sleep 0.1; done");
    server->signal(signal);
    server->exit_code();
    EXPECT_EQ(shell(folder, "cp older.db book.db && scorebook export").out, before) << signal;
    start("scorebook serve");
  }
}

TEST_F(Served, AFileMovedOverTheBookIsNoticedAndLeftAlone) {
  const std::string match = create();
  shell(folder,
        "scorebook bowling add Zoe 150 --book other.db && cp other.db copy && mv other.db book.db");
  const Reply reply = ask("POST " + match + "/entries", scorer, R"({"entry": "7", "revision": 1})");
  EXPECT_EQ(reply.json()["error"]["code"], "bad_book");
  EXPECT_THAT(reply.body, HasSubstr("has taken the book's place"));
  EXPECT_EQ(read_file(folder.path("book.db")), read_file(folder.path("copy")));
}

TEST_F(Served, ACopyMadeWhileServingOpensFromAReadOnlyFolder) {
  ASSERT_EQ(enter(create(), "XXXXXXXXXXXX", 1), 200);
  shell(folder,
        "for i in $(seq 600); do [ -s book.db-wal ] && sleep 0.1; done; mkdir shelf; cp book.db "
        "shelf; chmod -R a-w shelf");
  // Root may write anywhere, unless it gives that power up.
  const std::string as_anyone = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  EXPECT_THAT(
      shell(
          folder,
          as_anyone + "scorebook bowling stats --book shelf/book.db; ls shelf; chmod -R u+w shelf")
          .out,
      testing::AllOf(HasSubstr("300"), testing::EndsWith("\nbook.db\n")));
}

TEST_F(Served, OversizedAndIdleClientsHoldNobodyUp) {
  stop();
  start("prlimit --nofile=128 scorebook serve");
  std::list<Client> idle;
  for (int i = 0; i < 200; ++i) idle.emplace_back(port).send("GET / HT");
  EXPECT_EQ(ask("POST /api/matches", scorer, std::string(70'000, ' ')).json()["error"]["code"],
            "too_large");
  EXPECT_EQ(ask("GET /", "", "", "X-Long: " + std::string(20'000, 'x') + "\r\n").status, 431);
  Client upload(port);
  upload.send("POST /api/imports HTTP/1.1\r\nAuthorization: Bearer " + scorer +
              "\r\nContent-Length: 9000000\r\n\r\n");
  EXPECT_THAT(upload.read_until("\r\n"), HasSubstr("413"));
  EXPECT_EQ(ask("GET /api/matches", scorer).status, 200);
}

TEST(OpenApi, IsWhatTheTableOfActsGives) {
  const Json document = Json::parse(read_file(SOURCE_DIR "/docs/openapi.json"));
  EXPECT_TRUE(api::described(document, server::routes_under({})) == document)
      << "Run scripts/describe.";
}

}  // namespace
}  // namespace scorebook::test
