/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "trees.h"

#include <string.h>

static void
assert_refused (
    const char *cards, const char *sum, M24Rules rules, M24TypedError code, const char *message)
{
  const M24Hand hand = hand_from_text (cards);
  g_autoptr (GError) error = NULL;

  g_assert_null (m24_typed_check_sum (sum, &hand, rules, M24_TYPED_PLAIN, &error));
  g_assert_cmpstr (error->message, ==, message);
  g_assert_error (error, M24_TYPED_ERROR, (int) code);
}

static void
test_cards (void)
{
  static const char *const cases[][2] = {
    { "8 3 8 3", "8 3 8 3" },
    { " 3388\n", "3 3 8 8" },
    { "1000", "1 0 0 0" },
    { "a,J; q ,K", "1 11 12 13" },
    { "0 999", "0 999" },
    { "３３８８", "3 3 8 8" },
    { "\ufeff１，Ｋ、3\u00a04", "1 13 3 4" },
    { "1 2 3 4 5 06", "1 2 3 4 5 6" },
    { "[2, 7, 7, 10]", "2 7 7 10" },
    { "{1,5,5,5}.", "1 5 5 5" },
    { "(2)(3)(4)", "2 3 4" },
    { "【２、７、７、１０】。", "2 7 7 10" },
    { "['A', \"5\", `5`, “5”]", "1 5 5 5" },
    { "[2.0, 7.0, 10.00]", "2 7 10" },
    { "**1 5 5 5**", "1 5 5 5" },
    { "**Cards:** 1555", "1 5 5 5" },
    { "• 1 5 5 5", "1 5 5 5" },
    { "Cards: 1, 5, 5, and 5!", "1 5 5 5" },
    { "1, 5, 5 und 5", "1 5 5 5" },
    { "1 | 5 & 5\t5", "1 5 5 5" },
    { "1-5-5-10", "1 5 5 10" },
    { "1 / 5 / 5", "1 5 5" },
    { "3.0.8.0", "3 0 8 0" },
    { "1. 2. 3. 4.", "1 2 3 4" },
    { "1・5・5・5", "1 5 5 5" },
    { "- 1\n- 5\n- 7", "1 5 7" },
    { "1. 9\n2. 8", "9 8" },
    { "2) 2 3 3 4", "2 3 3 4" },
    { "2)2 3 3 4", "2 3 3 4" },
    { "(2) 2 3 3 4", "2 3 3 4" },
    { "（12）2、3、3、4", "2 3 3 4" },
    { "[7] (2, 3, 3, 4)", "2 3 3 4" },
    { "(2)\n2 3 3 4", "2 3 3 4" },
    { "1. 2 3 3 5", "2 3 3 5" },
    { "17. 2335", "2 3 3 5" },
    { "a) A 3 3 5", "1 3 3 5" },
    { "(c) 2 3 3 5", "2 3 3 5" },
    { "② 2 3 3 5", "2 3 3 5" },
    { "- 2 3 3 5", "2 3 3 5" },
    { "– 2-3-3-5", "2 3 3 5" },
    { "3. 9\n4. 8", "9 8" },
    { "(2) (3) (4)", "2 3 4" },
    { "[A][king][3]", "1 13 3" },
    { "⑩ J Q K", "10 11 12 13" },
    { "(3 3\n8) 8", "3 3 8 8" },
    { "(2), (3), (4)", "2 3 4" },
    { "(2)\n(3)\n(4)", "2 3 4" },
    { "kqja", "13 12 11 1" },
    { "\"A23K\"", "1 2 3 13" },
    { "[0042]", "0 0 4 2" },
    { "A♠️ 10♥️ Q♦️ 2♣️", "1 10 12 2" },
    { "♠A♡10♦Q♧2", "1 10 12 2" },
    { "5♠5♥5♦5♣", "5 5 5 5" },
    { "♠ 5 ♥ 6", "5 6" },
    { "AS 10h Qd 2C", "1 10 12 2" },
    { "sA H10", "1 10" },
    { "an ace, a king of hearts, Seven and ten", "1 13 7 10" },
    { "🂡🂺🃍🃞", "1 10 12 13" },
    { "1️⃣ 5️⃣ 🔟 1️⃣2️⃣", "1 5 10 12" },
    { "1️⃣5️⃣5️⃣5️⃣", "1 5 5 5" },
    { "①⑫❸", "1 12 3" },
    { "\u200f١، ٥، ١\u200b٢", "1 5 12" },
    { "А К", "1 13" },
    { "-3 −8 –1 +2", "-3 -8 -1 2" },
    { "1 -2 -3", "1 -2 -3" },
    { "3,-4,5", "3 -4 5" },
    { "(−3) (−8) (1/2)", "-3 -8 1/2" },
    { "- 3 -4", "3 -4" },
    { "2) -3 1/2", "-3 1/2" },
    { "[-3, \"1/2\", -4.0]", "-3 1/2 -4" },
    { "1/2 ½ 0.5 .5 2/4 ¹⁄₂", "1/2 1/2 1/2 1/2 1/2 1/2" },
    { "-0,5 0,25 1.125 -¾", "-1/2 1/4 9/8 -3/4" },
    { "0,5", "0 5" },
    { "0,5, 3, 0,5", "0 5 3 0 5" },
    { "1½ 1 ½ 1 1/2", "3/2 1 1/2 1 1/2" },
    { "1/2 3/4", "1/2 3/4" },
    { "3/3/8/8", "3 3 8 8" },
    { "\\frac{1}{2}, 6/3, -0", "1/2 2 0" },
    { "-999 998/999", "-999 998/999" },
  };
  M24Hand hand;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      hand = hand_from_text (cases[i][0]);
      assert_text (m24_hand_to_string (&hand), cases[i][1]);
    }

  g_assert_true (m24_typed_parse_cards ("A J K 13", TRUE, &hand, NULL));
  assert_text (m24_hand_to_string (&hand), "1 10 10 13");
}

