#include "show/json/json.hpp"

#include "base/words.hpp"
#include "show/words/findings.hpp"
#include "show/words/merging.hpp"

#include "club/club.hpp"

namespace scorebook {

void extend(Json& object, Json more) {
  for (const auto& member : more.items()) object[member.key()] = std::move(member.value());
}

std::string dump(const Json& document) {
  const std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON allows DEL and the C1 controls unescaped, but a terminal obeys them.
  bool has_controls = text.find('\x7f') != std::string::npos;
  for (auto at = text.find('\xC2'); at != std::string::npos; at = text.find('\xC2', at + 1)) {
    has_controls = has_controls || static_cast<unsigned char>(text[at + 1]) < 0xA0;
  }
  return has_controls ? document.dump(-1, ' ', true, Json::error_handler_t::replace) : text;
}

Json error_json(const Error& error, const Messages& say) {
  Json body{{"code", error.code()}, {"message", say.describe(error)}};
  const Place& place = error.place;
  if (place.frame > 0) body["frame"] = place.frame;
  if (place.ball > 0) body["ball"] = place.ball;
  if (place.kick > 0) body["kick"] = place.kick;
  if (place.line > 0) body["line"] = place.line;
  return {{"error", body}};
}

Json failure_json(const Failure& failure, const Messages& say) {
  Json document = error_json(worded_error(failure, say), say);
  if (!failure.field.empty()) {
    // A message about a value begins with its name, which a form has no need to repeat.
    Error beside = failure.error();
    if (is_among(beside.reason,
                 "usage.number usage.number_or_word usage.choice usage.choice_near usage.points "
                 "usage.allowance"))
      beside.arguments.at(0) = say("web.this_field");
    extend(document["error"], {{"field", failure.field}, {"field_message", say.describe(beside)}});
  }
  if (const auto* doubt = dynamic_cast<const club::Doubt*>(&failure))
    document["error"]["questions"] =
        json_list(doubt->questions, [&](const Error& each) { return say.describe(each); });
  if (const auto* dispute = dynamic_cast<const book::Disputed*>(&failure))
    document["error"]["conflicts"] = json_list(
        dispute->conflicts, [&](const book::Difference& each) { return conflict_json(each, say); });
  if (!failure.file.empty()) document["error"]["file"] = failure.file;
  if (const auto* question = dynamic_cast<const files::Question*>(&failure)) {
    document["error"]["sheet"] = text_or_null(question->sheet);
    document["error"]["candidates"] = candidates_json(*question);
  }
  if (const auto* question = dynamic_cast<const EncodingQuestion*>(&failure))
    document["error"]["encodings"] = candidates_json(*question);
  return document;
}

}  // namespace scorebook
