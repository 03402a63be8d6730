# Each header is portable. What it declares is written once in posix/ and once in windows/.
set(sources charset.c clock.c file.c folder.c process.c program.c stream.c thread.c)
if(WIN32)
  list(TRANSFORM sources PREPEND windows/)
  set(libraries ntdll winmm)
else()
  list(TRANSFORM sources PREPEND posix/)
  find_package(Iconv REQUIRED)
  set(libraries Iconv::Iconv Threads::Threads)
endif()

# The engine must build from a compiler alone, so it goes without gzip where there is no zlib.
set(ZLIB_USE_STATIC_LIBS ${WIN32})
if(NEFES_ENGINE_ONLY)
  find_package(ZLIB QUIET)
else()
  find_package(ZLIB REQUIRED)
endif()
if(ZLIB_FOUND)
  list(APPEND sources gzip.c)
  list(APPEND libraries ZLIB::ZLIB)
else()
  list(APPEND sources gzip_absent.c)
endif()
nefes_library(system SOURCES file.c line_reader.c ${sources} USES base LINKS ${libraries}
              HEADERS zlib.h)

if(WIN32)
  # Linked as an object, since nothing would draw it out of a static library.
  add_library(manifest OBJECT windows/program.rc)
  target_link_libraries(nefes_system INTERFACE $<TARGET_OBJECTS:manifest>)
  add_dependencies(nefes_system manifest)
endif()
