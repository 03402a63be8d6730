nefes_library(gtp
  SOURCES analysis.c board_commands.c dispatch.c hint_command.c move_commands.c network_command.c
          record_commands.c request.c rules_commands.c score_commands.c session.c time_commands.c
  USES base rules sgf search judge play coach system files engine)
