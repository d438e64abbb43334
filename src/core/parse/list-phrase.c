/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever is not a card is replaced by spaces, one part after another. So a position in a message
 * is still that of the line. */

#include "core/parse/list-phrase.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-input.h"
#include "core/parse/typed-name.h"

#define MAX_QUOTED_LENGTH 20

/* Letters that are no cards. */
#define WORD                                                                                       \
  "(?: (?<!\\pL) (?! (?: [ajqk]+[shcd]? | ace | jack | queen | king ) (?!\\pL)) \\pL{2,}+"         \
  "  | \\p{Lo}++ )"
#define CARD M24_CARD_PATTERN
#define AND_CARD "(?: [\\s,;]++" CARD ")"
#define NUMBER "( \\d,\\d{3} (?![\\d,]) | \\d++ ) (?:\\.0+)?+ (?! [./]\\d | [a-z] )"
#define MAKE_WORDS "makes?|get|reach|equals?|gives?|mache?|ergibt|ergeben|haz|consigue|算出?"
#define START "^ [^\\pL\\pN(]*?"

/* “Answer: …”, or a sum after the cards */
static M24Pattern answer = {
  .pattern =
      "(?<!\\pL) (?: \\( \\d+ \\s )? (?: answer | solution | hint | example | e\\.g\\. | antwort"
      "  | lösung | beispiel | respuesta | solución | ejemplo | 答案 | 例如? ) s? [\\s\\d]{0,4} : .*"
      "| " CARD AND_CARD " \\s*+ \\K [:=] (?= (?: [\\s(]* -? \\d+ [\\s)]* [-+*×x·/÷^] ){2} ) [^=]*"
};
static M24Pattern date = {
  .pattern =
      "\\b (?: (?: date | datum | fecha ) \\s* : \\s* [\\d/.-]+ | \\d{4} ([-/.]) \\d\\d? \\1 \\d\\d?"
      "     | \\d\\d? ([-/.]) \\d\\d? \\2 (?:19|20)\\d\\d | \\d\\d? ([/.]) 0\\d \\3 \\d\\d | 0\\d/\\d\\d?/\\d\\d )"
      "\\b | ^ \\s*+ 20[23]\\d \\s* $"
};
static M24Pattern short_date = {
  .pattern = "\\b \\d\\d? [-.] [ ]? (?: jan | feb | m[aäz]r | apr | ma[iy] | ju[nl] | aug ) \\b"
};

/* Blanks, ornaments, “2 points”, “(hard)” */
static M24Pattern aside = {
  .pattern =
      "_+ | \\.{3,} | \\*{2,} | ` | [\\x{2500}-\\x{2612}\\x{2b50}\\x{1f300}-\\x{1f51e}\\x{1f520}-\\x{1faff}]+"
      "| (?<=\\s) \\# \\s \\pL .* | \\b j \\W+ q \\W+ (?: and \\s )? k \\s* = \\s* 10 \\s* $"
      "| (?<![=→]\\s) \\b \\d++ \\s? (?: points | pts | marks | minutes | punkte | puntos ) \\b (?! \\s* [:\\d] )"
      "| \\( (?! [^()]* (?:" M24_TARGET_WORDS "|" MAKE_WORDS "|cards|numbers))"
      "  (?! [^()]* " CARD AND_CARD ") (?> [^()]*? " WORD ") [^()]*+ \\)"
};

