#include "app/start/sp-start-modes.h"

#include "progress/sp-standing.h"

#include <glib/gi18n.h>

static const struct
{
  SpScreen screen;
  const char *title;
  const char *icon;
} modes[] = {
  { SP_SCREEN_CHALLENGE_MODE, N_ ("Challenge Mode"), "sp-achievement-flame-symbolic" },
  { SP_SCREEN_CHALLENGE_SELECTION, N_ ("Challenge Selection"), "sp-achievement-puzzle-symbolic" },
  { SP_MODE_ROW_DAILY, N_ ("Daily Challenge"), "sp-achievement-calendar-symbolic" },
  { SP_SCREEN_VERSUS, N_ ("Versus"), "sp-achievement-swords-symbolic" },
  { SP_SCREEN_EDITOR, N_ ("Level Editor"), "sp-achievement-pencil-symbolic" },
};

static void
add_presets (GPtrArray *choices, const GPtrArray *difficulties, SpKind kind, const char *heading)
{
  for (guint i = 0; i < difficulties->len; i++)
    {
      const SpRules *rules = difficulties->pdata[i];

      if (rules->kind == kind && !rules->hidden)
        g_ptr_array_add (choices, sp_choice_new_for_rules (g_steal_pointer (&heading), rules));
    }
}

GPtrArray *
sp_list_start_choices (const SpCatalog *catalog)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (g_object_unref);

  add_presets (choices, sp_catalog_get_difficulties (catalog), SP_KIND_TRIAL, _ ("Trials"));
  add_presets (choices, sp_catalog_get_difficulties (catalog), SP_KIND_ARCADE, _ ("Arcade"));
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    g_ptr_array_add (choices,
                     sp_choice_new_for_mode (i == 0 ? _ ("Modes") : NULL, _ (modes[i].title),
                                             modes[i].icon, modes[i].screen));
  return choices;
}

/* Some board that stands for a mode: the one so many quarters of the way through a list. */
static const SpRules *
pick_picture (const GPtrArray *rules, guint quarters)
{
  return rules->len > 0 ? rules->pdata[rules->len * quarters / 4] : NULL;
}

static guint
count_won (SpContext *context, const GPtrArray *challenges)
{
  guint count = 0;

  for (guint i = 0; i < challenges->len; i++)
    count += sp_store_get_medal (sp_context_get_store (context), sp_context_get_catalog (context),
                                 challenges->pdata[i])
             != SP_MEDAL_NONE;
  return count;
}

void
sp_preview_mode (SpRulesPreview *preview, SpContext *context, const SpChoice *choice)
{
  const GPtrArray *challenges = sp_session_get_challenges (sp_context_get_session (context));
  const GPtrArray *arenas = sp_catalog_get_arenas (sp_context_get_catalog (context));
  g_autofree char *summary = NULL;

  switch (choice->mode)
    {
    case SP_SCREEN_CHALLENGE_MODE:
      summary = g_strdup_printf (_ ("Best streak: %u"),
                                 sp_store_get_best_streak (sp_context_get_store (context)));
      sp_rules_preview_show_words (preview, pick_picture (challenges, 2), choice->title, summary,
                                   _ ("One challenge after another, drawn at random. Each win adds "
                                      "to your streak, and one failure ends it."),
                                   _ ("Play"));
      break;

    case SP_SCREEN_CHALLENGE_SELECTION:
      summary = g_strdup_printf (
          ngettext ("%u of %u challenge won", "%u of %u challenges won", challenges->len),
          count_won (context, challenges), challenges->len);
      sp_rules_preview_show_words (preview, pick_picture (challenges, 1), choice->title, summary,
                                   _ ("Pick any challenge and practise it. A win earns a medal, "
                                      "and a win at par earns gold."),
                                   _ ("Browse"));
      break;

    case SP_SCREEN_VERSUS:
      summary = g_strdup_printf (ngettext ("%u arena", "%u arenas", arenas->len), arenas->len);
      sp_rules_preview_show_words (preview, pick_picture (arenas, 1), choice->title, summary,
                                   _ ("Two to four snakes, friends or bots. The last one alive "
                                      "takes the round, and three rounds take the match."),
                                   _ ("Set Up a Match"));
      break;

    default:
      sp_rules_preview_show_words (preview, pick_picture (challenges, 3), choice->title, NULL,
                                   _ ("Draw a level of your own, let the solver prove that it can "
                                      "be won, and share it as one file."),
                                   _ ("Open the Editor"));
    }
}
