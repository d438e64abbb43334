/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/record-keys.h"

M24DayKeys
m24_day_get_keys (M24Day day)
{
  g_autofree char *date = m24_day_to_string (day);
  M24DayKeys keys;

  g_strlcpy (keys.month, date, sizeof keys.month);
  g_strlcpy (keys.date, date, sizeof keys.date);
  return keys;
}

guint
m24_get_second_of_day (GDateTime *time)
{
  return (guint) (g_date_time_get_hour (time) * 3600 + g_date_time_get_minute (time) * 60 +
                  g_date_time_get_second (time));
}

char *
m24_rules_to_key (M24Rules rules)
{
  g_autofree char *ops =
      rules.powers || rules.missing_ops != 0 ? m24_rules_write_ops (rules) : NULL;

  return g_strdup_printf ("%u%s%s%s%s", rules.target, ops != NULL ? " " : "",
                          ops != NULL ? ops : "", rules.whole ? " whole" : "",
                          rules.spare ? " spare" : "");
}

gboolean
m24_rules_from_key (const char *key, M24Rules *rules)
{
  g_auto (GStrv) words = g_strsplit (key, " ", 4);
  guint64 target = 0;

  if (words[0] == NULL ||
      !g_ascii_string_to_unsigned (words[0], 10, 0, M24_MAX_TARGET, &target, NULL))
    return FALSE;

  *rules = (M24Rules){ .target = (guint) target };
  for (char **word = words + 1; *word != NULL; word++)
    if (g_str_equal (*word, "whole"))
      rules->whole = TRUE;
    else if (g_str_equal (*word, "spare"))
      rules->spare = TRUE;
    else if (!m24_rules_read_ops (rules, *word))
      return FALSE;
  return TRUE;
}

char *
m24_hand_to_key (const M24Hand *hand)
{
  M24Hand sorted = *hand;

  m24_hand_sort (&sorted);
  return m24_hand_to_string (&sorted);
}

gboolean
m24_hand_from_key (const char *key, M24Hand *hand)
{
  *hand = (M24Hand){ 0 };
  while (g_ascii_isdigit (*key) && hand->n_cards < M24_MAX_CARDS)
    {
      guint *card = &hand->cards[hand->n_cards++];

      while (g_ascii_isdigit (*key) && *card <= M24_MAX_CARD_VALUE)
        *card = *card * 10 + (guint) (*key++ - '0');
      if (*card > M24_MAX_CARD_VALUE)
        return FALSE;
      key += *key == ' ';
    }
  return hand->n_cards >= M24_MIN_CARDS && (*key == '\0' || *key == ';');
}
