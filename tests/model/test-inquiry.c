/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/card-text.h"
#include "model/solver/inquiry.h"
#include "model/solver/survey.h"

#include "core/solver.h"
#include "core/typed.h"

#define WITH_POWERS ((M24Rules){ 24, TRUE })
#define WATCHED_TARGET 97

#define assert_text(made, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *made_text = (made);                                                           \
    g_assert_cmpstr (made_text, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

static M24Inquiry *
new_inquiry (void)
{
  g_autoptr (M24Progress) progress = m24_progress_new ();

  return m24_inquiry_new (progress);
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

static void
test_tapping (void)
{
  assert_text (m24_card_text_add ("", 1), "A");
  assert_text (m24_card_text_add ("5, 5 ", 10), "5, 5 10");
  assert_text (m24_card_text_add ("3388", 13), "3 3 8 8 K");
  assert_text (m24_card_text_remove_last ("3388"), "3 3 8");
  assert_text (m24_card_text_remove_last ("A; 10, 12,"), "A; 10");
  assert_text (m24_card_text_remove_last ("5 é"), "5");
  assert_text (m24_card_text_remove_last ("5"), "");
  assert_text (m24_card_text_remove_last (""), "");
}

static void
test_reading (void)
{
  M24Card cards[M24_MAX_CARDS];

  g_assert_cmpuint (m24_card_text_read ("k 13 100 ? 4", TRUE, cards), ==, 3);
  g_assert_cmpuint (cards[0].value, ==, 10);
  g_assert_cmpint (cards[0].face, ==, M24_FACE_KING);
  g_assert_cmpuint (cards[1].value, ==, 13);
  g_assert_cmpint (cards[2].face, ==, M24_FACE_NUMBER);
  g_assert_cmpuint (m24_card_text_read ("3388", FALSE, cards), ==, 4);
  g_assert_cmpuint (m24_card_text_read ("1 2 3 4 5 6 7", FALSE, cards), ==, 6);
  g_assert_cmpuint (m24_card_text_read ("12345", FALSE, cards), ==, 0);
}

static void
test_dealing (void)
{
  M24Random random = { 1 };
  guint seen = 0;

  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *text = m24_card_text_deal (&random);
      M24Hand hand;

      g_assert_true (m24_typed_parse_cards (text, FALSE, &hand, NULL));
      g_assert_cmpuint (hand.n_cards, ==, 4);
      seen |= 1U << hand.cards[0];
    }
  g_assert_cmphex (seen, ==, 0x3ffe);
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *cards;
    M24Rules rules;
    const char *headline;
    const char *detail;
  } cases[] = {
    { " ", { 24, FALSE }, "Which cards?", "Type or tap two to six, or deal at random." },
    { "5", { 24, FALSE }, "Not a hand yet", "That is 1 card, but a hand has two to six." },
    { "5551",
      { 24, FALSE },
      "Yes, 24 can be made",
      "There is 1 answer. Pack: Puzzler, Cards 1 to 9." },
    { "3 8", { 11, FALSE }, "Yes, 11 can be made", "There is 1 answer." },
    { "1 1 1 5",
      { 24, FALSE },
      "No, 24 cannot be made",
      "The nearest value is 15. Powers would do it." },
    { "1 1 1 1 1",
      { 24, FALSE },
      "No, 24 cannot be made",
      "The nearest value is 6. Powers would not help." },
    { "2 3", { 24, TRUE }, "No, 24 cannot be made", "The nearest value is 9." },
    { "0 2 3 5 7 11", { 0, TRUE }, "Yes, 0 can be made", "There are too many answers to list." },
  };
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Verdict *verdict = ask (inquiry, cases[i].cards, cases[i].rules);

      assert_text (m24_verdict_dup_headline (verdict), cases[i].headline);
      assert_text (m24_verdict_dup_detail (verdict), cases[i].detail);
    }
}

static void
test_covering (void)
{
  g_autoptr (M24Inquiry) inquiry = new_inquiry ();

  ask (inquiry, "5 5 5 1", M24_STANDARD_RULES);
  g_assert_null (m24_inquiry_get_list (inquiry));

  m24_inquiry_uncover (inquiry, FALSE);
  ask (inquiry, "5,5,5,A ", M24_STANDARD_RULES);
  assert_text (m24_way_list_dup_equation (m24_inquiry_get_list (inquiry), 0),
               "5 × (5 − 1 ÷ 5) = 24");

  m24_inquiry_uncover (inquiry, TRUE);
  settle (inquiry);
  assert_text (m24_way_list_dup_title (m24_inquiry_get_list (inquiry)), "2 ways");

  ask (inquiry, "5 5 5 1", WITH_POWERS);
  g_assert_null (m24_inquiry_get_list (inquiry));

  m24_inquiry_uncover (inquiry, FALSE);
  ask (inquiry, "5 5 5 5", WITH_POWERS);
  g_assert_null (m24_inquiry_get_list (inquiry));
}

static M24Mark
make_after_asking (guint target, gboolean uncover)
{
  const M24Hand hand = { 4, { 1, 2, 3, 4 } };
  g_autoptr (M24Expr) way = m24_typed_check_sum ("1*2*3*4", &hand, M24_STANDARD_RULES, FALSE, NULL);
  g_autoptr (M24Progress) progress = m24_progress_new ();
  g_autoptr (M24Inquiry) inquiry = m24_inquiry_new (progress);

  ask (inquiry, "4 3 2 1", (M24Rules){ target, FALSE });
  if (uncover)
    m24_inquiry_uncover (inquiry, FALSE);
  m24_progress_record (progress, &hand, way, FALSE);
  return m24_progress_get_mark (progress, &hand);
}