static void
test_bad_cards (void)
{
  static const char *const cases[][2] = {
    { "", "That is 0 cards," },
    { "338", "That is 1 card," },
    { "1 2 3 4 5 6 7", "That is 7 cards," },
    { "33888", "“33888” at position 1 is not a card" },
    { "1 1000", "“1000” at position 3" },
    { "1 4294967297", "“4294967297” at position 3" },

    { "<b>", "“<” at position 1" },
    { "1 \033[2J", "“U+001B” at position 3" },
    { "10J 2", "A space or a comma is missing" },
    { "111213", "“111213” at position 1" },
    { "10JQK", "A space or a comma is missing" },

    { "1-9", "A space or a comma is missing between cards at position 2." },
    { "-1-2-3", "A space or a comma is missing between cards at position 3." },
    { "1.5.5 3", "A space or a comma is missing between cards at position 4." },
    { "½½", "A space or a comma is missing between cards at position 2." },
    { "3 - 4", "“-” at position 3" },
    { "3 +4", "“+” at position 3" },
    { "3 8 / 24", "“/” at position 5" },
    { "1/2/3 4", "“/” at position 4" },
    { "-A 3", "“-” at position 1" },
    { "3 -1000", "“-1000” at position 3" },
    { "3 1/0", "“1/0” at position 3" },
    { "3 10/2020", "“10/2020” at position 3" },
    { "3 0.333", "“0.333” at position 3" },
    { "3 0.50000000000000000000001", "“0.500000000000000000…” at position 3" },

    { "5² 1", "“²” at position 2" },

    { "Ⅹ 1", "“Ⅹ” at position 1" },
    { "1 2 ♠ ♥", "“♥” at position 7" },
    { "1 2 D", "“D” at position 5" },
    { "🂬 1", "“🂬” at position 1" },
    { "two threes", "“t” at position 5" },
    { "１ \xff", "The text is not valid UTF-8 at position 3." },
    { "1 1234567890123456789012345", "“12345678901234567890…”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      M24Hand hand;

      g_assert_false (m24_typed_parse_cards (cases[i][0], FALSE, &hand, &error));
      g_assert_error (error, M24_TYPED_ERROR, M24_TYPED_ERROR_UNREADABLE);
      assert_text (g_strndup (error->message, strlen (cases[i][1])), cases[i][1]);
    }
}

static void
test_right_sums (void)
{
  static const char *const cases[][3] = {
    { "3388", "8/(3-8/3)", "8 ÷ (3 − 8 ÷ 3)" },
    { "3388", "8 : [3 – 8 ÷ 3] = 24", "8 ÷ (3 − 8 ÷ 3)" },
    { "3388", "８／｛３－８／３｝＝２４", "8 ÷ (3 − 8 ÷ 3)" },
    { "1234", "1x2X3\u202f·\u00a04=", "1 × 2 × 3 × 4" },
    { "A A J J", "a + A + j + 11", "1 + 1 + 11 + 11" },
    { "1126", "2(1+1)6", "2 × (1 + 1) × 6" },
    { "1235", "(1+2)(3+5)", "(1 + 2) × (3 + 5)" },
    { "1155", "-1+5*5*1", "5 × 5 × 1 − 1" },
    { "1156", "-(1-5)*6*1", "(5 − 1) × 6 × 1" },
    { "1156", "6(-1+5)/1", "6 × (5 − 1) ÷ 1" },
    { "3 8", "(-3)(-8)", "3 × 8" },
    { "1 26 1", "-(1+(1-26))", "26 − 1 − 1" },
    { "1 26 1", "-(1-26+1)", "26 − 1 − 1" },
    { "1 26 1", "- 1 + 26\n- 1", "26 − 1 − 1" },
    { "1 1 2 3 31", "- 1*1\n- 2*3\n+ 31", "31 − (1 × 1 + 2 × 3)" },
    { "1333", "-3(1-3)^3", "3 × (3 − 1) ^ 3" },
    { "1125", "(-5)**2-1*1", "5 ^ 2 − 1 × 1" },
    { "8 9 1 2", "8*9^(1/2)", "8 × 9 ^ (1 ÷ 2)" },
    { "2345", "②(③+④+⑤)", "2 × (3 + 4 + 5)" },
    { "4 6", "-4*-6", "4 × 6" },
    { "20 4", "20--4", "20 + 4" },
    { "28 4", "+28+-4", "28 − 4" },
    { "48 2", "-48/-(2)", "48 ÷ 2" },
    { "48 2 1", "48*2^(-1)", "48 ÷ 2 ^ 1" },
    { "6 2 2", "6/2^-2", "6 × 2 ^ 2" },
    { "20 1 2 2", "20+(1/2)⁻²", "20 + (2 ÷ 1) ^ 2" },
    { "1 5 2", "5²−1", "5 ^ 2 − 1" },
    { "1 5 2", "5^²−1", "5 ^ 2 − 1" },
    { "3 2 2 1", "3×2²⁺¹", "3 × 2 ^ (2 + 1)" },
    { "6 1 3 4", "6÷(1−¾)", "6 ÷ (1 − 3 ÷ 4)" },
    { "6 1 4", "6÷¹⁄₄", "6 ÷ (1 ÷ 4)" },
    { "3388", "$\\boxed{\\frac{8}{3-\\frac{8}{3}}}=24$", "8 ÷ (3 − 8 ÷ 3)" },
    { "4 3 3", "\\(4\\times\\left(3+3\\right)=24\\)", "4 × (3 + 3)" },
    { "Q 2", "Queen of hearts times two is twenty-four.", "12 × 2" },
    { "48 2", "48 divided by 2", "48 ÷ 2" },
    { "A Q 2", "AxQx2", "1 × 12 × 2" },
    { "-3 -8", "-3*-8", "(−3) × (−8)" },
    { "-3 -8", "(-3)(-8)", "(−3) × (−8)" },
    { "-3 -8", "(- 3) * (- 8)", "(−3) × (−8)" },
    { "-1/2 -12", "-12/-(1/2)", "(−12) ÷ (−1/2)" },
    { "-3 21", "21--3", "21 − (−3)" },
    { "-3 27", "27-3", "27 + (−3)" },
    { "-3 3 30", "30-3-3", "30 + (−3) − 3" },
    { "-3 3 30", "30 - 3 + (-3)", "30 − 3 + (−3)" },
    { "-5 2 1", "-5^2-1", "(−5) ^ 2 − 1" },
    { "2 -1 48", "48×2⁻¹", "48 × 2 ^ (−1)" },
    { "1/2 12", "12/1/2", "12 ÷ (1/2)" },
    { "1/2 12", "12÷½", "12 ÷ (1/2)" },
    { "1/2 12", "12:0,5", "12 ÷ (1/2)" },
    { "1/2 12", "12/.5", "12 ÷ (1/2)" },
    { "1/2 48", "\\frac{1}{2}\\times 48", "(1/2) × 48" },
    { "3/2 16", "1 1/2*16", "(3/2) × 16" },
    { "1/2 1 2 24", "24*(1/2+1/2)", "24 × (1 ÷ 2 + (1/2))" },
    { "-1 2 1/2 24", "24*(1/2--1/2)", "24 × ((1/2) − (−1) ÷ 2)" },
    { "-3 -5 1/2 -6", "-3+-5=-8\n-6*1/2=-3\n-8*-3=24", "((−3) + (−5)) × (−6) × (1/2)" },
    { "1/2 1/3 4", "1/2-1/3=1/6, 4:1/6=24", "4 ÷ ((1/2) − (1/3))" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Hand hand = hand_from_text (cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_autoptr (M24Expr) tree =
          m24_typed_check_sum (cases[i][1], &hand, POWERS, M24_TYPED_PLAIN, &error);

      g_assert_no_error (error);
      assert_is_way (tree, &hand, 24);
      assert_text (m24_expr_format (tree), cases[i][2]);
    }
}

static void
test_ways_to_write_one_sum (void)
{
  static const char *const sums[] = {
    "24=4*6",
    "24 = 4*6 = 24",
    "=4*6",
    "4*6==24",
    "4*6=?",
    "4*6 -> 24",
    "4*6 ⇒ 24",
    "24 → 4*6",
    "4*6.",
    "4*6=24!",
    "4*6!",
    "4*6,",
    "4*6=24…",
    "４＊６＝２４。",
    "4*6 = 24 ✅",
    "4✖️6🟰24",
    "4️⃣*️⃣6️⃣",
    "④×⑥",
    "𝟒×𝟔",
    "4Х6",
    "four×six",
    "4•6",
    "4・6",
    "4乘以6等于24",
    "\u202a4\u200e×\u20096\u202c",
    "4*6=2\u200b4",
    "4*\n6\n= 24\r\n",
    "4♠ × ♥6",
    "4s*6h",
    "`4*6`",
    "```\n4*6=24\n```",
    "“4*6”.",
    "「4×6」",
    "**4*6**",
    "4*6 = **24**",
    "***4*6***",
    "*4*6=24*",
    "4\\*6",
    "(4*6=24)",
    "• 4*6",
    "> 4*6",
    "1. 4*6",
    "12. 4*6",
    "2) 4*6",
    "b) 4*6",
    "(4) 4*6 = 24",
    "(4) (4*6) = 24",
    "(4)4*6",
    "(4)\n4*6",
    "(4) (6)",
    "(4)6",
    "(4) * 6",
    "⑥ 4*6",
    "- 4*6",
    "- 4*6 = 24",
    "Answer: 4*6",
    "The answer is 4*6.",
    "The final answer is: 4*6",
    "**Answer:** 4*6",
    "**Answer**: **4*6**",
    "4*6 is equal to 24",
    "```python\n4*6\n```",
    "\\big(4\\ \\times\\ 6\\big) = \\mathbf{24}",
    "Right: 4 × 6 = 24",
    "4.0*6.0 = 24.0",
    "4*6 = 48/2",
  };
  const M24Hand hand = hand_from_text ("4 6");

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (M24Expr) tree =
          m24_typed_check_sum (sums[i], &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, &error);

      g_test_message ("%s", sums[i]);
      g_assert_no_error (error);
      assert_text (m24_expr_format (tree), "4 × 6");
    }
}

static void
test_wrong_sums (void)
{
  static const char *const cases[][3] = {
    { "4346", "4*6", "A card is missing: 4. Every card must be used." },
    { "1234", "1*2*3*4*k", "k is not one of the cards." },
    { "1234", "12*(4-2)", "12 is not one of the cards." },
    { "1234", "4*4+2+3+1", "The card 4 is used twice, but the hand has only one." },
    { "3388", "8+8+8+3-3", "The card 8 is used 3 times, but the hand has only 2." },
    { "1234", "1+2+3+4", "That makes 10, not 24." },
    { "1234", "1/2-3-4", "That makes −13/2, not 24." },
    { "1234", "-1*2*3*4", "That makes −24, not 24." },
    { "1234", "1*2*3*4=25", "That makes 24, not 25." },
    { "1146", "4+6/(1-1)", "Dividing by zero is not allowed." },
    { "1125", "-5^2+1*1", "That makes −24, not 24." },
    { "1122", "2^(1/2)*1", "That power is not a whole number or an exact fraction." },
    { "9999", "9^9^9^9", "That number has too many digits to work out exactly." },
    { "1234", "25=1*2*3*4", "That makes 24, not 25." },
    { "1234", "24=24", "24 is not one of the cards." },
    { "1234", "24=1+2+3+4", "That makes 10, not 24." },
    { "1234", "1*2*3*-4", "That makes −24, not 24." },
    { "1234", "- 1+2+3+4", "That makes 10, not 24." },
    { "1234", "(7) 1+2+3+4", "That makes 10, not 24." },
    { "1234", "(7) (1+2)*(3+4) = 21", "That makes 21, not 24." },
    { "1234", "(1) 2*3*4", "A card is missing: 1. Every card must be used." },
    { "1234", "(2)(1*2*3*4)", "The card 2 is used twice, but the hand has only one." },
    { "1234", "(7) (1+9)*3*4", "9 is not one of the cards." },
    { "1234", "(4)(1+2)+3", "That makes 15, not 24." },
    { "1234", "1\u200b2*(4-3)*2", "12 is not one of the cards." },
    { "1234", "1*2*3*4=18446744073709551640",
      "That number has too many digits to work out exactly." },
    { "1 5 1", "5²-1*1", "2 is not one of the cards." },
    { "1 6 4", "6/(1-¾)", "3 is not one of the cards." },
    { "-3 8", "3*8", "3 is not one of the cards, but (−3) is. Mind the sign." },
    { "-3 27", "27 - 3", "3 is not one of the cards, but (−3) is. Mind the sign." },
    { "-3 28", "28-3", "That makes 25, not 24." },
    { "-3 8", "-(-3)*8", "A negative number there must be made by subtracting cards." },
    { "-3 20 2", "20 -3^2", "3 is not one of the cards, but (−3) is. Mind the sign." },
    { "1/2 12", "12/(1÷2)", "1 is not one of the cards." },
    { "1/2 48 -3", "48*1/2", "A card is missing: −3. Every card must be used." },
    { "1/2 6", "6/(1/2)/(1/2)", "The card 1/2 is used twice, but the hand has only one." },
    { "16 1 2 1", "16*(1+2^-1)", "A negative number there must be made by subtracting cards." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1], POWERS, M24_TYPED_ERROR_WRONG, cases[i][2]);
  assert_refused ("1125", "5^2-1*1", M24_STANDARD_RULES, M24_TYPED_ERROR_WRONG,
                  "There is a power at position 2, but powers are off.");
}

static void
test_unreadable_sums (void)
{
  static const char *const cases[][2] = {
    { " ", "The sum is empty." },
    { "9÷9×4!", "“!” at position 6 cannot be part of a sum." },
    { "1,2", "“,” at position 2 cannot be part of a sum." },
    { "1+", "A number is missing at the end, at position 3." },
    { "1×÷2", "A number is missing before “÷” at position 3." },
    { "()", "A number is missing before “)” at position 2." },
    { "1 2", "An operation is missing before “2” at position 3." },
    { "1×2×3\n4", "An operation is missing before “4” at position 7." },
    { "1×(2+(3)", "The bracket “(” at position 3 is never closed." },
    { "1/0+[", "The bracket “[” at position 5 is never closed." },
    { "(1+2=24", "The bracket “(” at position 1 is never closed." },
    { "4)(1+2+3)", "The bracket “)” at position 2 was never opened." },
    { "1+2)", "The bracket “)” at position 4 was never opened." },
    { "(1+2]", "The bracket “]” at position 5 does not match “(” at position 1." },
    { "1×2×3×4!=24", "“!” at position 8 cannot be part of a sum." },
    { "1×2×3×4≠24", "“≠” at position 8 cannot be part of a sum." },
    { "1×2×3×4≈24", "“≈” at position 8 cannot be part of a sum." },
    { "1.2×3×4", "“.” at position 2 cannot be part of a sum." },
    { "1×2×3 400", "An operation is missing before “400” at position 7." },
    { "1×2×3. 4", "“.” at position 6 cannot be part of a sum." },
    { "(1,2)×3", "“,” at position 3 cannot be part of a sum." },
    { "1×2 and 3", "“and” at position 5 cannot be part of a sum." },
    { "4×3½", "An operation is missing before “½” at position 4." },
    { "4×3 1/2", "An operation is missing before “1” at position 5." },
    { "1++2", "A number is missing before “+” at position 3." },
    { "1×--2", "A number is missing before “-” at position 4." },
    { "1+, 2+3", "A number is missing before “,” at position 3." },
    { "*1×2×3×4", "A number is missing before “*” at position 1." },
    { "=.", "A number is missing at the end, at position 3." },
    { "``", "The sum is empty." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused ("1234", cases[i][0], POWERS, M24_TYPED_ERROR_UNREADABLE, cases[i][1]);
}

static char *
nest (guint depth)
{
  g_autofree char *opening = g_strnfill (depth, '(');
  g_autofree char *closing = g_strnfill (depth, ')');

  return g_strconcat (opening, "3×8", closing, NULL);
}

static void
test_limits (void)
{
  const M24Hand hand = hand_from_text ("3 8");
  const char *too_long = "That is too long: the limit is 1000 characters.";
  g_autofree char *spaces = g_strnfill (997, ' ');
  g_autofree char *longest = g_strconcat (spaces, "3×8", NULL);
  g_autofree char *longer = g_strconcat (longest, " ", NULL);
  g_autofree char *megabyte = g_strnfill (1 << 20, '(');
  g_autofree char *deepest = nest (50);
  g_autofree char *deeper = nest (51);
  g_autoptr (M24Expr) long_tree =
      m24_typed_check_sum (longest, &hand, POWERS, M24_TYPED_PLAIN, NULL);
  g_autoptr (M24Expr) deep_tree =
      m24_typed_check_sum (deepest, &hand, POWERS, M24_TYPED_PLAIN, NULL);

  assert_is_way (long_tree, &hand, 24);
  assert_is_way (deep_tree, &hand, 24);
  assert_refused ("3 8", longer, POWERS, M24_TYPED_ERROR_UNREADABLE, too_long);
  assert_refused ("3 8", megabyte, POWERS, M24_TYPED_ERROR_UNREADABLE, too_long);
  assert_refused ("3 8", deeper, POWERS, M24_TYPED_ERROR_UNREADABLE,
                  "Brackets are nested more than 50 deep at position 51.");
}

static M24Expr *
random_tree (M24Random *random, guint n_cards)
{
  M24Expr *tree =
      n_cards == 1 ? m24_expr_new_card (m24_random_below (random, 4) == 0
                                            ? random_card (random, 4)
                                            : m24_rational_from_int (m24_random_below (random, 14)))
                   : NULL;

  while (tree == NULL)
    {
      const guint n_left = 1 + m24_random_below (random, n_cards - 1);
      g_autoptr (M24Expr) left = random_tree (random, n_left);
      g_autoptr (M24Expr) right = random_tree (random, n_cards - n_left);

      tree = m24_expr_new (left, m24_random_below (random, M24_N_OPS), right, NULL);
    }
  return tree;
}

/* As a worksheet's answer key prints it, under a number that may be a card too. */
static void
assert_key_line_is_right (const M24Expr *tree, const M24Hand *hand, M24Rules rules)
{
  g_autofree char *sum = m24_expr_format_equation (tree);
  g_autofree char *line = g_strdup_printf ("(%u) %s", (guint) ABS (hand->cards[0].numerator), sum);
  g_autoptr (M24Expr) read = m24_typed_check_sum (line, hand, rules, M24_TYPED_PLAIN, NULL);

  if (read == NULL)
    g_error ("%s is not taken", line);
  assert_is_way (read, hand, rules.target);
}

static void
assert_reads_back (const M24Expr *tree, char *(*format) (const M24Expr *) )
{
  const M24Hand hand = hand_of_tree (tree);
  const gint64 value = tree->value.numerator;
  const gboolean is_target =
      m24_rational_is_whole (tree->value) && value >= 0 && value <= M24_MAX_TARGET;
  const M24Rules rules = { .target = is_target ? (guint) value : 24, .powers = TRUE };
  g_autofree char *text = format (tree);
  g_autofree char *number = m24_rational_to_string (tree->value);
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) read = m24_typed_check_sum (text, &hand, rules, M24_TYPED_PLAIN, &error);

  if (is_target)
    {
      assert_text (format (read), text);
      assert_key_line_is_right (tree, &hand, rules);
    }
  else
    assert_text (g_strdup_printf ("That makes %s, not 24.", number), error->message);
}

/* As the record keeps it, with no spaces; and as people type it, with no brackets round a card and
 * a keyboard's signs. */
static void
assert_is_right_when_terse (const M24Expr *tree)
{
  const M24Hand hand = hand_of_tree (tree);
  const M24Rules rules = { .target = (guint) tree->value.numerator, .powers = TRUE };
  g_autoptr (GRegex) card = g_regex_new ("\\((−\\d+|−?\\d+/\\d+)\\)", G_REGEX_DEFAULT, 0, NULL);
  g_autofree char *printed = m24_expr_format_bracketed (tree);
  g_autoptr (GString) text = g_string_new (printed);
  g_autoptr (M24Expr) saved = NULL;
  g_autoptr (M24Expr) typed = NULL;
  g_autofree char *bare = NULL;

  g_string_replace (text, " ", "", 0);
  saved = m24_typed_check_sum (text->str, &hand, rules, M24_TYPED_PLAIN, NULL);
  assert_text (m24_expr_format_bracketed (saved), printed);

  bare = g_regex_replace (card, printed, -1, 0, "\\1", 0, NULL);
  g_string_assign (text, bare);
  g_string_replace (text, " ", "", 0);
  g_string_replace (text, "÷", "/", 0);
  typed = m24_typed_check_sum (text->str, &hand, rules, M24_TYPED_PLAIN, NULL);
  if (typed == NULL)
    g_error ("%s is not taken for %s", text->str, printed);
  assert_is_way (typed, &hand, rules.target);
}

static void
test_whatever_is_printed_reads_back (void)
{
  M24Random random = { 10 };

  for (guint i = 0; i < 10000; i++)
    {
      g_autoptr (M24Expr) tree = random_tree (&random, 2 + i % 5);

      assert_reads_back (tree, m24_expr_format);
      assert_reads_back (tree, m24_expr_format_bracketed);
      if (m24_rational_is_natural (tree->value) && tree->value.numerator <= M24_MAX_TARGET)
        assert_is_right_when_terse (tree);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed/cards", test_cards);
  g_test_add_func ("/typed/bad-cards", test_bad_cards);
  g_test_add_func ("/typed/right-sums", test_right_sums);
  g_test_add_func ("/typed/ways-to-write-one-sum", test_ways_to_write_one_sum);
  g_test_add_func ("/typed/wrong-sums", test_wrong_sums);
  g_test_add_func ("/typed/unreadable-sums", test_unreadable_sums);
  g_test_add_func ("/typed/limits", test_limits);
  g_test_add_func ("/typed/whatever-is-printed-reads-back", test_whatever_is_printed_reads_back);

  return g_test_run ();
}
