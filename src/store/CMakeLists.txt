pkg_check_modules(databases REQUIRED IMPORTED_TARGET sqlite3 libpq)

nefes_library(store
  SOURCES database.c postgres.c queries.c schema.c sqlite.c store.c worker.c
  USES base rules system online
  LINKS PkgConfig::databases Threads::Threads)
