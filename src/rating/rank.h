/* A guess at the kyu or dan rank that goes with a rating. */
#pragma once

/* From -30 (30 kyu) to -1 (1 kyu), and from 1 (1 dan) to 7. */
int rank_of(double rating);
