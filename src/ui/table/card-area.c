/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-area.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/base/compat.h"
#include "ui/sound/sound-effects.h"
#include "ui/speech/braille-name.h"
#include "ui/speech/narration.h"
#include "ui/table/card-place.h"
#include "ui/table/operator-bar.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define MIN_CARD_WIDTH 50
#define MAX_CARD_WIDTH 170
#define MAX_WINNER_WIDTH 190
#define NARROW 480
#define LONGEST_NARROW_ROW 3

/* Room for a card to lift, and for the number under it. */
#define ROOM_ABOVE 10
#define ROOM_BELOW 14

/* A card that is dragged shrinks, so as not to hide what it is dragged to. */
#define DRAGGED_SCALE 0.7F
#define DRAGGED_DEGREES 4

/* Where cards lie in the room that they have: in one row or two, and as large as will fit. */
typedef struct
{
  int width;
  int height;
  int n_cells;
  int n_columns;
  int n_rows;
  int card_width;
} Grid;

struct _M24CardArea
{
  GtkWidget parent_instance;

  M24CardPlace *places[M24_MAX_CARDS];
  GtkWidget *target;      /* after the places; hidden unless the round names its target */
  GtkWidget *token_popup; /* the tokens, on a card that another was dropped on; built when needed */
  graphene_point_t centers[M24_MAX_CARDS];
  guint n_places; /* the rest are hidden */
  guint n_covered;
  guint n_columns;
  M24Round *round;
  M24Round *replay; /* replays a typed sum, which the round took all at once */
  AdwAnimation *timeline;
  M24CardAnimation animation;
  float time;
  gboolean centers_winner;
  guint dragged; /* the place whose card is being dragged, or M24_NO_PLACE */
  M24CardTransform dragged_transform;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (M24CardArea,
                               m24_card_area,
                               GTK_TYPE_WIDGET,
                               m24_braille_name_add_caret (g_define_type_id);)

/* For a row of cards so wide, with the room above and below them. */
static int
measure_row (int card_width)
{
  return ROOM_ABOVE + (int) (card_width * M24_CARD_ASPECT) + ROOM_BELOW;
}

static Grid
fit_rows (int n_cells, int n_rows, int width, int height)
{
  const int n_columns = (n_cells + n_rows - 1) / n_rows;
  const int pitch = width / n_columns;
  const int by_width = MAX (pitch * 87 / 100, MIN (pitch - 2, MIN_CARD_WIDTH));
  const int card_height = height / n_rows - ROOM_ABOVE - ROOM_BELOW;
  const int by_height = (int) (card_height / M24_CARD_ASPECT);

  return (Grid){ width,     height, n_cells,
                 n_columns, n_rows, CLAMP (MIN (by_width, by_height), 1, MAX_CARD_WIDTH) };
}

static Grid
grid_fit (int n_cells, int width, int height)
{
  const Grid one_row = fit_rows (n_cells, 1, width, height);
  const Grid two_rows = fit_rows (n_cells, 2, width, height);

  return n_cells > LONGEST_NARROW_ROW && width < NARROW &&
                 two_rows.card_width >= one_row.card_width * 9 / 10
             ? two_rows
             : one_row;
}

static GtkAllocation
grid_get_cell (const Grid *self, int index)
{
  const int row_height = measure_row (self->card_width);
  const int pitch =
      MIN (self->card_width * (self->n_rows > 1 ? 136 : 122) / 100, self->width / self->n_columns);
  const int row = index / self->n_columns;
  const int n_in_row = MIN (self->n_cells - row * self->n_columns, self->n_columns);
  const int left = (self->width - n_in_row * pitch + pitch - self->card_width) / 2;
  const int top = (self->height - self->n_rows * row_height) / 2 + ROOM_ABOVE;

  return (GtkAllocation){ left + index % self->n_columns * pitch, top + row * row_height,
                          self->card_width, (int) (self->card_width * M24_CARD_ASPECT) };
}

/* How much larger a card can be when it has the room to itself. */
static float
grid_get_winner_scale (const Grid *self)
{
  const double width =
      MIN ((self->height - ROOM_ABOVE - ROOM_BELOW) / M24_CARD_ASPECT, MAX_WINNER_WIDTH);

  return (float) MAX (width / self->card_width, 1);
}

static int
count_cells (M24CardArea *self)
{
  return (int) self->n_places + gtk_widget_get_visible (self->target);
}

static void
m24_card_area_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  M24CardArea *self = M24_CARD_AREA (widget);
  const Grid grid = grid_fit (count_cells (self), for_size < 0 ? G_MAXINT16 : for_size, G_MAXINT16);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = (int) self->n_places * MIN_CARD_WIDTH;
  else
    {
      *minimum = measure_row (MIN_CARD_WIDTH);
      *natural = MAX (grid.n_rows * measure_row (grid.card_width), *minimum);
    }
}

