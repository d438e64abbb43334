/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sums that are typed a step at a time. */

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/solver.h"
#include "trees.h"

static void
assert_reads_as (const char *cards, const char *steps, const char *sum)
{
  const M24Hand hand = hand_from_text (cards);
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) way =
      m24_typed_check_sum (steps, &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, &error);

  g_test_message ("%s", steps);
  g_assert_no_error (error);
  assert_is_way (way, &hand, 24);
  assert_text (m24_expr_format (way), sum);
}

static void
test_layouts (void)
{
  static const char *const layouts[] = {
    "8-5=3, 3x7=21, 21+3=24",
    "8-5=3,3x7=21,21+3=24",
    "8-5=3;3x7=21;21+3=24;",
    "8-5=3 3x7=21 21+3=24",
    "8-5=3\r\n3x7=21\n\n21+3=24\n",
    "8-5=3. 3x7=21. 21+3=24.",
    "８－５＝３，３×７＝２１。２１＋３＝２４。",
    "First 8-5=3, then 3x7=21 and finally 21+3=24!",
    "8 minus 5 is 3, times 7 is 21, plus 3 is 24",
    "8-5=3 → 3x7=21 ➡️ 21+3=24",
    "8-5 -> 3, 3x7 => 21, 21+3 --> 24",
    "8-5 → 3x7 → 21+3 → 24",
    "8-5, 3x7, 21+3",
    "8-5\n3x7\n21+3",
    "3=8-5, 21=3x7, 24=21+3",
    "8-5=3x7=21+3=24",
    "8-5=3=3x7=21, 21+3",
    "8-5=3\nx7=21\n+3=24",
    "(8-5)x7=21, 21+3=24",
    "8-5=3, (8-5)x7=21, (8-5)x7+3=24",
    "8-5=3, 3x7=21, 21+3=24, so (8-5)x7+3=24",
    "(8-5)x7+3 = 3x7+3 = 21+3 = 24",
    "(8-5)x7+3\n= 21+3\n= 24",
    "24 = 21+3 = (8-5)x7+3",
    "24 → 8-5=3 3x7=21 21+3=24",
    "4) 8-5=3\n5) 3x7=21\n6) 21+3=24",
    "(1) 8-5=3\n(2) 3x7=21\n(3) 21+3=24",
    "- 8-5=3\n- 3x7=21\n- 21+3=24",
    "* `8-5=3`\n* `3x7=21`\n* `21+3=24`",
    "1. 8-5=3\n2. 3x7=21\n3. 21+3=**24**",
    "1) 8-5=3\n2) 3x7=21\n3) 21+3=24",
    "Step 1: 8-5=3 Step 2: 3x7=21 Step 3: 21+3=24",
    "**Step 1:** 8-5=3\n**Step 2:** 3x7=21\n**Step 3:** 21+3=24",
    "1. 8-5=3\n2. 3x7=21\n3. 21+3=24\n\n**Final answer:** (8-5)x7+3 = 24",
    "- 8-5=3\n- 3x7=21\n- 21+3=24\nSo (8-5)x7+3=24",
    "8-5=3\n3x7=21\n21+3=24\nAnswer: 24.",
    "8-5=3 ✓\n3x7=21 ✓\n21+3=24 ✓",
    "8-5=3! Now 3x7=21... 21+3=24",
    "(8-5)x7+3=24\n8-5=3\n3x7=21\n21+3=24",
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    assert_reads_as ("3 5 7 8", layouts[i], "(8 − 5) × 7 + 3");
}

static void
test_results (void)
{
  static const char *const cases[][3] = {
    { "1555", "1/5=1/5, 5-1/5=24/5, 5*24/5=24", "5 × (5 − 1 ÷ 5)" },
    { "1555", "1/5=0.2, 5-0.2=4.8, 5*4.8=24", "5 × (5 − 1 ÷ 5)" },
    { "1555", "1:5=0,2; 5-0,2=4,8; 5·4,8=24", "5 × (5 − 1 ÷ 5)" },
    { "1555", "1:5=0,2 5-0,2=4,8 5·4,8=24", "5 × (5 − 1 ÷ 5)" },
    { "2388", "8+8=16,3:2=1,5; 16*1,5=24", "(8 + 8) × 3 ÷ 2" },
    { "12 8 2 2", "12x8 ÷ 2/2 = 96 ÷ 2/2 = 24", "12 × 8 ÷ 2 ÷ 2" },
    { "1555", "1÷5=⅕, 5-⅕=4⅘, 5×4⅘=24", "5 × (5 − 1 ÷ 5)" },
    { "1555", "5-1/5=4 4/5, 5 x 4 4/5=24", "5 × (5 − 1 ÷ 5)" },
    { "1555", "5-1/5=24/5x5=24", "(5 − 1 ÷ 5) × 5" },
    { "1668", "6/8=3/4, 1-3/4=2/8, 6 ÷ 1/4=24", "6 ÷ (1 − 6 ÷ 8)" },
    { "1668", "6/(1-6/8) = 6 / 1/4 = 6*4 = 24", "6 ÷ (1 − 6 ÷ 8)" },
    { "1 5 6 1", "1-5=-4, -4*-6=24, 24/1=24", "(5 − 1) × 6 ÷ 1" },
    { "2 6 4 5", "2-6=−4, 4*5=20, 20-(−4)=24", "4 × 5 − (2 − 6)" },
    { "5 5 3 2", "5x5=25, 3-2=1, 25-1=24", "5 × 5 − (3 − 2)" },
    { "5 5 1", "5x5=25, -1=24", "5 × 5 − 1" },
    { "6 2 3 4", "6x2=12, 3x4=12, 12+12=24", "3 × 4 + 6 × 2" },
    { "3 3 3 3 12", "3+3=6, (3+3)+6=12, 12+12", "3 + 3 + 3 + 3 + 12" },
    { "1234", "3*4=12, *2=24, *1=24", "3 × 4 × 2 × 1" },
    { "1234", "3*4=12,*2=24,*1=24", "3 × 4 × 2 × 1" },
    { "4 6 1 1", "4x6=24x1=24x1=24", "4 × 6 × 1 × 1" },
    { "3 8 7 6", "3x8x(7-6)=24x1=24", "3 × 8 × (7 − 6)" },
    { "4 6 1 1", "24=4x6=4x6x1x1", "4 × 6 × 1 × 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_wrong_steps (void)
{
  static const char *const cases[][3] = {
    { "3578", "8-5=4, 4x7=28, 28-3=24", "Step 1 is wrong: 8 − 5 makes 3, not 4." },
    { "3578", "- 8-5=4\n- 4x7=28\n- 28+3=31", "Step 1 is wrong: 8 − 5 makes 3, not 4." },
    { "3578", "8-5=3, 3x7=27, 27-3=24", "Step 2 is wrong: 3 × 7 makes 21, not 27." },
    { "3578", "8-5=3x7=27-3=24", "Step 2 is wrong: 3 × 7 makes 21, not 27." },
    { "3578", "8-5=3, 3x7=21, 21-3=24", "Step 3 is wrong: 21 − 3 makes 18, not 24." },
    { "3578", "8-5=3, 3x7=21, 21-3=18", "That makes 18, not 24." },
    { "3578", "3+5+7+8=4x6=24", "Step 1 is wrong: 15 + 8 makes 23, not 24." },
    { "3578", "5-8=3, 3x7=21, 21+3=24", "Step 1 is wrong: 5 − 8 makes −3, not 3." },
    { "3578", "8-5=3, 3x8=24", "Step 2 is wrong. 8 has been used already." },
    { "3578", "8-5=3, 8-5=3, 3x7=21, 21+3", "Step 2 is wrong. 8 has been used already." },
    { "3578", "7+5=12, 12+12=24", "Step 2 is wrong. 12 has been used already." },
    { "3578", "7+5=12, 12x2=24", "Step 2 is wrong. 2 is neither a card nor an earlier result." },
    { "3578", "8-5=3, (1+2)x7+3", "Step 2 is wrong. 1 is neither a card nor an earlier result." },
    { "3578", "8-5=3, 6/2x7+3", "Step 2 is wrong. 6 is neither a card nor an earlier result." },
    { "3578", "2x2=4, 4x6=24", "Step 1 is wrong. 2 is not one of the cards." },
    { "3578", "7-5=2, 3x8=24", "Step 1 makes 2, which is never used." },
    { "3578", "3x8=24, 7-5=2", "Step 1 makes 24, which is never used." },
    { "3578", "5+3=8, 8+8=16", "A card is missing: 7. Every card must be used." },
    { "3578", "3x8=24=12+12", "A card is missing: 5. Every card must be used." },
    { "3578", "7+5=12, -(7+5), -(7+5)", "Step 2 is wrong. 7 has been used already." },
    { "3 8", "3x8=24x1=24", "Step 2 is wrong. 1 is neither a card nor an earlier result." },
    { "3 8", "3x8=24, 5+5=10", "Step 2 is wrong. 5 is neither a card nor an earlier result." },
    { "3 8", "3x8=24, x3", "Step 2 is wrong. 3 has been used already." },
    { "3 8", "3+8=11, 3x8=24", "Step 2 is wrong. 3 has been used already." },
    { "3 8", "3x8=24. Answer: 25", "That makes 24, not 25." },
    { "1234", "1x2x3x4=24, 1x2=3, 3x4=12", "Step 1 is wrong: 1 × 2 makes 2, not 3." },
    { "12 2 3 3", "12x2=24, 24 ÷ 3/3=24", "Step 2 is wrong: 8 ÷ 3 makes 8/3, not 24." },
    { "3388", "8/3=2.67, 3-2.67=0.33", "Step 1 is wrong: 8 ÷ 3 makes 8/3, not 2.67." },
    { "3388", "8/3=8/3, 3-8/3=1/3, 8/1/3=24",
      "Step 3 is wrong. 1 is neither a card nor an earlier result." },
    { "3388", "3-3=0, 8/0=24", "Step 2 is wrong. Dividing by zero is not allowed." },
    { "1 2 5", "5^2=25, 25-1=24", "There is a power at position 2, but powers are off." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Hand hand = hand_from_text (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][1]);
      g_assert_null (
          m24_typed_check_sum (cases[i][1], &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, &error));
      g_assert_cmpstr (error->message, ==, cases[i][2]);
      g_assert_error (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG);
    }
}

typedef struct
{
  const char *cards;
  M24Rules rules;
  const char *text;
  const char *verdict; /* the sum, or the message */
} Case;

static void
check_cases (const Case *cases, guint n_cases)
{
  for (const Case *next = cases; next < cases + n_cases; next++)
    {
      const M24Hand hand = hand_from_text (next->cards);
      g_autoptr (GError) error = NULL;
      g_autoptr (M24Expr) way =
          m24_typed_check_sum (next->text, &hand, next->rules, M24_TYPED_PLAIN, &error);

      g_test_message ("%s", next->text);
      g_assert_true (way != NULL ? error == NULL : error->code == M24_TYPED_ERROR_WRONG);
      assert_text (way != NULL ? m24_expr_format (way) : g_strdup (error->message), next->verdict);
    }
}

static void
test_grouped_digits (void)
{
  static const Case cases[] = {
    { "25 50 10", { .target = 125 }, "25 x 50 = 1,250; 1,250 / 10 = 125", "25 × 50 ÷ 10" },
    { "25 50 10", { .target = 125 }, "25x50=1,250,1,250/10=125", "25 × 50 ÷ 10" },
    { "25 50 10", { .target = 125 }, "25 x 50 = 1.250; 1.250 : 10 = 125", "25 × 50 ÷ 10" },
    { "25 50 10", { .target = 125 }, "25 x 50 = 1\u202f250 1\u202f250 / 10 = 125", "25 × 50 ÷ 10" },
    { "25 50 10", { .target = 125 }, "25 x 50 = 1'250, 1'250 / 10 = 125", "25 × 50 ÷ 10" },
    { "25 50 10", { .target = 125 }, "125 -> 25x50=1250 1250/10=125", "25 × 50 ÷ 10" },
    { "25 50", { .target = 1250 }, "25 x 50 = 1,250.", "25 × 50" },
    { "25 50", { .target = 1250 }, "(3) 1,250 = 25 x 50", "25 × 50" },
    { "100 100 100 500",
      { .target = 2000 },
      "100x100x100=1,000,000, 1,000,000/500=2,000",
      "100 × 100 × 100 ÷ 500" },
    { "999 5 4 4",
      { .target = 4995 },
      "999x5=4,995; 4,995/4=1,248.75; 1,248.75x4=4,995",
      "999 × 5 ÷ 4 × 4" },
    { "9 8 16", { .target = 18 }, "9/8=1.125, 1.125x16=18", "9 ÷ 8 × 16" },
    { "1 8 16", { .target = 2 }, "1:8=0,125; 0,125·16=2", "1 ÷ 8 × 16" },
    { "5 5 100", { .target = 110 }, "5+5=10,100+10=110", "100 + 5 + 5" },
    { "5 5 100", { .target = 110 }, "5+5=10 100+10=110", "100 + 5 + 5" },
    { "25 50 10",
      { .target = 125 },
      "25 x 50 = 1,350; 1,350 / 10 = 135",
      "Step 1 is wrong: 25 × 50 makes 1250, not 1,350." },
    { "25 50 10",
      { .target = 125 },
      "25 x 50 = 1,250; 1,250 / 11 = 125",
      "Step 2 is wrong. 11 is neither a card nor an earlier result." },
    { "9 8 16",
      { .target = 18 },
      "9/8=1.125, 1.125x16=19",
      "Step 2 is wrong: (9/8) × 16 makes 18, not 19." },
    { "25 50", { .target = 1250 }, "25 x 50 = 1,350", "That makes 1250, not 1,350." },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_spare_cards (void)
{
  const M24Rules spare = { .target = 24, .spare = TRUE };
  const Case cases[] = {
    { "3 8 5 5", spare, "3x8=24, 5-5=0, 24+0=24", "3 × 8 + 5 − 5" },
    { "3 8 5 5", spare, "3x8+5-5=24; 3x8=24, 5-5=0, 24+0=24", "3 × 8 + 5 − 5" },
    { "3 8 5 5", spare, "5+5=10, 3x8=24", "3 × 8" },
    { "5 5 2 2 8", spare, "(5-2)x8=24; 5-2=3; 3x8=24", "(5 − 2) × 8" },
    { "3 8 5 5", spare, "3x8=24, 5-5=0, 24+1=25",
      "Step 3 is wrong. 1 is neither a card nor an earlier result." },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

/* Even one that the last result does not use, or that a right sum follows. */
static void
test_every_step_keeps_the_rules (void)
{
  const M24Rules sums = { .target = 3, .missing_ops = M24_PRODUCT_OPS };
  const M24Rules spare_sums = { .target = 3, .missing_ops = M24_PRODUCT_OPS, .spare = TRUE };
  const M24Rules whole = { .target = 24, .whole = TRUE, .spare = TRUE };
  const char *no_times = "There is no × token here, only + −.";
  const Case cases[] = {
    { "0 1 3", spare_sums, "3*1=3; 3-0=3", no_times },
    { "2 2 1 4", spare_sums, "2*2=4; 4-1=3", no_times },
    { "2 5 1 4", spare_sums, "2*5=10; 4-1=3", no_times },
    { "1 2 2", sums, "2*2-1=3; 2+2-1=3", no_times },
    { "3 8 2 5", whole, "2-5=-3, 3x8=24",
      "2 − 5 = −3 is below zero. Try the bigger number first." },
    { "3 8 2 5", whole, "5/2=2.5, 3x8=24", "5 ÷ 2 = 5/2 is a fraction. These numbers stay whole." },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

/* The result of step @false_step, counted from 1, is written as 9999. */
static char *
write_steps (const M24Expr *way, const char *separator, guint false_step)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      M24Expr step = *(M24Expr *) steps->pdata[i];
      g_autofree char *line = NULL;

      if (i + 1 == false_step)
        step.value = m24_rational_from_int (9999);
      line = m24_expr_format_step (&step);
      g_string_append_printf (text, "%s%s", line, separator);
    }
  return g_string_free (text, FALSE);
}

static void
check_way (const M24Hand *hand, const M24Expr *way, guint variety)
{
  static const char *const separators[] = { ", ", ";", "\n", " then ", " → " };
  const char *separator = separators[variety % G_N_ELEMENTS (separators)];
  const guint false_step = 1 + variety % 3;
  g_autofree char *right = write_steps (way, separator, 0);
  g_autofree char *wrong = write_steps (way, separator, false_step);
  g_autofree char *blame = g_strdup_printf ("Step %u is wrong: *, not 9999.", false_step);
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) read =
      m24_typed_check_sum (right, hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, &error);

  if (read == NULL)
    g_error ("%s: %s", right, error->message);
  assert_is_way (read, hand, 24);

  /* Spare cards take nothing away, though the target may then come up before the last step. */
  g_clear_pointer (&read, m24_expr_unref);
  read = m24_typed_check_sum (right, hand, (M24Rules){ .target = 24, .spare = TRUE },
                              M24_TYPED_PLAIN, &error);
  if (read == NULL)
    g_error ("%s, with spare cards: %s", right, error->message);

  g_assert_null (m24_typed_check_sum (wrong, hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, &error));
  if (!g_pattern_match_simple (blame, error->message))
    g_error ("%s: %s", wrong, error->message);
}

static void
test_every_way_in_steps (void)
{
  M24Hand hand = m24_hand_first (4);
  guint n_ways = 0;

  do
    {
      g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, M24_STANDARD_RULES, NULL, NULL);

      for (guint i = 0; i < ways->len; i++)
        check_way (&hand, ways->pdata[i], n_ways++);
    }
  while (next_hand_to_test (&hand));

  g_assert_cmpuint (n_ways, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed-steps/layouts", test_layouts);
  g_test_add_func ("/typed-steps/results", test_results);
  g_test_add_func ("/typed-steps/wrong-steps", test_wrong_steps);
  g_test_add_func ("/typed-steps/grouped-digits", test_grouped_digits);
  g_test_add_func ("/typed-steps/spare-cards", test_spare_cards);
  g_test_add_func ("/typed-steps/every-step-keeps-the-rules", test_every_step_keeps_the_rules);
  g_test_add_func ("/typed-steps/every-way-in-steps", test_every_way_in_steps);

  return g_test_run ();
}
