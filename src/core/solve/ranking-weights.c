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
/* clang-format on */
