/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/rules-picker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/rows.h"

struct _M24RulesPicker
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *tokens;
  GtkWidget *toggles[M24_OP_POWER];
  GtkSwitch *powers;
  GtkSwitch *whole;
  GtkSwitch *spare;

  guint missing_ops;
  gboolean is_being_set;
};

enum
{
  PROP_MISSING_OPS = 1,
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24RulesPicker, m24_rules_picker, ADW_TYPE_PREFERENCES_GROUP)

static void
on_changed (M24RulesPicker *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_token_toggled (M24RulesPicker *self, GtkCheckButton *toggle)
{
  const guint missing_ops = M24_PLAIN_OPS & ~m24_toggles_get (self->toggles, M24_OP_POWER);

  if (self->is_being_set)
    return;
  if (missing_ops != M24_PLAIN_OPS)
    g_object_set (self, "missing-ops", missing_ops, NULL);
  else
    {
      gtk_check_button_set_active (toggle, TRUE);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                  _ ("At least one token must stay."));
    }
}

static void
m24_rules_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, M24_RULES_PICKER (object)->missing_ops);
}

static void
m24_rules_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24RulesPicker *self = M24_RULES_PICKER (object);

  self->missing_ops = g_value_get_uint (value);
  self->is_being_set = TRUE;
  m24_toggles_set (self->toggles, M24_OP_POWER, ~self->missing_ops);
  self->is_being_set = FALSE;
  on_changed (self);
}

static void
m24_rules_picker_class_init (M24RulesPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = m24_rules_picker_get_property;
  G_OBJECT_CLASS (klass)->set_property = m24_rules_picker_set_property;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MISSING_OPS,
                                   g_param_spec_uint ("missing-ops", NULL, NULL, 0,
                                                      M24_PLAIN_OPS - 1, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", M24_TYPE_RULES_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/rules-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24RulesPicker, tokens);
  gtk_widget_class_bind_template_child (widget_class, M24RulesPicker, whole);
  gtk_widget_class_bind_template_child (widget_class, M24RulesPicker, spare);
  gtk_widget_class_bind_template_child (widget_class, M24RulesPicker, powers);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
m24_rules_picker_init (M24RulesPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (M24Op op = 0; op < M24_OP_POWER; op++)
    {
      self->toggles[op] =
          m24_toggles_append (self->tokens, m24_op_get_symbol (op), m24_words_for_op (op));
      gtk_check_button_set_active (GTK_CHECK_BUTTON (self->toggles[op]), TRUE);
      g_signal_connect_swapped (self->toggles[op], "toggled", G_CALLBACK (on_token_toggled), self);
    }
}

M24Rules
m24_rules_picker_get_rules (M24RulesPicker *self)
{
  return (M24Rules){ .powers = gtk_switch_get_active (self->powers),
                     .missing_ops = self->missing_ops,
                     .whole = gtk_switch_get_active (self->whole),
                     .spare = gtk_switch_get_active (self->spare) };
}

void
m24_rules_picker_set_rules (M24RulesPicker *self, M24Rules rules)
{
  g_object_set (self, "missing-ops", (guint) rules.missing_ops, NULL);
  gtk_switch_set_active (self->powers, rules.powers);
  gtk_switch_set_active (self->whole, rules.whole);
  gtk_switch_set_active (self->spare, rules.spare);
}

void
m24_rules_picker_bind_to_solver (M24RulesPicker *self, GSettings *settings)
{
  g_settings_bind (settings, "solver-missing-ops", self, "missing-ops", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "solver-powers", self->powers, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "solver-whole", self->whole, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "solver-spare", self->spare, "active", G_SETTINGS_BIND_DEFAULT);
}
