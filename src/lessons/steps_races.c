/* Fights in which liberties are counted. */
#include "lessons/course.h"

const Chapter RACES_CHAPTER = {
    "races",
    2,
    {
        {"races",
         {{"count", STEP_LIBERTIES,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X . "
           "O . x O . X . "
           "O . x O . X . "
           "O . x O . X . "},
          {"first", STEP_TAKE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X . "
           "O + x o + X . "
           "O + x o + X . "
           "O + x o + X . "},
          {"outside", STEP_TAKE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X X "
           "+ x x o o + X "
           "+ x + o + X X "},
          {"gain", STEP_TAKE,
           ". . . . O X . . . "
           ". . . . O X . . . "
           ". . . . O X . . . "
           ". O O O O X . . . "
           "O O + O O X . . . "
           "O + X O O X X X . "
           "O + X + x o + X . "
           "O O O O x o + X . "
           ". . O + x o + X . "}}},
        {"race-eyes",
         {{"use", STEP_TAKE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X X "
           "x x x o o + X "
           "x x + o + X X "
           "+ x + o + X . "},
          {"make", STEP_TAKE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X . "
           "O x x o o X . "
           "x x + o + X . "
           "+ + + o + X . "},
          {"deny", STEP_TAKE,
           ". . X O . . . "
           ". . X O . . . "
           ". . X O . . . "
           "X X X O O O . "
           "X o o x x O . "
           "o o + x + O . "
           "+ + + x + O . "}}},
        {"seki",
         {{"look", STEP_READ,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". O O X X X . "
           ". O X O O X . "
           ". O X * O X . "
           ". O X * O X . "},
          {"leave", STEP_SAVE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". O O X X X . "
           ". O x O O X . "
           ". O x + O X . "
           ". O x + O X . ",
           .may_pass = true, .turns = 1},
          {"punish", STEP_CAPTURE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". O O X X X . "
           ". O X o o X . "
           ". O X . o X . "
           ". O X . o X . ",
           .opening = "D2"},
          {"make", STEP_SAVE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           "O O O X X X X "
           "O O x O O X X "
           "O + x + O + X "
           "O O x + O + X ",
           .turns = 2}}},
        {"ko-fights",
         {{"start", STEP_KO_KILL,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X . . . . "
           "o o X X X . . "
           "+ o o o X . . "
           "+ + + o X . . ",
           .turns = 2},
          {"finish", STEP_CAPTURE,
           ". . . . . O . "
           ". . . . O X . "
           ". . . . . . . "
           "X X X . . . . "
           "o o X X X . . "
           "X o o o X . . "
           ". X . o X . . ",
           .opening = "G6"},
          {"threat", STEP_THREAT,
           ". . X X X X X . . "
           "O . O O O O O X . "
           "O X O O O O O X . "
           ". X X X X X . O . "
           ". . . . . . . O . "
           "O O O . . . . X . "
           "x x O O O . X O . "
           ". x x x O . . . . "
           "X O . x O . . . . ",
           .opening = "A2"}}},
    },
};
