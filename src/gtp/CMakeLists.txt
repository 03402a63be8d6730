nefes_library(gtp
  SOURCES analysis.c board_commands.c dispatch.c move_commands.c record_commands.c
          request.c score_commands.c session.c time_commands.c
  USES base rules sgf search judge play system files engine)
