/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/deck-mode.h"

#include "core/grade/hint.h"

struct _M24DeckMode
{
  M24Mode parent_instance;

  M24OwnDecks *own;
  GHashTable *by_id; /* a removed deck stays, since a page may be showing it */
  GListStore *decks;
  M24DeckProgress *deck;
  M24DeckProgress *removed;
  /* For the session on the table. In a player's own deck the hands may be far apart, so the search
   * goes on in idle time. */
  M24HandGenerator *generator;
  guint n_tries;
  guint search_id;
};

G_DEFINE_FINAL_TYPE (M24DeckMode, m24_deck_mode, M24_TYPE_MODE)

static M24DeckSession *
get_session (M24DeckMode *self)
{
  return m24_deck_progress_get_session (self->deck, m24_deck_progress_get_level (self->deck));
}

static guint
count_decks (M24DeckMode *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->decks));
}

static M24DeckProgress *
get_deck_at (M24DeckMode *self, guint index)
{
  g_autoptr (M24DeckProgress) deck = g_list_model_get_item (G_LIST_MODEL (self->decks), index);

  return deck;
}

static void
stop_dealing (M24DeckMode *self)
{
  g_clear_handle_id (&self->search_id, g_source_remove);
  g_clear_pointer (&self->generator, m24_hand_generator_free);
}

static void
switch_to (M24DeckMode *self, M24DeckProgress *deck, M24DeckLevel level)
{
  stop_dealing (self);
  self->deck = deck;
  m24_deck_progress_set_level (deck, level);
  if (get_session (self)->round == m24_mode_get_round (M24_MODE (self)))
    return;

  m24_mode_forget_put_away (M24_MODE (self));
  m24_mode_set_round (M24_MODE (self), get_session (self)->round);
}

static void
on_round_changed (M24DeckMode *self)
{
  g_set_object (&get_session (self)->round, m24_mode_get_round (M24_MODE (self)));
}

static void
on_played (M24DeckMode *self)
{
  get_session (self)->played = m24_saveable_get_played (M24_SAVEABLE (self));
}

static gboolean
try_to_deal (M24DeckMode *self)
{
  M24DeckSession *session = get_session (self);
  const M24DeckSpec *spec = &session->request.spec;
  M24Card cards[M24_MAX_CARDS];
  M24Deal deal;

  if (self->generator == NULL)
    self->generator = m24_hand_generator_new (&session->request);
  if (!m24_hand_generator_try (self->generator, &session->state, &deal))
    return FALSE;

  g_clear_handle_id (&self->search_id, g_source_remove);

  m24_deal_to_cards (&deal, spec, cards);
  session->n_dealt++;
  m24_mode_deal (
      M24_MODE (self),
      m24_round_new (cards, deal.hand.n_cards, deal.rules, m24_deck_spec_get_round_flags (spec)),
      0);
  return TRUE;
}

static gboolean
search (gpointer data)
{
  M24DeckMode *self = data;

  if (!try_to_deal (self) && ++self->n_tries == M24_MAX_GENERATOR_TRIES)
    {
      stop_dealing (self);
      g_signal_emit_by_name (self, "exhausted");
    }
  return G_SOURCE_CONTINUE;
}

static void
m24_deck_mode_advance (M24Mode *mode)
{
  M24DeckMode *self = M24_DECK_MODE (mode);

  if (self->search_id != 0 || try_to_deal (self))
    return;

  self->n_tries = 0;
  self->search_id = g_idle_add (search, self);
}

static void
begin_session (M24DeckMode *self, M24DealRequest request, gboolean is_seeded)
{
  M24DeckSession *session = get_session (self);

  if (!is_seeded)
    request.seed = m24_random_below (m24_mode_get_random (M24_MODE (self)), M24_SHORT_SEEDS);
  *session = (M24DeckSession){ request, .round = session->round };
  m24_deck_mode_advance (M24_MODE (self));
}

static void
m24_deck_mode_enter (M24Mode *mode)
{
  M24DeckMode *self = M24_DECK_MODE (mode);

  if (m24_mode_get_round (mode) == NULL && self->search_id == 0)
    begin_session (self, get_session (self)->request, FALSE);
}

static M24Next
m24_deck_mode_get_next (M24Mode *mode)
{
  return m24_deck_session_is_dealt_out (get_session (M24_DECK_MODE (mode)))
             ? M24_NEXT_FINISH
             : m24_mode_skip_or_next_hand (mode);
}

