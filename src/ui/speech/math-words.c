/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/math-words.h"

#include <glib/gi18n.h>

#include "core/parse/tokenizer.h"

static char *
name_fraction (guint64 top, guint64 bottom)
{
  const guint n = (guint) top;

  /* Past tenths, “3 over 13” is easier to catch than “3 thirteenths”. */
  switch (top < 1000 ? bottom : 0)
    {
    case 2:
      return g_strdup_printf (ngettext ("%u half", "%u halves", n), n);
    case 3:
      return g_strdup_printf (ngettext ("%u third", "%u thirds", n), n);
    case 4:
      return g_strdup_printf (ngettext ("%u quarter", "%u quarters", n), n);
    case 5:
      return g_strdup_printf (ngettext ("%u fifth", "%u fifths", n), n);
    case 6:
      return g_strdup_printf (ngettext ("%u sixth", "%u sixths", n), n);
    case 7:
      return g_strdup_printf (ngettext ("%u seventh", "%u sevenths", n), n);
    case 8:
      return g_strdup_printf (ngettext ("%u eighth", "%u eighths", n), n);
    case 9:
      return g_strdup_printf (ngettext ("%u ninth", "%u ninths", n), n);
    case 10:
      return g_strdup_printf (ngettext ("%u tenth", "%u tenths", n), n);
    default:
      /* Translators: spoken. A fraction, numerator first. */
      return g_strdup_printf (_ ("%llu over %llu"), (unsigned long long) top,
                              (unsigned long long) bottom);
    }
}

char *
m24_words_for_number (M24Rational value)
{
  const guint64 size = value.numerator < 0 ? -(guint64) value.numerator : (guint64) value.numerator;
  g_autofree char *words = m24_rational_is_whole (value)
                               ? g_strdup_printf ("%" G_GUINT64_FORMAT, size)
                               : name_fraction (size, (guint64) value.denominator);

  /* Translators: spoken. A negative number. If you can, use another word than for subtracting. */
  return value.numerator < 0 ? g_strdup_printf (_ ("negative %s"), words)
                             : g_steal_pointer (&words);
}

const char *
m24_words_for_op (M24Op op)
{
  static const char *const names[M24_N_OPS] = {
    /* Translators: spoken. The five operations, as said between two numbers. */
    N_ ("plus"), N_ ("minus"), N_ ("times"), N_ ("divided by"), N_ ("to the power of")
  };

  return _ (names[op]);
}

char *
m24_words_for_merge (const M24Expr *step)
{
  g_autofree char *left = m24_words_for_number (step->left->value);
  g_autofree char *right = m24_words_for_number (step->right->value);

  return g_strjoin (" ", left, m24_words_for_op (step->op), right, NULL);
}

char *
m24_words_for_step (const M24Expr *step)
{
  g_autofree char *left = m24_words_for_number (step->left->value);
  g_autofree char *right = m24_words_for_number (step->right->value);
  g_autofree char *result = m24_words_for_number (step->value);

  /* Translators: spoken. “8 divided by 3 makes 8 thirds.” */
  return g_strdup_printf (_ ("%s %s %s makes %s."), left, m24_words_for_op (step->op), right,
                          result);
}

char *
m24_words_for_way (const M24Expr *way)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  GString *speech = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    m24_words_append_take (speech, m24_words_for_step (g_ptr_array_index (steps, i)));
  return g_string_free (speech, FALSE);
}

static const char *
name_symbol (const char *symbol)
{
  static const struct
  {
    M24TokenKind kind;
    gunichar sign; /* 0 for any */
    const char *name;
  } names[] = {
    /* Translators: spoken. This and the next name signs that a player has typed. */
    { M24_TOKEN_OPEN, '(', N_ ("left parenthesis") },
    { M24_TOKEN_CLOSE, '(', N_ ("right parenthesis") },
    { M24_TOKEN_OPEN, '[', N_ ("left square bracket") },
    { M24_TOKEN_CLOSE, '[', N_ ("right square bracket") },
    { M24_TOKEN_OPEN, '{', N_ ("left brace") },
    { M24_TOKEN_CLOSE, '{', N_ ("right brace") },
    { M24_TOKEN_EQUALS, 0, N_ ("equals") },
    { M24_TOKEN_ARROW, 0, N_ ("the arrow") },
    { M24_TOKEN_SEPARATOR, ',', N_ ("the comma") },
    { M24_TOKEN_SEPARATOR, ';', N_ ("the semicolon") },
    { M24_TOKEN_STOP, '.', N_ ("the dot") },
    { M24_TOKEN_STOP, '!', N_ ("the exclamation mark") },
  };
  g_autoptr (GArray) tokens = m24_tokenize (symbol, FALSE, NULL);
  const M24Token *token = &g_array_index (tokens, M24Token, 0);

  if (token->kind == M24_TOKEN_OP)
    return m24_words_for_op (token->op);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].kind == token->kind && (names[i].sign == 0 || names[i].sign == token->sign))
      return _ (names[i].name);

  /* Translators: spoken in place of any other mark: “the symbol at position 3 cannot be…” */
  return _ ("the symbol");
}

