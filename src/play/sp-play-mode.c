#include "play/sp-play-mode.h"

#include "play/sp-challenge-order.h"
#include "progress/sp-journey.h"
#include "progress/sp-standing.h"

#define N_RECENT 5
#define DISCOVER_ONE_IN 4

static gboolean
is_still_to_win (const SpRules *challenge, gpointer data)
{
  const SpNextQuery *query = data;

  return !g_str_equal (challenge->id, query->last->id)
         && sp_store_get_medal (query->store, query->catalog, challenge) == SP_MEDAL_NONE;
}

const SpRules *
sp_find_next_trial (const SpCatalog *catalog, const SpRules *rules)
{
  const GPtrArray *all = sp_catalog_get_difficulties (catalog);
  gboolean is_past = FALSE;

  for (guint i = 0; rules->kind == SP_KIND_TRIAL && i < all->len; i++)
    {
      const SpRules *each = all->pdata[i];

      if (is_past && each->kind == SP_KIND_TRIAL && !each->hidden)
        return each;
      is_past |= g_str_equal (each->id, rules->id);
    }
  return NULL;
}

static const SpRules *
discover_now_and_then (SpNextQuery *query)
{
  if (g_rand_int_range (query->rand, 0, DISCOVER_ONE_IN) != 0)
    return NULL;
  return sp_draw_challenge (query->challenges, query->rand, is_still_to_win, query);
}

const SpPlayMode sp_single_mode = {
  .screen = SP_SCREEN_GAME,
  .back_screen = SP_SCREEN_MENU,
  .filed_as = SP_MODE_PLAIN,
  .offers_rewind = TRUE,
  .offers_solution = TRUE,
  .choose_next = discover_now_and_then,
};

static const SpRules *
follow_the_path (SpNextQuery *query)
{
  g_autoptr (SpJourney) journey = sp_journey_new (query->catalog, query->store);
  const SpStop *stop = sp_journey_find_stop (journey, query->last->id);
  const SpStop *next = stop != NULL ? sp_journey_find_next (journey, stop) : NULL;

  return next != NULL ? next->rules : NULL;
}

const SpPlayMode sp_path_mode = {
  .screen = SP_SCREEN_GAME,
  .back_screen = SP_SCREEN_MENU,
  .filed_as = SP_MODE_PATH,
  .offers_rewind = TRUE,
  .offers_solution = TRUE,
  .offers_next = TRUE,
  .choose_next = follow_the_path,
};

static gboolean
is_not_recent (const SpRules *challenge, gpointer recent_ids)
{
  return g_queue_find_custom (recent_ids, challenge->id, (GCompareFunc) g_strcmp0) == NULL;
}

static const SpRules *
draw_at_random (SpNextQuery *query)
{
  GQueue *recent = query->recent_ids;
  const SpRules *drawn;

  /* If every challenge is recent, the oldest may come again. */
  while ((drawn = sp_draw_challenge (query->challenges, query->rand, is_not_recent, recent))
         == NULL)
    {
      if (g_queue_is_empty (recent))
        return NULL;
      g_free (g_queue_pop_head (recent));
    }

  g_queue_push_tail (recent, g_strdup (drawn->id));
  if (recent->length > N_RECENT)
    g_free (g_queue_pop_head (recent));
  return drawn;
}

const SpPlayMode sp_streak_mode = {
  .screen = SP_SCREEN_CHALLENGE_MODE,
  .back_screen = SP_SCREEN_MENU,
  .filed_as = SP_MODE_CHALLENGE,
  .counts_streak = TRUE,
  .choose_next = draw_at_random,
  .next_delay = G_TIME_SPAN_SECOND,
};

/* After the last challenge, or one that is no longer listed, comes the first. */
static const SpRules *
follow_the_list (SpNextQuery *query)
{
  const GPtrArray *challenges = query->challenges;

  for (guint i = 0; i + 1 < challenges->len; i++)
    if (g_str_equal (((SpRules *) challenges->pdata[i])->id, query->last->id))
      return challenges->pdata[i + 1];
  return challenges->len > 0 ? challenges->pdata[0] : NULL;
}

const SpPlayMode sp_practice_mode = {
  .screen = SP_SCREEN_PRACTICE,
  .back_screen = SP_SCREEN_CHALLENGE_SELECTION,
  .filed_as = SP_MODE_PRACTICE,
  .offers_solution = TRUE,
  .choose_next = follow_the_list,
  .next_delay = 2 * G_TIME_SPAN_SECOND,
};

const SpPlayMode sp_custom_mode = {
  .screen = SP_SCREEN_GAME,
  .back_screen = SP_SCREEN_CUSTOM_GAME,
  .filed_as = SP_MODE_CUSTOM,
  .offers_rewind = TRUE,
};

const SpPlayMode sp_versus_mode = {
  .screen = SP_SCREEN_VERSUS,
  .back_screen = SP_SCREEN_VERSUS,
  .filed_as = SP_MODE_VERSUS,
};

const SpPlayMode sp_test_mode = {
  .screen = SP_SCREEN_EDITOR,
  .back_screen = SP_SCREEN_EDITOR,
  .is_test = TRUE,
};

const SpPlayMode *
sp_play_mode_find (SpMode filed_as)
{
  static const SpPlayMode *const modes[] = { &sp_path_mode, &sp_streak_mode, &sp_practice_mode,
                                             &sp_custom_mode, &sp_versus_mode };

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i]->filed_as == filed_as)
      return modes[i];
  return &sp_single_mode;
}
