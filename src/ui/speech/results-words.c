/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/results-words.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"
#include "ui/speech/set-words.h"

static char *
word_hand (const M24ClassAdvice *advice, guint index)
{
  const M24Deal *deal = m24_hand_set_get (advice->results->set, index);
  g_autofree char *cards = m24_hand_to_list (&deal->hand);

  /* Translators: a hand's number in its set, its target, and its cards. */
  return g_strdup_printf (_ ("No. %u: make %u from %s"), index + 1, deal->rules.target, cards);
}

static char *
word_misses (const char *subject, M24MissCount count)
{
  /* Translators: a pupil and how many hands they missed, or a hand and how many pupils missed it.
   */
  return g_strdup_printf (_ ("%s: %u of %u missed"), subject, count.n_missed, count.n_tried);
}

static char *
word_hand_heading (const M24ClassAdvice *advice, guint index)
{
  g_autofree char *hand = word_hand (advice, index);

  return word_misses (hand, advice->counts[index]);
}

/* A namesake's row has a number after the name: “Sam (2)”. */
static gboolean
goes_by (const M24Pupil *pupil, const char *name)
{
  g_autofree char *numbered = g_strconcat (name, " (", NULL);

  return g_str_equal (pupil->name, name) || g_str_has_prefix (pupil->name, numbered);
}

static char *
word_pupil_heading (const M24ClassAdvice *advice, const M24Pupil *pupil, const char *separator)
{
  g_autofree char *made =
      m24_words_for_count_made (pupil->marks.n_made, advice->results->set->deals->len);
  g_autoptr (GString) rest = g_string_new (NULL);

  m24_words_append_take (rest, m24_words_for_marks (&pupil->marks));
  for (guint i = 0; i < pupil->facts->len; i++)
    {
      const char *name = m24_set_fact_get_name (pupil->facts->pdata[i]);

      if (name != NULL && *name != '\0' && !goes_by (pupil, name))
        /* Translators: %s is another name that the same player has had. */
        m24_words_append_take (
            rest, g_strdup_printf (_ ("Also played as %s."), m24_words_verbatim (name)));
    }
  return g_strjoin (separator, m24_words_verbatim (pupil->name), made,
                    rest->len > 0 ? rest->str : NULL, NULL);
}

char *
m24_words_for_cell (const M24ClassAdvice *advice, int row, int index, gboolean hand_first)
{
  const M24Pupil *pupil =
      row != M24_ALL ? m24_class_results_get (advice->results, (guint) row) : NULL;
  /* Translators: a hand's number in its set. */
  g_autofree char *number = g_strdup_printf (_ ("No. %u"), (guint) index + 1);

  if (pupil == NULL)
    return word_hand_heading (advice, (guint) index);
  if (index == M24_ALL)
    return word_pupil_heading (advice, pupil, ", ");
  return g_strjoin (", ", hand_first ? number : m24_words_verbatim (pupil->name),
                    m24_set_mark_get_name (pupil->marks.marks[index]),
                    hand_first ? m24_words_verbatim (pupil->name) : number, NULL);
}

