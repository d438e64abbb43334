/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/record-words.h"

#include <glib/gi18n.h>

#include "core/deal/ladder.h"
#include "ui/speech/math-words.h"

#define N_LEVELS_TOLD 6

char *
m24_words_for_hazelnuts (guint n_hazelnuts)
{
  return g_strdup_printf (ngettext ("%u hazelnut", "%u hazelnuts", n_hazelnuts), n_hazelnuts);
}

char *
m24_words_for_totals (const M24Totals *totals)
{
  if (totals->n_hands == 0)
    return g_strdup (_ (
        "New answers in the packs and Today’s Four earn Ada hazelnuts, and so do new hands in the decks. Make one, and her store begins to fill."));
  return g_strdup_printf (
      ngettext ("For your answers to %u hand.", "For your answers to %u hands.", totals->n_hands),
      totals->n_hands);
}

char *
m24_words_for_weeks (const M24Charts *charts)
{
  M24UnaidedCount all = { 0 };

  for (guint i = 0; i < M24_N_WEEKS; i++)
    all = (M24UnaidedCount){ all.n_all + charts->weeks[i].n_all,
                             all.n_unaided + charts->weeks[i].n_unaided };

  if (all.n_all == 0)
    return g_strdup (_ ("The hands that you make from now on will stack up here."));
  /* Translators: hands made, the share of them made with no nudge or hint, and hands this week. */
  return g_strdup_printf (
      ngettext ("%u hand in twelve weeks, %u%% unaided, and %u in the last seven days.",
                "%u hands in twelve weeks, %u%% unaided, and %u in the last seven days.",
                all.n_all),
      all.n_all, (100 * all.n_unaided + all.n_all / 2) / all.n_all,
      charts->weeks[M24_N_WEEKS - 1].n_all);
}

static char *
word_day (M24Day day)
{
  /* xgettext:no-c-format
   * Translators: a date such as “25 December 2026”, as a strftime format. */
  return m24_day_format (day, _ ("%-d %B %Y"));
}

char *
m24_words_for_each_week (const M24Charts *charts)
{
  GString *text = g_string_new (NULL);

  for (guint ago = 0; ago < M24_N_WEEKS; ago++)
    {
      const M24UnaidedCount week = charts->weeks[M24_N_WEEKS - 1 - ago];
      g_autofree char *day = week.n_all > 0 ? word_day (charts->today - 7 * ago) : NULL;

      if (week.n_all > 0)
        /* Translators: spoken. The last day of a week, the hands made in it, and those unaided. */
        m24_words_append_take (text, g_strdup_printf (_ ("Week to %s: %u made, %u unaided."), day,
                                                      week.n_all, week.n_unaided));
    }
  return g_string_free (text, FALSE);
}

char *
m24_words_for_standing (guint level)
{
  /* Translators: the player's level, the top level, and a deck or pack such as “Gentle”. */
  return g_strdup_printf (_ ("Level %u of %u: %s."), level, M24_TOP_LEVEL,
                          m24_rung_get_name (m24_rung_of_level (level)));
}

char *
m24_words_for_level (const M24Charts *charts)
{
  g_autofree char *day = charts->n_level_points > 0 ? word_day (charts->level_days[0]) : NULL;
  GString *text = g_string_new (NULL);

  m24_words_append_take (text, m24_words_for_standing (charts->level));
  if (day == NULL)
    m24_words_append (text, _ ("The line begins with your next hand."));
  else if (charts->level_days[0] < charts->today)
    /* Translators: the player's level at first, and the date of that. */
    m24_words_append_take (text,
                           g_strdup_printf (_ ("It was level %u on %s."), charts->levels[0], day));
  return g_string_free (text, FALSE);
}

char *
m24_words_for_each_level (const M24Charts *charts)
{
  const guint step = MAX (charts->n_level_points / N_LEVELS_TOLD, 1);
  GString *text = g_string_new (NULL);

  for (guint i = step; i + 1 < charts->n_level_points; i += step)
    {
      g_autofree char *day = word_day (charts->level_days[i]);

      /* Translators: spoken. A level and a date. */
      m24_words_append_take (text, g_strdup_printf (_ ("Level %u on %s."), charts->levels[i], day));
    }
  return g_string_free (text, FALSE);
}

char *
m24_words_for_share (M24UnaidedCount share)
{
  if (share.n_all == 0)
    return g_strdup (_ ("Not tried yet"));
  /* Translators: hands made with no nudge or hint, and hands tried. */
  return g_strdup_printf (_ ("%u of %u unaided"), share.n_unaided, share.n_all);
}

char *
m24_words_for_score (M24Occupant opponent, M24Score score)
{
  if (score.n_played == 0)
    return g_strdup (_ ("Not tried yet"));
  if (opponent == M24_OCCUPANT_PERSON)
    return g_strdup_printf (ngettext ("%u game", "%u games", score.n_played), score.n_played);
  /* Translators: games won, and games played. */
  return g_strdup_printf (_ ("%u of %u won"), score.n_won, score.n_played);
}

const char *
m24_words_for_result (M24Result result)
{
  static const char *const words[] = { N_ ("Not made yet"), N_ ("Made with hints"),
                                       N_ ("Made with a nudge"), N_ ("Made unaided") };

  return _ (words[result]);
}

