/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/weights.h"

const int m24_trait_weights[M24_N_TRAITS][M24_N_STAGES] = {
  [M24_TRAIT_ADD] = { 500, 500, 500 },
  [M24_TRAIT_DIVIDE] = { -1000, -1000, -1000 },
};

const int m24_term_weights[M24_N_TERMS] = { 600, 300, 20, 20, 20, 20 };