/* “1.”, “(b)”, “Q3”, “Round 1 -” */
static M24Pattern numbering = {
  .pattern =
      START "(?: \\(? (?: \\d+[a-z]? | [a-z] ) (?: \\) | \\. (?!\\d) (?!\\s*\\w\\w?\\.(?:\\s|$)))"
            "  | [a-i] (?: :\\s | (?= \\s{2,} " CARD " (?: ,? \\s " CARD " ){3} ))"
            "  | (?: \\#\\s* | q | n[or]\\.?\\s* ) \\d++ [.:)]? (?![.,]\\d)"
            "  | (?: week | level | round | problem | puzzle | question ) \\s \\d++"
            "    (?= " AND_CARD "{4} (?!" AND_CARD "))"
            "  | (?! " M24_TARGET_WORDS "|" MAKE_WORDS ") " WORD " \\s*"
            "    (?: \\#? \\d++ [.:)] (?!\\d) | \\# \\d++ | \\d++ \\s - \\s (?! \\d+ \\s - )))"
};
static M24Pattern bullet = { .pattern = "^ \\s* (?: [-+*>] \\s | [·◦▪■□☐‣\\x{fffd}] )" };

/* “17: …” and “… (17)” may be numbering, marks or targets. */
static M24Pattern number_apart = { .pattern =
                                       START "(\\d++) \\s* (?: : | -\\s ) (?!\\s*\\d+\\s*[-:])"
                                             "(?= .* " CARD ")" };
static M24Pattern number_after = { .pattern = "(?<=\\w) \\s++ [(\\[] (\\d++) [)\\]] \\s* $" };

/* “17 = …”, and “… → 17” or “make 17” */
static M24Pattern target_first = { .pattern =
                                       START "(\\d++) \\s* = (?= \\W* " CARD "[\\s,]+" CARD ")" };
static M24Pattern target = {
  .pattern = "(?: [=-]*> | =+ | → | (?<![a-z]) (?:" M24_TARGET_WORDS "|" MAKE_WORDS ")"
             "  (?: \\s+ (?: number | is | of | exactly | a | to ))* [\\s\"]* [:=]? ) \\s*" NUMBER
};
static M24Pattern bad_target = { .pattern = "(?: [=→] | \\b (?:" M24_TARGET_WORDS
                                            ") :?+ ) \\s*+ (\\S{1,20}) \\s* $" };

/* Whether a target without cards is meant as one */
static M24Pattern heading_target = {
  .pattern = "^ \\s* (?: [=→] | -+> )"
             "| (?<![a-z]) (?: (?<!learning\\s) (?:" M24_TARGET_WORDS ") \\D*+ \\d"
             "  | (?<make> (?<! you\\s (?=get) ) (?!equals) (?:" MAKE_WORDS ")) \\D*+ \\d+ \\s*"
             "    (?: $ | [-.,;!?:(] | with | using | from | mit | aus | con ))"
};

/* The words around the cards */
static M24Pattern label = { .pattern =
                                "^ (?= [^:]*+ : ) (?> .*? " WORD " ) .* : (?= .* " CARD ")" };
static M24Pattern words_before = { .pattern =
                                       "^ (?: " WORD " | (?: ^\\s*a | (?-i:a) | i ) \\s+ " WORD
                                       " | (?-i:a) (?= " AND_CARD "{4} )"
                                       "    | '\\pL\\b | -\\s | [\\s.,;:!?\"'*=\\#()\\[\\]] )++" };
static M24Pattern words_after = { .pattern =
                                      "(?: " WORD " | \\b (?-i:a) \\s+ " WORD
                                      " | '\\pL\\b | [-\\s.。,;:!?\"'*=→>()\\[\\]] )++ (*SKIP) $" };

/* Numbers too large for cards */
static M24Pattern large_first = { .pattern = "^ \\s* (\\d{4}) [\\s,;]+ (?=" CARD ")" };
static M24Pattern large_last = { .pattern = "(?<=\\w) [\\s,;]++ (\\d{4}) \\s* $" };

