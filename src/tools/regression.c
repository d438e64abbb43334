/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/regression.h"

#include <math.h>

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
