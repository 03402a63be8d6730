# nefes_boundary() writes wasm/calls.h and wasm/calls.c into this build folder, from the page's
# description of its calls. The files of src/wasm compile with the target `boundary`.
function(nefes_boundary)
  find_program(NODE node REQUIRED)
  set(description "${PROJECT_SOURCE_DIR}/web/src/core/boundary")
  set(tools "${PROJECT_SOURCE_DIR}/web/tools/boundary")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/wasm")
  file(GLOB inputs CONFIGURE_DEPENDS "${description}/*" "${tools}/*")
  add_custom_command(
    OUTPUT "${output}/calls.h" "${output}/calls.c"
    COMMAND "${NODE}" "${tools}/generate.mjs" "${description}" "${output}"
    DEPENDS ${inputs}
    COMMENT "Writing the C side of the page's calls"
    VERBATIM)
  add_library(boundary INTERFACE "${output}/calls.h")
  target_include_directories(boundary SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}")
  # C only warns of these, and each means that the code and the description have parted.
  target_compile_options(boundary INTERFACE
    -Werror=missing-prototypes -Werror=implicit-function-declaration -Werror=switch
    -Werror=incompatible-pointer-types -Werror=int-conversion -Werror=enum-conversion
    -Werror=float-conversion)
endfunction()

# nefes_early_calls() writes wasm/early_calls.c beside them, from the page's use of those calls.
function(nefes_early_calls)
  set(web "${PROJECT_SOURCE_DIR}/web")
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${web}/*.ts" "${web}/*.tsx" "${web}/*.mjs")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/wasm/early_calls.c")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${NODE}" "${web}/tools/boundary/early.mjs" "${web}/src/core/boundary" "${output}"
    DEPENDS ${inputs} "${CMAKE_CURRENT_BINARY_DIR}/wasm/calls.h"
    COMMENT "Finding the calls that the first screen makes"
    VERBATIM)
endfunction()
