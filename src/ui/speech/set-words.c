/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/set-words.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"

#define MOST_LISTED 20

char *
m24_words_for_set_size (const M24HandSet *set)
{
  return g_strdup_printf (ngettext ("%u hand", "%u hands", set->deals->len), set->deals->len);
}

static char *
word_code (const M24HandSet *set, gboolean aloud)
{
  g_autoptr (GString) code = g_string_new (set->code);

  if (aloud)
    g_string_replace (code, "", " ", 0);

  /* Translators: %s is the letters and digits that name a set of hands. */
  return set->code != NULL ? g_strdup_printf (_ ("Code %s"), g_strstrip (code->str)) : NULL;
}

char *
m24_words_for_size_and_code (const M24HandSet *set, gboolean aloud)
{
  g_autofree char *size = m24_words_for_set_size (set);
  g_autofree char *code = word_code (set, aloud);

  return g_strjoin (aloud ? ", " : " · ", size, code, NULL);
}

char *
m24_words_for_place (const M24HandSet *set, guint index)
{
  g_autofree char *count = m24_words_for_count (index + 1, set->deals->len);
  g_autofree char *code = word_code (set, FALSE);

  return g_strjoin (" · ", count, code, NULL);
}

const char *
m24_words_for_mark (M24SetMark mark)
{
  static const char *const words[M24_N_MARKS] = { NULL, N_ ("skipped"), N_ ("made with hints"),
                                                  N_ ("made with a nudge"), N_ ("made") };

  return words[mark] != NULL ? _ (words[mark]) : NULL;
}

const char *
m24_set_mark_get_name (M24SetMark mark)
{
  static const char *const names[M24_N_MARKS] = {
    /* Translators: these five say how a hand went, and may be followed by a number of hands. */
    NC_ ("hands of a set", "Not done"),   NC_ ("hands of a set", "Skipped"),
    NC_ ("hands of a set", "With hints"), NC_ ("hands of a set", "With a nudge"),
    NC_ ("hands of a set", "Unaided"),
  };

  return g_dpgettext2 (NULL, "hands of a set", names[mark]);
}

char *
m24_words_for_marks (const M24SetMarks *marks)
{
  GString *text = g_string_new (NULL);

  for (M24SetMark mark = M24_MARK_UNAIDED; mark > M24_MARK_OPEN; mark--)
    if (marks->counts[mark] > 0)
      m24_words_append_take (text,
                             g_strdup_printf (C_ ("level and count", "%s: %u."),
                                              m24_set_mark_get_name (mark), marks->counts[mark]));
  return g_string_free (text, FALSE);
}

char *
m24_words_for_repeats (const M24HandSet *set)
{
  const guint n = m24_hand_set_count_different (set);

  if (!set->is_dealt || n == set->deals->len)
    return NULL;
  return g_strdup_printf (ngettext ("This choice has only %u hand, so it repeats.",
                                    "This choice has only %u different hands, so they repeat.", n),
                          n);
}

/* The numbers of the hands that are impossible, or else that do not have @n_cards. */
static char *
list_hands (const M24HandSet *set, guint n_cards, guint *count)
{
  GString *numbers = g_string_new (NULL);

  for (guint i = 0; i < set->deals->len; i++)
    {
      const M24Deal *deal = m24_hand_set_get (set, i);

      if ((n_cards == 0 ? deal->effort == M24_IMPOSSIBLE : deal->hand.n_cards != n_cards) &&
          ++*count <= MOST_LISTED)
        g_string_append_printf (numbers, "%s%u", *count > 1 ? ", " : "", i + 1);
    }
  return g_string_free (g_string_append (numbers, *count > MOST_LISTED ? ", …" : ""), FALSE);
}

char *
m24_words_for_impossible (const M24HandSet *set)
{
  guint count = 0;
  g_autofree char *numbers = list_hands (set, 0, &count);

  if (count == 0)
    return NULL;

  /* Translators: %s is the number of a hand in its set, or a list of them. */
  return g_strdup_printf (ngettext ("Hand %s has no answer.", "Hands %s have no answer.", count),
                          numbers);
}

char *
m24_words_for_odd_sizes (const M24HandSet *set)
{
  for (guint n_cards = M24_MIN_CARDS; n_cards <= M24_MAX_CARDS; n_cards++)
    {
      guint count = 0;
      g_autofree char *numbers = list_hands (set, n_cards, &count);

      if (count > 0 && count * 2 < set->deals->len)
        /* Translators: the number of a hand or a list of them, and how many cards the rest have. */
        return g_strdup_printf (ngettext ("Hand %s does not have %u cards, as the rest do.",
                                          "Hands %s do not have %u cards, as the rest do.", count),
                                numbers, n_cards);
    }
  return NULL;
}

char *
m24_words_for_first_lines (const GPtrArray *lines, guint most)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, most); i++)
    g_string_append_printf (text, "%s\n", (const char *) lines->pdata[i]);
  if (lines->len > most)
    g_string_append_printf (text, ngettext ("And %u more.", "And %u more.", lines->len - most),
                            lines->len - most);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
m24_words_for_notes (const M24HandList *list, gboolean unreadable)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < list->notes->len; i++)
    {
      const M24ListNote *note = &g_array_index (list->notes, M24ListNote, i);

      if ((note->cause != NULL) == unreadable)
        g_ptr_array_add (lines, m24_list_note_to_string (note));
    }
  return m24_words_for_first_lines (lines, MOST_LISTED);
}