/* The place of the card that has won and has the table to itself, or M24_NO_PLACE. */
static guint
find_winner (M24CardArea *self)
{
  if (!self->centers_winner || self->round == NULL || self->replay != NULL ||
      m24_round_get_state (self->round) != M24_ROUND_MADE)
    return M24_NO_PLACE;

  for (guint i = 0; i < self->n_places; i++)
    if (m24_round_get_place (self->round, i) == m24_round_get_last_card (self->round))
      return i;
  return M24_NO_PLACE;
}

static void
allocate_cell (M24CardArea *self, GtkWidget *cell, const Grid *grid, guint index)
{
  const GtkAllocation box = grid_get_cell (grid, (int) index);
  const float centering = index == find_winner (self)
                              ? m24_card_animation_get_centering (&self->animation, self->time)
                              : 0;
  const float scale = 1 + (grid_get_winner_scale (grid) - 1) * centering;
  const graphene_point_t half = GRAPHENE_POINT_INIT ((float) box.width / 2, (float) box.height / 2);
  graphene_point_t center = GRAPHENE_POINT_INIT ((float) box.x + half.x, (float) box.y + half.y);
  GskTransform *transform;

  graphene_point_interpolate (
      &center, &GRAPHENE_POINT_INIT ((float) grid->width / 2, (float) grid->height / 2), centering,
      &center);
  if (index < self->n_places)
    self->centers[index] = center;

  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (center.x - half.x * scale, center.y - half.y * scale));
  gtk_widget_get_preferred_size (cell, NULL, NULL);
  gtk_widget_allocate (cell, box.width, box.height, -1,
                       gsk_transform_scale (transform, scale, scale));
}

/* Across the foot of the card, so that its number can still be read. */
static void
allocate_token_popup (M24CardArea *self, const Grid *grid)
{
  const GtkAllocation card = grid_get_cell (grid, (int) m24_round_get_drop_target (self->round));
  GtkAllocation box;

  box.width = m24_widget_get_natural_size (self->token_popup, GTK_ORIENTATION_HORIZONTAL, -1);
  box.height = m24_widget_get_minimum_size (self->token_popup, GTK_ORIENTATION_VERTICAL, box.width);
  box.x = MAX (MIN (card.x + (card.width - box.width) / 2, grid->width - box.width), 0);
  box.y = MIN (card.y + card.height * 3 / 4, grid->height - box.height);
  gtk_widget_size_allocate (self->token_popup, &box, -1);
}

static void
m24_card_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24CardArea *self = M24_CARD_AREA (widget);
  const Grid grid = grid_fit (count_cells (self), width, height);

  self->n_columns = (guint) grid.n_columns;
  for (guint i = 0; i < (guint) grid.n_cells; i++)
    allocate_cell (self, i < self->n_places ? GTK_WIDGET (self->places[i]) : self->target, &grid,
                   i);
  if (self->token_popup != NULL && gtk_widget_get_visible (self->token_popup))
    allocate_token_popup (self, &grid);
}