const char *
m24_words_for_milestone (M24Milestone milestone)
{
  static const char *const words[M24_N_MILESTONES] = {
    /* Translators: these are milestones. */
    [M24_MILESTONE_FIRST_HAND] = N_ ("A first hand"),
    [M24_MILESTONE_HUNDRED_NUTS] = N_ ("100 hazelnuts"),
    [M24_MILESTONE_THOUSAND_NUTS] = N_ ("1,000 hazelnuts"),
    [M24_MILESTONE_EVERY_TACTIC] = N_ ("Every tactic used"),
    [M24_MILESTONE_EVERY_COURSE] = N_ ("Every course"),
    [M24_MILESTONE_FRACTIONS] = N_ ("All the fraction hands"),
    [M24_MILESTONE_PACK] = N_ ("A whole pack"),
    [M24_MILESTONE_WEEK_STREAK] = N_ ("A streak of 7 days"),
    [M24_MILESTONE_MONTH_STREAK] = N_ ("A streak of 30 days"),
    [M24_MILESTONE_RUN] = N_ ("A run of 10"),
    [M24_MILESTONE_DECK_HANDS] = N_ ("50 hands beyond the packs"),
    [M24_MILESTONE_EXPERT] = N_ ("The expert beaten"),
  };

  return _ (words[milestone]);
}

char *
m24_words_for_ending_headline (const M24PracticeEnding *ending)
{
  if (ending->is_new_rung)
    /* Translators: %s is a deck or a pack, such as “Times Tables” or “Tricky”. */
    return g_strdup_printf (_ ("You have reached %s!"),
                            m24_rung_get_name (m24_rung_of_level (ending->level)));
  if (ending->is_new_level)
    return g_strdup_printf (_ ("A new level: %u!"), ending->level);
  if (ending->n_unaided == M24_PRACTICE_HANDS)
    return g_strdup (_ ("All five, all by yourself!"));
  return g_strdup (ending->n_made > 0 ? _ ("Well played!") : _ ("Those were hard ones."));
}

/* Frees @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

char *
m24_words_for_ending (const M24PracticeEnding *ending)
{
  const guint n_hazelnuts = ending->session.n_hazelnuts;
  GString *text = g_string_new (NULL);

  /* Translators: the hands of a round that were made, how many it had, and those made with no help.
   */
  g_string_printf (text, _ ("%u of %u made, %u unaided."), ending->n_made, M24_PRACTICE_HANDS,
                   ending->n_unaided);
  if (ending->level > ending->session.level)
    add_line (text, g_strdup_printf (_ ("Up from level %u to %u."), ending->session.level,
                                     ending->level));

  for (M24Skill skill = 0; skill < M24_SKILL_GENERAL; skill++)
    if (ending->improved_skills & M24_SKILL_BIT (skill))
      {
        g_autofree char *name = m24_skill_dup_name (skill);

        /* Translators: %s is such as “Subtraction”, “The 7 times table” or “The tactic Pairs”. */
        add_line (text, g_strdup_printf (_ ("%s went better."), name));
      }

  if (ending->n_reviews_made > 0)
    add_line (text, g_strdup_printf (ngettext ("You made %u hand that was hard before.",
                                               "You made %u hands that were hard before.",
                                               ending->n_reviews_made),
                                     ending->n_reviews_made));
  if (n_hazelnuts > 0)
    add_line (text, g_strdup_printf (ngettext ("%u more hazelnut for Ada.",
                                               "%u more hazelnuts for Ada.", n_hazelnuts),
                                     n_hazelnuts));
  return g_string_free (text, FALSE);
}

char *
m24_words_for_new_milestones (const M24PracticeEnding *ending)
{
  GString *text = g_string_new (NULL);

  for (M24Milestone milestone = 0; milestone < M24_N_MILESTONES; milestone++)
    if (ending->new_milestones & 1U << milestone)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                              m24_words_for_milestone (milestone));
  return g_string_free (text, text->len == 0);
}

static void
add_gain (GString *text, const char *what, guint before, guint after)
{
  if (after > before)
    /* Translators: what an import adds, as in “Hands made: from 10 to 25.” */
    add_line (text, g_strdup_printf (_ ("%s: from %u to %u."), what, before, after));
}

char *
m24_words_for_gains (const M24Totals *before, const M24Totals *after)
{
  GString *text = g_string_new (NULL);

  add_gain (text, _ ("Hands made"), before->n_hands, after->n_hands);
  add_gain (text, _ ("Made unaided"), before->n_unaided, after->n_unaided);
  add_gain (text, _ ("Hazelnuts"), before->n_hazelnuts, after->n_hazelnuts);
  add_gain (text, _ ("Days finished"), before->n_days, after->n_days);
  add_gain (text, _ ("Best streak"), before->best_streak, after->best_streak);
  add_gain (text, _ ("Best run"), before->best_run, after->best_run);
  add_gain (text, _ ("Hands of the courses"), before->n_course_hands, after->n_course_hands);
  add_gain (text, _ ("Attempts on record"), before->n_attempts, after->n_attempts);
  add_gain (text, _ ("Games at the card table"), before->n_games, after->n_games);
  add_gain (text, _ ("Your own decks"), before->n_own_decks, after->n_own_decks);
  add_gain (text, _ ("Sets"), before->n_sets, after->n_sets);
  return g_string_free (text, text->len == 0);
}
