#include "acts/field.hpp"

#include "show/words/messages.hpp"

namespace scorebook::acts {
namespace {

Field field_of(std::string_view name, Field::Type type, std::string_view value_name,
               std::string_view help) {
  return {std::string(name), type, value_name, underscored(help.empty() ? name : help)};
}

}  // namespace

Field flag(std::string_view name, std::string_view help) {
  return field_of(name, Field::Type::flag, "", help);
}

Field text(std::string_view name, std::string_view help, std::string_view value_name) {
  return field_of(name, Field::Type::text, value_name, help);
}

Field number(std::string_view name, int least, int most, std::string_view help) {
  Field field = field_of(name, Field::Type::number, "N", help);
  field.least = least;
  field.most = most;
  return field;
}

Field date(std::string_view name, std::string_view help) {
  return field_of(name, Field::Type::date, "DATE", help);
}

Field choice(std::string_view name, std::span<const std::string_view> choices,
             std::string_view help, std::string_view value_name) {
  Field field = text(name, help, value_name);
  field.choices.assign(choices.begin(), choices.end());
  return field;
}

Field list(std::string_view name, Fields items, std::string_view value_name) {
  Field field = field_of(name, Field::Type::list, value_name, {}).many();
  field.items = std::move(items);
  return value_name.empty() ? field.unlisted() : field;
}

}  // namespace scorebook::acts
