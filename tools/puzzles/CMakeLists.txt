add_library(puzzle_tools STATIC EXCLUDE_FROM_ALL endgame.c fight.c find.c line.c scene.c shelves.c
                                variation.c)
target_link_libraries(puzzle_tools PUBLIC nefes_puzzles nefes_rating nefes_engine m)

foreach(verb mine rate prove)
  add_executable(${verb}_puzzles EXCLUDE_FROM_ALL ${verb}.c)
  target_link_libraries(${verb}_puzzles PRIVATE puzzle_tools)
endforeach()
