nefes_library(engine
  SOURCES engine.c model.c
  USES base rules net search player system)
set_source_files_properties(model.c PROPERTIES
  OBJECT_DEPENDS "${NEFES_MODEL};${NEFES_LARGE_MODEL}"
  COMPILE_DEFINITIONS "NEFES_MODEL=\"${NEFES_MODEL}\";NEFES_LARGE_MODEL=\"${NEFES_LARGE_MODEL}\"")
