/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/tokenizer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/markup.h"
#include "core/parse/normalize.h"

#define MAX_UTF8_LENGTH 6

#define PLAIN_DIGITS "0123456789"
#define RAISED_DIGITS "⁰¹²³⁴⁵⁶⁷⁸⁹"
#define LOWERED_DIGITS "₀₁₂₃₄₅₆₇₈₉"
#define FRACTION_SLASH 0x2044

/* Unicode has a row of 16 for each suit: a blank, ace to ten, jack, knight, queen and king. */
#define FIRST_PLAYING_CARD 0x1f0a0
#define CARD_ROW_LENGTH 16
#define KNIGHT 12

#define OP(name) .kind = M24_TOKEN_OP, .op = M24_OP_##name
#define NUMBER(n) .kind = M24_TOKEN_NUMBER, .value = { n, 1 }
#define SUIT(name) .kind = M24_TOKEN_SUIT, .suit = M24_SUIT_##name

/* The signs and words of every language are read in every locale. Spellings are normalized, and
 * separated by tabs, which normalized text never has. “#” is any digit. */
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

/* Sets @token to the meaning of the longest spelling at @text, and returns its length in
 * characters, or 0. A word must stand alone, so it is not found if it @follows_letter. */
static guint
look_up_spelling (const M24Char *text, gboolean follows_letter, M24Token *token)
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

static int
find (const char *characters, gunichar character)
{
  const char *found = character != '\0' ? g_utf8_strchr (characters, -1, character) : NULL;

  return found != NULL ? (int) g_utf8_pointer_to_offset (characters, found) : -1;
}

static guint
read_digits (const M24Char *text, const char *digits, gint64 *number)
{
  guint length = 0;

  for (*number = 0; find (digits, text[length].plain) >= 0; length++)
    *number = *number < M24_HUGE_NUMBER / 10 ? *number * 10 + find (digits, text[length].plain)
                                             : M24_HUGE_NUMBER;
  return length;
}

static M24Token
make_number (gint64 number)
{
  return (M24Token){ .kind = M24_TOKEN_NUMBER, .value = m24_rational_from_int (number) };
}

