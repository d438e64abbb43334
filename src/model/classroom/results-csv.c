/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/results-csv.h"

#include <string.h>

#include "core/parse/typed-name.h"

/* Without the byte-order mark, spreadsheets do not take the text for UTF-8. */
#define HEADER "\ufeffplayer,set,number,hand,target,result,sum\n"

/* What a spreadsheet would take for a formula, a number, a date or a truth value, in quotes or not.
 * “3 3 8 8” stays text, but “5 100” is a number in France. */
#define RISKY_NAME                                                                                 \
  "^\\P{L}|^(true|false|wahr|falsch|verdadero|falso)$|"                                            \
  "^(jan|ene|feb|m[aä]r|a[bp]r|ma[iy]|ju[nl]|aug|ago|sep|o[ck]t|nov|d[ei][cz])\\p{L}*\\W*\\d"
#define RISKY_MATH "^[^\\d(]|^\\d+( \\d{3})+$|^\\d+( \\d+)? ?[-/:.]"

/* A zero-width space keeps it text, and unlike the usual apostrophe it does not show. */
static void
append_text (GString *csv, const char *text, const GRegex *risky, char end)
{
  const gboolean needs_quotes = strpbrk (text, "\",;\t\r\n") != NULL;
  g_autoptr (GString) cell = g_string_new (text);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, needs_quotes ? "\"%s%s\"%c" : "%s%s%c",
                          g_regex_match (risky, text, G_REGEX_MATCH_DEFAULT, NULL) ? "\u200b" : "",
                          cell->str, end);
}

GBytes *
m24_class_results_to_csv (const M24ClassResults *const *results, guint n_results)
{
  g_autoptr (GRegex) risky_name =
      g_regex_new (RISKY_NAME, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GRegex) risky_math =
      g_regex_new (RISKY_MATH, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GHashTable) titles = m24_names_new_taken ();
  GString *csv = g_string_new (HEADER);

  while (n_results-- > 0)
    {
      const M24ClassResults *each = results[n_results];
      g_autofree char *title = m24_name_make_unique (each->set->title, titles);

      for (guint row = 0; row < each->pupils->len; row++)
        for (guint i = 0; i < each->set->deals->len; i++)
          {
            const M24Pupil *pupil = m24_class_results_get (each, row);
            const M24Deal *deal = m24_hand_set_get (each->set, i);
            g_autofree char *hand = m24_hand_to_string (&deal->hand);

            append_text (csv, pupil->name, risky_name, ',');
            append_text (csv, title, risky_name, ',');
            g_string_append_printf (csv, "%u,", i + 1);
            append_text (csv, hand, risky_math, ',');
            g_string_append_printf (csv, "%u,%s,", deal->rules.target,
                                    m24_set_mark_get_id (pupil->marks.marks[i]));
            append_text (csv, pupil->sums[i] != NULL ? pupil->sums[i] : "", risky_math, '\n');
          }
    }
  return g_string_free_to_bytes (csv);
}
