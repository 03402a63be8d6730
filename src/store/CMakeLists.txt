pkg_check_modules(databases REQUIRED IMPORTED_TARGET sqlite3 libpq jansson)

nefes_library(store
  SOURCES database.c lobby_queries.c postgres.c queries.c room_queries.c room_text.c schema.c
          sqlite.c store.c worker.c
  USES base rules system online rooms
  LINKS PkgConfig::databases Threads::Threads)