static void
m24_card_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24CardArea *self = M24_CARD_AREA (widget);
  const guint winner_place = find_winner (self);
  const guint mover = self->dragged != M24_NO_PLACE ? self->dragged : self->animation.merge.from;
  const guint topmost = winner_place != M24_NO_PLACE && self->time >= 1 ? winner_place : mover;
  GtkWidget *winner = GTK_WIDGET (self->places[self->animation.merge.to]);

  if (winner_place != M24_NO_PLACE)
    m24_confetti_snapshot_rays (snapshot, self->centers[winner_place],
                                m24_card_animation_get_centering (&self->animation, self->time) *
                                    (float) gtk_widget_get_height (widget),
                                (float) gtk_widget_get_width (widget) /
                                    (float) MAX (gtk_widget_get_height (widget), 1));
  if (self->animation.kind == M24_ANIMATION_WIN && self->time < 1)
    m24_confetti_snapshot (snapshot, self->centers[self->animation.merge.to],
                           1.25F * (float) gtk_widget_get_height (winner), self->time);

  gtk_widget_snapshot_child (widget, self->target, snapshot);
  for (guint i = 0; i < self->n_places; i++)
    if (i != topmost)
      gtk_widget_snapshot_child (widget, GTK_WIDGET (self->places[i]), snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->places[topmost]), snapshot);
  if (self->token_popup != NULL)
    gtk_widget_snapshot_child (widget, self->token_popup, snapshot);
}

/* The place in the lower row that is nearest to @widget, which lies under the cards. */
static guint
find_place_above (M24CardArea *self, GtkWidget *widget)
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

/* The other places are out of sight, so Tab stops at the area itself and then the winning card. */
static gboolean
focus_with_winner (M24CardArea *self, GtkDirectionType direction)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *winner = GTK_WIDGET (self->places[find_winner (self)]);

  if (direction == GTK_DIR_TAB_BACKWARD && m24_widget_contains_focus (self))
    return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
  if (gtk_widget_is_focus (winner))
    return direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
  return gtk_widget_grab_focus (
      direction == GTK_DIR_TAB_FORWARD && !m24_widget_contains_focus (self) ? widget : winner);
}

static gboolean
m24_card_area_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24CardArea *self = M24_CARD_AREA (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  const gboolean is_arrow = direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD;

  if (find_winner (self) != M24_NO_PLACE)
    return focus_with_winner (self, direction);

  if (direction == GTK_DIR_UP && focus != NULL && !m24_widget_contains_focus (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->places[find_place_above (self, focus)]));
  if (is_arrow && gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (
        GTK_WIDGET (self->places[direction == GTK_DIR_LEFT ? self->n_places - 1 : 0]));

  if (!is_arrow)
    return GTK_WIDGET_CLASS (m24_card_area_parent_class)->focus (widget, direction);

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
        if (next >= self->n_places && is_sideways)
          m24_play_sound (self, M24_SOUND_EDGE);
        return next < self->n_places ? gtk_widget_grab_focus (GTK_WIDGET (self->places[next]))
                                     : is_sideways;
      }
  return FALSE;
}

static void
set_n_places (M24CardArea *self, guint n_places)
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
show_target (M24CardArea *self, M24Round *round)
{
  gtk_widget_set_visible (self->target, round != NULL && m24_round_names_target (round));
  if (round != NULL)
    m24_card_view_show (
        M24_CARD_VIEW (self->target),
        &(M24CardPicture){ M24_PICTURE_TARGET,
                           .value = m24_rational_from_int (m24_round_get_rules (round).target),
                           .with_pips = (m24_round_get_flags (round) & M24_ROUND_WITH_PIPS) != 0 });
}

