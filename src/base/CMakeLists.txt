nefes_library(base SOURCES buffer.c error.c json_writer.c random.c text.c utf8.c LINKS m)
