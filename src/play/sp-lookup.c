#include "play/sp-lookup.h"

#include "daily/sp-daily.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

void
sp_get_today (GDate *today)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  g_date_clear (today, 1);
  g_date_set_dmy (today, g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                  g_date_time_get_year (now));
}

SpRules *
sp_look_up_rules (const SpCatalog *catalog, const char *id, GError **error)
{
  g_autofree char *valid_id = g_utf8_make_valid (id, -1);
  g_autofree char *plain_id = g_strstrip (g_ascii_strdown (valid_id, -1));
  const SpRules *rules = sp_catalog_find_rules (catalog, plain_id);
  const char *nearest;
  GDate day;

  if (rules != NULL)
    return sp_rules_ref (rules);

  sp_get_today (&day);
  if (g_str_equal (plain_id, SP_TODAY_ID) || sp_daily_parse_id (plain_id, &day))
    return sp_daily_new_rules (&day);

  nearest = sp_catalog_suggest_rules (catalog, plain_id);
  if (g_str_has_prefix (plain_id, SP_TODAY_ID "-"))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("“%s” is not a day. Write it as daily-YYYY-MM-DD."), valid_id);
  else if (nearest != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no difficulty or challenge “%s”. Did you mean “%s”?"), valid_id,
                 nearest);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no difficulty or challenge “%s”."), valid_id);
  return NULL;
}
