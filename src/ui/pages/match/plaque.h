/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/match.h"

/* Lies where the cards were, once they have been taken: the winner's trophy, or how a hand that
 * nobody made could have been. It hides itself when there is neither. */

#define M24_TYPE_PLAQUE (m24_plaque_get_type ())
G_DECLARE_FINAL_TYPE (M24Plaque, m24_plaque, M24, PLAQUE, AdwBin)

void m24_plaque_show (M24Plaque *self, M24Match *match);

/* The part of @area, to one side of @card, in which a plaque can be largest. */
graphene_rect_t m24_plaque_find_room (const graphene_rect_t *area, const graphene_rect_t *card);
