# The language level, warnings and sanitizers of every target.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_definitions("NEFES_VERSION=\"${PROJECT_VERSION}\"")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla -Wundef -Wno-missing-field-initializers)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_compile_definitions(_GNU_SOURCE)
endif()
if(NEFES_TESTS)
  add_compile_options(-Werror)
endif()
if(NEFES_SANITIZE)
  add_compile_options(-O1 -fsanitize=${NEFES_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${NEFES_SANITIZE})
endif()