static M24Pattern card_first = { .pattern = "^ [ ]*+ -? \\d" };
static M24Pattern two_cards = { .pattern = CARD AND_CARD };
static M24Pattern three_cards = { .pattern = CARD AND_CARD "{2}" };
static M24Pattern sum = {
  .pattern =
      "\\d [\\s)]*+ [+*×x·÷^] [\\s(]* -? \\d | [-/:] \\s*+ \\( \\s* (?: \\d+ \\s* [-/:] | -\\d )"
      "| \\d \\) \\s* [-/:] | = .* ="
};
static M24Pattern word = { .pattern = WORD };
static M24Pattern two_words = { .pattern = "^ (?> .*? " WORD " ){2}" };
static M24Pattern three_numbers = { .pattern = "\\b \\d++ \\D++ \\d++ \\D++ \\d" };

GRegex *
m24_pattern_get_regex (M24Pattern *self)
{
  if (g_once_init_enter (&self->regex))
    g_once_init_leave (
        &self->regex,
        g_regex_new (self->pattern, G_REGEX_CASELESS | G_REGEX_EXTENDED | G_REGEX_DOTALL, 0, NULL));
  return self->regex;
}

gboolean
m24_pattern_match (M24Pattern *self, const char *text, GMatchInfo **match)
{
  return g_regex_match (m24_pattern_get_regex (self), text, 0, match);
}

static gboolean
has (const char *text, M24Pattern *pattern)
{
  return m24_pattern_match (pattern, text, NULL);
}

static gboolean
has_digit (const char *text)
{
  return strpbrk (text, "0123456789") != NULL;
}

gboolean
m24_phrase_read_number (const char *text, guint *number)
{
  const gsize n_digits = strspn (text, "0123456789");
  const char *rest = text + n_digits;

  if (n_digits == 0)
    return FALSE;

  *number = (guint) MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT);
  if (n_digits == 1 && *rest == ',' && strspn (rest + 1, "0123456789") == 3 && rest[4] == '\0')
    {
      *number = *number * 1000 + (guint) g_ascii_strtoull (rest + 1, NULL, 10);
      return TRUE;
    }
  if (strstr (rest, "E+0") != NULL)
    {
      char *end;
      const double value = g_ascii_strtod (text, &end);

      *number = (guint) MIN (value, G_MAXINT);
      return *end == '\0' && value <= *number;
    }
  return *rest == '\0' ||
         g_strv_contains ((const char *[]){ ".0", ".00", ",0", ",00", NULL }, rest);
}

/* Blanks the first match. Gives the number in its first group, if @number is not NULL. */
static gboolean
take (GString *text, M24Pattern *pattern, guint *number)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  g_autofree char *spaces = NULL;
  int start = 0;
  int end = 0;

  if (!m24_pattern_match (pattern, text->str, &match))
    return FALSE;

  digits = g_match_info_fetch (match, 1);
  if (number != NULL)
    m24_phrase_read_number (digits, number);

  g_match_info_fetch_pos (match, 0, &start, &end);
  spaces = g_strnfill ((gsize) g_utf8_strlen (text->str + start, end - start), ' ');
  g_string_insert (g_string_erase (text, start, end - start), start, spaces);
  return TRUE;
}

static gboolean
append_blanks (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *taken = g_match_info_fetch (match, 0);

  g_string_append_printf (result, "%*s", (int) g_utf8_strlen (taken, -1), "");
  return FALSE;
}

static void
take_all (GString *text, M24Pattern *pattern)
{
  g_autofree char *rest = g_regex_replace_eval (m24_pattern_get_regex (pattern), text->str, -1, 0,
                                                0, append_blanks, NULL, NULL);

  if (rest != NULL)
    g_string_assign (text, rest);
}

/* A target in the midst of the cards stays, and makes them unreadable. */
static void
take_target (M24Phrase *self, GString *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *before = NULL;
  int start = 0;
  int end = 0;

  if (take (text, &target_first, &self->target) || !m24_pattern_match (&target, text->str, &match))
    return;

  g_match_info_fetch_pos (match, 0, &start, &end);
  before = g_strndup (text->str, (gsize) start);
  if (!has (before, &two_cards) || !has_digit (text->str + end))
    take (text, &target, &self->target);
}

