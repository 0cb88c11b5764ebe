/* Leaderboards: one for each id and fingerprint, and another for its assisted runs.
 *
 * Everything returned is the caller's, and arrays free their elements. Names of rules are as the
 * content had them, for sp_translate_name().
 */

#pragma once

#include "progress/sp-store.h"

/* Arcade ranks by score. The rest put wins first, the quickest on top: a trial by time and a
 * challenge by ticks; losses follow by score. Of equals, the earlier stays ahead. */
typedef struct
{
  GPtrArray *scores;     /* of SpScore, best first; never empty */
  const SpScore *latest; /* the newest of them, whose difficulty, name and flags are the board's */
} SpLeaderboard;

SpScore *sp_score_ref (const SpScore *score);
void sp_score_unref (SpScore *score);
void sp_leaderboard_free (SpLeaderboard *board);

/* Of SpLeaderboard: those of one id, or with NULL all, which reads a file for each. Trials come
 * first, then arcade, then challenges; within those by id, and then the last played first. */
GPtrArray *sp_store_list_leaderboards (SpStore *self, const char *id);
/* The same without the @n_older, which years of daily challenges run to: it has the boards of what
 * the catalogue lists, and the fifty others that changed last. */
GPtrArray *sp_store_list_current_leaderboards (SpStore *self, const SpCatalog *catalog,
                                               guint *n_older);
/* Into the order of the menus. What they no longer have comes last, in the order that it had. */
void sp_leaderboards_sort_as_menus (GPtrArray *boards, const SpCatalog *catalog);
/* Whether the player's own or changed rules have changed again since this run. */
gboolean sp_score_has_earlier_rules (const SpScore *score, const SpCatalog *catalog);
/* Each is NULL if these rules have no entry. The best may be a loss. */
SpLeaderboard *sp_store_get_leaderboard (SpStore *self, const SpRules *rules, gboolean assisted);
SpScore *sp_store_get_best (SpStore *self, const SpRules *rules, gboolean assisted);

/* Of SpScore, newest first: the last fifty, with matches (SP_KIND_ARENA) and unranked runs. */
GPtrArray *sp_store_list_recent_runs (SpStore *self);

/* As sp_replay_read() and sp_replay_load(). They also find one that still waits to be saved. */
SpReplay *sp_store_read_replay (SpStore *self, const SpScore *score, GError **error);
SpReplay *sp_store_load_replay (SpStore *self, const SpScore *score, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpScore, sp_score_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLeaderboard, sp_leaderboard_free)
