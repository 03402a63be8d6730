# cmake -DFOLDER=path [-DUSES=folders] [-DHEADERS=headers] -P CheckIncludes.cmake
# All folders share one include root, so the compiler alone would let any include any other, and
# would let any come to depend on the platform that it happens to be built on.
cmake_minimum_required(VERSION 3.25)

set(may_know_the_platform system server store) # the last two are for POSIX only
# C11's, less threads.h and uchar.h, which macOS lacks.
set(standard assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal
    stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string tgmath time
    wchar wctype)
list(TRANSFORM standard APPEND .h)
set(platform_macros "_WIN32|_WIN64|_MSC_VER|__MINGW|__CYGWIN|__APPLE__|__MACH__|__linux|__unix")

cmake_path(GET FOLDER FILENAME name)
file(GLOB_RECURSE files "${FOLDER}/*.c" "${FOLDER}/*.h")
foreach(file IN LISTS files)
  file(STRINGS "${file}" lines REGEX "^ *# *(include|if|elif)")
  foreach(line IN LISTS lines)
    if(line MATCHES "include *\"([^/\"]+)/")
      if(NOT CMAKE_MATCH_1 STREQUAL name AND NOT CMAKE_MATCH_1 IN_LIST USES)
        message(SEND_ERROR " ${file} includes from ${CMAKE_MATCH_1}, which ${name} does not list in USES")
      elseif(line MATCHES "\"system/[^/\"]+/" AND NOT name STREQUAL "system")
        message(SEND_ERROR " ${file} includes one platform's part of system")
      endif()
    elseif(name IN_LIST may_know_the_platform)
      continue()
    elseif(line MATCHES "include *<([^>]+)>")
      if(NOT CMAKE_MATCH_1 IN_LIST standard AND NOT CMAKE_MATCH_1 IN_LIST HEADERS)
        message(SEND_ERROR " ${file} includes <${CMAKE_MATCH_1}>, but only src/system knows the platform")
      endif()
    elseif(line MATCHES "${platform_macros}")
      message(SEND_ERROR " ${file} tests ${CMAKE_MATCH_0}, but only src/system knows the platform")
    endif()
  endforeach()
endforeach()