enum
{
  GROUP_NEGATIVE = 1,
  GROUP_TOP,
  GROUP_BOTTOM,
  GROUP_QUOTED,
  GROUP_SIGN,
  GROUP_SILENT,
};

static gboolean
spell_out (const GMatchInfo *match, GString *speech, gpointer data)
{
  /* The count ends at the last group that matched. */
  const int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *text = g_match_info_fetch (match, group);

  if (group <= GROUP_BOTTOM)
    {
      g_autofree char *sign = g_match_info_fetch (match, GROUP_NEGATIVE);
      g_autofree char *top = g_match_info_fetch (match, GROUP_TOP);
      g_autofree char *size =
          group == GROUP_BOTTOM
              ? name_fraction (g_ascii_strtoull (top, NULL, 10), g_ascii_strtoull (text, NULL, 10))
              : g_strdup (top);
      g_autofree char *words = g_strdup_printf (*sign != '\0' ? _ ("negative %s") : "%s", size);

      g_string_append (speech, words);
    }
  else
    g_string_append_printf (speech, " %s ", group == GROUP_SILENT ? "" : name_symbol (text));
  return FALSE;
}

/* A full stop after a digit, with the month that follows if it is in a German date: “1. Mai”. A
 * player called Jan or Mai is told from a month by what comes next. */
