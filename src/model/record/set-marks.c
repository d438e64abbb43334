/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/set-marks.h"

void
m24_set_marks_get (M24Record *record, const M24HandSet *set, M24SetMarks *marks)
{
  g_autoptr (GPtrArray) facts = m24_record_list (record, M24_PATH ("sets", set->id));

  *marks = (M24SetMarks){ .n_made = 0 };
  for (guint i = 0; i < facts->len; i++)
    {
      char *rest = NULL;
      const guint64 index = g_ascii_strtoull (facts->pdata[i], &rest, 10) - 1;

      for (M24Result result = 0; result <= M24_RESULT_UNAIDED && index < set->deals->len; result++)
        if (*rest == ' ' && g_str_equal (rest + 1, m24_result_get_id (result)))
          marks->marks[index] = (guint8) MAX (marks->marks[index], M24_MARK_SKIPPED + result);
    }

  for (guint i = 0; i < set->deals->len; i++)
    {
      marks->counts[marks->marks[i]]++;
      marks->n_made += marks->marks[i] > M24_MARK_SKIPPED;
    }
}

void
m24_set_marks_add (M24Record *record, const M24HandSet *set, guint index, M24Result result)
{
  g_autofree char *fact = g_strdup_printf ("%u %s", index + 1, m24_result_get_id (result));

  m24_record_add (record, M24_PATH ("sets", set->id), M24_PATH (fact));
}
