# The engine alone does without curses, and so plays in lines.
if(NEFES_ENGINE_ONLY)
  set(screen no_screen.c)
else()
  pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
  set(screen device.c layout.c painting.c panel.c screen.c)
  set(curses PkgConfig::ncurses)
endif()
# Each file calls only those listed before it.
nefes_library(terminal
  SOURCES terminal.c describe.c messages.c storage.c warnings.c actions.c commands.c lines.c
          ${screen}
  USES base rules sgf search judge player play coach words system files engine
  LINKS ${curses}
  HEADERS curses.h term.h)
