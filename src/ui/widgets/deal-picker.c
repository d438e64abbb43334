/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/deal-picker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/widgets/chip-group.h"
#include "ui/widgets/choice-row.h"

struct _M24DealPicker
{
  GtkBox parent_instance;

  M24ChoiceRow *levels;
  M24ChipGroup *tables;
  M24ChipGroup *large;   /* Any, and then each number */
  M24ChipGroup *tactics; /* All, and then each in the teaching order */

  M24DealRequest request;
  gboolean is_being_set;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24DealPicker, m24_deal_picker, GTK_TYPE_BOX)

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
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, tactics);
  gtk_widget_class_bind_template_child (widget_class, M24DealPicker, large);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
m24_deal_picker_init (M24DealPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  m24_chip_group_allow_several (self->tables);
  for (guint table = M24_FIRST_TABLE; table <= M24_LAST_TABLE; table++)
    {
      g_autofree char *number = g_strdup_printf ("%u", table);

      m24_chip_group_append (self->tables, number);
    }

  m24_chip_group_append (self->large, C_ ("large numbers", "Any"));
  for (char digit[] = "0"; *digit <= '0' + M24_MAX_LARGE; ++*digit)
    m24_chip_group_append (self->large, digit);

  m24_chip_group_append (self->tactics, C_ ("tactics", "All"));
  for (guint i = 0; i < M24_N_TACTICS; i++)
    m24_chip_group_append (self->tactics, m24_tactic_get_name (m24_teaching_order[i]));
}

static guint
find_tactic_chip (M24Tactic tactic)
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
  m24_choice_row_set_choice (self->levels, request->level);
  m24_chip_group_set_choices (self->tables, request->tables >> M24_FIRST_TABLE);
  m24_chip_group_set_choice (self->large, (request->n_large + 1) % (M24_ANY_LARGE + 1));
  m24_chip_group_set_choice (self->tactics, find_tactic_chip (request->tactic));
  self->is_being_set = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->tables),
                          (request->spec.flags & M24_DECK_TIMES_TABLES) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->large),
                          (request->spec.flags & M24_DECK_SIX_NUMBERS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->tactics),
                          (request->spec.flags & M24_DECK_FROM_PACKS) != 0);
}

M24DealRequest
m24_deal_picker_get_request (M24DealPicker *self)
{
  const guint large = m24_chip_group_get_choice (self->large);
  const guint tactic = m24_chip_group_get_choice (self->tactics);
  M24DealRequest request = self->request;

  request.level = m24_choice_row_get_choice (self->levels);
  request.tables = m24_chip_group_get_choices (self->tables) << M24_FIRST_TABLE;
  request.n_large = large > 0 ? large - 1 : M24_ANY_LARGE;
  request.tactic = tactic > 0 ? m24_teaching_order[tactic - 1] : M24_TACTIC_NONE;
  return request;
}