static GRegex *
compile_last_digits (void)
{
  g_autoptr (GString) pattern = g_string_new ("(?<=[0-9])\\.(?: (?:(*FAIL)");

  for (int month = 1; month <= 12; month++)
    {
      g_autoptr (GDateTime) date = g_date_time_new_utc (2000, month, 1, 0, 0, 0);
      g_autofree char *names = g_date_time_format (date, "|\\Q%B\\E|\\Q%b\\E");

      g_string_append (pattern, names);
    }
  g_string_append (pattern, ")(?= [0-9]{4}|[.:]|$)|(?=\\s|$))");
  return g_regex_new (pattern->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

/* eSpeak NG reads a number with a full stop as an ordinal, unless a capital follows. */
static gboolean
end_number (const GMatchInfo *match, GString *speech, gpointer data)
{
  g_autofree char *text = g_match_info_fetch (match, 0);
  g_autofree char *lowered = g_utf8_strdown (text, -1);

  /* Translators: spoken. What ends a sentence after a digit. Put a space in front where “2.” would
   * be read as “second”. */
  g_string_append (speech, g_str_equal (text, ".") ? C_ ("after a number", ".") : lowered);
  return FALSE;
}

static char *
spell_all (const char *text)
{
  static GRegex *asides;
  static GRegex *bracketed;
  static GRegex *symbols;
  static GRegex *gaps;
  static GRegex *last_digits;
  static GRegex *listed_signs;
  g_autofree char *listed = NULL;
  g_autofree char *paused = NULL;
  g_autofree char *bare = NULL;
  g_autofree char *spelt = NULL;
  g_autofree char *closed_up = NULL;

  if (symbols == NULL)
    {
      /* Words in brackets, and a dot between phrases, are pauses and not arithmetic. */
      asides = g_regex_new (" \\((\\pL{2}[^()]*)\\)| ·(?= )", G_REGEX_DEFAULT,
                            G_REGEX_MATCH_DEFAULT, NULL);
      /* The brackets of a negative number or a fraction are only for the eye. */
      bracketed = g_regex_new ("\\((−[0-9]+|−?[0-9]+/[0-9]+)\\)", G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT, NULL);
      symbols = g_regex_new ("(?:(?<![\\pL\\pN)])([-−])|(?=[0-9]+/[0-9]))([0-9]+)(?:/([0-9]+))?"
                             "|[“„«]\\h?([\\pP\\pS]{1,3}?)\\h?[”“»]"
                             "|([+*×·÷^=−()\\[\\]{}]|(?<![\\pL\\pN])[-/](?!\\pL))"
                             "|([/♠-♧]|\\\\(?=\\pL))",
                             G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
      listed_signs = g_regex_new ("(?<=[+−×÷]) (?=[−×÷^](?![^ .,]))", G_REGEX_DEFAULT,
                                  G_REGEX_MATCH_DEFAULT, NULL);
      last_digits = compile_last_digits ();
      gaps = g_regex_new (" +(?=[ .,])", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    }

  listed = g_regex_replace_literal (listed_signs, text, -1, 0, ", ", G_REGEX_MATCH_DEFAULT, NULL);
  paused = g_regex_replace (asides, listed, -1, 0, ", \\1", G_REGEX_MATCH_DEFAULT, NULL);
  bare = g_regex_replace (bracketed, paused, -1, 0, " \\1 ", G_REGEX_MATCH_DEFAULT, NULL);
  spelt = g_regex_replace_eval (symbols, bare, -1, 0, G_REGEX_MATCH_DEFAULT, spell_out, NULL, NULL);
  closed_up = g_regex_replace_literal (gaps, spelt, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  return g_regex_replace_eval (last_digits, closed_up, -1, 0, G_REGEX_MATCH_DEFAULT, end_number,
                               NULL, NULL);
}

char *
m24_words_for_text (const char *text)
{
  static GRegex *verbatim;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = NULL;
  GString *words = g_string_new (NULL);

  if (verbatim == NULL)
    verbatim =
        g_regex_new ("\\x{2068}(.*?)\\x{2069}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  /* Every second part is a name. */
  parts = g_regex_split (verbatim, valid, G_REGEX_MATCH_DEFAULT);
  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *spelt = i % 2 == 0 ? spell_all (parts[i]) : NULL;

      g_string_append (words, spelt != NULL ? spelt : parts[i]);
    }
  return g_strstrip (g_string_free (words, FALSE));
}

const char *
m24_words_verbatim (const char *text)
{
  g_autofree char *spelt = text != NULL ? spell_all (text) : NULL;
  g_autofree char *marked = NULL;

  if (g_strcmp0 (spelt, text) == 0)
    return text;

  /* Unicode's isolates, which nobody sees. */
  marked = g_strdup_printf ("\u2068%s\u2069", text);
  return g_intern_string (marked);
}

guint
m24_words_estimate_time (const char *words)
{
  guint time = 0;

  /* A digit, a pause or a Chinese character is a beat of its own, and a letter is part of one. */
  for (const char *c = words; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar character = g_utf8_get_char (c);

      if (g_unichar_isdigit (character) || g_unichar_ispunct (character) ||
          g_unichar_iswide (character))
        time += 290;
      else if (g_unichar_isalpha (character))
        time += 70;
    }
  return time;
}

/* Signs such as “−” count as punctuation too, but make no pause. */
static gboolean
ends_in_pause (const GString *speech)
{
  const gunichar last = g_utf8_get_char (g_utf8_prev_char (speech->str + speech->len));

  return g_unichar_ispunct (last) && g_unichar_type (last) != G_UNICODE_MATH_SYMBOL && last != '^';
}

void
m24_words_append (GString *speech, const char *sentence)
{
  if (sentence == NULL || *sentence == '\0')
    return;

  /* A heading has no full stop of its own, and the voice would run on. */
  if (speech->len > 0)
    g_string_append (speech, ends_in_pause (speech) ? " " : ". ");
  g_string_append (speech, sentence);
}

void
m24_words_append_lines (GString *speech, const char *lines)
{
  g_auto (GStrv) sentences = g_strsplit (lines, "\n", -1);

  for (char **sentence = sentences; *sentence != NULL; sentence++)
    m24_words_append (speech, *sentence);
}

void
m24_words_append_take (GString *speech, char *sentence)
{
  m24_words_append (speech, sentence);
  g_free (sentence);
}

char *
m24_words_join_take (char *first, char *second)
{
  GString *speech = g_string_new (NULL);

  m24_words_append_take (speech, first);
  m24_words_append_take (speech, second);
  return g_string_free (speech, FALSE);
}

char *
m24_words_for_count (guint count, guint total)
{
  /* Translators: how many of a pack's hands have been made. */
  return g_strdup_printf (_ ("%u of %u"), count, total);
}

char *
m24_words_for_count_made (guint n_made, guint n_hands)
{
  /* Translators: the hands that the player has made, then all the hands. */
  return g_strdup_printf (_ ("%u of %u made"), n_made, n_hands);
}

char *
m24_words_for_count_found (guint n_found, guint n_answers)
{
  /* Translators: the answers that the player has found, then all the hand's answers. */
  return g_strdup_printf (ngettext ("%u of %u answer found", "%u of %u answers found", n_answers),
                          n_found, n_answers);
}
