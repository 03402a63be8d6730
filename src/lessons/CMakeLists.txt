nefes_library(lessons SOURCES course.c exercise.c find.c judge_area.c judge_chase.c judge_rules.c
                              judge_shape.c steps_ending.c steps_rules.c steps_tactics.c
                              steps_tips.c trial.c
              USES base rules tactics)
