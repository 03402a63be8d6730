# How libFuzzer targets are built and registered. Needs clang and AddressSanitizer.
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

# Compiles a file of src/ once more, with the coverage that guides libFuzzer. Linked as an object,
# it takes the place of its twin in the library, which the other tests run at full speed.
function(nefes_cover target file)
  string(MAKE_C_IDENTIFIER "covered_${file}" twin)
  if(NOT TARGET ${twin})
    add_library(${twin} OBJECT "${PROJECT_SOURCE_DIR}/src/${file}")
    target_include_directories(${twin} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${twin} PRIVATE -fsanitize=fuzzer-no-link)
    if(file MATCHES "^wasm/")
      target_link_libraries(${twin} PRIVATE boundary)
    endif()
  endif()
  target_link_libraries(${target} PRIVATE ${twin})
endfunction()

# nefes_fuzzer(NAME RUNS count COVERS pattern... LINKS library...) builds NAME_fuzz.c as fuzz.NAME,
# guided by the files of src/ that match. Its test tries seeds/NAME, and then `count` inputs made
# from them and NAME.dict. scripts/fuzz runs it for longer.
function(nefes_fuzzer name)
  cmake_parse_arguments(arg "" "RUNS" "COVERS;LINKS" ${ARGN})
  add_executable(fuzz.${name} ${name}_fuzz.c)
  target_include_directories(fuzz.${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz.${name} PRIVATE ${arg_LINKS} PkgConfig::jansson)
  foreach(pattern IN LISTS arg_COVERS)
    file(GLOB covered CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src"
         "${PROJECT_SOURCE_DIR}/src/${pattern}")
    if(NOT covered)
      message(FATAL_ERROR "fuzz.${name} covers src/${pattern}, which names no file")
    endif()
    foreach(file IN LISTS covered)
      nefes_cover(fuzz.${name} ${file})
    endforeach()
  endforeach()

  # Named one by one, since libFuzzer would write its finds into a folder.
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  list(JOIN seeds "," seeds)
  add_test(NAME fuzz.${name} COMMAND fuzz.${name} -seed=1 -runs=${arg_RUNS} -verbosity=0
           "-seed_inputs=${seeds}" "-dict=${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict")
endfunction()
