/* Life and death: which eye spaces make two eyes. */
#include "lessons/course.h"

const Chapter LIFE_CHAPTER = {
    "life",
    2,
    {
        {"dead-shapes",
         {{"pyramid", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". X X X X X . "
           "X X o o o X X "
           "X o o + o o X "
           "X o + + + o X ",
           .turns = 2},
          {"bulky", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X X . "
           "X o o o o X X "
           "X o + + o o X "
           "X o + + + o X ",
           .turns = 2},
          {"cross", STEP_DOOM,
           ". . . . . . . "
           ". X X X X X . "
           "X X o o o X X "
           "X o o + o o X "
           "X o + + + o X "
           "X o o + o o X "
           "X X o o o X X ",
           .turns = 2},
          {"flower", STEP_DOOM,
           ". . . . . . . "
           "X X X X X X . "
           "X o o o o X X "
           "X o + + o o X "
           "X o + + + o X "
           "X o o + o o X "
           "X X o o o X X ",
           .turns = 2}}},
        {"living-shapes",
         {{"four", STEP_SAVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O O O O "
           "x x x x x x O "
           "x + + + + x O ",
           .opening = "C1", .turns = 1},
          {"five", STEP_SAVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O . . . "
           "x x x O O . . "
           "+ + x x O . . "
           "+ + + x O . . ",
           .turns = 1},
          {"six", STEP_SAVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O O O O "
           "O x x x x x O "
           "O x + + + x O "
           "O x + + + x O ",
           .opening = "D2", .turns = 2}}},
        {"eye-space",
         {{"widen", STEP_SAVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O O . . "
           "O x x x O O O "
           "O x + x x x O "
           "O x + + + + O ",
           .turns = 2},
          {"hane", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . X X X X X "
           "X X X o o o X "
           "X o o o + o X "
           "X + + + + o X ",
           .turns = 2},
          {"seven", STEP_DOOM,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           "X X X X X X X X X "
           "X o o o o o o o X "
           "+ + + + + + + + + ",
           .turns = 3},
          {"corner", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X . . "
           "o o o o X X . "
           "+ + o o o X . "
           "+ + + + + X . ",
           .turns = 3}}},
    },
};