static void
show_token_popup (M24CardArea *self)
{
  const gboolean is_aimed =
      self->round != NULL && m24_round_get_drop_target (self->round) != M24_NO_PLACE;

  if (self->token_popup == NULL && is_aimed)
    {
      /* The keys reach the table's own tokens, which do the same. */
      self->token_popup = g_object_new (M24_TYPE_OPERATOR_BAR, "can-focus", FALSE, NULL);
      gtk_widget_set_parent (self->token_popup, GTK_WIDGET (self));
    }
  if (is_aimed)
    m24_operator_bar_show (M24_OPERATOR_BAR (self->token_popup), self->round);
  if (self->token_popup != NULL)
    gtk_widget_set_visible (self->token_popup, is_aimed);
}

static void
show_places (M24CardArea *self)
{
  const gboolean is_centered = find_winner (self) != M24_NO_PLACE;

  if (is_centered || gtk_widget_has_css_class (GTK_WIDGET (self), "win-centered"))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  m24_widget_set_css_class (self, "win-centered", is_centered);
  show_token_popup (self);
  for (guint i = 0; i < self->n_places; i++)
    {
      const gboolean is_in_sight = !is_centered || i == find_winner (self);

      if (!is_in_sight && gtk_widget_is_focus (GTK_WIDGET (self->places[i])))
        gtk_widget_grab_focus (GTK_WIDGET (self));
      m24_card_place_show (self->places[i], self->round, self->replay);
      gtk_widget_set_focusable (GTK_WIDGET (self->places[i]), is_in_sight);
    }
}

static void
on_frame (double time, gpointer data)
{
  M24CardArea *self = data;

  self->time = (float) time;
  for (guint i = 0; i < self->n_places; i++)
    if (i != self->dragged)
      m24_card_place_set_transform (
          self->places[i], m24_card_animation_get_transform (&self->animation, i, self->time,
                                                             self->centers, self->n_places));
  if (self->animation.kind == M24_ANIMATION_WIN)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mark_drop_target (M24CardArea *self, guint place)
{
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    m24_widget_set_css_class (self->places[i], "beneath", i == place);
}

static void
start_animation (M24CardArea *self, M24CardAnimationKind kind, M24Merge merge)
{
  self->animation = (M24CardAnimation){ kind, merge,
                                        merge.from == self->dragged ? self->dragged_transform
                                                                    : M24_CARD_AT_REST };
  self->dragged = M24_NO_PLACE;
  mark_drop_target (self, M24_NO_PLACE);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->timeline),
                                    m24_card_animation_get_milliseconds (&self->animation));
  adw_animation_reset (self->timeline);
  adw_animation_play (self->timeline);
}

static void
animate_merge (M24CardArea *self, M24Round *round, M24Merge merge)
{
  start_animation (
      self, m24_round_get_state (round) == M24_ROUND_MADE ? M24_ANIMATION_WIN : M24_ANIMATION_MERGE,
      merge);
}

static void
replay_next_merge (M24CardArea *self)
{
  const GArray *moves;
  guint n_to_come;
  M24Merge merge;

  if (self->replay == NULL)
    return;

  moves = m24_round_get_history (self->round)->moves;
  n_to_come = m24_history_count_cards (m24_round_get_history (self->replay)) -
              m24_history_count_cards (m24_round_get_history (self->round));
  merge = g_array_index (moves, M24Move, moves->len - n_to_come).merge;

  m24_round_merge (self->replay, merge);
  if (n_to_come == 1)
    g_clear_object (&self->replay);
  show_places (self);
  animate_merge (self, n_to_come == 1 ? self->round : self->replay, merge);
}

static void
m24_card_area_dispose (GObject *object)
{
  M24CardArea *self = M24_CARD_AREA (object);

  g_clear_object (&self->replay);
  g_clear_object (&self->timeline);
  g_clear_object (&self->round);
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_card_area_parent_class)->dispose (object);
}

static void
m24_card_area_class_init (M24CardAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_card_area_dispose;
  widget_class->measure = m24_card_area_measure;
  widget_class->size_allocate = m24_card_area_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
  widget_class->snapshot = m24_card_area_snapshot;
  widget_class->focus = m24_card_area_focus;

  gtk_widget_class_set_css_name (widget_class, "cardarea");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_quiet_role ());
}

