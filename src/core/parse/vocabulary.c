/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/vocabulary.h"

#include <string.h>

#define MAX_UTF8_LENGTH 6

#define OP(name) .kind = M24_TOKEN_OP, .op = M24_OP_##name
#define NUMBER(n) .kind = M24_TOKEN_NUMBER, .value = { n, 1 }
#define SUIT(name) .kind = M24_TOKEN_SUIT, .suit = M24_SUIT_##name

/* Spellings are normalized, and separated by tabs, which normalized text never has. “#” is any
 * digit. */
static const struct
{
  const char *spellings;
  M24Token meaning;
} vocabulary[] = {
  { "+\tplus\tadd\tmás\t加\t加上", { OP (ADD) } },
  { "-\tminus\tsubtract\ttake away\tmenos\t减\t減\t减去", { OP (SUBTRACT) } },
  { "*\tx\t×\t·\ttimes\tmultiplied by\tmultiply by\tmal\tpor\t乘\t乘以\t\\times\t\\cdot",
    { OP (MULTIPLY) } },
  { "/\t÷\t:\tdivided by\tdivide by\tover\tdurch\tgeteilt durch\tentre\t除以\t\\div",
    { OP (DIVIDE) } },
  { "^\t**\tto the power\tto the power of\thoch", { OP (POWER) } },
  { "(\t[\t{", { .kind = M24_TOKEN_OPEN } },
  { ")", { .kind = M24_TOKEN_CLOSE, .sign = '(' } },
  { "]", { .kind = M24_TOKEN_CLOSE, .sign = '[' } },
  { "}", { .kind = M24_TOKEN_CLOSE, .sign = '{' } },
  { "\\frac\t\\dfrac\t\\tfrac", { .kind = M24_TOKEN_TEX_FRACTION } },
  { "=\t==\t===\tequal\tequals\tis\tis:\tis equal to\tmake\tmakes\tgives\t"
    "ist\tgleich\tergibt\tigual a\t等于",
    { .kind = M24_TOKEN_EQUALS } },
  { "→\t->\t-->\t=>\t==>\t\\to\t\\rightarrow", { .kind = M24_TOKEN_ARROW } },
  { ",\t;\t|\t&\tand\tthen\tso\tfirst\tnext\tnow\tfinally\tund\tdann\ty\tluego\t和\t然后\t"
    "step #:\tstep #.\tstep #)\tstep #-\tstep #,\tstep #;",
    { .kind = M24_TOKEN_SEPARATOR } },
  { ".\t。\t!\t?\t✓\t✔\t✅\t🎉\t👍", { .kind = M24_TOKEN_STOP } },
  { "answer\tthe answer\tfinal answer\tthe final answer\tsolution\tthe solution\tright\tsum\t"
    "cards\thand\tnumbers\tinput\tantwort\trichtig\tkarten\trespuesta\tcartas\t答案",
    { .kind = M24_TOKEN_LABEL } },
  { "\"\t'\t`\t_\t***\t$\t```text\t```math\t```latex\t```python\t"
    "\\(\t\\)\t\\[\t\\]\t\\,\t\\;\t\\ \t\\left\t\\right\t\\big\t\\bigl\t\\bigr\t\\boxed\t\\mathbf",
    { .kind = M24_TOKEN_BLANK } },

  { "♠\ts\tof spades", { SUIT (SPADES) } },
  { "♥\th\tof hearts", { SUIT (HEARTS) } },
  { "♣\tc\tof clubs", { SUIT (CLUBS) } },
  { "♦\td\tof diamonds", { SUIT (DIAMONDS) } },

  { "a", { NUMBER (1), .is_letter = TRUE } },
  { "j", { NUMBER (11), .is_letter = TRUE, .is_picture = TRUE } },
  { "q", { NUMBER (12), .is_letter = TRUE, .is_picture = TRUE } },
  { "k", { NUMBER (13), .is_letter = TRUE, .is_picture = TRUE } },
  { "jack\ta jack", { NUMBER (11), .is_picture = TRUE } },
  { "queen\ta queen", { NUMBER (12), .is_picture = TRUE } },
  { "king\ta king", { NUMBER (13), .is_picture = TRUE } },
  { "zero", { NUMBER (0) } },
  { "one\tace\tan ace", { NUMBER (1) } },
  { "two", { NUMBER (2) } },
  { "three", { NUMBER (3) } },
  { "four", { NUMBER (4) } },
  { "five", { NUMBER (5) } },
  { "six", { NUMBER (6) } },
  { "seven", { NUMBER (7) } },
  { "eight", { NUMBER (8) } },
  { "nine", { NUMBER (9) } },
  { "ten\t🔟", { NUMBER (10) } },
  { "eleven", { NUMBER (11) } },
  { "twelve", { NUMBER (12) } },
  { "thirteen", { NUMBER (13) } },
  { "twenty-four\ttwenty four", { NUMBER (24) } },
};

static gboolean
is_latin_letter (gunichar character)
{
  return character >= 'a' && character <= 'z';
}

static guint
match (const char *spelling, const M24Char *text, gboolean follows_letter)
{
  guint length = 0;

  for (; *spelling != '\t' && *spelling != '\0'; spelling = g_utf8_next_char (spelling), length++)
    if (*spelling == '#' ? !g_unichar_isdigit (text[length].plain)
                         : g_utf8_get_char (spelling) != text[length].plain)
      return 0;

  /* Single letters run together, as in AxJxQ. */
  if (length > 1 && is_latin_letter (text[length - 1].plain) &&
      (is_latin_letter (text[length].plain) || (follows_letter && is_latin_letter (text->plain))))
    return 0;
  return length;
}

guint
m24_vocabulary_look_up (const M24Char *text, gboolean follows_letter, M24Token *token)
{
  char initial[MAX_UTF8_LENGTH + 1] = "";
  guint longest = 0;

  g_unichar_to_utf8 (text->plain, initial);
  for (guint i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    {
      const char *row = vocabulary[i].spellings;

      for (const char *at = strstr (row, initial); at != NULL; at = strstr (at + 1, initial))
        {
          const guint length = at == row || at[-1] == '\t' ? match (at, text, follows_letter) : 0;

          if (length > longest)
            {
              longest = length;
              *token = vocabulary[i].meaning;
            }
        }
    }
  return longest;
}
