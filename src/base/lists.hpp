// Small operations on lists and maps.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace scorebook {

/// What `make` gives for each of the things, in their order.
auto list_of(auto&& things, const auto& make) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(make, *things.begin()))>> list;
  if constexpr (requires { things.size(); }) list.reserve(things.size());
  for (const auto& thing : things) list.push_back(std::invoke(make, thing));
  return list;
}

/// Equals keep their order. A list that is already in order costs one pass.
void sort_by(auto& list, const auto& key) {
  if (!std::ranges::is_sorted(list, {}, key)) std::ranges::stable_sort(list, {}, key);
}

/// The key's value, or a blank one if the map lacks it.
template <class Map>
const typename Map::mapped_type& found_in(const Map& map, const typename Map::key_type& key) {
  static const typename Map::mapped_type blank{};
  const auto found = map.find(key);
  return found == map.end() ? blank : found->second;
}

}  // namespace scorebook