void
m24_phrase_fail (M24Phrase *self, char *cause)
{
  g_free (self->cause);
  self->cause = cause;
  self->kind = M24_PHRASE_UNREADABLE;
}

static char *
word_too_many (guint n_cards)
{
  return g_strdup_printf (ngettext ("That is %u card, but a hand has two to six.",
                                    "That is %u cards, but a hand has two to six.", n_cards),
                          n_cards);
}

static void
add_number (M24Phrase *self, M24Rational number, gboolean is_first)
{
  if (self->n_numbers == M24_MAX_PHRASE_NUMBERS)
    {
      m24_phrase_fail (self, word_too_many (self->n_numbers + 1));
      return;
    }

  if (is_first)
    memmove (self->numbers + 1, self->numbers, self->n_numbers * sizeof number);
  self->numbers[is_first ? 0 : self->n_numbers] = number;
  self->n_numbers++;
}

void
m24_phrase_add_apart (M24Phrase *self, guint number, gboolean is_first)
{
  add_number (self, m24_rational_from_int (number), is_first);
  *(is_first ? &self->first : &self->last) = M24_EDGE_APART;
}

/* A number too large for a card may still be numbering or a target. */
static gboolean
read_numbers (M24Phrase *self, const char *numbers)
{
  g_autoptr (GString) text = g_string_new (numbers);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = NULL;
  guint first = 0;
  guint last = 0;
  const gboolean has_first = take (text, &large_first, &first);
  const gboolean has_last = take (text, &large_last, &last);

  cards = m24_typed_list_cards (text->str, &error);
  if (error != NULL || cards->len > M24_MAX_PHRASE_NUMBERS)
    {
      m24_phrase_fail (self,
                       error != NULL ? g_strdup (error->message) : word_too_many (cards->len));
      return FALSE;
    }

  self->kind = M24_PHRASE_NUMBERS;
  for (guint i = 0; i < cards->len; i++)
    add_number (self, g_array_index (cards, M24TypedCard, i).rank, FALSE);
  if (has_first)
    add_number (self, m24_rational_from_int (first), TRUE);
  if (has_last)
    add_number (self, m24_rational_from_int (last), FALSE);
  return TRUE;
}

/* Whether what could not be read was meant as a hand. */
static gboolean
is_failed_hand (const M24Phrase *self, const char *text)
{
  if (has (text, &sum))
    return self->is_item && has (text, &three_cards);
  if (!has (text, &word))
    return has_digit (text) || has (text, &two_cards);
  return has (text, &three_cards) || (has (text, &three_numbers) && !has (text, &two_words));
}

static void
read_among_words (M24Phrase *self, GString *text)
{
  g_autofree char *whole = g_strdup (text->str);

  if (take (text, &label, NULL))
    {
      g_autofree char *taken = g_strndup (whole, (gsize) (strrchr (whole, ':') - whole));

      /* “3 3 8 8, worth: 2” */
      if (has (taken, &three_cards))
        g_string_assign (text, whole);
    }
  take (text, &words_before, NULL);
  take (text, &words_after, NULL);

  if (!read_numbers (self, text->str))
    self->kind = is_failed_hand (self, whole) ? M24_PHRASE_UNREADABLE : M24_PHRASE_TEXT;
  else if (!has (text->str, &two_cards) && !has (text->str, &three_numbers) && !self->is_item)
    self->kind = M24_PHRASE_TEXT;
  else
    self->is_unsure = self->n_numbers + (self->target != M24_NO_TARGET) < M24_CLASSIC_CARDS;
}

void
m24_phrase_fail_on_target (M24Phrase *self, const char *target_text)
{
  g_autofree char *start = m24_name_clean (target_text, MAX_QUOTED_LENGTH);

  m24_phrase_fail (self, g_strdup_printf (_ ("“%s” is not a target."), start));
}

