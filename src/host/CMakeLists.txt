nefes_library(host
  SOURCES engine.c folder.c line_reader.c model.c record_file.c system.c
  USES base rules sgf net search
  LINKS Threads::Threads)
set_source_files_properties(model.c PROPERTIES OBJECT_DEPENDS "${NEFES_MODEL}"
                            COMPILE_DEFINITIONS "NEFES_MODEL=\"${NEFES_MODEL}\"")
