/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/census-job.h"
#include "model/solver/solver-query.h"

#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/solver.h"
#include "player.h"

#define WITH_POWERS ((M24Rules){ .target = 24, .powers = TRUE })
#define WATCHED_TARGET 97
#define WATCHED_DECK 12

/* Only so that a job that never runs fails the test instead of hanging it. */
#define PATIENCE_US (G_USEC_PER_SEC * (guint64) 240)

static M24SolverQuery *
new_query (void)
{
  return g_object_new (M24_TYPE_SOLVER_QUERY, NULL);
}

static const M24Verdict *
settle (M24SolverQuery *query)
{
  while (m24_solver_query_is_busy (query))
    g_main_context_iteration (NULL, TRUE);
  return m24_solver_query_get_verdict (query);
}

static const M24Verdict *
ask (M24SolverQuery *query, const char *cards, M24Rules rules)
{
  m24_solver_query_ask (query, cards, rules, FALSE);
  return settle (query);
}

static char *
dup_first_equation (M24SolverQuery *query)
{
  g_autoptr (M24Way) way =
      g_list_model_get_item (G_LIST_MODEL (m24_solver_query_get_list (query)), 0);

  return m24_way_dup_equation (way);
}

static void
test_covering (void)
{
  g_autoptr (M24SolverQuery) query = new_query ();

  ask (query, "5 5 5 1", M24_STANDARD_RULES);
  g_assert_null (m24_solver_query_get_list (query));

  m24_solver_query_uncover (query);
  ask (query, "5,5,5,A ", M24_STANDARD_RULES);
  assert_text (dup_first_equation (query), "5 × (5 − 1 ÷ 5) = 24");

  m24_solver_query_set_every_way (query, TRUE);
  settle (query);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (m24_solver_query_get_list (query))), ==,
                    2);
  assert_text (dup_first_equation (query), "(5 − (1 ÷ 5)) × 5 = 24");

  ask (query, "5 5 5 1", WITH_POWERS);
  g_assert_null (m24_solver_query_get_list (query));

  m24_solver_query_uncover (query);
  ask (query, "5 5 5 5", WITH_POWERS);
  g_assert_null (m24_solver_query_get_list (query));
}

static M24Result
make_after_asking (guint target, gboolean uncover)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24SolverQuery) query = new_query ();

  m24_solver_query_set_record (query, m24_profile_get_record (profile));
  ask (query, "4 3 2 1", (M24Rules){ .target = target });
  if (uncover)
    m24_solver_query_uncover (query);
  earn (profile, "1 2 3 4");
  return mark_of (profile, "1 2 3 4");
}

static void
test_uncovering_is_a_hint (void)
{
  g_assert_cmpint (make_after_asking (24, FALSE), ==, M24_RESULT_UNAIDED);
  g_assert_cmpint (make_after_asking (10, TRUE), ==, M24_RESULT_UNAIDED);
  g_assert_cmpint (make_after_asking (24, TRUE), ==, M24_RESULT_HINTED);
}

static void
count (guint *n)
{
  (*n)++;
}

static void
note_property (GString *names, GParamSpec *pspec)
{
  g_string_append_printf (names, "[%s]", pspec->name);
}

/* In any order. */
static void
assert_notified (GString *names, const char *expected)
{
  g_auto (GStrv) each = g_strsplit (expected, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autofree char *entry = g_strdup_printf ("[%s]", each[i]);

      g_assert_cmpuint (g_string_replace (names, entry, "", 0), ==, 1);
    }
  g_assert_cmpstr (names->str, ==, "");
}

static void
test_notifications (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (M24SolverQuery) query = new_query ();

  ask (query, "5", M24_STANDARD_RULES);
  g_signal_connect_swapped (query, "notify", G_CALLBACK (note_property), names);

  ask (query, "5 5 5 1", M24_STANDARD_RULES);
  assert_notified (names, "verdict has-hand has-answers can-uncover");
  ask (query, "5551", M24_STANDARD_RULES);
  m24_solver_query_set_every_way (query, TRUE);
  assert_notified (names, "");
  m24_solver_query_uncover (query);
  assert_notified (names, "uncovered list");
  m24_solver_query_set_every_way (query, TRUE);
  assert_notified (names, "every-way busy list");
  settle (query);
  assert_notified (names, "busy list");
  ask (query, "1 1 1 1", M24_STANDARD_RULES);
  assert_notified (names, "verdict has-answers uncovered every-way list");
}

