# The engine must build from a compiler alone, so it goes without zips where there is no libzip.
if(NOT NEFES_ENGINE_ONLY)
  pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
elseif(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(libzip IMPORTED_TARGET libzip)
  endif()
endif()
if(libzip_FOUND)
  set(unzip SOURCES unzip.c LINKS PkgConfig::libzip)
else()
  set(unzip SOURCES unzip_absent.c)
endif()

nefes_library(files ${unzip} SOURCES record_file.c sources.c HEADERS zip.h
              USES base rules sgf formats system)