static void
test_uncovering_is_a_hint (void)
{
  g_assert_cmpint (make_after_asking (24, FALSE), ==, M24_MARK_MADE);
  g_assert_cmpint (make_after_asking (10, TRUE), ==, M24_MARK_MADE);
  g_assert_cmpint (make_after_asking (24, TRUE), ==, M24_MARK_MADE_WITH_HINTS);
}

static void
count (guint *n)
{
  (*n)++;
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
  g_signal_connect_swapped (inquiry, "changed", G_CALLBACK (count), &n_changes);

  /* Once for being asked and once for the reply, and never for the quicker question before. */
  g_assert_cmpuint (ask (inquiry, "1 2 3 4 5 6", M24_STANDARD_RULES)->n_answers, ==, 867);
  g_assert_cmpuint (n_changes, ==, 2);
}

/* The linker sends the inquiry's calls of the solver here. A job for the watched target waits at
 * the gate, and then reports whether the solver was stopped. */
static GAsyncQueue *gate;
static GAsyncQueue *reports;

__typeof__ (m24_solver_find_answers) __real_m24_solver_find_answers, __wrap_m24_solver_find_answers;

GPtrArray *
__wrap_m24_solver_find_answers (const M24Hand *hand,
                                M24Rules rules,
                                const M24Stopper *stopper,
                                GError **error)
{
  const gboolean is_watched = rules.target == WATCHED_TARGET;
  GPtrArray *answers;

  if (is_watched)
    g_async_queue_pop (gate);
  answers = __real_m24_solver_find_answers (hand, rules, stopper, error);
  if (is_watched)
    g_async_queue_push (reports, (gpointer) (answers == NULL ? "stopped" : "finished"));
  return answers;
}

static const char *
let_the_job_run (void)
{
  g_async_queue_push (gate, gate);
  return g_async_queue_pop (reports);
}

static void
test_unwanted_work_stops (void)
{
  const M24Rules watched = { WATCHED_TARGET, FALSE };
  M24Inquiry *inquiry = new_inquiry ();

  gate = g_async_queue_new ();
  reports = g_async_queue_new ();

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
  char *reply = NULL;

  g_assert_false (m24_inquiry_check_sum (inquiry, "K+Q+4", &reply));
  assert_text (reply, "Enter the cards first.");

  m24_inquiry_ask (inquiry, "K Q 4", M24_STANDARD_RULES, FALSE);
  g_assert_false (m24_inquiry_check_sum (inquiry, "K+Q+4", &reply));
  assert_text (reply, "That makes 29, not 24.");

  m24_inquiry_ask (inquiry, "K Q 4", M24_STANDARD_RULES, TRUE);
  g_assert_true (m24_inquiry_check_sum (inquiry, "K+Q+4", &reply));
  assert_text (reply, "Right! That makes 24.");
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GAsyncResult *
await_survey (guint max_card, gboolean powers, GCancellable *cancellable)
{
  GAsyncResult *result = NULL;

  m24_survey_take_async (max_card, powers, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return result;
}

static M24Survey *
take_survey (guint max_card, gboolean powers)
{
  g_autoptr (GAsyncResult) result = await_survey (max_card, powers, NULL);

  return m24_survey_take_finish (result, NULL);
}

static void
test_survey (void)
{
  g_autoptr (M24Survey) small = take_survey (9, FALSE);
  g_autoptr (M24Survey) full = take_survey (13, FALSE);
  g_autoptr (M24Survey) with_powers = take_survey (10, TRUE);
  const GArray *friendliest = small->shelves[M24_SHELF_FRIENDLIEST];
  guint n_hands = 0;

  g_assert_cmpuint (small->shelves[M24_SHELF_IMPOSSIBLE]->len, ==, 495 - 404);
  g_assert_cmpuint (small->shelves[M24_SHELF_ONE_ANSWER]->len, ==, 110);
  g_assert_cmpuint (friendliest->len, ==, M24_N_FRIENDLIEST);
  assert_text (m24_hand_to_string (&g_array_index (friendliest, M24SurveyedHand, 0).hand),
               "2 4 4 8");
  g_assert_cmpuint (with_powers->bars[0], ==, 127);

  for (guint bar = 0; bar < M24_N_BARS; bar++)
    n_hands += full->bars[bar];
  g_assert_cmpuint (n_hands, ==, 1820);
  assert_text (m24_survey_dup_headline (full), "74.8% can be made");
  assert_text (m24_survey_dup_detail (full),
               "That is 1362 of the 1820 different hands. "
               "From a shuffled deck, 19.5% of deals have no answer.");
}

static void
test_cancelled_survey (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  result = await_survey (13, TRUE, cancellable);
  g_assert_true (g_task_had_error (G_TASK (result)));

  /* GTask would supply an error of its own even if the worker had run to the end. */
  g_task_set_check_cancellable (G_TASK (result), FALSE);
  g_assert_null (m24_survey_take_finish (result, &error));
  g_assert_error (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_STOPPED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card-text/tapping", test_tapping);
  g_test_add_func ("/card-text/reading", test_reading);
  g_test_add_func ("/card-text/dealing", test_dealing);
  g_test_add_func ("/inquiry/next-question-cancels", test_next_question_cancels);
  g_test_add_func ("/inquiry/unwanted-work-stops", test_unwanted_work_stops);
  g_test_add_func ("/inquiry/verdicts", test_verdicts);
  g_test_add_func ("/inquiry/covering", test_covering);
  g_test_add_func ("/inquiry/uncovering-is-a-hint", test_uncovering_is_a_hint);
  g_test_add_func ("/inquiry/checking", test_checking);
  g_test_add_func ("/survey/figures", test_survey);
  g_test_add_func ("/survey/cancelled", test_cancelled_survey);
  return g_test_run ();
}
