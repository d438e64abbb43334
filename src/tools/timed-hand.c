/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/timed-hand.h"

#include <math.h>

#include "core/grade/difficulty.h"
#include "core/parse/typed-input.h"
#include "tools/table-file.h"

static gboolean
read_row (char **cells, gpointer times, GError **error)
{
  char *rest = NULL;
  M24Time time;

  if (!m24_typed_parse_cards (cells[0], FALSE, &time.hand, error))
    return FALSE;

  time.seconds = g_ascii_strtod (g_strdelimit (cells[1], ",", '.'), &rest);
  if (*rest != '\0' || !isfinite (time.seconds) || time.seconds <= 0)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "“%s” is not a number of seconds above zero.", cells[1]);
      return FALSE;
    }

  g_array_append_val (times, time);
  return TRUE;
}

GArray *
m24_times_read (const char *path, GError **error)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (M24Time));

  if (!m24_table_file_read (path, (const char *[]){ "hand", "seconds", NULL }, read_row, times,
                            error))
    return NULL;
  return g_steal_pointer (&times);
}

#define LEAST_THINKING_SECONDS 0.1

typedef struct _Choice Choice;

/* A merge, and the choices after it. Only positions that can still make 24 are kept. */
struct _Choice
{
  M24Traits traits;
  gboolean wins;
  GArray *choices; /* NULL after the last merge and at a dead end */
};

struct _M24TimedHand
{
  double log_seconds;
  double terms[M24_N_SCORE_TERMS];
  GArray *choices;
};

static void
clear_choice (gpointer data)
{
  Choice *choice = data;

  g_clear_pointer (&choice->choices, g_array_unref);
}

static GArray *
list_choices (const M24Hand *position)
{
  const M24Rules rules = M24_STANDARD_RULES;
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_model_player_list_merges (position, rules, merges);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (Choice));

  g_array_set_clear_func (choices, clear_choice);
  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);
      Choice choice = {
        .traits = m24_model_player_describe_merge (position, &merges[i], rules.target),
        .wins = m24_position_is_made (&after, rules.target),
      };

      if (!choice.wins && m24_model_player_get_chance (&after, rules) > 0)
        choice.choices = list_choices (&after);
      g_array_append_val (choices, choice);
    }
  return choices;
}

M24TimedHand *
m24_timed_hand_new (const M24Time *time)
{
  g_autoptr (M24Solver) solver = m24_solver_new (M24_STANDARD_RULES, NULL);
  M24Summary summary;
  M24TimedHand *self;

  if (time->hand.n_cards != M24_CLASSIC_CARDS ||
      !m24_solver_summarize (solver, &time->hand, &summary, NULL) || summary.n_answers == 0)
    return NULL;

  self = g_new (M24TimedHand, 1);
  self->log_seconds = log (MAX (time->seconds - M24_ENTRY_SECONDS, LEAST_THINKING_SECONDS));
  self->choices = list_choices (&time->hand);
  m24_grade_measure (&time->hand, M24_STANDARD_RULES, &summary, self->terms);
  return self;
}

void
m24_timed_hand_free (M24TimedHand *self)
{
  g_array_unref (self->choices);
  g_free (self);
}

double
m24_timed_hand_get_log_seconds (const M24TimedHand *self)
{
  return self->log_seconds;
}

static guint
index_lowest_trait (M24Traits traits, M24Stage stage)
{
  return (guint) __builtin_ctz (traits) * M24_N_STAGES + stage;
}

/* The player's chance of winning from here. Raising a weight makes the merges with its trait
 * likelier, which helps by as much as those merges are better than the average; @reach, the chance
 * of getting here at all, scales that into @slopes. */
static double
get_chance (const GArray *choices,
            M24Stage stage,
            double reach,
            const M24Weights *weights,
            M24Weights *slopes)
{
  const Choice *choice = &g_array_index (choices, Choice, 0);
  double shares[M24_MAX_MERGES];
  double chances[M24_MAX_MERGES];
  double all = 0;
  double chance = 0;

  for (guint i = 0; i < choices->len; i++)
    {
      double appeal = 0;

      for (M24Traits traits = choice[i].traits; traits != 0; traits &= traits - 1)
        appeal += weights->at[index_lowest_trait (traits, stage)];
      shares[i] = exp (appeal);
      all += shares[i];
    }

  for (guint i = 0; i < choices->len; i++)
    {
      shares[i] /= all;
      chances[i] = choice[i].choices == NULL ? choice[i].wins
                                             : get_chance (choice[i].choices, stage + 1,
                                                           reach * shares[i], weights, slopes);
      chance += shares[i] * chances[i];
    }

  for (guint i = 0; i < choices->len && slopes != NULL; i++)
    for (M24Traits traits = choice[i].traits; traits != 0; traits &= traits - 1)
      slopes->at[index_lowest_trait (traits, stage)] += reach * shares[i] * (chances[i] - chance);
  return chance;
}

double
m24_timed_hand_estimate (const M24TimedHand *self, const M24Weights *weights, M24Weights *slopes)
{
  const double *term_weights = &weights->at[M24_N_TRAIT_WEIGHTS];
  double score = 0;
  double chance;

  if (slopes != NULL)
    *slopes = (M24Weights){ 0 };
  chance = M24_LEAST_CHANCE + get_chance (self->choices, M24_STAGE_FIRST, 1, weights, slopes);

  for (M24ScoreTerm term = 0; term < M24_N_SCORE_TERMS; term++)
    {
      const double value = term == M24_SCORE_PLAYER_FAILS ? -log (chance) : self->terms[term];

      score += term_weights[term] * value;
      if (slopes != NULL)
        slopes->at[M24_N_TRAIT_WEIGHTS + term] = value;
    }

  for (guint i = 0; i < M24_N_TRAIT_WEIGHTS && slopes != NULL; i++)
    slopes->at[i] *= -term_weights[M24_SCORE_PLAYER_FAILS] / chance;
  return score;
}
