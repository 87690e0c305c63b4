#include "base/packing.hpp"
#include "base/unicode.hpp"
#include "support/routes.hpp"

namespace scorebook::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Members : public Routes {
 protected:
  void SetUp() override {
    run("league create L --currency USD --night-fee 10");
    run("league roster L -", "name,average\nAnn,150\n<b>Ben,160\n");
    run("bowling import - --league L --date 2026-02-05",
        "name,g1,g2\nAnn,140,150\n<b>Ben,170,180\n");
    run("bowling import - --league L --date 2026-02-12",
        "name,g1,g2\nAnn,160,170\n<b>Ben,170,180\n");
    run("league charge L Ann 41.25 --for shirt");
  }

  /// Scores a lane's first game as a helper does, with strikes alone, and gives the message.
  std::string help() {
    run("league draw L --size 2 --keep --date 2026-03-05");
    const std::string link =
        get("league/code?league=L&team=Team 1&app_url=https://a.example/x")["link"];
    const std::string code = link.substr(link.rfind('/') + 1);
    club::Club phone = club_in(folder, "lane.db");
    const std::string id = call_on(phone, "POST", "helper/start", dump({{"code", code}}))["first"];
    EXPECT_EQ(
        call_on(phone, "POST", "helper/start", dump({{"code", code}, {"first", id}}))["latest"],
        id);
    EXPECT_GT(call_on(phone, "GET", "matches/" + id, "")["players"][0]["handicap"], 0);
    call_on(phone, "POST", "matches/" + id + "/entries",
            dump({{"revision", 1}, {"entry", repeat("X ", 24)}}));
    return call_on(phone, "GET", "helper/games?code=" + code + "&first=" + id, "")["message"];
  }
};

TEST_F(Members, ACardHasTheNextAverageTheTrendAndWhatIsOwed) {
  EXPECT_THAT(run("league card L Ann --format chat").out,
              AllOf(HasSubstr("Average that counts next 155"), HasSubstr("Rank 2 of 2"),
                    HasSubstr("165 over the last 1 night, against 145"), HasSubstr("$61.25"),
                    Not(HasSubstr("Ben"))));
  role = api::Access::watcher;
  EXPECT_THAT(dump(get("league/card?league=L&bowler=Ann")),
              AllOf(HasSubstr("155"), Not(HasSubstr("shirt"))));
}

TEST_F(Members, TheClubsPageHasMoneyOnlyOnceThatIsPublicAndKeepsNamesAsText) {
  EXPECT_THAT(run("league page L").out,
              AllOf(HasSubstr("2026-02-05"), HasSubstr("<polyline"), HasSubstr("&#60;b&#62;Ben"),
                    Not(HasSubstr("<b>")), Not(HasSubstr("61.25")), Not(HasSubstr("<script"))));
  run("league set L --public-money yes");
  EXPECT_THAT(run("league page L").out, HasSubstr("61.25"));
}

TEST_F(Members, ALinkNeedsTheAppsAddressAndCarriesItsDocument) {
  EXPECT_THAT(run("league night L --format link").err, HasSubstr("--app-url"));
  EXPECT_EQ(run("settings --app-url 'javascript:alert(1)'").code, 2);
  run("settings --app-url 'https://a.example/app/index.html#/tonight'");
  const std::string link(trim(run("league night L --format link").out));
  ASSERT_THAT(link, testing::StartsWith("https://a.example/app/look.html#1."));
  const std::string packed = link.substr(link.find('#') + 1);
  EXPECT_THAT(unpacked_link(packed), HasSubstr(R"("Ann","160","170")"));
  EXPECT_THROW(unpacked_link(packed.substr(0, packed.size() - 4)), Failure);
  EXPECT_THROW(unpacked_link(packed_for_link(std::string(100'000, ' '))), Failure);
}

TEST_F(Members, ANightsLinkForTwentyFourIsUnderTwoThousandCharacters) {
  std::string sheet = "name,team,g1,g2,g3\n";
  for (int i = 0; i < 24; ++i)
    sheet += fmt::format("{}{}{},{}조,{},{},{}\n", utf8_of(0xAC00 + (i * 397)),
                         utf8_of(0xAC00 + (i * 211)), utf8_of(0xC000 + (i * 131)), 1 + (i % 6),
                         120 + (i * 37 % 130), 120 + (i * 53 % 130), 120 + (i * 71 % 130));
  run("bowling import - --league L --date 2026-02-19", sheet);
  run("settings --app-url https://a.example/scorebook");
  EXPECT_THAT(run("league night L --format link --lang ko").out.size(),
              AllOf(testing::Gt(900), testing::Lt(2000)));
}

TEST_F(Members, AHelpersMessageIsReadExactlyAndTwiceIsOnce) {
  const std::string message = help();
  EXPECT_THAT(message, HasSubstr("\nAnn (1) 300: X X X"));
  EXPECT_EQ(import("[20:31, 05/03/2026] Kim: " + message +
                   "\r\n[20:32, 05/03/2026] Lee: well done\n" + message),
            "2 0 0");
  EXPECT_EQ(import(message), "0 0 2");
  EXPECT_EQ(json("bowling stats Ann")["bowlers"][0]["strikes"]["made"], 12);
  EXPECT_EQ(import(message + "\nCy 180"), "unconfirmed");
}

TEST_F(Members, AHelpersLaneHasTheLeaguesCapOrNone) {
  const auto counted = [&] {
    help();
    club::Club phone = club_in(folder, "lane.db");
    const std::string id = call_on(phone, "GET", "matches?limit=1", "")["matches"][0]["id"];
    return call_on(phone, "GET", "matches/" + id + "?view=1", "")["view"]["with_handicap"][0];
  };
  run("league set L --game-cap 300");
  EXPECT_EQ(counted(), 300);
  run("league set L --game-cap none");
  EXPECT_GT(counted(), 300);
}

TEST_F(Members, AMessageForALeagueThatWasRenamedGoesWhereItIsPastedAfterAYes) {
  const std::string message = help();
  run("league rename L M");
  EXPECT_EQ(import(message), "not_found");
  EXPECT_EQ(confirm(message, "--league M"), "2 0 0");
}

TEST(Links, AnyLengthComesBackFromUrlSafeDigits) {
  std::string text;
  for (int length = 0; length < 200; ++length) {
    const std::string packed = packed_for_link(text += static_cast<char>(length * 151));
    EXPECT_EQ(packed.find_first_of("+/="), std::string::npos);
    EXPECT_EQ(unpacked_link(packed), text);
  }
}

TEST_F(Members, ACutOrEditedMessageOrCodeChangesNothing) {
  const std::string message = help();
  for (const std::string& text :
       {message.substr(0, message.size() - 1), message.substr(0, message.rfind('\n')),
        message.substr(message.find('\n') + 1),
        std::string(message).replace(message.find("Ann"), 3, "Amy")})
    EXPECT_EQ(import(text), "bad_input") << text;
  for (const std::string& code : {std::string("1.abc"), std::string("1.a!"), std::string("1."),
                                  std::string("2.abc"), packed_for_link("[1]")})
    EXPECT_EQ(post("helper/start", dump({{"code", code}}))["error"]["code"], "bad_input");
}

}  // namespace
}  // namespace scorebook::test
