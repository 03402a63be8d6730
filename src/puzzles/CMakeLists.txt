nefes_library(puzzles
              SOURCES collection.c puzzle_marks.c motif.c puzzle.c puzzle_answer.c puzzle_play.c puzzle_proof.c
                      puzzle_soundness.c puzzle_text.c
              USES base rules tactics)

# The core reads no files, so the puzzles are compiled in.
file(STRINGS puzzles.txt puzzles REGEX "^[^#]")
list(TRANSFORM puzzles REPLACE ".+" "\"\\0\",")
list(JOIN puzzles "\n" puzzles)
file(CONFIGURE OUTPUT puzzles.inc CONTENT "${puzzles}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS puzzles.txt)
target_include_directories(nefes_puzzles PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
