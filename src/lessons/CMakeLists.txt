nefes_library(lessons SOURCES course.c exercise.c find.c judge_area.c judge_atari.c judge_chase.c
                              judge_endgame.c judge_fight.c judge_pattern.c judge_rules.c
                              judge_shape.c local.c steps_endgame.c steps_ending.c steps_life.c
                              steps_races.c steps_rules.c steps_shape.c steps_strategy.c
                              steps_tactics.c steps_tesuji.c steps_tips.c trial.c
              USES base rules tactics)
