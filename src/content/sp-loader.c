#include "content/sp-loader.h"

#include "json/sp-spelling.h"

#include <glib/gi18n.h>

/* Thousands of wrong ids among thousands of right ones must not hold up the game. */
#define MAX_IDS_COMPARED 400000

SpEntry *
sp_loader_find_entry (const SpLoader *loader, SpSection section, const char *id)
{
  return g_hash_table_lookup (loader->entries_by_id[sp_section_get_id_space (section)], id);
}

static char *
explain_unknown_id (SpSection section, const char *id)
{
  switch (sp_section_get_id_space (section))
    {
    case SP_SECTION_FOODS:
      return g_strdup_printf (_ ("There is no food “%s”."), id);
    case SP_SECTION_DIFFICULTIES:
      return g_strdup_printf (_ ("There is no difficulty or challenge “%s”."), id);
    case SP_SECTION_CATEGORIES:
      return g_strdup_printf (_ ("There is no category “%s”."), id);
    case SP_SECTION_WORLDS:
      return g_strdup_printf (_ ("There is no world “%s”."), id);
    case SP_SECTION_ACHIEVEMENTS:
      return g_strdup_printf (_ ("There is no achievement “%s”."), id);
    default:
      return g_strdup_printf (_ ("There is no theme “%s”."), id);
    }
}

static void
offer_entry (SpSuggestion *suggestion, const SpEntry *entry)
{
  const SpSetting *name =
      sp_setting_get (((const SpLayer *) entry->layers->pdata[0])->setting, "name");

  sp_suggestion_offer_named (suggestion, entry->id, name != NULL ? name->text : NULL);
}

void
sp_loader_report_bad_id (SpLoader *loader, SpSection section, const char *id, SpPlace place)
{
  const SpEntry *entry = sp_loader_find_entry (loader, section, id);
  g_autofree char *unknown = explain_unknown_id (section, id);
  SpSuggestion suggestion = { .typed = id };

  for (SpSection other = 0; entry == NULL && other < SP_N_SECTIONS; other++)
    if (sp_section_get_id_space (other) == sp_section_get_id_space (section)
        && loader->n_ids_compared < MAX_IDS_COMPARED)
      for (guint i = 0; i < loader->entries[other]->len; i++, loader->n_ids_compared++)
        offer_entry (&suggestion, loader->entries[other]->pdata[i]);

  if (entry != NULL && entry->state == SP_ENTRY_REMOVED)
    sp_report_error (loader->report, place, _ ("This needs “%s”, which a file removes with null."),
                     id);
  else if (entry != NULL)
    sp_report_error (loader->report, place,
                     _ ("This needs “%s”, which has an error. Mend that first."), id);
  else if (sp_suggestion_is_close (&suggestion))
    /* Translators: the first %s is a sentence such as "There is no food “aple”." */
    sp_report_error (loader->report, place, _ ("%s Did you mean “%s”?"), unknown,
                     suggestion.nearest);
  else if (suggestion.nearest != NULL)
    /* Translators: the first %s is a sentence such as "There is no food “aple”." */
    sp_report_error (loader->report, place,
                     _ ("%s Add it, or use an id that exists, such as “%s”."), unknown,
                     suggestion.nearest);
  else
    sp_report_error (loader->report, place, "%s", unknown);
}
