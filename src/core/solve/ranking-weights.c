/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printed by src/tools/fit-answers.c. */

#include "core/solve/ranking-weights.h"

/* clang-format off */
const int m24_way_weights[M24_N_WAY_TRAITS] = {
  -301,
  -236,
  -329,
  237,
  -583,
  148,
  1292,
  191,
  -745,
  -78,
  -325,
  -357,
};
const int m24_spare_weights[M24_N_SPARE_TRAITS] = {
  -1301,
  -1813,
  -1256,
  -179,
  -386,
  -1022,
  -653,
  -633,
  878,
  755,
  665,
  232,
  349,
  1236,
  -91,
  -331,
};
/* clang-format on */
