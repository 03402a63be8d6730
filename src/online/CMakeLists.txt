nefes_library(online SOURCES clock.c judge.c record.c refusal.c table.c uptime.c USES base rules play)
