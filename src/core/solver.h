/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"
#include "core/hand.h"

#define M24_SOLVER_ERROR (m24_solver_error_quark ())

typedef enum
{
  M24_SOLVER_ERROR_STOPPED,
  M24_SOLVER_ERROR_TOO_LARGE,
} M24SolverError;

/* Lets another thread end a long job: it is asked now and then. */
typedef struct
{
  gboolean (*should_stop) (gpointer data);
  gpointer data;
} M24Stopper;

GQuark m24_solver_error_quark (void);

/* In all of these @stopper may be NULL, and a hand of up to four cards is never too large. */

/* One M24Expr for each distinct answer, in its most natural form, the likeliest first. */
GPtrArray *m24_solver_find_answers (const M24Hand *hand,
                                    M24Rules rules,
                                    const M24Stopper *stopper,
                                    GError **error);

/* One M24Expr for each way. */
GPtrArray *m24_solver_find_ways (const M24Hand *hand,
                                 M24Rules rules,
                                 const M24Stopper *stopper,
                                 GError **error);

/* A way to the value that is nearest to the target. */
M24Expr *m24_solver_find_nearest (const M24Hand *hand,
                                  M24Rules rules,
                                  const M24Stopper *stopper,
                                  GError **error);
