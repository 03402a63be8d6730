# The engine alone does without curses, and so plays in lines.
if(NEFES_ENGINE_ONLY)
  set(screen no_screen.c)
else()
  pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
  set(screen device.c layout.c painting.c panel.c screen.c)
  set(curses PkgConfig::ncurses)
endif()
nefes_library(terminal
  SOURCES lines.c orders.c sitting.c storage.c telling.c ${screen}
  USES base rules sgf search judge player coach words system files engine
  LINKS ${curses}
  HEADERS curses.h term.h)
