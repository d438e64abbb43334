/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

#define M24_SOLVER_ERROR (m24_solver_error_quark ())

typedef enum
{
  M24_SOLVER_ERROR_STOPPED,
  M24_SOLVER_ERROR_TOO_LARGE,
} M24SolverError;

/* The flags say what every way of the hand does, and are FALSE where there is no way. */
typedef struct
{
  guint n_answers;
  gboolean needs_fraction;
  gboolean needs_division;
  gboolean goes_over;
} M24Summary;

GQuark m24_solver_error_quark (void);

/* In all of these @cancel may be NULL, and a hand of up to four cards is never too large. */

/* One M24Expr for each distinct answer, in its most natural form, the likeliest first. With
 * spare cards, needless ones make no other answer or way. */
GPtrArray *m24_solver_find_answers (const M24Hand *hand,
                                    M24Rules rules,
                                    const M24CancelFlag *cancel,
                                    GError **error);

/* One M24Expr for each way. */
GPtrArray *m24_solver_find_ways (const M24Hand *hand,
                                 M24Rules rules,
                                 const M24CancelFlag *cancel,
                                 GError **error);

/* The first answer of more than four cards, dealt or merged, or where some may be spare. It is
 * never too large a job, but can take seconds. NULL if there is none, and meaningless if it is
 * cancelled. */
M24Expr *m24_solver_find_first_way (const M24Hand *hand,
                                    M24Rules rules,
                                    const M24CancelFlag *cancel);

/* A way to the value that is nearest to the target. NULL, with no error, if the rules let the
 * cards make nothing at all. */
M24Expr *m24_solver_find_nearest (const M24Hand *hand,
                                  M24Rules rules,
                                  const M24CancelFlag *cancel,
                                  GError **error);

/* For a hand of up to four cards. */
guint m24_solver_count_answers (const M24Hand *hand, M24Rules rules);

/* For summing up many hands, which then share their work. @cancel must outlive the solver. */
typedef struct _M24Solver M24Solver;

M24Solver *m24_solver_new (M24Rules rules, const M24CancelFlag *cancel);
void m24_solver_free (M24Solver *self);
gboolean m24_solver_summarize (M24Solver *self,
                               const M24Hand *hand,
                               M24Summary *summary,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Solver, m24_solver_free)
