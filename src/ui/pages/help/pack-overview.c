/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/pack-overview.h"

#include <glib/gi18n.h>

#include "ui/pages/help/focusable-text.h"
#include "ui/pages/help/pack-facts.h"
#include "ui/widgets/artwork.h"

#define N_FIGURES 4

/* @names keeps the first column as wide in every row, and the figures share what is left. */
static GtkWidget *
create_row (GtkWidget *name, const char *const figures[N_FIGURES], GtkSizeGroup *names)
{
  GtkWidget *cells =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, "hexpand", TRUE, NULL);

  for (guint i = 0; i < N_FIGURES; i++)
    {
      GtkWidget *cell = m24_help_label_new (figures[i], "figure");

      g_object_set (cell, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "max-width-chars", 1, NULL);
      gtk_box_append (GTK_BOX (cells), cell);
    }

  gtk_size_group_add_widget (names, name);
  return m24_help_row_new (NULL, name, cells);
}

static GtkWidget *
create_pack_row (const M24Pack *pack, GtkSizeGroup *names)
{
  const M24PackFacts *facts = m24_pack_get_facts (pack);
  const char *tier = m24_pack_tier_get_name (pack->tier);
  g_autofree char *emblem = g_strconcat ("m24-level-", m24_pack_tier_get_id (pack->tier), NULL);
  g_autofree char *hands = g_strdup_printf ("%u", pack->n_hands);
  g_autofree char *answers = g_strdup_printf ("%.1f", (double) facts->n_answers / pack->n_hands);
  g_autofree char *division = g_strdup_printf ("%u", facts->n_need_division);
  g_autofree char *over = g_strdup_printf ("%u", facts->n_go_over);
  g_autofree char *words = g_strdup_printf (
      /* Translators: spoken. A row of a table: a pack's level and set, then four figures. */
      _ ("%s, %s. Hands: %s. Answers per hand: %s. Need division: %s. Go over 24: %s."), tier,
      m24_pack_range_get_name (pack->range), hands, answers, division, over);
  GtkWidget *name =
      m24_help_row_new ("name", m24_art_new (emblem), m24_help_label_new (tier, "heading"));

  return m24_focusable_text_new (
      create_row (name, (const char *[]){ hands, answers, division, over }, names), words);
}

GtkWidget *
m24_help_pack_overview_new (M24PackRange range)
{
  /* Translators: the heads of narrow columns, in a table of the packs. */
  const char *const heads[N_FIGURES] = { _ ("Hands"), _ ("Answers per hand"), _ ("Need division"),
                                         _ ("Go over 24") };
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *head = create_row (gtk_label_new (NULL), heads, names);
  GtkWidget *table = m24_help_box_new ("card", head, NULL);

  gtk_widget_add_css_class (head, "head");
  gtk_accessible_update_state (GTK_ACCESSIBLE (head), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_add_css_class (table, "rows");
  for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
    gtk_box_append (GTK_BOX (table), create_pack_row (m24_pack_get (range, tier), names));
  return table;
}
