/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/rows.h"

#include "ui/base/compat.h"
#include "ui/base/settings.h"
#include "ui/base/visible-focus.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

/* A list would move from the last row that had the focus itself. */
static void
bind_arrows (gpointer klass)
{
  gtk_widget_class_add_binding_signal (klass, GDK_KEY_Up, 0, "move-focus", "(i)",
                                       GTK_DIR_TAB_BACKWARD);
  gtk_widget_class_add_binding_signal (klass, GDK_KEY_Down, 0, "move-focus", "(i)",
                                       GTK_DIR_TAB_FORWARD);
}

/* libadwaita's relations would override the name, and silence the messages to an older Orca. */
static void
set_name (gpointer widget, const char *title, const char *detail)
{
  g_autoptr (GString) name = g_string_new (title);

  m24_words_append (name, detail);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  m24_narrator_name (widget, name->str);
}

/* Orca would count the list's items at each visit, and count them wrongly. */
static void
silence_list (GtkWidget *row)
{
  GtkWidget *list = gtk_widget_get_parent (row);

  if (list == NULL || gtk_widget_get_root (list) != NULL)
    return;

  g_object_set (list, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "focusable", FALSE, NULL);
  set_name (list, "", NULL);
}

/* Until the next frame, a list still takes a click for a row that has just been hidden. */
static gboolean
is_gone (AdwActionRow *row)
{
  return !gtk_widget_get_visible (GTK_WIDGET (row));
}

struct _M24ControlRow
{
  AdwActionRow parent_instance;

  GtkWidget *control;
};

static void m24_control_row_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24ControlRow,
                               m24_control_row,
                               ADW_TYPE_ACTION_ROW,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_control_row_buildable_init))

static void
name_control (M24ControlRow *self)
{
  set_name (self, "", NULL);
  set_name (self->control, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
            adw_action_row_get_subtitle (ADW_ACTION_ROW (self)));
}

static void
submit (GtkWidget *field)
{
  gtk_widget_activate_action (field, "page.submit", NULL);
}

/* The wheel is for scrolling the page. */
static void
prepare_spin_button (GtkSpinButton *button)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (button));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
  gtk_spin_button_set_numeric (button, TRUE);
}

static void
set_control (M24ControlRow *self, GtkWidget *control)
{
  GtkWidget *header = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self));

  self->control = control;
  if (M24_IS_WRAP_BOX (control))
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (header), GTK_ORIENTATION_VERTICAL);
      gtk_widget_add_css_class (GTK_WIDGET (self), "stacked");
    }

  if (M24_IS_WRAP_BOX (control) || GTK_IS_BOX (control))
    m24_compat_silence_group_labels (control);
  else
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), control);

  if (GTK_IS_SPIN_BUTTON (control))
    prepare_spin_button (GTK_SPIN_BUTTON (control));
  if (GTK_IS_EDITABLE (control))
    {
      g_object_set (control, "width-chars", 4, "max-width-chars", GTK_IS_ENTRY (control) ? 24 : 4,
                    NULL);
      g_signal_connect_after (gtk_editable_get_delegate (GTK_EDITABLE (control)), "activate",
                              G_CALLBACK (submit), NULL);
    }
  g_object_bind_property (control, "visible", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (self, "notify::title", G_CALLBACK (name_control), NULL);
  name_control (self);
}

static void
m24_control_row_add_child (GtkBuildable *buildable,
                           GtkBuilder *builder,
                           GObject *child,
                           const char *type)
{
  M24ControlRow *self = M24_CONTROL_ROW (buildable);

  gtk_widget_set_valign (GTK_WIDGET (child), GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (child));
  if (GTK_IS_BUTTON (child))
    gtk_button_set_has_frame (GTK_BUTTON (child), FALSE);
  if (self->control == NULL)
    set_control (self, GTK_WIDGET (child));

  if (g_strcmp0 (type, "destructive") == 0)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "destructive");
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), FALSE);
      adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), NULL);
    }
}

static void
m24_control_row_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_control_row_add_child;
}

static gboolean
m24_control_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (widget)), direction);
}

static void
m24_control_row_activate (AdwActionRow *row)
{
  if (!is_gone (row))
    ADW_ACTION_ROW_CLASS (m24_control_row_parent_class)->activate (row);
}

static void
m24_control_row_class_init (M24ControlRowClass *klass)
{
  ADW_ACTION_ROW_CLASS (klass)->activate = m24_control_row_activate;
  GTK_WIDGET_CLASS (klass)->focus = m24_control_row_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  bind_arrows (klass);
}

static void
m24_control_row_init (M24ControlRow *self)
{
  g_object_set (self, "focusable", FALSE, "use-markup", FALSE, NULL);
  g_signal_connect (self, "notify::parent", G_CALLBACK (silence_list), NULL);
}

struct _M24ComboRow
{
  AdwComboRow parent_instance;
};

G_DEFINE_FINAL_TYPE (M24ComboRow, m24_combo_row, ADW_TYPE_COMBO_ROW)

