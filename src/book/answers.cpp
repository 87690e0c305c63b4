#include "book/answers.hpp"

#include "sql.hpp"

namespace scorebook::book {

Answers all_answers(Transaction& book) {
  Answers answers;
  for (Rows rows = book.query("SELECT question, answer FROM answers"); rows.next();)
    answers.emplace(rows.text(0), rows.text(1));
  return answers;
}

void store_answers(Transaction& book, const Answers& answers) {
  for (const auto& [question, answer] : answers)
    book.execute("INSERT INTO answers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET answer = ?2",
                 question, answer);
}

}  // namespace scorebook::book
