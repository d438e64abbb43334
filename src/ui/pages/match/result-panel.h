/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/match.h"

/* Lies where the cards were, once they have been taken: the winner's trophy, or how a hand that
 * nobody made could have been. It hides itself when there is neither. */

#define M24_TYPE_RESULT_PANEL (m24_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (M24ResultPanel, m24_result_panel, M24, RESULT_PANEL, AdwBin)

void m24_result_panel_show (M24ResultPanel *self, M24Match *match);

/* The part of @area, to one side of @card, in which a result panel can be largest. */
graphene_rect_t m24_result_panel_find_room (const graphene_rect_t *area,
                                            const graphene_rect_t *card);
