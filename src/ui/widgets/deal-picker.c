/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/deal-picker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/widgets/rows.h"

#define N_TABLES (M24_LAST_TABLE - M24_FIRST_TABLE + 1)

struct _M24DealPicker
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *levels;
  GtkWidget *tables;
  GtkWidget *low_tables;
  GtkWidget *high_tables;
  AdwComboRow *large;   /* Any, and then each number */
  AdwComboRow *tactics; /* All, and then each in the teaching order */

  GtkWidget *table_toggles[N_TABLES];
  M24DealRequest request;
  gboolean is_being_set;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24DealPicker, m24_deal_picker, ADW_TYPE_PREFERENCES_GROUP)

static void
on_changed (M24DealPicker *self)
{
  if (!self->is_being_set)
    g_signal_emit (self, changed_signal, 0);
}

static void
m24_deal_picker_class_init (M24DealPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", M24_TYPE_DEAL_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/deal-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, levels);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, tables);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, low_tables);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, high_tables);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, tactics);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, large);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
m24_deal_picker_init (M24DealPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < N_TABLES; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", M24_FIRST_TABLE + i);

      self->table_toggles[i] = m24_toggles_append (
          i <= N_TABLES / 2 ? self->low_tables : self->high_tables, number, number);
      g_signal_connect_swapped (self->table_toggles[i], "toggled", G_CALLBACK (on_changed), self);
    }

  m24_combo_row_append (self->large, C_ ("large numbers", "Any"));
  for (char digit[] = "0"; *digit <= '0' + M24_MAX_LARGE; ++*digit)
    m24_combo_row_append (self->large, digit);

  m24_combo_row_append (self->tactics, C_ ("tactics", "All"));
  for (guint i = 0; i < M24_N_TACTICS; i++)
    m24_combo_row_append (self->tactics, m24_tactic_get_name (m24_teaching_order[i]));
}

static guint
find_tactic_choice (M24Tactic tactic)
{
  for (guint i = 0; i < M24_N_TACTICS; i++)
    if (m24_teaching_order[i] == tactic)
      return i + 1;
  return 0;
}

void
m24_deal_picker_set_request (M24DealPicker *self, const M24DealRequest *request)
{
  self->request = *request;
  self->is_being_set = TRUE;
  adw_combo_row_set_selected (self->levels, request->level);
  m24_toggles_set (self->table_toggles, N_TABLES, request->tables >> M24_FIRST_TABLE);
  adw_combo_row_set_selected (self->large, (request->n_large + 1) % (M24_ANY_LARGE + 1));
  adw_combo_row_set_selected (self->tactics, find_tactic_choice (request->tactic));
  self->is_being_set = FALSE;

  gtk_widget_set_visible (self->tables, (request->spec.flags & M24_DECK_TIMES_TABLES) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->large),
                          (request->spec.flags & M24_DECK_SIX_NUMBERS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->tactics),
                          (request->spec.flags & M24_DECK_FROM_PACKS) != 0);
}

M24DealRequest
m24_deal_picker_get_request (M24DealPicker *self)
{
  const guint large = adw_combo_row_get_selected (self->large);
  const guint tactic = adw_combo_row_get_selected (self->tactics);
  M24DealRequest request = self->request;

  request.level = adw_combo_row_get_selected (self->levels);
  request.tables = m24_toggles_get (self->table_toggles, N_TABLES) << M24_FIRST_TABLE;
  request.n_large = large > 0 ? large - 1 : M24_ANY_LARGE;
  request.tactic = tactic > 0 ? m24_teaching_order[tactic - 1] : M24_TACTIC_NONE;
  return request;
}