static const char *
get_choice (AdwComboRow *row)
{
  GtkStringObject *choice = adw_combo_row_get_selected_item (row);

  return choice != NULL ? gtk_string_object_get_string (choice) : NULL;
}

static void
name_choice (AdwComboRow *row)
{
  set_name (row, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), get_choice (row));
}

static void
report_popup (GtkAccessible *row)
{
  gtk_accessible_update_property (row, GTK_ACCESSIBLE_PROPERTY_HAS_POPUP,
                                  !m24_switch_access_is_on (), -1);
}

static gboolean
choose (GtkWidget *list, GVariant *arguments, gpointer data)
{
  GtkWidget *item = gtk_widget_get_focus_child (list);

  return item != NULL &&
         gtk_widget_activate_action (item, "listitem.select", "(bb)", FALSE, FALSE) &&
         gtk_widget_activate (item);
}

/* A list cannot scroll until it has been laid out. */
static gboolean
scroll_to_choice (GtkWidget *list, GdkFrameClock *clock, gpointer chosen)
{
  if (gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_activate_action (list, "list.scroll-to-item", "u", GPOINTER_TO_UINT (chosen));
  return G_SOURCE_REMOVE;
}

/* The list would open on its first item, or on the last that was only looked at. */
static void
focus_choice (GtkWidget *list)
{
  const guint chosen = adw_combo_row_get_selected (
      ADW_COMBO_ROW (gtk_widget_get_ancestor (list, M24_TYPE_COMBO_ROW)));

  gtk_selection_model_select_item (gtk_list_view_get_model (GTK_LIST_VIEW (list)), chosen, TRUE);
  gtk_widget_add_tick_callback (list, scroll_to_choice, GUINT_TO_POINTER (chosen), NULL);
  for (GtkWidget *item = gtk_widget_get_first_child (list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (gtk_widget_get_state_flags (item) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus (item);
}

/* The row keeps its lists private. The one that cannot take the focus shows the choice. */
static void
prepare_lists (GtkWidget *widget)
{
  if (GTK_IS_LIST_VIEW (widget) && gtk_widget_get_can_focus (widget))
    {
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                            gtk_callback_action_new (choose, NULL, NULL)));
      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (widget, keys);
      gtk_widget_set_focusable (gtk_widget_get_parent (widget), FALSE);
      g_signal_connect (widget, "map", G_CALLBACK (focus_choice), NULL);
      m24_narrator_name (widget, _ ("Choices"));
    }
  else if (GTK_IS_LIST_VIEW (widget) || GTK_IS_IMAGE (widget))
    g_object_set (widget, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    prepare_lists (child);
}

static void
open_list (GtkWidget *row)
{
  ADW_ACTION_ROW_CLASS (m24_combo_row_parent_class)->activate (ADW_ACTION_ROW (row));
}

/* A switch goes only forwards, so it could not come back up a list. */
static void
take_next_choice (AdwComboRow *row)
{
  const guint n_choices = g_list_model_get_n_items (adw_combo_row_get_model (row));

  adw_combo_row_set_selected (row, (adw_combo_row_get_selected (row) + 1) % MAX (n_choices, 1));
  m24_narrator_say (GTK_WIDGET (row), get_choice (row));
}

static void
m24_combo_row_activate (AdwActionRow *row)
{
  if (is_gone (row))
    return;

  if (m24_switch_access_is_on ())
    take_next_choice (ADW_COMBO_ROW (row));
  else if (!m24_widget_scroll_to_open (GTK_WIDGET (row), open_list))
    open_list (GTK_WIDGET (row));
}

static void
m24_combo_row_class_init (M24ComboRowClass *klass)
{
  ADW_ACTION_ROW_CLASS (klass)->activate = m24_combo_row_activate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), m24_compat_get_combo_role ());
  bind_arrows (klass);
}

static void
m24_combo_row_init (M24ComboRow *self)
{
  prepare_lists (GTK_WIDGET (self));
  report_popup (GTK_ACCESSIBLE (self));
  g_signal_connect_object (m24_settings (), "changed::switch-access", G_CALLBACK (report_popup),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::parent", G_CALLBACK (silence_list), NULL);
  g_signal_connect (self, "notify::title", G_CALLBACK (name_choice), NULL);
  g_signal_connect (self, "notify::selected-item", G_CALLBACK (name_choice), NULL);
}

void
m24_combo_row_append (AdwComboRow *row, const char *text)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), text);
}

GtkWidget *
m24_toggles_append (GtkWidget *parent, const char *text, const char *name)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "hexpand", FALSE, NULL);

  m24_narrator_name (toggle, name);
  gtk_widget_add_css_class (toggle, "toggle-chip");
  gtk_widget_set_parent (toggle, parent);
  return toggle;
}

guint
m24_toggles_get (GtkWidget *const *toggles, guint n_toggles)
{
  guint bits = 0;

  for (guint i = 0; i < n_toggles; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (toggles[i])))
      bits |= 1U << i;
  return bits;
}

void
m24_toggles_set (GtkWidget *const *toggles, guint n_toggles, guint bits)
{
  for (guint i = 0; i < n_toggles; i++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (toggles[i]), (bits >> i & 1) != 0);
}
