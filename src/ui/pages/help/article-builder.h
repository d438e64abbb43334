/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/profile.h"
#include "ui/pages/help/article.h"
#include "ui/pages/help/topics.h"

/* Turns the text of How to Play into widgets. */

M24Article *m24_help_build_contents (void);
M24Article *m24_help_build_topic (const M24Topic *topic, M24Profile *profile);

/* A tile that leads on to @topic. */
GtkWidget *m24_help_build_next_tile (const M24Topic *topic);
