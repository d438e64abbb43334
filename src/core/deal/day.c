/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/day.h"

#include "core/deal/pack.h"
#include "core/math/random.h"

/* Changing these, the pack table or the generator changes every day's hands. */
static const struct
{
  M24PackRange range;
  M24PackTier tier;
  guint64 seed;
} sources[M24_HANDS_PER_DAY] = {
  { M24_RANGE_ONE_TO_NINE, M24_TIER_GENTLE, 2401 },
  { M24_RANGE_ONE_TO_NINE, M24_TIER_STEADY, 2402 },
  { M24_RANGE_ONE_TO_NINE, M24_TIER_TRICKY, 2403 },
  { M24_RANGE_FULL_DECK, M24_TIER_TRICKY, 2404 },
};

static M24Day
day_from_date (int year, int month, int day)
{
  GDate date;

  if (!g_date_valid_dmy ((GDateDay) day, (GDateMonth) month, (GDateYear) year))
    return M24_NO_DAY;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) day, (GDateMonth) month, (GDateYear) year);
  return g_date_get_julian (&date);
}

M24Day
m24_day_from_date_time (GDateTime *time)
{
  int year, month, day;

  g_date_time_get_ymd (time, &year, &month, &day);
  return day_from_date (year, month, day);
}

M24Day
m24_day_parse (const char *text)
{
  int fields[3] = { 0 };
  int *field = fields;

  if (text == NULL)
    return M24_NO_DAY;

  for (const char *shape = "YYYY-MM-DD"; *shape != '\0'; shape++, text++)
    if (*shape == '-' && *text == '-')
      field++;
    else if (*shape != '-' && g_ascii_isdigit (*text))
      *field = *field * 10 + g_ascii_digit_value (*text);
    else
      return M24_NO_DAY;

  return *text == '\0' ? day_from_date (fields[0], fields[1], fields[2]) : M24_NO_DAY;
}

char *
m24_day_to_string (M24Day day)
{
  GDate date;

  g_return_val_if_fail (day != M24_NO_DAY, NULL);

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

/* Each pack is shuffled once, and starts again when it runs out. Shuffling it again then could
 * bring back a hand that was dealt only days before. */
M24Hand
m24_day_get_hand (M24Day day, guint index)
{
  const M24Pack *pack;
  g_autofree guint *order = NULL;
  M24Random random;

  g_assert (index < M24_HANDS_PER_DAY);

  pack = m24_pack_get (sources[index].range, sources[index].tier);
  order = g_new (guint, pack->n_hands);
  for (guint i = 0; i < pack->n_hands; i++)
    order[i] = i;

  random = (M24Random){ sources[index].seed };
  m24_random_shuffle (&random, order, pack->n_hands, sizeof *order);
  return m24_pack_get_hand (pack, order[day % pack->n_hands]);
}

char *
m24_day_format (M24Day day, const char *format)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first, (int) day - 1);

  return g_date_time_format (date, format);
}