static void
m24_card_area_init (M24CardArea *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      self->places[i] = m24_card_place_new (i);
      gtk_widget_set_parent (GTK_WIDGET (self->places[i]), GTK_WIDGET (self));
    }
  m24_card_area_set_n_covered (self, M24_CLASSIC_CARDS);
  self->target = g_object_new (M24_TYPE_CARD_VIEW, "visible", FALSE, NULL);
  gtk_widget_set_parent (self->target, GTK_WIDGET (self));

  self->centers_winner = TRUE;
  self->time = 1;
  self->dragged = M24_NO_PLACE;
  self->timeline = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->timeline), ADW_LINEAR);
  g_signal_connect_swapped (self->timeline, "done", G_CALLBACK (replay_next_merge), self);
}

void
m24_card_area_show (M24CardArea *self, M24Round *round)
{
  /* Translators: the piece of furniture, where the cards lie. */
  g_autofree char *name =
      round != NULL ? m24_narrate_position_briefly (round, NULL) : g_strdup (_ ("Table"));

  if (g_set_object (&self->round, round))
    {
      g_clear_object (&self->replay);
      m24_card_area_end_drag (self);
      adw_animation_skip (self->timeline);
      self->animation = (M24CardAnimation){ 0 };
      set_n_places (self, round != NULL ? m24_round_get_n_places (round) : self->n_covered);
      show_target (self, round);
    }
  show_places (self);
  m24_braille_name_set (self, name);
}

void
m24_card_area_set_n_covered (M24CardArea *self, guint n_cards)
{
  self->n_covered = n_cards;
  if (self->round == NULL)
    set_n_places (self, n_cards);
}

void
m24_card_area_animate_deal (M24CardArea *self)
{
  start_animation (self, M24_ANIMATION_DEAL, (M24Merge){ 0 });
}

void
m24_card_area_animate_event (M24CardArea *self, const M24RoundEvent *event)
{
  if (self->round == NULL)
    return;

  g_clear_object (&self->replay);
  if (event->kind == M24_EVENT_WAY_PLAYED)
    self->replay =
        m24_round_new (m24_round_get_cards (self->round), self->n_places,
                       m24_round_get_rules (self->round), m24_round_get_flags (self->round));
  show_places (self);

  if (event->kind == M24_EVENT_MERGED || event->kind == M24_EVENT_MERGE_REDONE)
    animate_merge (self, self->round, event->merge);
  else if (event->kind == M24_EVENT_MERGE_UNDONE)
    start_animation (self, M24_ANIMATION_UNDO, event->merge);
  else if (event->kind == M24_EVENT_RESET || event->kind == M24_EVENT_RESET_UNDONE ||
           event->kind == M24_EVENT_RESET_REDONE || event->kind == M24_EVENT_WAY_PLAYED)
    start_animation (self, M24_ANIMATION_RESET, (M24Merge){ 0 });
}

GtkWidget *
m24_card_area_get_place (M24CardArea *self, guint place)
{
  return GTK_WIDGET (self->places[place]);
}

void
m24_card_area_set_centers_winner (M24CardArea *self, gboolean centers_winner)
{
  if (self->centers_winner == centers_winner)
    return;

  self->centers_winner = centers_winner;
  show_places (self);
}

void
m24_card_area_drag_card (M24CardArea *self, guint place, graphene_point_t point, guint over)
{
  mark_drop_target (self, over != place ? over : M24_NO_PLACE);
  self->dragged = place;
  self->dragged_transform =
      (M24CardTransform){ { point.x - self->centers[place].x, point.y - self->centers[place].y },
                          DRAGGED_SCALE,
                          DRAGGED_DEGREES,
                          .opacity = 1 };
  m24_card_place_set_transform (self->places[place], self->dragged_transform);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
m24_card_area_end_drag (M24CardArea *self)
{
  if (self->dragged != M24_NO_PLACE)
    start_animation (self, M24_ANIMATION_RETURN, (M24Merge){ .from = self->dragged });
}
