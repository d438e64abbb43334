/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/inquiry.h"
#include "model/solver/survey.h"

#include "core/parse/typed.h"
#include "core/solve/answer.h"
#include "core/solve/solver.h"
#include "player.h"

#define WITH_POWERS ((M24Rules){ .target = 24, .powers = TRUE })
#define WATCHED_TARGET 97
#define WATCHED_DECK 12

/* Only so that a job that never runs fails the test instead of hanging it. */
#define PATIENCE_US (G_USEC_PER_SEC * (guint64) 240)

static M24Inquiry *
new_inquiry (void)
{
  return g_object_new (M24_TYPE_INQUIRY, NULL);
}

static const M24Verdict *
settle (M24Inquiry *inquiry)
{
  while (m24_inquiry_is_busy (inquiry))
    g_main_context_iteration (NULL, TRUE);
  return m24_inquiry_get_verdict (inquiry);
}

static const M24Verdict *
ask (M24Inquiry *inquiry, const char *cards, M24Rules rules)
{
  m24_inquiry_ask (inquiry, cards, rules, FALSE);
  return settle (inquiry);
}

static char *
dup_first_equation (M24Inquiry *inquiry)
{
  g_autoptr (M24Way) way = g_list_model_get_item (G_LIST_MODEL (m24_inquiry_get_list (inquiry)), 0);

  return m24_way_dup_equation (way);
}

static void
test_covering (void)
{
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();

  ask (inquiry, "5 5 5 1", M24_STANDARD_RULES);
  g_assert_null (m24_inquiry_get_list (inquiry));

  m24_inquiry_uncover (inquiry);
  ask (inquiry, "5,5,5,A ", M24_STANDARD_RULES);
  assert_text (dup_first_equation (inquiry), "5 × (5 − 1 ÷ 5) = 24");

  m24_inquiry_set_every_way (inquiry, TRUE);
  settle (inquiry);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (m24_inquiry_get_list (inquiry))), ==,
                    2);
  assert_text (dup_first_equation (inquiry), "(5 − (1 ÷ 5)) × 5 = 24");

  ask (inquiry, "5 5 5 1", WITH_POWERS);
  g_assert_null (m24_inquiry_get_list (inquiry));

  m24_inquiry_uncover (inquiry);
  ask (inquiry, "5 5 5 5", WITH_POWERS);
  g_assert_null (m24_inquiry_get_list (inquiry));
}

static M24Result
make_after_asking (guint target, gboolean uncover)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();

  m24_inquiry_set_record (inquiry, m24_profile_get_record (profile));
  ask (inquiry, "4 3 2 1", (M24Rules){ .target = target });
  if (uncover)
    m24_inquiry_uncover (inquiry);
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
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();

  ask (inquiry, "5", M24_STANDARD_RULES);
  g_signal_connect_swapped (inquiry, "notify", G_CALLBACK (note_property), names);

  ask (inquiry, "5 5 5 1", M24_STANDARD_RULES);
  assert_notified (names, "verdict has-hand has-answers can-uncover");
  ask (inquiry, "5551", M24_STANDARD_RULES);
  m24_inquiry_set_every_way (inquiry, TRUE);
  assert_notified (names, "");
  m24_inquiry_uncover (inquiry);
  assert_notified (names, "uncovered list");
  m24_inquiry_set_every_way (inquiry, TRUE);
  assert_notified (names, "every-way busy list");
  settle (inquiry);
  assert_notified (names, "busy list");
  ask (inquiry, "1 1 1 1", M24_STANDARD_RULES);
  assert_notified (names, "verdict has-answers uncovered every-way list");
}

