/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/pack-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/solver.h"
#include "model/modes/pack-mode.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/art.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/util.h"

/* The largest pack has too many tiles to build between two frames. */
#define TILES_AT_A_TIME 64

struct _M24PackPage
{
  M24Page parent_instance;

  M24Art *emblem;
  GtkLabel *tally;
  GtkLabel *description;
  GtkWidget *play_button;
  M24TileGrid *grid;

  M24PackMode *mode;
  guint n_shown;
  guint fill_id;
};

G_DEFINE_FINAL_TYPE (M24PackPage, m24_pack_page, M24_TYPE_PAGE)

static GtkWidget *
find_or_add_tile (M24PackPage *self, guint index)
{
  GtkWidget *tile = m24_tile_grid_get_tile (self->grid, index);

  if (tile == NULL)
    {
      tile = m24_hand_tile_new ();
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", index);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "pack.choose");
      m24_tile_grid_append (self->grid, tile);
    }
  return tile;
}

static void
show_tile (M24PackPage *self, guint index, gboolean is_current)
{
  M24Progress *progress = m24_mode_get_progress (M24_MODE (self->mode));
  const M24Hand hand = m24_pack_get_hand (m24_pack_mode_get_pack (self->mode), index);
  const M24Mark mark = m24_progress_get_mark (progress, &hand);
  GtkWidget *tile = find_or_add_tile (self, index);
  g_autofree char *caption = NULL;
  g_autofree char *spoken = NULL;

  if (mark == M24_MARK_NOT_YET)
    {
      caption = g_strdup_printf (_ ("No. %u"), index + 1);
      spoken = g_strdup_printf (_ ("Hand %u, not made yet"), index + 1);
    }
  else
    {
      const guint n_answers = m24_solver_count_answers (&hand, M24_STANDARD_RULES);
      g_autoptr (GPtrArray) found = m24_progress_list_found (progress, &hand);

      caption = g_strdup_printf (_ ("%u of %u"), found->len, n_answers);
      spoken =
          g_strdup_printf (ngettext ("%u of %u answer found", "%u of %u answers found", n_answers),
                           found->len, n_answers);
    }

  m24_hand_tile_show (M24_HAND_TILE (tile), &hand, mark, caption, spoken);
  m24_widget_set_css_class (tile, "current", is_current);
}

static gboolean
show_more_tiles (gpointer data)
{
  M24PackPage *self = data;
  const guint n_hands = m24_pack_mode_get_pack (self->mode)->n_hands;
  const guint current = m24_pack_mode_get_index (self->mode);
  const guint end = MIN (self->n_shown + TILES_AT_A_TIME, n_hands);

  for (; self->n_shown < end; self->n_shown++)
    show_tile (self, self->n_shown, self->n_shown == current);

  if (end < n_hands)
    return G_SOURCE_CONTINUE;

  self->fill_id = 0;
  return G_SOURCE_REMOVE;
}

static const char *
describe_level (M24Level level)
{
  static const char *const descriptions[M24_N_LEVELS] = {
    N_ ("The hands that people see soonest."),
    N_ ("These take a second look."),
    N_ ("Most first moves lead nowhere."),
    N_ ("Only one answer, or none without a fraction."),
  };

  return _ (descriptions[level]);
}

static void
show_summary (M24PackPage *self)
{
  const M24Pack *pack = m24_pack_mode_get_pack (self->mode);
  const guint n_made =
      m24_progress_count_made (m24_mode_get_progress (M24_MODE (self->mode)), pack);
  const gboolean is_finished = n_made == pack->n_hands;
  /* Translators: the hands that the player has made, then all the hands. */
  g_autofree char *tally = g_strdup_printf (_ ("%u of %u made"), n_made, pack->n_hands);
  g_autofree char *emblem = g_strconcat ("m24-level-", m24_level_get_id (pack->level), NULL);

  m24_page_set_titles (M24_PAGE (self), m24_level_get_name (pack->level),
                       m24_set_get_name (pack->set));
  m24_art_set_icon_name (self->emblem, is_finished ? "m24-trophy" : emblem);
  gtk_label_set_label (self->tally, tally);
  gtk_label_set_label (self->description, is_finished
                                              ? _ ("You have finished this pack. Well done!")
                                              : describe_level (pack->level));
  gtk_button_set_label (GTK_BUTTON (self->play_button),
                        m24_mode_get_round (M24_MODE (self->mode)) != NULL ? _ ("Continue")
                                                                           : _ ("Play"));
}

static void
show_records (M24PackPage *self)
{
  g_clear_handle_id (&self->fill_id, g_source_remove);
  self->n_shown = 0;
  show_summary (self);
  if (show_more_tiles (self))
    self->fill_id = g_idle_add (show_more_tiles, self);
}

/* A save from elsewhere may be merged in at any time. */
static void
on_records_changed (M24PackPage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show_records (self);
}

static gboolean
m24_pack_page_open (M24Page *page, const char *argument)
{
  M24PackPage *self = M24_PACK_PAGE (page);
  gpointer mode = m24_profile_lookup (m24_page_get_profile (page), argument);

  if (!M24_IS_PACK_MODE (mode))
    return FALSE;

  /* The same pack keeps its tiles, so that the player comes back to the same place. */
  if (self->mode != mode)
    m24_tile_grid_remove_all (self->grid);

  self->mode = mode;
  m24_tile_grid_set_cursor (self->grid, m24_pack_mode_get_index (mode));
  show_records (self);
  return TRUE;
}

static void
m24_pack_page_greet (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_PACK_PAGE (page)->tally));
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_PACK_PAGE (page)->description));
}

static void
m24_pack_page_close (M24Page *page)
{
  g_clear_handle_id (&M24_PACK_PAGE (page)->fill_id, g_source_remove);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24PackPage *self = M24_PACK_PAGE (widget);
  g_autofree char *screen = g_strconcat ("play/", m24_page_get_argument (M24_PAGE (self)), NULL);

  if (index != NULL)
    m24_pack_mode_choose (self->mode, g_variant_get_uint32 (index));
  else
    m24_mode_resume (M24_MODE (self->mode));
  gtk_widget_activate_action (widget, "win.show", "s", screen);
}

static void
m24_pack_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (m24_pack_page_parent_class)->constructed (object);

  g_signal_connect_object (m24_profile_get_progress (m24_page_get_profile (M24_PAGE (object))),
                           "changed", G_CALLBACK (on_records_changed), object, G_CONNECT_SWAPPED);
}

static void
m24_pack_page_class_init (M24PackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_pack_page_constructed;
  M24_PAGE_CLASS (klass)->close = m24_pack_page_close;
  M24_PAGE_CLASS (klass)->open = m24_pack_page_open;
  M24_PAGE_CLASS (klass)->greet = m24_pack_page_greet;

  gtk_widget_class_install_action (widget_class, "pack.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "pack.choose", "u", play_action);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/pack-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, tally);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, description);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, grid);
}

static void
m24_pack_page_init (M24PackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
