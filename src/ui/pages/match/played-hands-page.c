/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/played-hands-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/match/match-store.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/set-mode.h"
#include "ui/speech/match-names.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"

struct _M24PlayedHandsPage
{
  M24Page parent_instance;

  GtkLabel *summary;
  GtkWidget *missed_button;
  M24TileGrid *grid;

  GArray *hands;      /* M24PlayedHand */
  M24HandSet *missed; /* or NULL */
};

G_DEFINE_FINAL_TYPE (M24PlayedHandsPage, m24_played_hands_page, M24_TYPE_PAGE)

static GtkWidget *
create_tile (const M24Setup *setup, const M24PlayedHand *played, guint position)
{
  g_autofree char *name =
      played->maker != M24_NO_SEAT ? m24_name_seat (setup, played->maker) : NULL;
  /* Translators: under a hand of the card table. %s is a player. */
  g_autofree char *made = name != NULL ? g_strdup_printf (_ ("Made by %s"), name) : NULL;
  const char *outcome = made != NULL          ? made
                        : played->can_be_made ? _ ("Nobody made it")
                                              : _ ("It has no answer");
  g_autofree char *target = g_strdup_printf (_ ("Target %u"), played->rules.target);
  g_autofree char *caption = played->rules.target != M24_STANDARD_RULES.target
                                 ? g_strjoin ("\n", target, outcome, NULL)
                                 : g_strdup (outcome);
  GtkWidget *tile =
      m24_hand_tile_new_marked (&played->hand, position, "hands.play", M24_MARK_OPEN, caption);

  if (name != NULL && m24_setup_is_person (setup, played->maker))
    gtk_widget_add_css_class (tile, "made");
  return tile;
}

static void
clear (M24PlayedHandsPage *self)
{
  g_clear_pointer (&self->hands, g_array_unref);
  g_clear_pointer (&self->missed, m24_hand_set_unref);
}

static gboolean
m24_played_hands_page_open (M24Page *page, const char *argument)
{
  M24PlayedHandsPage *self = M24_PLAYED_HANDS_PAGE (page);
  M24Match *match = m24_match_store_get_match (m24_page_lookup (page, "card-table"));
  g_autofree char *summary = NULL;
  guint n_missed;

  if (match == NULL)
    return FALSE;

  clear (self);
  self->hands = g_array_copy ((GArray *) m24_match_get_hands (match));
  /* Translators: the title of a set. */
  self->missed = m24_match_dup_missed_hands (match, _ ("Missed at the Card Table"));
  n_missed = self->missed != NULL ? self->missed->deals->len : 0;
  /* Translators: the hands of a game, and those with an answer that no person made. */
  summary = g_strdup_printf (_ ("Hands played: %u. Missed: %u."), self->hands->len, n_missed);
  gtk_label_set_label (self->summary, summary);
  gtk_widget_set_visible (self->missed_button, n_missed > 0);

  m24_tile_grid_truncate (self->grid, 0);
  for (guint i = 0; i < self->hands->len; i++)
    m24_tile_grid_append (self->grid,
                          create_tile (m24_match_get_setup (match),
                                       &g_array_index (self->hands, M24PlayedHand, i), i));

  return TRUE;
}

static void
m24_played_hands_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_PLAYED_HANDS_PAGE (page)->summary));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *index)
{
  const M24PlayedHand *played = &g_array_index (M24_PLAYED_HANDS_PAGE (widget)->hands,
                                                M24PlayedHand, g_variant_get_uint32 (index));

  m24_own_hand_mode_play (m24_page_lookup (M24_PAGE (widget), M24_OWN_HAND_MODE_ID), &played->hand,
                          played->rules);
  gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_OWN_HAND_MODE_ID);
}

static void
play_missed (M24PlayedHandsPage *self)
{
  m24_set_mode_play (m24_page_lookup (M24_PAGE (self), M24_SET_MODE_ID), self->missed);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", "play/" M24_SET_MODE_ID);
}

static void
m24_played_hands_page_finalize (GObject *object)
{
  clear (M24_PLAYED_HANDS_PAGE (object));

  G_OBJECT_CLASS (m24_played_hands_page_parent_class)->finalize (object);
}

static void
m24_played_hands_page_class_init (M24PlayedHandsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_played_hands_page_finalize;
  M24_PAGE_CLASS (klass)->open = m24_played_hands_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_played_hands_page_announce;
  M24_PAGE_CLASS (klass)->parent_screen = "match";

  gtk_widget_class_install_action (widget_class, "hands.play", "u", play_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/played-hands-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PlayedHandsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, M24PlayedHandsPage, missed_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayedHandsPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, play_missed);
}

static void
m24_played_hands_page_init (M24PlayedHandsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