static void
test_way_list (void)
{
  const M24Hand hand = { 4, { 1, 1, 3, 8 } };
  g_autoptr (M24Expr) sum =
      m24_typed_check_sum ("3*8+1-1", &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, NULL);
  g_autoptr (M24Profile) profile = new_game ();
  M24Record *record = m24_profile_get_record (profile);
  M24WayList *list;

  g_assert_null (m24_way_list_uncover (record, &(M24Hand){ 4, { 1, 1, 1, 1 } }));
  g_assert_null (m24_way_list_uncover (record, &(M24Hand){ 2, { 3, 8 } }));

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
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();
  M24Inquiry *abandoned = new_inquiry ();
  guint n_changes = 0;

  m24_inquiry_ask (abandoned, "2 3 4 5 6 7", WITH_POWERS, FALSE);
  g_assert_finalize_object (abandoned);

  m24_inquiry_ask (inquiry, "1 2 3 4 5", M24_STANDARD_RULES, FALSE);
  g_assert_cmpint (m24_inquiry_get_verdict (inquiry)->kind, ==, M24_VERDICT_PENDING);
  g_signal_connect_swapped (inquiry, "notify::verdict", G_CALLBACK (count), &n_changes);

  /* Once for being asked and once for the reply, and never for the quicker question before. */
  g_assert_cmpuint (ask (inquiry, "1 2 3 4 5 6", M24_STANDARD_RULES)->n_answers, ==, 867);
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

__typeof__ (m24_census_take) __real_m24_census_take, __wrap_m24_census_take;

gboolean
__wrap_m24_census_take (M24CensusScope scope,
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
  is_finished = __real_m24_census_take (scope, visit, data, cancel, census, error);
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
  M24Inquiry *inquiry = new_inquiry ();

  m24_inquiry_ask (inquiry, "1 2 3 4 5 6", watched, FALSE);
  g_assert_cmpstr (let_the_job_run (), ==, "finished");
  settle (inquiry);

  m24_inquiry_ask (inquiry, "6 5 4 3 2 1", watched, FALSE);
  ask (inquiry, "3 3 8 8", M24_STANDARD_RULES);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");

  m24_inquiry_ask (inquiry, "1 2 3 4 5 6", watched, FALSE);
  g_assert_finalize_object (inquiry);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
}

static void
test_checking (void)
{
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();
  g_autoptr (GError) no_cards = NULL;
  g_autoptr (GError) wrong = NULL;

  g_assert_false (m24_inquiry_check_sum (inquiry, "K+Q+4", &no_cards));
  g_assert_cmpstr (no_cards->message, ==, "Enter the cards first.");

  m24_inquiry_ask (inquiry, "K Q 4", M24_STANDARD_RULES, FALSE);
  g_assert_false (m24_inquiry_check_sum (inquiry, "K+Q+4", &wrong));
  g_assert_cmpstr (wrong->message, ==, "That makes 29, not 24.");

  m24_inquiry_ask (inquiry, "K Q 4", M24_STANDARD_RULES, TRUE);
  g_assert_true (m24_inquiry_check_sum (inquiry, "K+Q+4", NULL));
}

static const M24Findings *
take_survey (M24Survey *survey, guint max_card, gboolean powers)
{
  m24_survey_take (survey, max_card, powers, NULL);
  while (m24_survey_is_busy (survey))
    g_main_context_iteration (NULL, TRUE);
  return m24_survey_get_findings (survey);
}

static guint
count_shelf (M24Survey *survey, M24Shelf shelf)
{
  m24_survey_set_shelf (survey, shelf);
  return g_list_model_get_n_items (m24_survey_get_hands (survey));
}

static void
test_survey (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (M24Survey) survey = g_object_new (M24_TYPE_SURVEY, NULL);
  g_autoptr (M24HandEntry) friendliest = NULL;
  const M24Findings *full;
  guint n_hands = 0;

  g_assert_null (m24_survey_get_hands (survey));
  take_survey (survey, 9, FALSE);
  g_assert_cmpuint (count_shelf (survey, M24_SHELF_IMPOSSIBLE), ==, 495 - 404);
  g_assert_cmpuint (count_shelf (survey, M24_SHELF_ONE_ANSWER), ==, 110);

  g_signal_connect_swapped (survey, "notify", G_CALLBACK (note_property), names);
  g_assert_cmpuint (count_shelf (survey, M24_SHELF_FRIENDLIEST), ==, M24_N_FRIENDLIEST);
  assert_notified (names, "hands");
  friendliest = g_list_model_get_item (m24_survey_get_hands (survey), 0);
  assert_text (m24_hand_to_string (m24_hand_entry_get_hand (friendliest)), "2 4 4 8");
  g_assert_cmpuint (take_survey (survey, 10, TRUE)->bars[0], ==, 127);

  full = take_survey (survey, 13, FALSE);
  for (guint bar = 0; bar < M24_N_BARS; bar++)
    n_hands += full->bars[bar];
  g_assert_cmpuint (n_hands, ==, 1820);
}

static void
test_cancelled_survey (void)
{
  M24Survey *survey = g_object_new (M24_TYPE_SURVEY, NULL);

  m24_survey_take (survey, WATCHED_DECK, TRUE, NULL);
  take_survey (survey, 4, FALSE);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");

  m24_survey_take (survey, WATCHED_DECK, TRUE, NULL);
  m24_survey_stop (survey);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
  g_assert_cmpuint (m24_survey_get_findings (survey)->scope.max_card, ==, 4);

  m24_survey_take (survey, WATCHED_DECK, TRUE, NULL);
  g_assert_finalize_object (survey);
  g_assert_cmpstr (let_the_job_run (), ==, "stopped");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gate = g_async_queue_new ();
  reports = g_async_queue_new ();

  g_test_add_func ("/inquiry/next-question-cancels", test_next_question_cancels);
  g_test_add_func ("/inquiry/unwanted-work-stops", test_unwanted_work_stops);
  g_test_add_func ("/inquiry/notifications", test_notifications);
  g_test_add_func ("/inquiry/covering", test_covering);
  g_test_add_func ("/inquiry/uncovering-is-a-hint", test_uncovering_is_a_hint);
  g_test_add_func ("/inquiry/checking", test_checking);
  g_test_add_func ("/way-list/items", test_way_list);
  g_test_add_func ("/survey/figures", test_survey);
  g_test_add_func ("/survey/cancelled", test_cancelled_survey);
  return g_test_run ();
}
