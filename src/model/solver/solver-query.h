/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/marks.h"
#include "model/solver/verdict.h"
#include "model/solver/way-list.h"

/* A question put to the solver, and as much of the reply as the player has asked to see. Long work
 * runs in a thread, and the next question cancels it.
 *
 * Properties: "verdict", "busy", "has-hand", "has-answers", "can-uncover", "uncovered", "list" and
 * the writable "every-way". */

#define M24_TYPE_SOLVER_QUERY (m24_solver_query_get_type ())
G_DECLARE_FINAL_TYPE (M24SolverQuery, m24_solver_query, M24, SOLVER_QUERY, GObject)

/* @record is told of the hands whose answers are uncovered. */
void m24_solver_query_set_record (M24SolverQuery *self, M24Record *record);

/* Covers the answers, unless these are the same cards and rules as before. */
void m24_solver_query_ask (M24SolverQuery *self,
                           const char *cards,
                           M24Rules rules,
                           gboolean faces_ten);

const M24Verdict *m24_solver_query_get_verdict (M24SolverQuery *self);
gboolean m24_solver_query_is_busy (M24SolverQuery *self);

/* Whether the cards could be read, and so can be played. */
gboolean m24_solver_query_has_hand (M24SolverQuery *self);

/* Whether there is anything to list: answers, or else the way to the nearest value. */
gboolean m24_solver_query_can_uncover (M24SolverQuery *self);
gboolean m24_solver_query_is_uncovered (M24SolverQuery *self);
void m24_solver_query_uncover (M24SolverQuery *self);
void m24_solver_query_cover (M24SolverQuery *self);

/* Lists every way instead of the answers, until they are covered. */
void m24_solver_query_set_every_way (M24SolverQuery *self, gboolean every_way);

/* What is uncovered. NULL while it is being worked out, and if it is too much to list. */
M24WayList *m24_solver_query_get_list (M24SolverQuery *self);

/* Whether a typed sum is right for these cards. @error says why not. */
gboolean m24_solver_query_check_sum (M24SolverQuery *self, const char *sum, GError **error);
