# The engine must build from a compiler alone, so it goes without this where there is no Jansson.
if(NOT NEFES_ENGINE_ONLY)
  pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
elseif(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(jansson IMPORTED_TARGET jansson)
  endif()
endif()
if(jansson_FOUND)
  set(service SOURCES agenda.c query.c response.c service.c LINKS PkgConfig::jansson)
else()
  set(service SOURCES service_absent.c)
endif()

nefes_library(analysis ${service} SOURCES settings.c HEADERS jansson.h
              USES base rules net search system engine)