static gboolean
read_circled (gunichar character, M24Token *token)
{
  static const struct
  {
    gunichar first;
    guint lowest;
    guint count;
  } runs[] = {
    { L'⓪', 0, 1 },  { L'①', 1, 20 }, { L'❶', 1, 10 },
    { L'➀', 1, 10 }, { L'➊', 1, 10 }, { L'⓫', 11, 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    if (character >= runs[i].first && character < runs[i].first + runs[i].count)
      {
        *token = make_number (runs[i].lowest + character - runs[i].first);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_playing_card (gunichar character, M24Token *token)
{
  static const M24Suit suits[] = { M24_SUIT_SPADES, M24_SUIT_HEARTS, M24_SUIT_DIAMONDS,
                                   M24_SUIT_CLUBS };
  const guint row = (character - FIRST_PLAYING_CARD) / CARD_ROW_LENGTH;
  const guint column = character % CARD_ROW_LENGTH;

  if (row >= M24_N_SUITS || column == 0 || column == KNIGHT || column > KNIGHT + 2)
    return FALSE;

  *token = make_number (column > KNIGHT ? column - 1 : column);
  token->is_picture = column > 10;
  token->has_suit = TRUE;
  token->suit = suits[row];
  return TRUE;
}

static gboolean
read_fraction_sign (gunichar character, M24Token *token)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  const gsize length = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  M24Rational value = { 0, 0 };

  if (length < 3 || parts[1] != FRACTION_SLASH)
    return FALSE;

  value.numerator = g_unichar_digit_value (parts[0]);
  for (gsize i = 2; i < length; i++)
    value.denominator = value.denominator * 10 + g_unichar_digit_value (parts[i]);
  *token = (M24Token){ .kind = M24_TOKEN_FRACTION, .value = value };
  return TRUE;
}

static guint
read_built_fraction (const M24Char *text, M24Token *token)
{
  M24Rational value;
  const guint n_above = read_digits (text, RAISED_DIGITS, &value.numerator);
  guint n_below;

  if (n_above == 0 || text[n_above].plain != '/')
    return 0;

  n_below = read_digits (text + n_above + 1, LOWERED_DIGITS, &value.denominator);
  if (n_below == 0)
    return 0;

  *token = (M24Token){ .kind = M24_TOKEN_FRACTION, .value = value };
  return n_above + 1 + n_below;
}

/* Sets @token to the number or fraction at @text, and returns its length in characters, or 0:
 * digits, a number in a circle, a playing card, ¾ or ³⁄₄. */
static guint
read_numeral (const M24Char *text, M24Token *token)
{
  gint64 number;
  const guint n_digits = read_digits (text, PLAIN_DIGITS, &number);

  if (n_digits > 0)
    {
      *token = make_number (number);
      token->n_digits = n_digits;
      return n_digits;
    }

  if (read_circled (text->plain, token) || read_playing_card (text->plain, token) ||
      read_fraction_sign (text->plain, token))
    return 1;
  return read_built_fraction (text, token);
}

/* The same for one piece of an exponent: raised digits, or a raised sign or bracket. */
static guint
read_raised (const M24Char *text, M24Token *token)
{
  gint64 number;
  const guint n_digits = read_digits (text, RAISED_DIGITS, &number);
  const int index = find ("⁺⁻ˣ⁽⁾", text->plain);
  M24Char sign[3] = { 0 }; /* with two, GCC at -O3 fears a read past the end */

  if (n_digits > 0)
    {
      *token = make_number (number);
      return n_digits;
    }
  if (index < 0)
    return 0;

  sign->plain = (gunichar) "+-x()"[index];
  look_up_spelling (sign, FALSE, token);
  if (token->sign == '\0')
    token->sign = sign->plain;
  return 1;
}

typedef struct
{
  const M24Char *first;
  const M24Char *next;
  gboolean follows_gap;
  gboolean starts_line;
  GArray *tokens;
} Tokenizer;

static gboolean
check_text (const char *text, GError **error)
{
  const char *end = text;

  if (!g_utf8_validate (text, -1, &end))
    return m24_typed_set_unreadable (error, _ ("The text is not valid UTF-8 at position %u."),
                                     (guint) g_utf8_pointer_to_offset (text, end) + 1);

  if (g_utf8_strlen (text, -1) > M24_TYPED_MAX_LENGTH)
    return m24_typed_set_unreadable (error,
                                     ngettext ("That is too long: the limit is %d character.",
                                               "That is too long: the limit is %d characters.",
                                               M24_TYPED_MAX_LENGTH),
                                     M24_TYPED_MAX_LENGTH);
  return TRUE;
}

/* Adds a token for the next @length characters, without moving past them. */
static void
add (Tokenizer *self, M24Token token, guint length)
{
  if (token.sign == '\0')
    token.sign = self->next->plain;
  token.follows_gap = self->follows_gap;
  token.starts_line = self->starts_line;
  token.position = self->next->position;
  token.start = self->next->start;
  token.end = self->next[length - 1].end;
  g_array_append_val (self->tokens, token);
  self->follows_gap = self->starts_line = FALSE;
}

static void
skip (Tokenizer *self, guint length)
{
  self->follows_gap = TRUE;
  self->starts_line |= self->next->plain == '\n';
  self->next += length;
}

/* 2³⁺¹ becomes 2 ^ (3 + 1), in brackets that match no others. */
static void
read_exponent (Tokenizer *self)
{
  M24Token token;
  guint length;

  if (self->tokens->len == 0 ||
      !m24_token_is_op (&g_array_index (self->tokens, M24Token, self->tokens->len - 1),
                        M24_OP_POWER))
    add (self, (M24Token){ .kind = M24_TOKEN_OP, .op = M24_OP_POWER, .sign = '^' }, 1);
  add (self, (M24Token){ .kind = M24_TOKEN_OPEN, .sign = '^' }, 1);

  for (; (length = read_raised (self->next, &token)) > 0; self->next += length)
    add (self, token, length);

  self->next--;
  add (self, (M24Token){ .kind = M24_TOKEN_CLOSE, .sign = '^' }, 1);
  self->next++;
}

/* A program writes 8 as 8.0, but 3.0.8.8 is a list. */
static guint
measure_zero_decimal (const Tokenizer *self, guint n_digits)
{
  const M24Char *point = self->next + n_digits;
  guint length;

  if (point[0].plain != '.' || point[1].plain != '0' ||
      (self->next > self->first && self->next[-1].plain == '.'))
    return 0;

  length = point[2].plain == '0' ? 3 : 2;
  if (g_unichar_isdigit (point[length].plain) ||
      (point[length].plain == '.' && g_unichar_isdigit (point[length + 1].plain)))
    return 0;
  return length;
}

static void
read_token (Tokenizer *self)
{
  const gboolean follows_letter =
      self->next > self->first && g_unichar_islower (self->next[-1].plain);
  M24Token token = { .kind = M24_TOKEN_UNKNOWN };
  guint length = read_numeral (self->next, &token);

  if (length == 0 && read_raised (self->next, &token) > 0)
    {
      read_exponent (self);
      return;
    }

  if (token.n_digits > 0)
    length += measure_zero_decimal (self, length);
  if (length == 0)
    length = look_up_spelling (self->next, follows_letter, &token);

  if (token.kind == M24_TOKEN_BLANK)
    skip (self, length);
  else if (length == 0 && self->next->plain == '\\' && g_unichar_ispunct (self->next[1].plain))
    self->next++; /* Markdown's escape */
  else
    {
      add (self, token, MAX (length, 1));
      self->next += MAX (length, 1);
    }
}

static gboolean
lacks_suit (const M24Token *token)
{
  return token != NULL && token->kind == M24_TOKEN_NUMBER && !token->has_suit;
}

/* The card before or after a suit that it belongs to, or NULL. A letter must touch its card. */
static M24Token *
find_card_for_suit (M24Token *before, M24Token *suit)
{
  M24Token *after = suit + 1;
  const gboolean is_letter = g_utf8_next_char (suit->start) == suit->end && suit->sign <= 'z';

  if (lacks_suit (before) && !suit->follows_gap)
    return before;
  if (lacks_suit (after) && !after->follows_gap)
    return after;
  if (is_letter)
    return NULL;
  return lacks_suit (before) ? before : lacks_suit (after) ? after : NULL;
}

static void
attach_suits (GArray *tokens)
{
  for (guint i = 0; i < tokens->len;)
    {
      M24Token *suit = &g_array_index (tokens, M24Token, i);
      M24Token *card = NULL;

      if (suit->kind == M24_TOKEN_SUIT)
        {
          card = find_card_for_suit (i > 0 ? suit - 1 : NULL, suit);
          suit->kind = M24_TOKEN_UNKNOWN;
        }
      if (card == NULL)
        {
          i++;
          continue;
        }

      card->has_suit = TRUE;
      card->suit = suit->suit;
      if (card > suit)
        m24_markup_remove (tokens, i);
      else
        g_array_remove_index (tokens, i);
    }
}

GArray *
m24_tokenize (const char *text, gboolean faces_ten, GError **error)
{
  g_autoptr (GArray) chars = NULL;
  Tokenizer self = { .follows_gap = TRUE, .starts_line = TRUE };

  if (!check_text (text, error))
    return NULL;

  chars = m24_normalize_text (text);
  self.first = self.next = &g_array_index (chars, M24Char, 0);
  self.tokens = g_array_new (FALSE, FALSE, sizeof (M24Token));
  while (self.next->plain != '\0')
    if (self.next->plain == ' ' || self.next->plain == '\n')
      skip (&self, 1);
    else
      read_token (&self);
  add (&self, (M24Token){ .kind = M24_TOKEN_END }, 1);

  attach_suits (self.tokens);
  m24_markup_strip (self.tokens);

  for (guint i = 0; faces_ten && i < self.tokens->len; i++)
    if (g_array_index (self.tokens, M24Token, i).is_picture)
      g_array_index (self.tokens, M24Token, i).value.numerator = 10;
  return self.tokens;
}
