#include "play/sp-mix.h"

#include "bot/sp-human.h"
#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-translate.h"
#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-map.h"
#include "engine/sp-mechanic.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define ID_PREFIX "mix-"
#define SEPARATOR " · "
#define MOST_TWISTS_NAMED 3

#define MOST_SURPRISE_TWISTS 3
#define MOST_ROLLS 40
/* A surprise is playable if the bot eats so much, so soon, in each of so many games. */
#define TRIAL_MEALS 10
#define TRIAL_TICKS 600
#define TRIAL_GAMES 2

/* Takes @rules. */
static SpRules *
check (SpRules *rules, GError **error)
{
  g_autoptr (GArray) problems = sp_rules_find_problems (rules);

  for (guint i = 0; i < problems->len; i++)
    {
      const SpRulesProblem *problem = &g_array_index (problems, SpRulesProblem, i);

      if (problem->severity == SP_SEVERITY_ERROR)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, problem->message);
          sp_rules_unref (rules);
          return NULL;
        }
    }
  return rules;
}

SpRules *
sp_mix_choose (const SpRules *mix, const SpControlChoice *choice, const SpCatalog *catalog,
               GError **error)
{
  return check (sp_control_choice_apply (choice, mix, catalog), error);
}

SpRules *
sp_mix_set_twists (const SpRules *mix, SpMechanicSet twists, GError **error)
{
  SpRules *changed = sp_rules_copy (mix);

  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if ((twists & SP_BIT (twist)) == 0)
      changed->twists[sp_twist_index (twist)] = (SpTwistSettings){ .on = FALSE };
    else if (!mix->twists[sp_twist_index (twist)].on)
      sp_rules_add_twist (changed, twist);
  return check (changed, error);
}

/* Takes each control's start or, with @rand, any of its choices. One that cannot be played is
 * passed over, so that no mod leaves Custom Game without rules. */
static SpRules *
choose_all (const SpCatalog *catalog, GRand *rand)
{
  const GPtrArray *controls = sp_catalog_get_controls (catalog);
  SpRules *mix = sp_rules_build (NULL, ID_PREFIX, SP_KIND_ARCADE, NULL, NULL);

  for (guint i = 0; i < controls->len; i++)
    {
      const SpControl *control = controls->pdata[i];
      const SpControlChoice *choice =
          rand != NULL && g_rand_boolean (rand)
              ? &control->choices[g_rand_int_range (rand, 0, (int) control->n_choices)]
              : control->start;
      SpRules *changed = sp_mix_choose (i > 0 ? mix : NULL, choice, catalog, NULL);

      if (changed != NULL)
        {
          sp_rules_unref (mix);
          mix = changed;
        }
    }
  return mix;
}

SpRules *
sp_mix_new (const SpCatalog *catalog)
{
  return choose_all (catalog, NULL);
}

static SpMechanicSet
roll_twists (GRand *rand)
{
  SpMechanicSet offered = sp_mix_list_twists ();
  SpMechanicSet twists = 0;

  for (int n_left = g_rand_int_range (rand, 1, MOST_SURPRISE_TWISTS + 1); n_left > 0;)
    {
      SpMechanicId twist = g_rand_int_range (rand, SP_FIRST_TWIST, SP_N_MECHANICS);

      if ((offered & ~twists & SP_BIT (twist)) != 0 && sp_twists_find_clash (twists, twist) == NULL)
        {
          twists |= SP_BIT (twist);
          n_left--;
        }
    }
  return twists;
}

static gboolean
is_playable (const SpRules *mix, GRand *rand)
{
  for (guint i = 0; i < TRIAL_GAMES; i++)
    {
      guint32 seed = g_rand_int (rand);
      g_autoptr (SpGame) game = sp_game_new (mix, seed, SP_ASSIST_NONE);
      g_autoptr (SpHuman) bot = sp_human_new (game, SP_SKILL_INTERMEDIATE, NULL, seed);

      while (game->status == SP_STATUS_PLAYING && game->tick < TRIAL_TICKS
             && game->snakes[0].eaten < TRIAL_MEALS)
        sp_human_play_tick (bot, game);
      if (game->status != SP_STATUS_WON && game->snakes[0].eaten < TRIAL_MEALS)
        return FALSE;
    }
  return TRUE;
}

SpRules *
sp_mix_new_surprise (const SpCatalog *catalog, GRand *rand)
{
  for (guint i = 0; i < MOST_ROLLS; i++)
    {
      g_autoptr (SpRules) plain = choose_all (catalog, rand);
      g_autoptr (SpRules) mix = sp_mix_set_twists (plain, roll_twists (rand), NULL);

      if (mix != NULL && is_playable (mix, rand))
        return g_steal_pointer (&mix);
    }
  return sp_mix_new (catalog);
}

gboolean
sp_rules_are_mixable (const SpRules *rules)
{
  return (rules->kind == SP_KIND_TRIAL || rules->kind == SP_KIND_ARCADE)
         && !sp_rules_has_gravity (rules) && sp_rules_count_snakes (rules) == 1;
}

const SpControlChoice *
sp_mix_get_choice (const SpRules *mix, const SpControl *control, const SpCatalog *catalog)
{
  for (guint i = 0; i < control->n_choices; i++)
    {
      g_autoptr (SpRules) changed = sp_control_choice_apply (&control->choices[i], mix, catalog);

      if (sp_rules_play_alike (mix, changed))
        return &control->choices[i];
    }
  return NULL;
}

