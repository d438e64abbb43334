/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/spread.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/base/compat.h"
#include "ui/speech/brief.h"
#include "ui/speech/quiet-name.h"
#include "ui/table/confetti.h"
#include "ui/table/place.h"
#include "ui/widgets/card.h"
#include "ui/widgets/util.h"

#define MIN_CARD_WIDTH 50
#define MAX_CARD_WIDTH 170
#define NARROW 480
#define LONGEST_NARROW_ROW 3

/* Room for a card to lift, and for the number under it. */
#define ROOM_ABOVE 10
#define ROOM_BELOW 14

struct _M24Spread
{
  GtkWidget parent_instance;

  M24Place *places[M24_MAX_CARDS];
  GtkWidget *target; /* after the places, unless it goes without saying */
  graphene_point_t centers[M24_MAX_CARDS];
  guint n_places; /* the rest are hidden */
  guint n_covered;
  guint n_columns;
  M24Round *round;
  M24Round *understudy; /* acts out a typed sum, which the round took all at once */
  AdwAnimation *animation;
  M24Motion motion;
  float time;
};

G_DEFINE_FINAL_TYPE (M24Spread, m24_spread, GTK_TYPE_WIDGET)

static int
row_height (int card_width)
{
  return ROOM_ABOVE + (int) (card_width * M24_CARD_ASPECT) + ROOM_BELOW;
}

typedef struct
{
  int n_columns;
  int n_rows;
  int card_width;
} Grid;

static int
count_cells (M24Spread *self)
{
  return (int) self->n_places + gtk_widget_get_visible (self->target);
}

static Grid
fit_grid (M24Spread *self, int n_rows, int width, int height)
{
  const int n_columns = (count_cells (self) + n_rows - 1) / n_rows;
  const int pitch = width / n_columns;
  const int by_width = MAX (pitch * 87 / 100, MIN (pitch - 2, MIN_CARD_WIDTH));
  const int card_height = height / n_rows - ROOM_ABOVE - ROOM_BELOW;
  const int by_height = (int) (card_height / M24_CARD_ASPECT);

  return (Grid){ n_columns, n_rows, CLAMP (MIN (by_width, by_height), 1, MAX_CARD_WIDTH) };
}

static Grid
choose_grid (M24Spread *self, int width, int height)
{
  const Grid one_row = fit_grid (self, 1, width, height);
  const Grid two_rows = fit_grid (self, 2, width, height);

  return count_cells (self) > LONGEST_NARROW_ROW && width < NARROW &&
                 two_rows.card_width >= one_row.card_width * 9 / 10
             ? two_rows
             : one_row;
}

static void
m24_spread_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  M24Spread *self = M24_SPREAD (widget);
  const Grid grid = choose_grid (self, for_size < 0 ? G_MAXINT16 : for_size, G_MAXINT16);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = (int) self->n_places * MIN_CARD_WIDTH;
  else
    {
      *minimum = row_height (MIN_CARD_WIDTH);
      *natural = MAX (grid.n_rows * row_height (grid.card_width), *minimum);
    }
}

static void
m24_spread_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24Spread *self = M24_SPREAD (widget);
  const Grid grid = choose_grid (self, width, height);
  const int pitch =
      MIN (grid.card_width * (grid.n_rows > 1 ? 136 : 122) / 100, width / grid.n_columns);
  const int top = (height - grid.n_rows * row_height (grid.card_width)) / 2 + ROOM_ABOVE;

  self->n_columns = (guint) grid.n_columns;
  for (int i = 0; i < count_cells (self); i++)
    {
      GtkWidget *cell = i < (int) self->n_places ? GTK_WIDGET (self->places[i]) : self->target;
      const int row = i / grid.n_columns;
      const int n_in_row = MIN (count_cells (self) - row * grid.n_columns, grid.n_columns);
      const int left = (width - n_in_row * pitch + pitch - grid.card_width) / 2;
      const GtkAllocation place = { left + i % grid.n_columns * pitch,
                                    top + row * row_height (grid.card_width), grid.card_width,
                                    (int) (grid.card_width * M24_CARD_ASPECT) };

      gtk_widget_get_preferred_size (cell, NULL, NULL);
      gtk_widget_size_allocate (cell, &place, -1);
      if (cell != self->target)
        self->centers[i] = GRAPHENE_POINT_INIT ((float) place.x + (float) place.width / 2,
                                                (float) place.y + (float) place.height / 2);
    }
}

