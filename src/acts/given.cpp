#include "acts/given.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "play/names.hpp"

namespace scorebook::acts {

void Given::take(const Json& object) {
  if (!object.is_object()) fail("usage.json");
  for (const auto& [key, given] : object.items()) {
    const Field& own = field_for(key);
    for (const Json& each : given.is_array() ? given : Json::array({given})) {
      if (each.is_null()) continue;
      const bool fits =
          each.is_object() ? !own.items.empty() : !each.is_array() && own.type != Field::Type::list;
      if (!fits || (given.is_array() && !own.repeats))
        fail_at(field(own.name), fault("usage.key_type", spelling(own.name)));
      take_value(own, each);
    }
  }
}

void Given::take_value(const Field& own, const Json& value) {
  if (value.is_object()) {
    const std::string place = fmt::format("{}.{}.", field(own.name), lists[own.name].size());
    lists[own.name]
        .emplace_back(Given{own.items, surface, today, own.repeats ? place : prefix})
        .take(value);
  } else if (auto text = value.is_string() ? value.get<std::string>() : dump(value);
             !text.empty()) {
    texts.emplace(own.name, std::move(text));
  }
}

void Given::take_query(const std::string& key, const std::string& text) {
  take({{key, text.empty() && field_for(key).type == Field::Type::flag ? "true" : text}});
}

const Field& Given::field_for(const std::string& key) const {
  std::vector<std::string> keys;
  for (const Field& each : fields) {
    if (keys.emplace_back(spelling(each.name)) == key) return each;
  }
  const std::vector<std::string_view> known(keys.begin(), keys.end());
  const std::string_view near = nearest(key, known);
  fail_at(prefix + key,
          near.empty() ? fault("usage.key", key) : fault("usage.key_near", key, near));
}

void Given::check() const {
  for (const Field& each : fields) {
    if (each.is_needed && !lists.contains(each.name)) need(each.name);
    if (each.type == Field::Type::number) std::ignore = number(each.name);
    if (each.type == Field::Type::date) std::ignore = date(each.name);
    if (!each.choices.empty()) std::ignore = choice(each.name);
    for (const Given& item : each.items.empty() ? std::vector<Given>() : items(each.name))
      item.check();
  }
}

const Field* Given::find(std::string_view name) const {
  const auto found = std::ranges::find(fields, name, &Field::name);
  return found == fields.end() ? nullptr : &*found;
}

std::optional<std::string> Given::value(std::string_view name) const {
  const auto [first, end] = texts.equal_range(name);
  if (first == end) return std::nullopt;
  const std::string& last = std::prev(end)->second;
  return !last.empty() && last == find(name)->word ? std::nullopt : std::optional(last);
}

std::vector<std::string> Given::values(std::string_view name) const {
  std::vector<std::string> all;
  for (auto [at, end] = texts.equal_range(name); at != end; ++at) all.push_back(at->second);
  return all;
}

bool Given::flag(std::string_view name) const {
  return has(name) && !is_among(fold(text(name)), "false 0 no off");
}

std::optional<int> Given::number(std::string_view name) const {
  return read(name, [&](const std::string& given) {
    return whole_number(given, spelling(name), find(name)->least, find(name)->most);
  });
}

std::size_t Given::place_of(std::string_view text, std::string_view name) const {
  return one_of(text, spelling(name), find(name)->choices);
}

std::string Given::proper_name(std::string_view name) const {
  return at_field(field(name), [&] { return checked_name(text(name)); });
}

Date Given::date_meant_by(std::string_view text) const {
  if (text == "today" || text == "오늘") return today;
  const DateReadings readings = read_date(text);
  const auto order = choice<DateOrder>("date-order");
  const std::optional<Date> meant = order ? readings.under(*order) : readings.certain();
  if (meant && meant->year > 0) return *meant;
  fail(!meant && !order && readings.any() ? "ambiguous.date" : "usage.date", text);
}

std::optional<Date> Given::date(std::string_view name) const {
  return read(name, [&](const std::string& given) { return date_meant_by(given); });
}

DateRange Given::dates() const {
  const auto only = date("date");
  const DateRange wide = only ? DateRange{*only, *only} : DateRange();
  const DateRange range{date("from").value_or(wide.from), date("to").value_or(wide.to)};
  if (range.from > range.to) fail("usage.date_range", to_text(range.from), to_text(range.to));
  return range;
}

std::vector<Given> Given::items(std::string_view name) const {
  if (const auto found = lists.find(name); found != lists.end()) return found->second;
  std::vector<Given> all;
  if (find(name) == nullptr || find(name)->type != Field::Type::list) return all;
  for (const std::string& typed : values(name)) {
    Given& item = all.emplace_back(Given{find(name)->items, Surface::page, today});
    std::string_view rest = typed;
    for (const Field& part : item.fields) {
      const std::size_t comma = std::min(rest.find(','), rest.size());
      if (comma > 0) item.texts.emplace(part.name, trim(rest.substr(0, comma)));
      rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    if (!rest.empty()) fail("usage.missing_value", name, find(name)->value_name);
  }
  return all;
}

void Given::need(std::string_view name) const {
  if (!has(name)) fail_at(field(name), fault("usage.needs", spelling(name)));
}

void Given::refuse_both(std::string_view one, std::string_view other) const {
  if (flag(one) && flag(other)) fail("usage.not_both", spelling(one), spelling(other));
}

std::string Given::spelling(std::string_view name) const {
  std::string spelt(name);
  if (surface == Surface::page) {
    spelt = underscored(name);
  } else if (const Field* own = find(name); own != nullptr && own->help.empty()) {
    for (char& letter : spelt) letter = static_cast<char>(std::toupper(letter));
  } else {
    spelt.insert(0, "--");
  }
  return spelt;
}

}  // namespace scorebook::acts
