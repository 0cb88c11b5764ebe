#include "progress/sp-journal.h"

#include "content/sp-translate.h"
#include "progress/sp-store-private.h"

#include <glib/gi18n.h>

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
    case SP_JOURNAL_PLAYER_LEVEL:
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
    case SP_JOURNAL_SNAKE_STYLE:
      return g_strdup_printf (_ ("You unlock “%s” for your snake."), name);
    }
  g_return_val_if_reached (NULL);
}

static SpJournalEntry *
new_entry (const SpSavedEvent *event, SpJournalType type)
{
  SpJournalEntry *entry = g_new (SpJournalEntry, 1);
  const char *name = event->name != NULL ? sp_translate_name (event->name) : "—";

  entry->type = type;
  entry->time = (gint64) event->time;
  entry->text = word_entry (type, name, event->number);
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
  const GPtrArray *journal = self->folder.profile->journal;
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);

  for (guint i = journal->len; i-- > 0;)
    for (SpJournalType type = 0; sp_journal_nicks[type] != NULL; type++)
      if (g_str_equal (((SpSavedEvent *) journal->pdata[i])->type, sp_journal_nicks[type]))
        g_ptr_array_add (entries, new_entry (journal->pdata[i], type));
  return entries;
}
