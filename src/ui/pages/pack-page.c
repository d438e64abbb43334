/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/pack-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/derived-properties.h"
#include "model/modes/pack-mode.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/progress-tiles.h"
#include "ui/widgets/tile-grid.h"

#define SECTION_SIZE 12

struct _M24PackPage
{
  M24Page parent_instance;

  GtkLabel *tally;
  GtkLabel *description;
  GtkButton *play_button;
  M24TileGrid *grid;

  M24PackMode *mode;
};

G_DEFINE_FINAL_TYPE (M24PackPage, m24_pack_page, M24_TYPE_PAGE)

static char *
word_caption (M24HandItem *item, guint position, char **spoken)
{
  if (m24_hand_item_get_mark (item) == M24_RESULT_NOT_MADE)
    {
      *spoken = g_strdup_printf (_ ("Hand %u, not made yet"), position + 1);
      return g_strdup_printf (_ ("No. %u"), position + 1);
    }

  *spoken = m24_words_for_count_found (m24_hand_item_get_n_found (item),
                                       m24_hand_item_get_n_answers (item));
  return m24_words_for_count (m24_hand_item_get_n_found (item), m24_hand_item_get_n_answers (item));
}

static GtkWidget *
create_tile (gpointer item, guint position)
{
  return m24_hand_tile_new (item, position, "pack.choose", word_caption);
}

static void
show_section (GtkLabel *heading)
{
  GtkSliceListModel *section = g_object_get_data (G_OBJECT (heading), "section");
  const guint first = gtk_slice_list_model_get_offset (section) + 1;
  const guint n_hands = g_list_model_get_n_items (G_LIST_MODEL (section));
  g_autofree char *tally = NULL;
  g_autofree char *text = NULL;
  guint n_made = 0;

  for (guint i = 0; i < n_hands; i++)
    {
      g_autoptr (M24HandItem) item = g_list_model_get_item (G_LIST_MODEL (section), i);

      n_made += m24_hand_item_get_mark (item) != M24_RESULT_NOT_MADE;
    }

  tally = m24_words_for_count_made (n_made, n_hands);
  /* Translators: a heading. The numbers of its first and last hands, and then “3 of 12 made”. */
  text = g_strdup_printf (_ ("Hands %u to %u: %s"), first, first + n_hands - 1, tally);
  gtk_label_set_label (heading, text);
}

static GtkWidget *
create_heading (gpointer section, guint position)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (heading, "section");
  g_object_set_data_full (G_OBJECT (heading), "section", g_object_ref (section), g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (section); i++)
    {
      g_autoptr (M24HandItem) item = g_list_model_get_item (section, i);

      g_signal_connect_object (item, "notify::mark", G_CALLBACK (show_section), heading,
                               G_CONNECT_SWAPPED);
    }
  show_section (GTK_LABEL (heading));
  return heading;
}

static char *
choose_emblem (M24PackPage *self, gboolean is_finished)
{
  return m24_pack_dup_emblem (self->mode);
}

static char *
word_tally (M24PackPage *self, guint n_made)
{
  return m24_words_for_count_made (n_made, m24_pack_mode_get_pack (self->mode)->n_hands);
}

static char *
word_description (M24PackPage *self, gboolean is_finished)
{
  static const char *const descriptions[M24_N_TIERS] = {
    N_ ("The hands that people see soonest."),
    N_ ("These take a second look."),
    N_ ("Most first moves lead nowhere."),
    N_ ("Only one answer, or none without a fraction."),
  };

  return g_strdup (is_finished ? _ ("You have finished this pack. Well done!")
                               : _ (descriptions[m24_pack_mode_get_pack (self->mode)->tier]));
}

static M24PackMode *
get_mode (M24PackPage *self)
{
  return self->mode;
}

static gboolean
m24_pack_page_open (M24Page *page, const char *argument)
{
  M24PackPage *self = M24_PACK_PAGE (page);
  gpointer mode = m24_page_lookup (page, argument);

  if (!M24_IS_PACK_MODE (mode))
    return FALSE;

  self->mode = mode;
  m24_derived_notify (self);

  /* Not bound, or the button would be heard changing as it is pressed. */
  gtk_button_set_label (self->play_button,
                        m24_mode_get_round (mode) != NULL ? _ ("Continue") : _ ("Play"));
  m24_page_set_titles (page, m24_pack_tier_get_name (m24_pack_mode_get_pack (mode)->tier),
                       m24_pack_range_get_name (m24_pack_mode_get_pack (mode)->range));
  m24_tile_grid_bind_model (self->grid, m24_pack_mode_get_hands (mode), create_tile);
  m24_tile_grid_set_cursor (self->grid, m24_pack_mode_get_index (mode));
  return TRUE;
}

static void
m24_pack_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_PACK_PAGE (page)->tally));
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_PACK_PAGE (page)->description));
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
m24_pack_page_class_init (M24PackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_pack_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_pack_page_announce;
  M24_PAGE_CLASS (klass)->parent_screen = "decks";

  m24_derived_object (klass, "mode", M24_TYPE_PACK_MODE, G_CALLBACK (get_mode));

  gtk_widget_class_install_action (widget_class, "pack.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "pack.choose", "u", play_action);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/pack-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, tally);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, description);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, M24PackPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, choose_emblem);
  gtk_widget_class_bind_template_callback (widget_class, word_tally);
  gtk_widget_class_bind_template_callback (widget_class, word_description);
}

static void
m24_pack_page_init (M24PackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_tile_grid_set_sections (self->grid, SECTION_SIZE, create_heading);
}