static void
blame_target (M24Phrase *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *written = NULL;

  if (self->target != M24_NO_TARGET || !m24_pattern_match (&bad_target, text, &match))
    return;

  written = g_match_info_fetch (match, 1);
  m24_phrase_fail_on_target (self, written);
}

/* In a sentence, “make 2” need not be a target. */
static guint
find_heading_target (const char *text, guint number)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *make = NULL;

  if (number > M24_MAX_TARGET || !m24_pattern_match (&heading_target, text, &match))
    return M24_NO_TARGET;

  make = g_match_info_fetch_named (match, "make");
  return make != NULL && *make != '\0' && number == M24_STANDARD_RULES.target ? M24_CHOSEN_TARGET
                                                                              : number;
}

guint
m24_phrase_read_target (const char *text)
{
  g_autoptr (GString) rest = g_string_new (text);
  guint number = M24_NO_TARGET;

  take (rest, &answer, NULL);
  if (has (rest->str, &heading_target))
    take (rest, &target, &number);
  return number;
}

/* A spreadsheet makes a date of 1/2. Then the hand is a card short, or cannot be read. */
static void
blame_date (M24Phrase *self, const char *text)
{
  if (self->kind == M24_PHRASE_UNREADABLE
          ? has (text, &short_date)
          : self->kind == M24_PHRASE_NUMBERS && !self->is_unsure &&
                self->n_numbers == M24_CLASSIC_CARDS - 1 && has (text, &date))
    m24_phrase_fail (
        self,
        g_strdup (_ (
            "A date may stand for a fraction. In a spreadsheet, format the cells as text first.")));
}

M24Phrase
m24_phrase_read (const char *text)
{
  g_autoptr (GString) rest = g_string_new (text);
  M24Phrase self = { .target = M24_NO_TARGET };
  gboolean is_numbered;
  gboolean has_apart;
  gboolean has_after;
  guint apart = 0;
  guint after = 0;

  if (g_utf8_strlen (text, -1) > M24_TYPED_MAX_LENGTH)
    {
      if (has_digit (text))
        read_numbers (&self, text);
      return self;
    }

  self.is_item = take (rest, &bullet, NULL);
  take_all (rest, &date);
  take_all (rest, &aside);
  take (rest, &answer, NULL);
  is_numbered = take (rest, &numbering, NULL);
  has_apart = !is_numbered && take (rest, &number_apart, &apart);
  self.is_item |= is_numbered || has (rest->str, &card_first);
  take_target (&self, rest);
  has_after = has (rest->str, &three_cards) && take (rest, &number_after, &after);

  if (read_numbers (&self, rest->str))
    self.is_unsure = !has_digit (text) && has (rest->str, &word);
  else if (self.n_numbers == 0)
    read_among_words (&self, rest);

  if (self.kind == M24_PHRASE_NUMBERS && self.n_numbers < M24_MIN_CARDS &&
      (self.n_numbers == 0 || !has_digit (rest->str) || has (text, &word)))
    self.kind = M24_PHRASE_TEXT;
  if (self.kind == M24_PHRASE_TEXT)
    self.target = find_heading_target (text, self.target);

  self.first = is_numbered ? M24_EDGE_CARD : M24_EDGE_BARE;
  self.last = self.target != M24_NO_TARGET ? M24_EDGE_CARD : M24_EDGE_BARE;
  if (has_apart && self.kind == M24_PHRASE_NUMBERS)
    m24_phrase_add_apart (&self, apart, TRUE);
  if (has_after && self.kind == M24_PHRASE_NUMBERS && self.target == M24_NO_TARGET)
    m24_phrase_add_apart (&self, after, FALSE);
  if (self.kind == M24_PHRASE_UNREADABLE)
    blame_target (&self, text);
  blame_date (&self, text);
  return self;
}

void
m24_phrase_clear (M24Phrase *self)
{
  g_clear_pointer (&self->cause, g_free);
}
