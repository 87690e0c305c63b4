#include "show/json/money.hpp"

#include "show/words/money.hpp"

namespace scorebook {

Json balance_json(const club::Accounts& accounts, DateRange dates) {
  league::Balance balance = accounts.balance(dates);
  std::erase_if(balance.accounts, [](const league::Account& account) {
    return account.charged == 0 && account.paid == 0;
  });
  const auto account_json = [](const league::Account& account) {
    return Json{{"name", account.name},
                {"charged", account.charged},
                {"paid", account.paid},
                {"owes", account.owes()}};
  };
  return {{"currency", text_or_null(accounts.league().currency().code)},
          {"bowlers", json_list(balance.accounts, account_json)},
          {"paid", balance.paid},
          {"received", balance.received},
          {"spent", balance.spent},
          {"cash", balance.cash()},
          {"prize_fund", balance.prize_fund}};
}

Json item_json(const league::League& league, const league::Item& item, const Messages& say) {
  return {{"entry", unless_zero(item.number)},
          {"date", to_text(item.date)},
          {"kind", item.kind_name()},
          {"name", text_or_null(item.team + league.name_of(item.person))},
          {"amount", item.amount},
          {"for", text_or_null(item.kind == league::Item::Kind::prize ? "" : item.note)},
          {"text", Money(item.amount, league.currency()).text()},
          {"words", item_in_words(item, say)}};
}

Json items_json(const league::League& league, std::span<const league::Item> items,
                const Messages& say) {
  return json_list(items, [&](const league::Item& item) { return item_json(league, item, say); });
}

Json settlement_json(const club::Accounts& accounts, const club::Settlement& settlement,
                     const Messages& say) {
  const auto bill_json = [&](const league::Bill& bill) {
    Lines parts;
    const auto add = [&](const std::string& label, Amount amount) {
      if (amount != 0) parts.push_back(label + ' ' + accounts.money(amount).text());
    };
    for (const league::Item& charge : bill.charges) add(item_label(charge, say), charge.amount);
    add(say("money.to_come"), bill.to_come);
    add(say(bill.before < 0 ? "money.in_credit" : "money.from_before"), std::abs(bill.before));
    add(say(bill.paid < 0 ? "money.paid_out" : "item.pay"), std::abs(bill.paid));
    // A credit that still stands has a field of its own.
    if (const Amount over = -bill.owes() - bill.to_come; over > 0 && over != bill.credit())
      add(say("money.overpaid"), over);
    if (bill.owes() > 0) add(say("money.paid_since"), bill.paid_since);
    if (bill.owes() > 0) add(say("money.passed_on"), bill.passed);
    const auto text_if_any = [&](Amount amount) {
      return amount == 0 ? "" : accounts.money(amount).text();
    };
    return Json{{"name", bill.name},
                {"came", bill.came},
                {"tonight", bill.tonight},
                {"before", bill.before},
                {"paid", bill.paid},
                {"owes", bill.owes()},
                {"due", bill.due()},
                {"due_text", accounts.money(bill.due()).text()},
                {"credit_text", text_if_any(bill.credit())},
                {"overpaid_text", text_if_any(bill.overpaid())},
                {"paid_ever", bill.paid_ever},
                {"words", join(parts, ", ")}};
  };
  const Date date = settlement.date;
  const league::Balance& night = settlement.night;
  return {{"date", to_text(date)},
          {"bowlers", json_list(settlement.bills, bill_json)},
          {"entries", items_json(accounts.league(),
                                 league::during(accounts.league().items, {date, date}), say)},
          {"in", night.paid + night.received},
          {"out", night.spent},
          {"cash", settlement.cash}};
}

Json prizes_json(const league::PrizeList& list) {
  const auto prize_json = [](const league::Prize& prize) {
    return Json{{"rank", prize.rank}, {"name", prize.name}, {"prize", prize.amount}};
  };
  return {{"fund", list.fund},
          {"prizes", json_list(list.prizes, prize_json)},
          {"left_over", list.left_over}};
}

Json awards_json(const club::Standings& standings) {
  const auto award_json = [](const league::SeasonAward& award) {
    return Json{
        {"award", name_in(league::SeasonAward::kind_names, award.kind)},
        {"group", text_or_null(award.group)},
        {"names", json_list(award.winners, &league::SeasonAward::Claim::name)},
        {"value", points_json(static_cast<double>(award.winners.front().hundredths()) / 100)}};
  };
  return {{"qualifying_games", qualifying_games(standings.results->league, standings.period)},
          {"awards",
           json_list(season_awards(standings.results->averages, standings.period), award_json)}};
}

}  // namespace scorebook
