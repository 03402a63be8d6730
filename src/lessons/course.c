#include "lessons/course.h"

#include <string.h>

const char EMPTY_BOARD[] = ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . "
                           ". . . . . . . . . ";

const Chapter *const COURSE[] = {&RULES_CHAPTER,
                                 &TACTICS_CHAPTER,
                                 &ENDING_CHAPTER,
                                 &TIPS_CHAPTER,
                                 &TESUJI_CHAPTER,
                                 &RACES_CHAPTER,
                                 &LIFE_CHAPTER,
                                 &SHAPE_CHAPTER,
                                 &ENDGAME_CHAPTER,
                                 &STRATEGY_CHAPTER,
                                 NULL};

const Step *course_step(const char *lesson_name, int index) {
    if (index < 0 || index >= MAX_STEPS)
        return NULL;
    for (const Chapter *const *chapter = COURSE; *chapter; chapter++)
        for (const Lesson *lesson = (*chapter)->lessons; lesson->name; lesson++)
            if (strcmp(lesson->name, lesson_name) == 0 && lesson->steps[index].name)
                return &lesson->steps[index];
    return NULL;
}