static void
test_way_list (void)
{
  const M24Hand hand = hand_from_text ("1 1 3 8");
  g_autoptr (M24Expr) sum =
      m24_typed_check_sum ("3*8+1-1", &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, NULL);
  g_autoptr (M24Profile) profile = new_game ();
  M24Record *record = m24_profile_get_record (profile);
  M24WayList *list;

  g_assert_null (m24_way_list_uncover (record, HAND ("1 1 1 1")));
  g_assert_null (m24_way_list_uncover (record, HAND ("3 8")));

  m24_marks_add (record, &hand, M24_STANDARD_RULES, sum, M24_RESULT_UNAIDED, NULL);
  list = m24_way_list_uncover (record, &hand);
  g_assert_cmpuint (m24_way_list_count_found (list), ==, 1);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (list), 4));
  for (guint i = 0; i < 4; i++)
    {
      M24Way *way = g_list_model_get_item (G_LIST_MODEL (list), i);
      M24Way *again = g_list_model_get_item (G_LIST_MODEL (list), i);

      g_assert_true (way == again);
      g_assert_cmpint (m24_way_is_found (way), ==, m24_answer_equal (m24_way_get_sum (way), sum));
      g_assert_cmpint (m24_way_get_tactic (way), ==,
                       i < 2 ? M24_TACTIC_CANCEL : M24_TACTIC_PARTNER);
      g_assert_cmpint (m24_way_opens_group (way), ==, i % 2 == 0);
      g_object_unref (again);

      /* The list keeps no item that nobody uses. */
      g_assert_finalize_object (way);
    }
  g_assert_finalize_object (list);
}

static void
test_next_question_cancels (void)
{
  g_autoptr (M24SolverQuery) query = new_query ();
  M24SolverQuery *abandoned = new_query ();
  guint n_changes = 0;

  m24_solver_query_ask (abandoned, "2 3 4 5 6 7", WITH_POWERS, FALSE);
  g_assert_finalize_object (abandoned);

  m24_solver_query_ask (query, "1 2 3 4 5", M24_STANDARD_RULES, FALSE);
  g_assert_cmpint (m24_solver_query_get_verdict (query)->kind, ==, M24_VERDICT_PENDING);
  g_signal_connect_swapped (query, "notify::verdict", G_CALLBACK (count), &n_changes);

  /* Once for being asked and once for the reply, and never for the quicker question before. */
  g_assert_cmpuint (ask (query, "1 2 3 4 5 6", M24_STANDARD_RULES)->n_answers, ==, 867);
  g_assert_cmpuint (n_changes, ==, 2);
}

/* The linker sends the model's calls of the solver here. A job for the watched target or deck
 * waits at the gate, and then reports whether the solver was stopped. */
static GAsyncQueue *gate;
static GAsyncQueue *reports;

__typeof__ (m24_solver_find_answers) __real_m24_solver_find_answers, __wrap_m24_solver_find_answers;

GPtrArray *
__wrap_m24_solver_find_answers (const M24Hand *hand,
                                M24Rules rules,
                                const M24CancelFlag *cancel,
                                GError **error)
{
  const gboolean is_watched = rules.target == WATCHED_TARGET;
  GPtrArray *answers;

  if (is_watched)
    g_async_queue_pop (gate);
  answers = __real_m24_solver_find_answers (hand, rules, cancel, error);
  if (is_watched)
    g_async_queue_push (reports, (gpointer) (answers == NULL ? "stopped" : "finished"));
  return answers;
}

__typeof__ (m24_census_run) __real_m24_census_run, __wrap_m24_census_run;

gboolean
__wrap_m24_census_run (M24CensusScope scope,
                       M24CensusFunc visit,
                       gpointer data,
                       const M24CancelFlag *cancel,
                       M24Census *census,
                       GError **error)
{
  const gboolean is_watched = scope.max_card == WATCHED_DECK;
  gboolean is_finished;

  if (is_watched)
    g_async_queue_pop (gate);
  is_finished = __real_m24_census_run (scope, visit, data, cancel, census, error);
  if (is_watched)
    g_async_queue_push (reports, (gpointer) (is_finished ? "finished" : "stopped"));
  return is_finished;
}

static const char *
let_the_job_run (void)
{
  g_async_queue_push (gate, gate);
  return g_async_queue_timeout_pop (reports, PATIENCE_US);
}

static void
test_unwanted_work_stops (void)
{
  const M24Rules watched = { .target = WATCHED_TARGET };
  M24SolverQuery *query = new_query ();

  m24_solver_query_ask (query, "1 2 3 4 5 6", watched, FALSE);
  g_assert_cmpstr (let_the_job_run (), ==, "finished");
  settle (query);

  m24_solver_query_ask (query, "6 5 4 3 2 1", watched, FALSE);
  ask (query, "3 3 8 8", M24_STANDARD_RULES);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");

  m24_solver_query_ask (query, "1 2 3 4 5 6", watched, FALSE);
  g_assert_finalize_object (query);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
}

