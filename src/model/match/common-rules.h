/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-state-private.h"

/* The steps that the games have in common. They change a match and note what happened, but emit
 * nothing: that waits until the whole move is made. */

/* Each phase sets its own countdowns. The second starts the agreed answering time, and the third
 * holds the computer players back for long enough that people can follow. */
void m24_match_enter (M24Match *self, M24Phase phase, guint turn);
void m24_match_limit_time (M24Match *self);
void m24_match_delay_computers (M24Match *self);

void m24_match_add_event_for_seat (M24Match *self, M24MatchEventKind kind, guint seat);
void m24_match_add_event (M24Match *self, M24MatchEvent event);

void m24_match_start (M24Match *self, const M24CardStack *deck);
void m24_match_deal (M24Match *self);
void m24_match_replace_cards (M24Match *self, guint places);
void m24_match_restore_cards (M24Match *self);
void m24_match_make_plans (M24Match *self);

void m24_match_handle_slap (M24Match *self, guint seat);
void m24_match_handle_pass (M24Match *self, guint seat);
void m24_match_end_answer (M24Match *self, M24MatchEventKind outcome);
void m24_match_judge_last_card (M24Match *self);
void m24_match_handle_give_up (M24Match *self);
void m24_match_run_out_of_time (M24Match *self);

void m24_match_let_slapper_answer (M24Match *self, guint seat);
void m24_match_end_hand (M24Match *self, guint taker);
void m24_match_give_cards (M24Match *self, guint rival, gboolean right);
