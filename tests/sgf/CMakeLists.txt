foreach(name parse replay record)
  nefes_test(${name} SOURCES opened.c USES sgf)
endforeach()
nefes_test(charset USES sgf host)

include(Fuzzer.cmake)
nefes_fuzzer(sgf sgf host)
