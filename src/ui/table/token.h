/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round.h"

/* A round chip for one operation. */

#define M24_TYPE_TOKEN (m24_token_get_type ())
G_DECLARE_FINAL_TYPE (M24Token, m24_token, M24, TOKEN, GtkButton)

M24Token *m24_token_new (M24Op op);

/* @round may be NULL. */
void m24_token_show (M24Token *self, M24Round *round);
