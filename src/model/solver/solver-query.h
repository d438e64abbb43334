/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/pack.h"
#include "core/math/rational.h"
#include "model/record/marks.h"
#include "model/solver/way-list.h"

typedef enum
{
  M24_VERDICT_NO_CARDS,
  M24_VERDICT_UNREADABLE,
  M24_VERDICT_PENDING,
  M24_VERDICT_POSSIBLE,
  M24_VERDICT_TOO_MANY, /* possible, in more ways than can be listed */
  M24_VERDICT_IMPOSSIBLE,
} M24VerdictKind;

typedef enum
{
  M24_POWERS_UNTRIED,
  M24_POWERS_HELP,
  M24_POWERS_DO_NOT_HELP,
} M24PowersHelp;

/* What can be said of some typed cards without giving an answer away. */
typedef struct
{
  M24VerdictKind kind;
  M24Hand hand; /* of no cards, unless they could be read */
  M24Rules rules;
  char *complaint; /* why the cards are unreadable */
  guint n_answers;
  const M24Pack *pack; /* NULL unless a pack has these cards and this target */

  /* For an impossible hand. These may be learnt later than the verdict itself. */
  gboolean has_nearest;
  M24Rational nearest;
  M24PowersHelp powers;
} M24Verdict;

#define M24_TYPE_VERDICT (m24_verdict_get_type ())
GType m24_verdict_get_type (void);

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