static GtkSizeRequestMode
m24_spread_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
m24_spread_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24Spread *self = M24_SPREAD (widget);
  const guint traveller = self->motion.merge.from;
  GtkWidget *winner = GTK_WIDGET (self->places[self->motion.merge.to]);

  if (self->motion.kind == M24_MOTION_WIN && self->time < 1)
    m24_confetti_snapshot (snapshot, self->centers[self->motion.merge.to],
                           1.25F * (float) gtk_widget_get_height (winner), self->time);

  gtk_widget_snapshot_child (widget, self->target, snapshot);
  for (guint i = 0; i < self->n_places; i++)
    if (i != traveller)
      gtk_widget_snapshot_child (widget, GTK_WIDGET (self->places[i]), snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->places[traveller]), snapshot);
}

/* The place in the lower row that is nearest to @widget, which lies under the cards. */
static guint
find_place_above (M24Spread *self, GtkWidget *widget)
{
  guint nearest = self->n_places - 1;
  graphene_rect_t bounds;
  float x;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds))
    return nearest;

  x = bounds.origin.x + bounds.size.width / 2;
  for (guint i = self->n_columns < self->n_places ? self->n_columns : 0; i < self->n_places; i++)
    if (ABS (self->centers[i].x - x) < ABS (self->centers[nearest].x - x))
      nearest = i;
  return nearest;
}

static gboolean
m24_spread_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24Spread *self = M24_SPREAD (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  const gboolean is_arrow = direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD;

  if (direction == GTK_DIR_UP && focus != NULL && !m24_widget_contains_focus (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->places[find_place_above (self, focus)]));
  if (is_arrow && gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (
        GTK_WIDGET (self->places[direction == GTK_DIR_LEFT ? self->n_places - 1 : 0]));

  if (!is_arrow)
    return GTK_WIDGET_CLASS (m24_spread_parent_class)->focus (widget, direction);

  /* Left and right go through the places in their order, however they are laid out. */
  for (guint i = 0; i < self->n_places; i++)
    if (gtk_widget_is_focus (GTK_WIDGET (self->places[i])))
      {
        const gboolean is_sideways = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
        const guint step = is_sideways ? 1 : self->n_columns;
        guint next = direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? i - step : i + step;

        /* The lower row may be the shorter. */
        if (direction == GTK_DIR_DOWN && i < step && step < self->n_places)
          next = MIN (next, self->n_places - 1);
        return next < self->n_places ? gtk_widget_grab_focus (GTK_WIDGET (self->places[next]))
                                     : is_sideways;
      }
  return FALSE;
}

static void
set_n_places (M24Spread *self, guint n_places)
{
  self->n_places = n_places;
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      if (i >= n_places && gtk_widget_is_focus (GTK_WIDGET (self->places[i])))
        gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_widget_set_visible (GTK_WIDGET (self->places[i]), i < n_places);
    }
}

static void
show_target (M24Spread *self, M24Round *round)
{
  gtk_widget_set_visible (self->target, round != NULL && m24_round_names_target (round));
  if (round != NULL)
    m24_card_view_show (
        M24_CARD_VIEW (self->target),
        &(M24Likeness){ M24_LIKENESS_TARGET,
                        .value = m24_rational_from_int (m24_round_get_rules (round).target),
                        .with_pips = (m24_round_get_flags (round) & M24_ROUND_WITH_PIPS) != 0 });
}

static void
show_places (M24Spread *self)
{
  for (guint i = 0; i < self->n_places; i++)
    m24_place_show (self->places[i], self->round, self->understudy);
}

static void
on_frame (double time, gpointer data)
{
  M24Spread *self = data;

  self->time = (float) time;
  for (guint i = 0; i < self->n_places; i++)
    m24_place_set_stance (self->places[i], m24_motion_get_stance (&self->motion, i, self->time,
                                                                  self->centers, self->n_places));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
play (M24Spread *self, M24MotionKind kind, M24Merge merge)
{
  self->motion = (M24Motion){ kind, merge };
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    m24_motion_get_milliseconds (&self->motion));
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}

