#include "book/answers.hpp"

#include "sql.hpp"

namespace scorebook::book {

Answers all_answers(Transaction& book) {
  Answers answers;
  for (const Rows& row : book.query("SELECT question, answer FROM answers"))
    answers.emplace(row.text(0), row.text(1));
  return answers;
}

void store_answers(Transaction& book, const Answers& answers) {
  for (const auto& [question, answer] : answers)
    book.execute("INSERT INTO answers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET answer = ?2",
                 question, answer);
}

}  // namespace scorebook::book
