/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/regression.h"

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

/* Least squares by Levenberg and Marquardt: treat the score as linear in the weights, solve for the
 * best step, and take shorter steps while that does not reduce the error. A penalty draws each
 * trait's weights toward zero and its three stages toward each other, since there is too little
 * data to fit each alone. */

#define SIZE_PENALTY 0.03
#define SPREAD_PENALTY 0.05
#define MAX_ROUNDS 100
#define SETTLED 1e-5

/* The rules promise that these raise the score, even where the data cannot tell. */
static const M24ScoreTerm promised_terms[] = {
  M24_SCORE_FEW_ANSWERS,
  M24_SCORE_DEAD_ENDS,
  M24_SCORE_NEEDS_DIVISION,
  M24_SCORE_GOES_OVER,
};

#define LEAST_PROMISED_WEIGHT 0.02

/* The error, and the normal equations of the step that would reduce it most. */
typedef struct
{
  double error;
  double matrix[M24_N_WEIGHTS][M24_N_WEIGHTS]; /* the lower triangle */
  double downhill[M24_N_WEIGHTS];
} Problem;

static void
add_residual (Problem *problem, double residual, const M24Weights *slopes, double importance)
{
  problem->error += importance * residual * residual;
  for (guint row = 0; row < M24_N_WEIGHTS; row++)
    {
      const double slope = importance * slopes->at[row];

      problem->downhill[row] -= slope * residual;
      for (guint column = 0; column <= row && slope != 0; column++)
        problem->matrix[row][column] += slope * slopes->at[column];
    }
}

static void
add_penalties (Problem *problem, const M24Weights *weights)
{
  for (guint i = 0; i < M24_N_TRAIT_WEIGHTS; i++)
    {
      const guint next_stage = i - i % M24_N_STAGES + (i + 1) % M24_N_STAGES;
      M24Weights slopes = { 0 };

      slopes.at[i] = 1;
      add_residual (problem, weights->at[i], &slopes, SIZE_PENALTY);
      slopes.at[next_stage] = -1;
      add_residual (problem, weights->at[i] - weights->at[next_stage], &slopes, SPREAD_PENALTY);
    }
}

static Problem *
pose_problem (const GPtrArray *samples, const M24Weights *weights)
{
  Problem *problem = g_new0 (Problem, 1);

  for (guint i = 0; i < samples->len; i++)
    {
      const M24TimedHand *sample = g_ptr_array_index (samples, i);
      M24Weights slopes;
      const double score = m24_timed_hand_estimate (sample, weights, &slopes);

      add_residual (problem, score - m24_timed_hand_get_log_seconds (sample), &slopes, 1);
    }
  add_penalties (problem, weights);

  /* A weight that is at its lower limit and would go below it is held still. */
  for (guint i = 0; i < G_N_ELEMENTS (promised_terms); i++)
    {
      const guint index = M24_N_TRAIT_WEIGHTS + promised_terms[i];

      if (weights->at[index] <= LEAST_PROMISED_WEIGHT && problem->downhill[index] < 0)
        problem->matrix[index][index] = 1e12;
    }
  return problem;
}

/* Cholesky's method: factor the matrix into a triangle and its transpose, and solve for each. */
static M24Weights
solve_step (const Problem *problem, double damping)
{
  g_autofree Problem *copy = g_memdup2 (problem, sizeof *problem);
  double (*triangle)[M24_N_WEIGHTS] = copy->matrix;
  M24Weights step;

  for (guint row = 0; row < M24_N_WEIGHTS; row++)
    {
      triangle[row][row] += damping;
      step.at[row] = problem->downhill[row];
      for (guint column = 0; column <= row; column++)
        {
          double rest = triangle[row][column];

          for (guint k = 0; k < column; k++)
            rest -= triangle[row][k] * triangle[column][k];
          triangle[row][column] = column == row ? sqrt (rest) : rest / triangle[column][column];
        }

      for (guint k = 0; k < row; k++)
        step.at[row] -= triangle[row][k] * step.at[k];
      step.at[row] /= triangle[row][row];
    }

  for (guint row = M24_N_WEIGHTS; row-- > 0;)
    {
      for (guint k = row + 1; k < M24_N_WEIGHTS; k++)
        step.at[row] -= triangle[k][row] * step.at[k];
      step.at[row] /= triangle[row][row];
    }
  return step;
}

static M24Weights
take_step (const M24Weights *weights, const Problem *problem, double damping)
{
  M24Weights moved = solve_step (problem, damping);

  for (guint i = 0; i < M24_N_WEIGHTS; i++)
    moved.at[i] += weights->at[i];

  for (guint i = 0; i < G_N_ELEMENTS (promised_terms); i++)
    {
      double *weight = &moved.at[M24_N_TRAIT_WEIGHTS + promised_terms[i]];

      *weight = MAX (*weight, LEAST_PROMISED_WEIGHT);
    }
  return moved;
}

M24Weights
m24_regression_fit (const GPtrArray *samples)
{
  M24Weights weights = { .at[M24_N_TRAIT_WEIGHTS + M24_SCORE_PLAYER_FAILS] = 0.2 };
  g_autofree Problem *problem = pose_problem (samples, &weights);
  double damping = 1;

  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      const M24Weights moved = take_step (&weights, problem, damping);
      g_autofree Problem *next = pose_problem (samples, &moved);
      const double gain = 1 - next->error / problem->error;

      if (gain > 0)
        {
          weights = moved;
          *problem = *next;
          if (gain < SETTLED)
            break;
        }
      damping *= gain > 0 ? 0.3 : 10;
    }
  return weights;
}
