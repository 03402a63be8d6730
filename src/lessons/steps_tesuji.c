/* The second course begins with the tricks that capture stones. */
#include "lessons/course.h"

const Chapter TESUJI_CHAPTER = {
    "tesuji",
    2,
    {
        {"double-atari",
         {{"two", STEP_FORK,
           ". . . . . . . "
           ". . . . . . . "
           ". . X o X . . "
           ". . . . o X . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"groups", STEP_FORK,
           ". . . . . . . "
           ". . X X . . . "
           ". . o o X X . "
           ". . X . o o X "
           ". . . . . X . "
           ". . . . . . . "
           ". . . . . . . "},
          {"choose", STEP_FORK,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . X . . "
           ". . . X o . . "
           ". . X o . O . "
           ". X o . . . . "
           ". . . . . . . "}}},
        {"snapback",
         {{"edge", STEP_TAKE,
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           "X X X X O . . "
           "X X X X O . . "
           "X o o X O . . "
           "X + + O O . . "},
          {"centre", STEP_TAKE,
           ". . . . . . . "
           ". X X X X X . "
           ". X o o o X . "
           ". X + + o X . "
           ". X X O X X . "
           ". . . O . . . "
           ". . O O O . . "},
          {"bait", STEP_TAKE,
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           "X X X X O . . "
           "+ o o X O . . "
           "X + X O O . . "}}},
        {"throw-in",
         {{"eye", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X X X "
           "o o o o o X X "
           "o + o + + O + "},
          {"again", STEP_DOOM,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". X X X X X X X . "
           "X X o o o o o X X "
           "X o o + o X X + + ",
           .opening = "H1"},
          {"chase", STEP_TAKE,
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           "X X X X O . . "
           "+ o o X O O . "
           "X + + O + O . "}}},
        {"shortage",
         {{"connect", STEP_TAKE,
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           "X X X X O . . "
           "X o o X O O . "
           "+ o + O + O . "},
          {"approach", STEP_SAVE,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . O O O . . . "
           ". . . . O . . . . "
           ". . . . O . . . . "
           ". . . . O . . . . "
           "X X X X O X X X X "
           "X X O O x O O X X "
           "X + O + + + O + X ",
           .turns = 2},
          {"corner", STEP_DOOM,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X . . "
           "o o o o X . . "
           "+ + + o X . . "
           "+ + + o X . . "}}},
    },
};
