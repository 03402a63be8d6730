foreach(name parse replay record)
  nefes_test(${name} SOURCES opened.c USES sgf)
endforeach()
nefes_test(charset POSIX USES sgf files)

add_executable(sgf.copy copy.c)
target_link_libraries(sgf.copy PRIVATE nefes_files)
nefes_node_test(sabaki)