static void
play_merge (M24Spread *self, M24Round *round, M24Merge merge)
{
  play (self, m24_round_get_state (round) == M24_ROUND_MADE ? M24_MOTION_WIN : M24_MOTION_MERGE,
        merge);
}

static void
act_out_next_merge (M24Spread *self)
{
  const GArray *moves;
  guint n_to_come;
  M24Merge merge;

  if (self->understudy == NULL)
    return;

  moves = m24_round_get_history (self->round)->moves;
  n_to_come = m24_history_count_cards (m24_round_get_history (self->understudy)) -
              m24_history_count_cards (m24_round_get_history (self->round));
  merge = g_array_index (moves, M24Move, moves->len - n_to_come).merge;

  m24_round_merge (self->understudy, merge);
  if (n_to_come == 1)
    g_clear_object (&self->understudy);
  show_places (self);
  play_merge (self, n_to_come == 1 ? self->round : self->understudy, merge);
}

static void
m24_spread_dispose (GObject *object)
{
  M24Spread *self = M24_SPREAD (object);

  g_clear_object (&self->understudy);
  g_clear_object (&self->animation);
  g_clear_object (&self->round);
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_spread_parent_class)->dispose (object);
}

static void
m24_spread_class_init (M24SpreadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_spread_dispose;
  widget_class->measure = m24_spread_measure;
  widget_class->size_allocate = m24_spread_size_allocate;
  widget_class->get_request_mode = m24_spread_get_request_mode;
  widget_class->snapshot = m24_spread_snapshot;
  widget_class->focus = m24_spread_focus;

  gtk_widget_class_set_css_name (widget_class, "spread");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_quiet_role ());
}

static void
m24_spread_init (M24Spread *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      self->places[i] = m24_place_new (i);
      gtk_widget_set_parent (GTK_WIDGET (self->places[i]), GTK_WIDGET (self));
    }
  m24_spread_set_n_covered (self, M24_CLASSIC_CARDS);
  self->target = g_object_new (M24_TYPE_CARD_VIEW, "visible", FALSE, NULL);
  gtk_widget_set_parent (self->target, GTK_WIDGET (self));

  self->time = 1;
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (act_out_next_merge), self);
}

void
m24_spread_show (M24Spread *self, M24Round *round)
{
  /* Translators: the piece of furniture, where the cards lie. */
  g_autofree char *name = round != NULL ? m24_brief_position (round) : g_strdup (_ ("Table"));

  if (g_set_object (&self->round, round))
    {
      g_clear_object (&self->understudy);
      adw_animation_skip (self->animation);
      self->motion = (M24Motion){ 0 };
      set_n_places (self, round != NULL ? m24_round_get_n_places (round) : self->n_covered);
      show_target (self, round);
    }
  show_places (self);
  m24_quiet_name_set (self, name);
}

void
m24_spread_set_n_covered (M24Spread *self, guint n_cards)
{
  self->n_covered = n_cards;
  if (self->round == NULL)
    set_n_places (self, n_cards);
}

void
m24_spread_animate_deal (M24Spread *self)
{
  play (self, M24_MOTION_DEAL, (M24Merge){ 0 });
}

void
m24_spread_animate_event (M24Spread *self, const M24RoundEvent *event)
{
  if (self->round == NULL)
    return;

  g_clear_object (&self->understudy);
  if (event->kind == M24_EVENT_WAY_PLAYED)
    self->understudy =
        m24_round_new (m24_round_get_cards (self->round), self->n_places,
                       m24_round_get_rules (self->round), m24_round_get_flags (self->round));
  show_places (self);

  if (event->kind == M24_EVENT_MERGED || event->kind == M24_EVENT_MERGE_REDONE)
    play_merge (self, self->round, event->merge);
  else if (event->kind == M24_EVENT_MERGE_UNDONE)
    play (self, M24_MOTION_UNDO, event->merge);
  else if (event->kind == M24_EVENT_RESET || event->kind == M24_EVENT_RESET_UNDONE ||
           event->kind == M24_EVENT_RESET_REDONE || event->kind == M24_EVENT_WAY_PLAYED)
    play (self, M24_MOTION_SPREAD, (M24Merge){ 0 });
}

GtkWidget *
m24_spread_get_place (M24Spread *self, guint place)
{
  return GTK_WIDGET (self->places[place]);
}
