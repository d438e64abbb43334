/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/undo-offer.h"

#include <glib/gi18n.h>

#include "ui/base/compat.h"
#include "ui/speech/narrator.h"

#define OFFER_KEY "m24-undo-offer"

#define M24_TYPE_UNDO_OFFER (m24_undo_offer_get_type ())
G_DECLARE_FINAL_TYPE (M24UndoOffer, m24_undo_offer, M24, UNDO_OFFER, GObject)

struct _M24UndoOffer
{
  GObject parent_instance;

  GMenu *menu_section;
  GtkWidget *page; /* NULL while nothing is offered */
  char *action;
  gboolean is_current;
  char *message;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24UndoOffer, m24_undo_offer, G_TYPE_OBJECT)

static void
m24_undo_offer_finalize (GObject *object)
{
  M24UndoOffer *self = M24_UNDO_OFFER (object);

  g_object_unref (self->menu_section);
  g_free (self->action);
  g_free (self->message);

  G_OBJECT_CLASS (m24_undo_offer_parent_class)->finalize (object);
}

static void
m24_undo_offer_class_init (M24UndoOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_undo_offer_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_UNDO_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_undo_offer_init (M24UndoOffer *self)
{
}

static M24UndoOffer *
get_offer (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), OFFER_KEY) : NULL;
}

static void
set_current (M24UndoOffer *self, gboolean is_current, const char *message)
{
  self->is_current = is_current;
  g_free (self->message);
  self->message = g_strdup (message);
  g_signal_emit (self, changed_signal, 0);
}

void
m24_undo_offer_install (GtkWindow *window, GMenu *menu_section)
{
  M24UndoOffer *self = g_object_new (M24_TYPE_UNDO_OFFER, NULL);

  self->menu_section = g_object_ref (menu_section);
  g_object_set_data_full (G_OBJECT (window), OFFER_KEY, self, g_object_unref);
}

void
m24_undo_offer_watch (GtkWidget *widget, GCallback on_change)
{
  M24UndoOffer *self = get_offer (widget);

  if (self != NULL)
    g_signal_connect_object (self, "changed", on_change, widget, G_CONNECT_SWAPPED);
}

void
m24_undo_offer_make (GtkWidget *page, const char *action, const char *label)
{
  M24UndoOffer *self = get_offer (page);

  g_return_if_fail (self != NULL);

  m24_undo_offer_withdraw (page);
  self->page = page;
  self->action = g_strdup (action);
  g_menu_append (self->menu_section, label, "win.undo");
  m24_compat_fix_names (GTK_WIDGET (gtk_widget_get_root (page)));
}

void
m24_undo_offer_present (GtkWidget *widget, const char *message)
{
  M24UndoOffer *self = get_offer (widget);

  g_return_if_fail (self != NULL && self->page != NULL);

  set_current (self, TRUE, message);
  if (message == NULL)
    return;

  m24_narrator_say (widget, message);
  /* Translators: spoken, after a hand or a game has been put away for another. */
  m24_narrator_say (widget, _ ("To bring it back, press Control Z now, or use the main menu."));
}

void
m24_undo_offer_move_to_menu (GtkWidget *widget)
{
  M24UndoOffer *self = get_offer (widget);

  if (self != NULL && self->is_current)
    set_current (self, FALSE, NULL);
}

gboolean
m24_undo_offer_is_current (GtkWidget *widget)
{
  const M24UndoOffer *self = get_offer (widget);

  return self != NULL && self->is_current;
}

const char *
m24_undo_offer_get_message (GtkWidget *widget)
{
  const M24UndoOffer *self = get_offer (widget);

  return self != NULL ? self->message : NULL;
}

void
m24_undo_offer_take (GtkWidget *widget)
{
  M24UndoOffer *self = get_offer (widget);
  g_autofree char *action = NULL;
  GtkWidget *page;

  if (self == NULL || self->page == NULL)
    return;

  /* The action may make the next offer. */
  page = self->page;
  action = g_steal_pointer (&self->action);
  m24_undo_offer_withdraw (widget);
  gtk_widget_activate_action (page, action, NULL);
}

void
m24_undo_offer_withdraw (GtkWidget *widget)
{
  M24UndoOffer *self = get_offer (widget);

  if (self == NULL)
    return;

  m24_undo_offer_move_to_menu (widget);
  self->page = NULL;
  g_clear_pointer (&self->action, g_free);
  g_menu_remove_all (self->menu_section);
}
