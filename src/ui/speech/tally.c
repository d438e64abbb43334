/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/tally.h"

#include <glib/gi18n.h>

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
