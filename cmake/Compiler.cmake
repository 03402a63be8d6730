# The language level, warnings and sanitizers of every target.
if(MSVC)
  message(FATAL_ERROR "Nefes needs GCC or Clang; on Windows, those of mingw-w64 or MSYS2")
endif()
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
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO=1)
  # One file without DLLs, and with as much stack as elsewhere.
  add_link_options(-static LINKER:--stack,8388608)
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_compile_definitions(_GNU_SOURCE)
endif()
if(NEFES_SANITIZE)
  add_compile_options(-Werror -O1 -fsanitize=${NEFES_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${NEFES_SANITIZE})
endif()