/* A hand of Powers counts without one, but the player should see what was meant. */
static void
m24_deck_mode_round_over (M24Mode *mode)
{
  const M24DeckSpec *spec = m24_deck_progress_get_spec (M24_DECK_MODE (mode)->deck);
  M24Round *round = m24_mode_get_round (mode);
  g_autoptr (M24Expr) way = NULL;

  if (!(spec->flags & M24_DECK_TEACHES) || !spec->rules.powers ||
      m24_expr_has_merge (m24_round_get_last_card (round), m24_expr_is_true_power))
    return;

  way = m24_hint_find_way_for_hand (m24_round_get_hand (round), m24_round_get_rules (round), NULL);
  m24_mode_emit_event (
      mode, (M24ModeEvent){ M24_MODE_MADE_ANOTHER_WAY, .tactic = M24_TACTIC_NONE, .way = way });
}

static char *
m24_deck_mode_dup_level_key (M24Mode *mode)
{
  M24DeckProgress *deck = M24_DECK_MODE (mode)->deck;

  return m24_deck_spec_dup_level_key (m24_deck_progress_get_spec (deck),
                                      m24_deck_progress_get_level (deck));
}

static void
m24_deck_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24DeckMode *self = M24_DECK_MODE (saveable);

  if (m24_mode_get_round (M24_MODE (self)) != NULL)
    json_object_set_string_member (object, "current", m24_deck_progress_get_id (self->deck));

  for (guint i = 0; i < count_decks (self); i++)
    m24_deck_progress_save (get_deck_at (self, i), object);
}

/* An own deck that is not known may have been removed. */
static gboolean
m24_deck_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24DeckMode *self = M24_DECK_MODE (saveable);
  M24DeckProgress *current = m24_deck_mode_find (self, m24_json_get_string (object, "current"));
  M24Round *shown = flags & M24_LOAD_LATER ? NULL : m24_mode_get_round (M24_MODE (self));
  gboolean all_valid = TRUE;

  for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);)
    {
      M24DeckProgress *deck = m24_deck_mode_find (self, member.key);

      if (deck != NULL && JSON_NODE_HOLDS_OBJECT (member.node))
        all_valid &= m24_deck_progress_load (deck, m24_json_object (member.node), flags, shown);
      else
        all_valid &= g_str_has_prefix (member.key, "own-") || g_str_equal (member.key, "current") ||
                     g_str_equal (member.key, "played");
    }

  if (shown == NULL)
    {
      self->deck = current != NULL ? current : self->deck;
      switch_to (self, self->deck, m24_deck_progress_get_level (self->deck));
    }
  return all_valid;
}

static void
m24_deck_mode_erase (M24Saveable *saveable)
{
  M24DeckMode *self = M24_DECK_MODE (saveable);

  for (guint i = 0; i < count_decks (self); i++)
    m24_deck_progress_clear_sessions (get_deck_at (self, i));
  switch_to (self, get_deck_at (self, 0), M24_LEVEL_EASY);
}

static void
m24_deck_mode_finalize (GObject *object)
{
  M24DeckMode *self = M24_DECK_MODE (object);

  stop_dealing (self);
  g_object_unref (self->decks);
  g_hash_table_unref (self->by_id);
  g_object_unref (self->own);

  G_OBJECT_CLASS (m24_deck_mode_parent_class)->finalize (object);
}

static void
m24_deck_mode_class_init (M24DeckModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_deck_mode_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_deck_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_deck_mode_load;
  M24_SAVEABLE_CLASS (klass)->erase = m24_deck_mode_erase;
  mode_class->enter = m24_deck_mode_enter;
  mode_class->get_next = m24_deck_mode_get_next;
  mode_class->advance = m24_deck_mode_advance;
  mode_class->round_over = m24_deck_mode_round_over;
  mode_class->dup_level_key = m24_deck_mode_dup_level_key;
}

static void
m24_deck_mode_init (M24DeckMode *self)
{
  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->decks = g_list_store_new (M24_TYPE_DECK_PROGRESS);
  g_signal_connect (self, "notify::round", G_CALLBACK (on_round_changed), NULL);
  g_signal_connect_after (self, "played", G_CALLBACK (on_played), NULL);
}

static M24DeckProgress *
add_deck (M24DeckMode *self, const M24DeckSpec *spec)
{
  M24DeckProgress *deck = m24_deck_progress_new (spec, m24_mode_get_record (M24_MODE (self)));

  g_hash_table_insert (self->by_id, (gpointer) m24_deck_progress_get_id (deck), deck);
  return deck;
}

