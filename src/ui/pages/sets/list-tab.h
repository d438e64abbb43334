/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sets/list-draft.h"

/* The field for a list or a code, what is wrong with it, and the set that it makes. It emits
 * ::changed whenever the set or its title may have. */
#define M24_TYPE_LIST_TAB (m24_list_tab_get_type ())
G_DECLARE_FINAL_TYPE (M24ListTab, m24_list_tab, M24, LIST_TAB, GtkBox)

/* Each time that it is shown, and always with the same @draft. */
void m24_list_tab_visit (M24ListTab *self, M24ListDraft *draft);

void m24_list_tab_open_list (M24ListTab *self, const char *text, const char *path);

/* NULL while the field is empty. */
M24SetJob *m24_list_tab_get_job (M24ListTab *self);

/* Takes a target that is still being typed. */
void m24_list_tab_commit (M24ListTab *self);

const char *m24_list_tab_get_problems (M24ListTab *self);

void m24_list_tab_focus_text (M24ListTab *self);
void m24_list_tab_focus_problem (M24ListTab *self);
void m24_list_tab_announce (M24ListTab *self);
