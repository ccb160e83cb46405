target_sources(luft PRIVATE
  analyser.cpp
  analysis.cpp
  chances.cpp
  deepening.cpp
  endgames.cpp
  engine.cpp
  evaluator.cpp
  exchange.cpp
  handicap.cpp
  human/calculation.cpp
  human/glance.cpp
  human/intuition.cpp
  human/model.cpp
  human/move_inputs.cpp
  human/position_inputs.cpp
  large_pages.cpp
  move_picker.cpp
  network.cpp
  opponent.cpp
  pruning.cpp
  quiescence.cpp
  rating.cpp
  root_tablebase.cpp
  search_context.cpp
  search_control.cpp
  search_path.cpp
  search_plan.cpp
  search_request.cpp
  searcher.cpp
  tablebase.cpp
  transposition_table.cpp
  tree_search.cpp
)

# A flag and not Threads::Threads, so that the installed package has no dependency to find.
target_link_options(luft INTERFACE $<$<PLATFORM_ID:Linux,FreeBSD>:-pthread>)
