/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The token for one operation, drawn as a poker chip. */

#define M24_TYPE_TOKEN_BUTTON (m24_token_button_get_type ())
G_DECLARE_FINAL_TYPE (M24TokenButton, m24_token_button, M24, TOKEN_BUTTON, GtkButton)

M24TokenButton *m24_token_button_new (M24Op op);

/* @round may be NULL. */
void m24_token_button_show (M24TokenButton *self, M24Round *round);

M24Op m24_token_button_get_op (M24TokenButton *self);