char *
m24_words_for_opened_cell (const M24ClassAdvice *advice, int row, int index)
{
  const M24Pupil *pupil =
      row != M24_ALL ? m24_class_results_get (advice->results, (guint) row) : NULL;
  g_autoptr (GPtrArray) tries = NULL;
  g_autofree char *hand = NULL;
  GString *text;

  if (pupil == NULL)
    return word_hand_heading (advice, (guint) index);
  if (index == M24_ALL)
    return word_pupil_heading (advice, pupil, "\n");

  hand = word_hand (advice, (guint) index);
  text = g_string_new (NULL);
  g_string_printf (text, "%s\n%s\n\n%s", m24_words_verbatim (pupil->name), hand,
                   m24_set_mark_get_name (pupil->marks.marks[index]));
  if (pupil->sums[index] != NULL)
    g_string_append_printf (text, "\n%s = %u", pupil->sums[index],
                            m24_hand_set_get (advice->results->set, (guint) index)->rules.target);
  else if (pupil->marks.marks[index] > M24_MARK_SKIPPED &&
           m24_hand_set_get (advice->results->set, (guint) index)->effort == M24_IMPOSSIBLE)
    g_string_append_printf (text, "\n%s", _ ("No Answer"));

  tries = m24_class_results_list_tries (advice->results, (guint) row, (guint) index);
  if (tries->len > 0)
    g_string_append_printf (text, "\n\n%s", _ ("Tried, and took back or left:"));
  for (guint i = 0; i < tries->len; i++)
    g_string_append_printf (text, "\n%s", (const char *) tries->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
append_misses (GString *text, const char *subject, M24MissCount count)
{
  g_autofree char *line = word_misses (subject, count);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

char *
m24_words_for_hardest (const M24ClassAdvice *advice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < advice->hardest->len; i++)
    {
      const guint index = g_array_index (advice->hardest, guint, i);
      g_autofree char *hand = word_hand (advice, index);

      append_misses (text, hand, advice->counts[index]);
    }
  return g_string_free (text, FALSE);
}

char *
m24_words_for_group (const M24ClassAdvice *advice, M24Skill skill)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < advice->needs->len; i++)
    {
      const M24Need *need = &g_array_index (advice->needs, M24Need, i);

      if (need->skill == skill)
        append_misses (
            text, m24_words_verbatim (m24_class_results_get (advice->results, need->row)->name),
            need->count);
    }
  return g_string_free (text, FALSE);
}

char *
m24_words_for_needs (const M24ClassAdvice *advice)
{
  const guint n_unjudged = advice->results->pupils->len - advice->n_judged;
  GString *text = g_string_new (NULL);

  if (advice->needs->len > 0)
    m24_words_append (
        text,
        _ ("These pupils, in bold in the grid, missed most of the hands that need one skill. A hand is missed if it was skipped or made with help. Choose a group to make its follow-up set."));
  else if (advice->n_judged > 0)
    m24_words_append (text, _ ("Nobody’s misses point to one operation, table or tactic."));
  if (n_unjudged > 0)
    m24_words_append_take (
        text, g_strdup_printf (
                  ngettext ("%u pupil has done fewer than %u hands, which is too few to say.",
                            "%u pupils have done fewer than %u hands, which is too few to say.",
                            n_unjudged),
                  n_unjudged, M24_LEAST_TRIED));
  return g_string_free (text, FALSE);
}

char *
m24_words_for_class (const M24ClassReport *report)
{
  const M24ClassAdvice *advice = report->advice;
  const GPtrArray *absent = report->absent;
  const guint n_pupils = advice != NULL ? advice->results->pupils->len : 0;
  g_autoptr (GString) names = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  if (advice == NULL)
    g_string_append (
        text,
        _ ("No results yet. When pupils have played a set, each presses Hand In to save a small file. Open all those files at once, or drop them here. Players on this computer need not hand in. One child’s progress is in Your Record."));
  else
    g_string_printf (text, ngettext ("%u pupil has results.", "%u pupils have results.", n_pupils),
                     n_pupils);

  if (report->n_elsewhere > 0)
    m24_words_append_take (
        text,
        g_strdup_printf (ngettext ("%u hand-in is for another set, below.",
                                   "%u hand-ins are for other sets, below.", report->n_elsewhere),
                         report->n_elsewhere));

  for (guint i = 0; i < absent->len && advice != NULL; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " · " : "",
                            m24_words_verbatim (absent->pdata[i]));
  if (names->len > 0)
    /* Translators: %s is a list of names. */
    m24_words_append_take (text, g_strdup_printf (_ ("Nothing yet from: %s."), names->str));
  return g_string_free (text, FALSE);
}
