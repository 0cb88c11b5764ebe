#include "play/sp-result-words.h"

#include "content/sp-snake-style.h"
#include "content/sp-translate.h"
#include "daily/sp-daily.h"
#include "daily/sp-weekdays.h"
#include "engine/sp-line.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

const char *
sp_medal_get_label (SpMedal medal)
{
  static const char *const labels[] = { [SP_MEDAL_BRONZE] = N_ ("Bronze medal"),
                                        [SP_MEDAL_SILVER] = N_ ("Silver medal"),
                                        [SP_MEDAL_GOLD] = N_ ("Gold medal") };

  return medal != SP_MEDAL_NONE ? _ (labels[medal]) : NULL;
}

char *
sp_describe_moves_and_par (const SpGame *game)
{
  guint par = sp_line_count_moves (game->rules->solution);

  if (par == 0)
    return sp_describe_moves (game->tick);
  return g_strdup_printf (ngettext ("%u move · par %u", "%u moves · par %u", game->tick),
                          game->tick, par);
}

char *
sp_describe_medal_win (const SpGame *game, SpMedal medal)
{
  g_autofree char *moves = sp_describe_moves_and_par (game);

  return g_strjoin (" · ", sp_medal_get_label (medal), moves, NULL);
}

char *
sp_describe_next_medal (const SpProgression *progression, const SpRules *rules, SpMedal medal)
{
  guint64 par = sp_line_count_moves (rules->solution);
  guint gold = (guint) (par * progression->gold_percent / 100);
  guint silver = (guint) (par * progression->silver_percent / 100);

  if (gold == 0 || medal == SP_MEDAL_NONE || medal == SP_MEDAL_GOLD)
    return NULL;
  if (medal == SP_MEDAL_BRONZE && silver > gold)
    return g_strdup_printf (
        ngettext ("Win in %u move for silver.", "Win in %u moves for silver.", silver), silver);
  return g_strdup_printf (ngettext ("Win in %u move for gold.", "Win in %u moves for gold.", gold),
                          gold);
}

char *
sp_describe_unlocks (const SpOutcome *outcome)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint n_won = outcome->achievements->len;

  if (n_won == 1)
    {
      const SpAchievement *won = outcome->achievements->pdata[0];

      g_ptr_array_add (parts,
                       g_strdup_printf (_ ("Achievement won: %s"), sp_translate_name (won->name)));
    }
  else if (n_won > 1)
    g_ptr_array_add (
        parts,
        g_strdup_printf (ngettext ("%u achievement won", "%u achievements won", n_won), n_won));

  for (guint i = 0; i < outcome->themes->len; i++)
    {
      const SpTheme *theme = outcome->themes->pdata[i];

      g_ptr_array_add (parts,
                       g_strdup_printf (_ ("Theme unlocked: %s"), sp_translate_name (theme->name)));
    }
  for (guint i = 0; i < outcome->snake_styles->len; i++)
    {
      const SpSnakeStyle *style = outcome->snake_styles->pdata[i];

      g_ptr_array_add (parts, g_strdup_printf (_ ("Unlocked for your snake: %s"),
                                               sp_translate_name (style->name)));
    }
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}

char *
sp_describe_tomorrow (const GDate *today)
{
  GDate tomorrow = *today;

  g_date_add_days (&tomorrow, 1);
  /* Translators: %s is the name of the next daily challenge. */
  return g_strdup_printf (
      _ ("Tomorrow: %s"),
      sp_translate_name (sp_weekday_get (g_date_get_weekday (&tomorrow))->name));
}

char *
sp_describe_daily_win (const SpGame *game, SpMedal medal, guint streak)
{
  g_autofree char *win = sp_describe_medal_win (game, medal);
  GString *line;
  GDate day;

  if (!sp_daily_parse_id (game->rules->id, &day))
    g_return_val_if_reached (NULL);

  line = g_string_new (NULL);
  g_string_printf (line, "%s %04u-%02u-%02u · %s", _ ("Serpent's Path"), g_date_get_year (&day),
                   g_date_get_month (&day), g_date_get_day (&day), win);
  if (streak > 1)
    {
      g_string_append (line, " · ");
      g_string_append_printf (line, ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
    }
  return g_string_free (line, FALSE);
}
