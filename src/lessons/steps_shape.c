/* Connections, cuts and the shapes that stones make. */
#include "lessons/course.h"

const Chapter SHAPE_CHAPTER = {
    "shape",
    2,
    {
        {"connections",
         {{"find", STEP_CUTS,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . O O X . . . . "
           ". . O X . . . . . "
           ". . O X . . . . . "
           ". . O O X . . . . "
           ". . . O X X . . . "
           ". . . O O O X . . "
           ". . . . . . . . . "},
          {"guard", STEP_GUARD,
           ". . . . . . . "
           ". . . . . . . "
           ". O O X . . . "
           ". O X * . . . "
           ". O . . . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"mouth", STEP_MOUTH,
           ". . . . . . . "
           ". . . . . . . "
           ". . X O O O . "
           ". . * X X O . "
           ". . . . O O . "
           ". . . . . . . "
           ". . . . . . . "},
          {"under", STEP_SAVE,
           ". . . O X . . "
           ". . . O X . . "
           ". . . O X . . "
           ". . . O X . . "
           "O O O O X . . "
           "+ x x O X X . "
           "+ + + + + X . "}}},
        {"cutting",
         {{"edge", STEP_CHASE,
           ". . . . . . . "
           ". . . . . . . "
           ". . X O . . . "
           ". . X O . . . "
           ". . X O . . . "
           ". X o . . . . "
           ". . . . . . . "},
          {"descend", STEP_TAKE,
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           ". . . X O . . "
           "X X X X O . . "
           "+ o o X O O . "
           "+ + + + + O . "},
          {"stones", STEP_SAVE,
           ". . O X . . . "
           ". . O X X X X "
           ". . O X O O + "
           ". . O X X X X "
           "O O O X X X . "
           "O + x O + X . "
           "O + x O + X . "}}},
        {"good-shape",
         {{"head", STEP_PATTERN,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . X o . . . . "
           ". . . X o . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . ",
           .pattern = {LINK_TOUCH, .support = LINK_DIAGONAL}},
          {"jump", STEP_PATTERN,
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . X . . . X . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . . . . . . . . "
           ". . O . x . O . . "
           ". . . . . . . . . "
           ". . . . . . . . . ",
           .pattern = {LINK_JUMP, .lowest = 4}},
          {"bamboo", STEP_CONNECT,
           ". . . . . . . "
           ". . . . . . . "
           ". . x x . . . "
           ". O . . . O . "
           ". . x x . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .opening = "C4"}}},
        {"bad-shape",
         {{"triangles", STEP_TRIANGLES,
           ". . . . . . . . . "
           ". X X . . . X X . "
           ". X . . . . X O . "
           ". . . . . . . . . "
           ". . O . . . O . . "
           ". . . . . . . . . "
           ". O X . . . X . . "
           ". X X . . X X . . "
           ". . . . . . . . . "},
          {"liberties", STEP_BREATHE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . x x . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"broken", STEP_CONNECT,
           ". . . . . . . "
           ". . . . . . . "
           ". . . x . . . "
           ". . . . . . . "
           ". . . x . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .opening = "C4"}}},
    },
};
