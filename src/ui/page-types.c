/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page-types.h"

#include "ui/pages/classroom/class-page.h"
#include "ui/pages/classroom/results-page.h"
#include "ui/pages/classroom/worksheet-page.h"
#include "ui/pages/daily-page.h"
#include "ui/pages/decks/deck-editor-page.h"
#include "ui/pages/decks/deck-page.h"
#include "ui/pages/decks/decks-page.h"
#include "ui/pages/help/help-page.h"
#include "ui/pages/home-page.h"
#include "ui/pages/match/match-page.h"
#include "ui/pages/match/played-hands-page.h"
#include "ui/pages/match/setup-page.h"
#include "ui/pages/pack-page.h"
#include "ui/pages/play-page.h"
#include "ui/pages/players/players-page.h"
#include "ui/pages/preferences-page.h"
#include "ui/pages/record/ending-page.h"
#include "ui/pages/record/record-page.h"
#include "ui/pages/sets/set-page.h"
#include "ui/pages/solver/answers-page.h"
#include "ui/pages/solver/census-page.h"
#include "ui/pages/solver/solver-page.h"
#include "ui/pages/start-page.h"
#include "ui/pages/wrapping-button.h"
#include "ui/table/table.h"
#include "ui/widgets/adaptive-panes.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/card-row.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/deal-picker.h"
#include "ui/widgets/felt-background.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/rules-picker.h"
#include "ui/widgets/scaling-layouts.h"
#include "ui/widgets/scrolled-column.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/tool-button.h"
#include "ui/widgets/wrap-box.h"

/* The names are saved, so they never change. */
static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { "answers", m24_answers_page_get_type },
  { "card-table", m24_setup_page_get_type },
  { "census", m24_census_page_get_type },
  { "class", m24_class_page_get_type },
  { "daily", m24_daily_page_get_type },
  { "deck", m24_deck_page_get_type },
  { "decks", m24_decks_page_get_type },
  { "ending", m24_ending_page_get_type },
  { "help", m24_help_page_get_type },
  { "help-topic", m24_help_page_get_type },
  { "home", m24_home_page_get_type },
  { "match", m24_match_page_get_type },
  { "new-deck", m24_deck_editor_page_get_type },
  { "pack", m24_pack_page_get_type },
  { "play", m24_play_page_get_type },
  { "played-hands", m24_played_hands_page_get_type },
  { "players", m24_players_page_get_type },
  { "preferences", m24_preferences_page_get_type },
  { "record", m24_record_page_get_type },
  { "results", m24_results_page_get_type },
  { "set", m24_set_page_get_type },
  { "sets", m24_set_page_get_type },
  { "shortcuts", m24_shortcuts_page_get_type },
  { "solver", m24_solver_page_get_type },
  { "start", m24_start_page_get_type },
  { "worksheet", m24_worksheet_page_get_type },
};

GType
m24_page_type_from_name (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return pages[i].get_type ();
  return G_TYPE_INVALID;
}

void
m24_ensure_widget_types (void)
{
  g_type_ensure (M24_TYPE_ARTWORK);
  g_type_ensure (M24_TYPE_CARD_VIEW);
  g_type_ensure (M24_TYPE_CHOICE_TILE);
  g_type_ensure (M24_TYPE_SCROLLED_COLUMN);
  g_type_ensure (M24_TYPE_FELT_BACKGROUND);
  g_type_ensure (M24_TYPE_FIT_LAYOUT);
  g_type_ensure (M24_TYPE_CARD_ROW);
  g_type_ensure (M24_TYPE_COMBO_ROW);
  g_type_ensure (M24_TYPE_CONTROL_ROW);
  g_type_ensure (M24_TYPE_DEAL_PICKER);
  g_type_ensure (M24_TYPE_ADAPTIVE_PANES);
  g_type_ensure (M24_TYPE_RULES_PICKER);

  g_type_ensure (M24_TYPE_TABLE);
  g_type_ensure (M24_TYPE_TILE_GRID);
  g_type_ensure (M24_TYPE_TOOL_BUTTON);
  g_type_ensure (M24_TYPE_WRAP_BOX);
  g_type_ensure (M24_TYPE_WRAPPING_BUTTON);
  g_type_ensure (M24_TYPE_ZOOM_LAYOUT);
}