static void
test_checking (void)
{
  g_autoptr (M24SolverQuery) query = new_query ();
  g_autoptr (GError) no_cards = NULL;
  g_autoptr (GError) wrong = NULL;

  g_assert_false (m24_solver_query_check_sum (query, "K+Q+4", &no_cards));
  g_assert_cmpstr (no_cards->message, ==, "Enter the cards first.");

  m24_solver_query_ask (query, "K Q 4", M24_STANDARD_RULES, FALSE);
  g_assert_false (m24_solver_query_check_sum (query, "K+Q+4", &wrong));
  g_assert_cmpstr (wrong->message, ==, "That makes 29, not 24.");

  m24_solver_query_ask (query, "K Q 4", M24_STANDARD_RULES, TRUE);
  g_assert_true (m24_solver_query_check_sum (query, "K+Q+4", NULL));
}

static const M24CensusResult *
start_census (M24CensusJob *census_job, guint max_card, gboolean powers)
{
  m24_census_job_start (census_job, max_card, powers, NULL);
  while (m24_census_job_is_busy (census_job))
    g_main_context_iteration (NULL, TRUE);
  return m24_census_job_get_result (census_job);
}

static guint
count_hand_list (M24CensusJob *census_job, M24CensusList hand_list)
{
  m24_census_job_set_list (census_job, hand_list);
  return g_list_model_get_n_items (m24_census_job_get_hands (census_job));
}

static void
test_census_job (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (M24CensusJob) census_job = g_object_new (M24_TYPE_CENSUS_JOB, NULL);
  g_autoptr (M24HandItem) most_answers = NULL;
  const M24CensusResult *full;
  guint n_hands = 0;

  g_assert_null (m24_census_job_get_hands (census_job));
  start_census (census_job, 9, FALSE);
  g_assert_cmpuint (count_hand_list (census_job, M24_CENSUS_IMPOSSIBLE), ==, 495 - 404);
  g_assert_cmpuint (count_hand_list (census_job, M24_CENSUS_ONE_ANSWER), ==, 110);

  g_signal_connect_swapped (census_job, "notify", G_CALLBACK (note_property), names);
  g_assert_cmpuint (count_hand_list (census_job, M24_CENSUS_MOST_ANSWERS), ==, M24_N_MOST_ANSWERS);
  assert_notified (names, "hands");
  most_answers = g_list_model_get_item (m24_census_job_get_hands (census_job), 0);
  assert_text (m24_hand_to_string (m24_hand_item_get_hand (most_answers)), "2 4 4 8");
  g_assert_cmpuint (start_census (census_job, 10, TRUE)->bars[0], ==, 127);

  full = start_census (census_job, 13, FALSE);
  for (guint bar = 0; bar < M24_N_BARS; bar++)
    n_hands += full->bars[bar];
  g_assert_cmpuint (n_hands, ==, 1820);
}

static void
test_cancelled_census_job (void)
{
  M24CensusJob *census_job = g_object_new (M24_TYPE_CENSUS_JOB, NULL);

  m24_census_job_start (census_job, WATCHED_DECK, TRUE, NULL);
  start_census (census_job, 4, FALSE);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");

  m24_census_job_start (census_job, WATCHED_DECK, TRUE, NULL);
  m24_census_job_stop (census_job);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
  g_assert_cmpuint (m24_census_job_get_result (census_job)->scope.max_card, ==, 4);

  m24_census_job_start (census_job, WATCHED_DECK, TRUE, NULL);
  g_assert_finalize_object (census_job);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gate = g_async_queue_new ();
  reports = g_async_queue_new ();

  g_test_add_func ("/solver-query/next-question-cancels", test_next_question_cancels);
  g_test_add_func ("/solver-query/unwanted-work-stops", test_unwanted_work_stops);
  g_test_add_func ("/solver-query/notifications", test_notifications);
  g_test_add_func ("/solver-query/covering", test_covering);
  g_test_add_func ("/solver-query/uncovering-is-a-hint", test_uncovering_is_a_hint);
  g_test_add_func ("/solver-query/checking", test_checking);
  g_test_add_func ("/way-list/items", test_way_list);
  g_test_add_func ("/census-job/figures", test_census_job);
  g_test_add_func ("/census-job/cancelled", test_cancelled_census_job);
  return g_test_run ();
}