static void
list_own_decks (M24DeckMode *self)
{
  const GArray *all = m24_own_decks_get_all (self->own);
  guint position = M24_N_DECKS;

  for (guint i = 0; i < all->len; i++)
    {
      const M24OwnDeck *own = &g_array_index (all, M24OwnDeck, i);
      M24DeckProgress *deck = g_hash_table_lookup (self->by_id, own->id);
      const gboolean is_listed = deck != NULL && get_deck_at (self, position) == deck;

      deck = deck != NULL ? deck : add_deck (self, &own->spec);
      m24_deck_progress_set_name (deck, own->name);
      if (is_listed && own->is_removed)
        g_list_store_remove (self->decks, position);
      else if (!is_listed && !own->is_removed)
        g_list_store_insert (self->decks, position, deck);
      position += own->is_removed ? 0 : 1;
    }
  m24_saveable_changed (M24_SAVEABLE (self));
}

M24DeckMode *
m24_deck_mode_new (M24Record *record, M24OwnDecks *own, guint64 seed)
{
  M24DeckMode *self = m24_mode_new (M24_TYPE_DECK_MODE, M24_DECK_MODE_ID, record, seed);

  self->own = g_object_ref (own);
  for (guint i = 0; i < M24_N_DECKS; i++)
    g_list_store_append (self->decks, add_deck (self, &m24_deck_specs[i]));
  self->deck = get_deck_at (self, 0);
  g_signal_connect_object (own, "changed", G_CALLBACK (list_own_decks), self, G_CONNECT_SWAPPED);
  return self;
}

GListModel *
m24_deck_mode_get_decks (M24DeckMode *self)
{
  return G_LIST_MODEL (self->decks);
}

M24DeckProgress *
m24_deck_mode_find (M24DeckMode *self, const char *id)
{
  g_return_val_if_fail (M24_IS_DECK_MODE (self), NULL);

  for (guint i = 0; i < count_decks (self); i++)
    if (g_strcmp0 (m24_deck_progress_get_id (get_deck_at (self, i)), id) == 0)
      return get_deck_at (self, i);
  return NULL;
}

M24DeckProgress *
m24_deck_mode_get_deck (M24DeckMode *self)
{
  return self->deck;
}

const M24DeckSession *
m24_deck_mode_get_session (M24DeckMode *self)
{
  return get_session (self);
}

static gboolean
can_resume (const M24DeckSession *session, const M24DealRequest *request)
{
  return session->round != NULL && session->request.tables == request->tables &&
         session->request.n_large == request->n_large &&
         session->request.tactic == request->tactic && session->request.count == request->count &&
         !m24_deck_session_is_finished (session);
}

void
m24_deck_mode_play (M24DeckMode *self, const M24DealRequest *request, gboolean is_seeded)
{
  g_autofree char *id = m24_deck_spec_dup_id (&request->spec);
  M24DeckProgress *deck = g_hash_table_lookup (self->by_id, id);

  g_return_if_fail (deck != NULL);

  switch_to (self, deck, request->level);
  if (!is_seeded && can_resume (get_session (self), request))
    m24_mode_resume (M24_MODE (self));
  else
    begin_session (self, *request, is_seeded);
}

M24DeckProgress *
m24_deck_mode_keep (M24DeckMode *self, const M24DeckSpec *spec, const char *name)
{
  g_autofree char *id = m24_deck_spec_dup_id (spec);

  g_return_val_if_fail (spec->id == NULL && spec->has_levels && name != NULL, NULL);

  if (m24_deck_mode_find (self, id) == NULL && count_decks (self) < M24_N_DECKS + M24_MAX_OWN_DECKS)
    m24_own_decks_set (self->own, spec, name, FALSE);
  return m24_deck_mode_find (self, id);
}

void
m24_deck_mode_remove (M24DeckMode *self, M24DeckProgress *deck)
{
  g_return_if_fail (M24_IS_DECK_MODE (self) && m24_deck_progress_is_own (deck));

  if (deck == self->deck)
    switch_to (self, get_deck_at (self, 0), m24_deck_progress_get_level (get_deck_at (self, 0)));
  self->removed = deck;
  m24_own_decks_set (self->own, m24_deck_progress_get_spec (deck),
                     m24_deck_progress_get_name (deck), TRUE);
}

M24DeckProgress *
m24_deck_mode_get_removed (M24DeckMode *self)
{
  return self->removed != NULL &&
                 m24_deck_mode_find (self, m24_deck_progress_get_id (self->removed)) == NULL
             ? self->removed
             : NULL;
}

gboolean
m24_deck_mode_bring_back_removed (M24DeckMode *self)
{
  M24DeckProgress *deck = m24_deck_mode_get_removed (self);

  if (deck != NULL)
    m24_own_decks_set (self->own, m24_deck_progress_get_spec (deck),
                       m24_deck_progress_get_name (deck), FALSE);
  return deck != NULL;
}
