#include "show/words/money.hpp"

#include "show/documents/money_documents.hpp"

#include "league/money.hpp"

namespace scorebook {

std::string amount_in_words(Amount amount, const Currency& currency, const Messages& say) {
  const std::string digits = Money(std::abs(amount), currency).text();
  std::string words = currency.code.empty() ? digits : digits + ' ' + currency.code;
  if (currency.code == "USD") words = '$' + digits;
  if (currency.code == "KRW") words = say("money.won", digits);
  return amount < 0 ? '-' + words : words;
}

std::string item_label(const league::Item& item, const Messages& say) {
  if (item.kind == league::Item::Kind::charge && !item.note.empty()) return item.note;
  if (item.kind == league::Item::Kind::charge && item.amount < 0) return say("item.discount");
  if (item.is_refund()) return say("item.refund");
  return say("item." + std::string(item.kind_name()), item.games, item.note);
}

std::string item_in_words(const league::Item& item, const Messages& say) {
  using enum league::Item::Kind;
  if (item.kind == fine)
    return say("item.fine_working", Money(100 * item.pins / item.games, {}).text(), item.average);
  if (item.kind == dues) return say("item.dues_of", to_text(item.date).substr(0, 7));
  if (item.kind == yearly_dues) return say("item.dues_of", item.date.year);
  if (item.note.empty()) return item_label(item, say);
  if (item.kind == pay) return item_label(item, say) + ": " + item.note;
  return item.kind == receive || item.kind == spend ? item.note : item_label(item, say);
}

Lines balances_in_words(const club::Accounts& accounts, const league::Item& item,
                        const Messages& say) {
  Lines lines;
  if (item.owed() != 0) lines = statement_document(accounts, item.person, {}, say).tables[0].notes;
  const league::Balance balance = accounts.balance();
  const std::string cash =
      amount_in_words(balance.cash() + balance.passed, accounts.league().currency(), say);
  lines.push_back(balance.passed == 0
                      ? say("money.cash_now", cash)
                      : say("money.cash_carried", cash, accounts.league().heir.name));
  return lines;
}

Lines money_warnings(const club::Accounts& accounts, const Messages& say) {
  const Amount cash = accounts.balance().cash();
  if (cash >= 0) return {};
  return {say("money.overdrawn", amount_in_words(-cash, accounts.league().currency(), say))};
}

Lines money_rules_in_words(const league::Rules& rules, const Messages& say) {
  const auto amount = [&](const Price& price) {
    return amount_in_words(price.in(rules.currency), rules.currency, say);
  };
  Lines lines;
  for (const auto& [key, price] : {std::pair("rule.night_fee", &rules.night_fee),
                                   std::pair("rule.prize_share", &rules.prize_share),
                                   std::pair("rule.game_fee", &rules.game_fee),
                                   std::pair("rule.monthly_dues", &rules.monthly_dues),
                                   std::pair("rule.yearly_dues", &rules.yearly_dues)}) {
    if (!price->is_zero()) lines.push_back(say(key, amount(*price)));
  }
  for (const auto& [under, price] : rules.fines)
    lines.push_back(say(under == 0 ? "rule.any_fine" : "rule.fine", under, amount(price)));
  if (rules.sheet_has_arrears) lines.push_back(say("rule.sheet_arrears"));
  if (rules.money_is_public) lines.push_back(say("rule.public_money"));
  return lines;
}

}  // namespace scorebook