SpMechanicSet
sp_mix_list_twists (void)
{
  return SP_ALL_TWISTS & ~SP_BIT (SP_TWIST_GRAVITY);
}

const SpMechanic *
sp_twists_find_clash (SpMechanicSet twists, SpMechanicId twist)
{
  for (twists &= ~SP_BIT (twist); twists != 0;)
    {
      SpMechanicId other = sp_mechanic_set_pop (&twists);

      if (!sp_twists_combine (twist, other))
        return sp_mechanics[other];
    }
  return NULL;
}

char *
sp_describe_twist_set (SpMechanicSet twists)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  while (twists != 0)
    g_ptr_array_add (names, _ (sp_mechanics[sp_mechanic_set_pop (&twists)]->name));
  if (names->len > MOST_TWISTS_NAMED)
    return g_strdup_printf (ngettext ("%u twist", "%u twists", names->len), names->len);
  return names->len > 0 ? g_strjoinv (SEPARATOR, (GStrv) names->pdata) : NULL;
}

static SpRules *
copy_with_id (const SpRules *rules)
{
  g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);
  SpRules *copy = sp_rules_copy (rules);

  g_free (copy->id);
  copy->id = g_strconcat (ID_PREFIX, fingerprint, NULL);
  return copy;
}

SpRules *
sp_mix_seal (const SpRules *mix)
{
  SpRules *sealed = copy_with_id (mix);

  g_free (sealed->description);
  sealed->description = g_strdup ("");
  sealed->reward = (SpReward){ 0 };
  sealed->hidden = FALSE;
  return sealed;
}

/* Returns @rules. @phrases gets those of the twists as well. */
static SpRules *
give_name (SpRules *rules, GPtrArray *phrases, SpMechanicSet twists)
{
  g_autofree char *twist_names = sp_describe_twist_set (twists);

  if (twist_names != NULL)
    g_ptr_array_add (phrases, twist_names);
  g_free (rules->name);
  rules->name = phrases->len > 0 ? g_strjoinv (SEPARATOR, (GStrv) phrases->pdata)
                                 : g_strdup (_ ("Custom Game"));
  return rules;
}

gboolean
sp_mix_is_offered (const SpRules *mix, const SpCatalog *catalog)
{
  const GPtrArray *controls = sp_catalog_get_controls (catalog);
  g_autoptr (SpRules) shown = NULL;
  g_autoptr (SpRules) twisted = NULL;

  for (guint i = 0; i < controls->len; i++)
    {
      const SpControlChoice *choice = sp_mix_get_choice (mix, controls->pdata[i], catalog);
      g_autoptr (SpRules) below = choice != NULL ? shown : NULL;

      if (choice != NULL)
        shown = sp_control_choice_apply (choice, below, catalog);
    }
  twisted = shown != NULL ? sp_mix_set_twists (shown, sp_rules_get_twists (mix), NULL) : NULL;
  return twisted != NULL && sp_rules_play_alike (mix, twisted);
}

SpRules *
sp_mix_name (const SpRules *mix, const SpRules *preset, const SpCatalog *catalog)
{
  const GPtrArray *controls = sp_catalog_get_controls (catalog);
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (
      changes, (char *) (preset != NULL ? sp_translate_name (preset->name) : _ ("Custom Game")));
  for (guint i = 0; i < controls->len; i++)
    {
      const SpControl *control = controls->pdata[i];
      const SpControlChoice *choice = sp_mix_get_choice (mix, control, catalog);

      if (choice == NULL)
        continue;
      if (choice != control->start)
        g_ptr_array_add (phrases, (char *) sp_translate_name (choice->phrase));
      if (choice
          != (preset != NULL ? sp_mix_get_choice (preset, control, catalog) : control->start))
        g_ptr_array_add (changes, (char *) sp_translate_name (choice->phrase));
    }

  return give_name (sp_mix_seal (mix), sp_mix_is_offered (mix, catalog) ? phrases : changes,
                    sp_rules_get_twists (mix));
}

SpRules *
sp_arena_add_twists (const SpRules *arena, SpMechanicSet twists, GError **error)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  SpMechanicSet own = sp_rules_get_twists (arena);
  g_autoptr (SpRules) twisted = NULL;

  if ((twists & ~own) == 0)
    return sp_rules_ref (arena);

  twisted = sp_mix_set_twists (arena, own | twists, error);
  g_ptr_array_add (phrases, (char *) sp_translate_name (arena->name));
  return twisted != NULL ? give_name (copy_with_id (twisted), phrases, twists & ~own) : NULL;
}

SpMechanicSet
sp_twists_from_ids (const char *const *ids)
{
  SpMechanicSet twists = 0;

  for (SpMechanicSet offered = sp_mix_list_twists (); offered != 0;)
    {
      SpMechanicId twist = sp_mechanic_set_pop (&offered);

      if (g_strv_contains (ids, sp_mechanics[twist]->id)
          && sp_twists_find_clash (twists, twist) == NULL)
        twists |= SP_BIT (twist);
    }
  return twists;
}

GStrv
sp_twists_to_ids (SpMechanicSet twists)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  while (twists != 0)
    g_strv_builder_add (ids, sp_mechanics[sp_mechanic_set_pop (&twists)]->id);
  return g_strv_builder_end (ids);
}
