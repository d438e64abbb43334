/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/undo-offer.h"

#include <glib/gi18n.h>

#include "ui/compat.h"
#include "ui/speech/narrator.h"

#define OFFER_KEY "m24-undo-offer"
#define TOAST_SECONDS 6

typedef struct
{
  AdwToastOverlay *toasts;
  GMenu *menu_section;

  GtkWidget *page; /* NULL while nothing is offered */
  char *action;
  gboolean is_at_hand;
  AdwToast *toast; /* while it is on show */
} Offer;

static Offer *
offer_of (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), OFFER_KEY) : NULL;
}

static void
forget_toast (Offer *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
offer_free (gpointer data)
{
  Offer *self = data;

  forget_toast (self);
  g_object_unref (self->menu_section);
  g_free (self->action);
  g_free (self);
}

void
m24_undo_offer_install (GtkWindow *window, AdwToastOverlay *toasts, GMenu *menu_section)
{
  Offer *self = g_new0 (Offer, 1);

  self->toasts = toasts;
  self->menu_section = g_object_ref (menu_section);
  g_object_set_data_full (G_OBJECT (window), OFFER_KEY, self, offer_free);
}

void
m24_undo_offer_make (GtkWidget *page, const char *action, const char *label)
{
  Offer *self = offer_of (page);

  g_return_if_fail (self != NULL);

  m24_undo_offer_withdraw (page);
  self->page = page;
  self->action = g_strdup (action);
  g_menu_append (self->menu_section, label, "win.undo");
  m24_compat_mend_names (GTK_WIDGET (gtk_widget_get_root (page)));
}

void
m24_undo_offer_present (GtkWidget *widget, const char *news)
{
  Offer *self = offer_of (widget);
  g_autofree char *markup = NULL;

  g_return_if_fail (self != NULL && self->page != NULL);

  m24_undo_offer_recede (widget);
  self->is_at_hand = TRUE;
  if (news == NULL)
    return;

  markup = g_markup_escape_text (news, -1);
  self->toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("Undo"),
                              "action-name", "win.undo", "timeout", TOAST_SECONDS, NULL);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (forget_toast), self);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));

  m24_narrator_say_toast (widget, news);
  /* Translators: spoken, after a hand or a game has been put away for another. */
  m24_narrator_say (widget, _ ("To bring it back, press Control Z now, or use the main menu."));
}

void
m24_undo_offer_recede (GtkWidget *widget)
{
  Offer *self = offer_of (widget);
  g_autoptr (AdwToast) toast = NULL;

  if (self == NULL)
    return;

  self->is_at_hand = FALSE;
  g_set_object (&toast, self->toast);
  forget_toast (self);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

gboolean
m24_undo_offer_is_at_hand (GtkWidget *widget)
{
  const Offer *self = offer_of (widget);

  return self != NULL && self->is_at_hand;
}

void
m24_undo_offer_take (GtkWidget *widget)
{
  Offer *self = offer_of (widget);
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
  Offer *self = offer_of (widget);

  if (self == NULL)
    return;

  m24_undo_offer_recede (widget);
  self->page = NULL;
  g_clear_pointer (&self->action, g_free);
  g_menu_remove_all (self->menu_section);
}
