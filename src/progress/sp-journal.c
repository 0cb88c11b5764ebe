#include "content/sp-translate.h"
#include "progress/sp-store-private.h"

#include <glib/gi18n.h>

/* In the order of SpJournalType. */
static const char *const type_nicks[] = { "win",      "loss",    "match", "xp",          "level",
                                          "prestige", "fishing", "medal", "achievement", "theme" };

static const SpForm journal_members[] = {
  { "type", SP_FORM_TEXT, .required = TRUE },
  { 0 },
};
const SpForm sp_journal_form = { .type = SP_FORM_OBJECT, .inner = journal_members };

void
sp_profile_add_to_journal (JsonObject *profile, SpJournalType type, GDateTime *date,
                           const char *name, guint64 number)
{
  JsonArray *journal = sp_member_ensure_array (profile, "journal");
  JsonObject *entry = sp_array_add_object (journal);
  gint64 time = g_date_time_to_unix (date);

  sp_member_set_text (entry, "type", type_nicks[type]);
  sp_member_set_number (entry, "time", MAX (time, 0));
  sp_member_set_text (entry, "name", name);
  sp_tally_add (entry, "number", number);
  if (json_array_get_length (journal) > SP_JOURNAL_LENGTH)
    json_array_remove_element (journal, 0);
}

static const char *
word_medal (SpMedal medal)
{
  if (medal == SP_MEDAL_GOLD)
    return _ ("You win the gold medal.");
  return medal == SP_MEDAL_SILVER ? _ ("You win the silver medal.")
                                  : _ ("You win the bronze medal.");
}

static char *
word_entry (SpJournalType type, const char *name, gulong number)
{
  switch (type)
    {
    case SP_JOURNAL_WIN:
      if (number == 0)
        return g_strdup (_ ("The serpent conquers the path."));
      return g_strdup_printf (ngettext ("The serpent conquers the path after %lu food.",
                                        "The serpent conquers the path after %lu food.", number),
                              number);
    case SP_JOURNAL_LOSS:
      return g_strdup_printf (ngettext ("The serpent falls after %lu food.",
                                        "The serpent falls after %lu food.", number),
                              number);
    case SP_JOURNAL_MATCH:
      return g_strdup_printf (ngettext ("The serpents duel for %lu round.",
                                        "The serpents duel for %lu rounds.", number),
                              number);
    case SP_JOURNAL_XP:
      /* Translators: XP stands for experience points. */
      return g_strdup_printf (ngettext ("You gain %lu XP.", "You gain %lu XP.", number), number);
    case SP_JOURNAL_LEVEL:
      return g_strdup_printf (_ ("You reach level %lu."), number);
    case SP_JOURNAL_PRESTIGE:
      return g_strdup_printf (_ ("Your prestige rises to rank %lu."), number);
    case SP_JOURNAL_FISHING:
      return g_strdup_printf (_ ("Your fishing rises to rank %lu."), number);
    case SP_JOURNAL_MEDAL:
      return g_strdup (word_medal (number));
    case SP_JOURNAL_ACHIEVEMENT:
      return g_strdup_printf (_ ("You win the achievement “%s”."), name);
    case SP_JOURNAL_THEME:
      return g_strdup_printf (_ ("You unlock the theme “%s”."), name);
    }
  g_return_val_if_reached (NULL);
}

static SpJournalEntry *
read_entry (JsonObject *object, SpJournalType type)
{
  SpJournalEntry *entry = g_new (SpJournalEntry, 1);
  const char *stored_name = sp_member_get_text (object, "name");
  const char *name = stored_name != NULL ? sp_translate_content (stored_name) : "—";

  entry->type = type;
  entry->time = (gint64) sp_member_get_number (object, "time");
  entry->text = word_entry (type, name, sp_member_get_number (object, "number"));
  entry->subject = type < SP_JOURNAL_ACHIEVEMENT ? g_strdup (name) : NULL;
  return entry;
}

static void
free_entry (gpointer data)
{
  SpJournalEntry *entry = data;

  g_free (entry->subject);
  g_free (entry->text);
  g_free (entry);
}

GPtrArray *
sp_store_list_journal (SpStore *self)
{
  JsonArray *journal = sp_member_get_array (self->profile->root, "journal");
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);

  for (guint i = sp_array_get_length (journal); i-- > 0;)
    {
      JsonObject *object = json_array_get_object_element (journal, i);

      for (SpJournalType type = 0; type < G_N_ELEMENTS (type_nicks); type++)
        if (g_str_equal (sp_member_get_text (object, "type"), type_nicks[type]))
          g_ptr_array_add (entries, read_entry (object, type));
    }
  return entries;
}
