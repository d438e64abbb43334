/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is a list's file. Its first byte also answers any doubt about a column. */

#include "core/deal/hand-set.h"
#include "fuzz.h"

static void
assert_is_calm (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (message, -1), <, 300);
}

/* Without solving, which would take most of the time. */
static void
assert_survives_text (const M24HandList *list)
{
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  g_autoptr (M24HandList) again = NULL;
  g_autoptr (M24HandSet) set = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < list->hands->len; i++)
    {
      const M24ListedHand *listed = &g_array_index (list->hands, M24ListedHand, i);

      g_array_append_vals (deals, &(M24Deal){ listed->hand, listed->rules, 0 }, 1);
    }
  set = m24_hand_set_new (list->title, NULL, deals);
  text = m24_hand_set_to_text (set);
  again = m24_hand_list_read (text, M24_LIST_CHOICES (M24_STANDARD_RULES), NULL);

  g_assert_true (m24_hand_list_check (again, NULL));
  g_assert_cmpstr (again->title, ==, set->title);
  g_assert_cmpmem (again->hands->data, again->hands->len * sizeof (M24ListedHand),
                   list->hands->data, list->hands->len * sizeof (M24ListedHand));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid (size > 0 ? (const char *) data : "", (gssize) size);
  const M24ListChoices choices = { M24_STANDARD_RULES,
                                   { (guint8) *text % 4, (guint8) *text / 4 % 4 } };
  g_autoptr (GError) error = NULL;
  g_autoptr (M24HandList) list = m24_hand_list_read (text, choices, &error);

  if (list == NULL || !m24_hand_list_check (list, &error))
    assert_is_calm (error->message);

  for (guint i = 0; list != NULL && i < list->notes->len; i++)
    {
      g_autofree char *note =
          m24_list_note_to_string (&g_array_index (list->notes, M24ListNote, i));

      assert_is_calm (note);
    }

  if (list != NULL && list->hands->len > 0)
    assert_survives_text (list);
  return 0;
}
