# cmake -DNEFES=program [-DEMULATOR=wine] -DFOLDER=scratch -P commands.cmake
# Each command of the engine, as a user runs it. It is written in CMake, which every build has.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE "${FOLDER}")
file(MAKE_DIRECTORY "${FOLDER}")

# nefes(INPUT ARG...) pipes INPUT to the program, which must succeed, and sets `output`.
function(nefes input)
  file(WRITE "${FOLDER}/input" "${input}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat input
                  COMMAND ${EMULATOR} "${NEFES}" ${ARGN}
                  WORKING_DIRECTORY "${FOLDER}" OUTPUT_VARIABLE output ENCODING UTF-8
                  COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "This does not match ${pattern}:\n${output}")
  endif()
endfunction()

# Every platform computes the signature that is pinned there.
file(READ "${CMAKE_CURRENT_LIST_DIR}/../net/bench.test.mjs" output)
expect("signature, '[0-9a-f]+'")
string(REGEX MATCH "signature, '([0-9a-f]+)'" _ "${output}")
set(signature ${CMAKE_MATCH_1})
nefes("" bench --size 9 --visits 8 --threads 2)
expect("Signature +${signature}\n")

# A script that is piped in whole gets whole searches, whatever ends its lines.
nefes("boardsize 5\r\nkata-genmove_analyze b rootInfo true\n" gtp --visits 150)
expect("rootInfo visits 150 .*\nplay [A-E][1-5]\n\n$")

# A whole game over GTP, between two child processes.
cmake_path(RELATIVE_PATH NEFES BASE_DIRECTORY "${FOLDER}" OUTPUT_VARIABLE engine)
if(NEFES MATCHES "\\.exe$")
  string(REPLACE "/" "\\" engine "${engine}")
endif()
nefes("" match --games 1 --size 7 --sgf "oyun ş" "${engine} gtp --visits 2 --seed {seed}"
      "${engine} gtp --visits 2 --seed 1")
expect("Game 1: [AB] wins as [a-z]+, [BW]\\+[0-9.]+, in [0-9][0-9] moves")

nefes("" review --visits 2 --lang ru "oyun ş/0001.sgf")
expect("7x7, коми 5,5")

nefes("E5\nquit\n" play --lang az --seed 1 --save "партия.sgf")
expect("Qara E5 nöqtəsinə daş qoydu")
file(READ "${FOLDER}/партия.sgf" output)
expect(";B\\[ee\\];W\\[[a-i][a-i]\\]")
