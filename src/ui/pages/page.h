/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/deal/hand-set.h"
#include "model/players/players.h"
#include "model/round/round.h"

/* One screen of the window. A screen is named by its page's name and perhaps an argument, as in
 * "play/daily", and is reached by the action "win.show" with that name.
 *
 * A page is built when it is first shown, and is hidden while another is on show.
 * Properties: "title", "subtitle", "argument", "header-widget" (for the end of the header bar)
 * and the construct-only "profile" and "players". Its action "page.print", which Ctrl+P activates,
 * opens the page that makes a set, unless a page installs its own. So does Ctrl+V, unless a page
 * installs "page.paste". */

#define M24_TYPE_PAGE (m24_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (M24Page, m24_page, M24, PAGE, AdwBin)

/* Every method is optional. */
struct _M24PageClass
{
  AdwBinClass parent_class;

  /* Gets ready to be shown, without speaking. @argument may be "". FALSE if there is no such
   * screen. */
  gboolean (*open) (M24Page *self, const char *argument);

  /* Puts the focus where the player will want it. By default, on the widget that the template gives
   * as "default-focus", or else on the first control. */
  void (*take_focus) (M24Page *self);

  /* The page is on show and its title has been said: time to say the rest. */
  void (*announce) (M24Page *self);

  /* The screen that Back leads to when the game was started on this one. NULL for home. A page
   * whose parent varies has the method instead. */
  const char *parent_screen;
  char *(*dup_parent) (M24Page *self);

  /* Gives the hand that is on show, for copying. FALSE while there is none. */
  gboolean (*get_hand) (M24Page *self, M24Hand *hand, M24Rules *rules);

  /* The page has been hidden. */
  void (*close) (M24Page *self);
};

M24Profile *m24_page_get_profile (M24Page *self);

/* The profile's mode or store with that ID, or NULL. */
gpointer m24_page_lookup (M24Page *self, const char *id);

/* NULL in a window that has only a profile. */
M24Players *m24_page_get_players (M24Page *self);

/* For a subtitle. NULL unless there are several players. */
const char *m24_page_get_player_name (M24Page *self);

gboolean m24_page_open (M24Page *self, const char *argument);
void m24_page_close (M24Page *self);
char *m24_page_dup_parent (M24Page *self);
void m24_page_take_focus (M24Page *self);
void m24_page_announce (M24Page *self);

/* Puts the focus where it was when the page was left, if that control is still on show. */
gboolean m24_page_restore_focus (M24Page *self);

/* @subtitle may be NULL. */
void m24_page_set_titles (M24Page *self, const char *title, const char *subtitle);

/* What the page would be opened with to look as it does now, as after a restart. */
const char *m24_page_get_argument (M24Page *self);
void m24_page_set_argument (M24Page *self, const char *argument);

/* Goes to the page that makes a set, with @request as its choices. */
void m24_page_show_request (M24Page *self, const M24DealRequest *request);

/* Goes to the page of that name, with the ID of one of the player's sets as its argument. */
void m24_page_show_set (M24Page *self, const char *name, const M24HandSet *set);

/* The hand on show as text, or NULL. */
char *m24_page_dup_hand_text (M24Page *self);

/* For get_hand(). @round may be NULL. */
gboolean m24_page_get_hand_of (M24Round *round, M24Hand *hand, M24Rules *rules);
