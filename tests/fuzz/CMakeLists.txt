if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang" OR NOT NEFES_SANITIZE MATCHES "address")
  return()
endif()
include("${PROJECT_SOURCE_DIR}/cmake/Fuzz.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Boundary.cmake")
nefes_boundary()

set(text base/text.c base/utf8.c rules/point.c)
set(game rules/game.c rules/options.c rules/rules.c)
nefes_fuzzer(sgf RUNS 5000 COVERS sgf/*.c formats/*.c files/record_file.c ${text} ${game} LINKS nefes_files)
nefes_fuzzer(gtp RUNS 1000 COVERS gtp/*.c ${text} ${game} LINKS nefes_gtp test_tiny_net)
nefes_fuzzer(protocol RUNS 1500 LINKS nefes_server
             COVERS server/protocol/*.c server/games/pending.c online/*.c ${text} ${game})
nefes_fuzzer(room RUNS 400 LINKS nefes_server
             COVERS server/protocol/room_*.c store/room_text.c rooms/*.c)
nefes_fuzzer(site RUNS 3000 LINKS nefes_server
             COVERS server/page/publication.c server/page/template.c)
nefes_fuzzer(rules RUNS 5000 COVERS rules/options.c rules/rules.c base/text.c LINKS nefes_rules)
nefes_fuzzer(model RUNS 2000 COVERS net/nefes/model.c net/net.c LINKS test_tiny_net)
nefes_fuzzer(katago RUNS 300 COVERS net/katago/reader.c net/katago/weights.c LINKS test_tiny_net)
nefes_fuzzer(analysis RUNS 3000 LINKS nefes_analysis
             COVERS analysis/query.c analysis/settings.c rules/katago_rules.c ${text})
nefes_fuzzer(saved_game RUNS 5000 COVERS wasm/reply.c wasm/game*.c ${game}
             LINKS nefes_rules boundary)
nefes_fuzzer(link RUNS 3000 COVERS review/link.c review/line.c sgf/parse.c
             LINKS nefes_review)
nefes_fuzzer(parameters RUNS 5000 COVERS search/parameters.c base/text.c LINKS nefes_search)
nefes_fuzzer(puzzle RUNS 3000 COVERS puzzles/puzzle_text.c ${text} LINKS nefes_puzzles)
