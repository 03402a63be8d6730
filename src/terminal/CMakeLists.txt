pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
nefes_library(terminal
  SOURCES device.c layout.c lines.c orders.c painting.c panel.c screen.c sitting.c storage.c
          telling.c
  USES base rules sgf search judge player coach words system files engine
  LINKS PkgConfig::ncurses)
