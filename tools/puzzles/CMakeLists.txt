add_executable(mine_puzzles EXCLUDE_FROM_ALL collection.c endgame.c fight.c main.c scene.c variation.c)
target_link_libraries(mine_puzzles PRIVATE nefes_coach nefes_puzzles nefes_engine m)
