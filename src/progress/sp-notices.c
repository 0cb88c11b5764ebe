/* What the store has to tell the player about its files. */

#include "progress/sp-store-private.h"

#include <glib/gi18n.h>

void
sp_notice_free (SpNotice *notice)
{
  g_free (notice->message);
  g_free (notice->path);
  g_free (notice);
}

static void
announce_when_idle (gpointer store)
{
  sp_store_announce (store);
}

/* Reading can find a fault too, and must not call back into whoever is reading: hence the idle. */
void
sp_store_add_notice (SpStore *self, SpNoticeType type, const char *path, char *message)
{
  SpNotice *notice;

  for (guint i = 0; i < self->notices->len; i++)
    {
      notice = self->notices->pdata[i];
      if (notice->type == type && g_str_equal (notice->path, path))
        {
          g_free (notice->message);
          notice->message = message;
          return;
        }
    }

  notice = g_new (SpNotice, 1);
  *notice = (SpNotice){ type, g_strdup (path), message };
  g_ptr_array_add (self->notices, notice);
  if (self->announce_source == 0)
    self->announce_source = g_idle_add_once (announce_when_idle, self);
}

void
sp_store_remove_notices (SpStore *self, SpNoticeType type)
{
  for (guint i = self->notices->len; i-- > 0;)
    if (((SpNotice *) self->notices->pdata[i])->type == type)
      g_ptr_array_remove_index (self->notices, i);
}

void
sp_store_report_failure (SpStore *self, const char *path, const GError *error)
{
  /* Translators: %s is the reason, such as "No space left on device". */
  sp_store_add_notice (
      self, SP_NOTICE_CANNOT_SAVE, path,
      g_strdup_printf (
          _ ("Your progress cannot be saved just now, and will be as soon as it can. %s"),
          error->message));
}

void
sp_store_report_file (SpStore *self, const SpSaveFile *file)
{
  g_autofree char *name = NULL;

  if (file->state == SP_SAVE_FINE)
    return;

  name = g_filename_display_basename (file->path);
  if (file->state == SP_SAVE_RESTORED)
    sp_store_add_notice (
        self, SP_NOTICE_RESTORED, file->path,
        g_strdup_printf (
            file->is_damaged ? _ (
                "“%s” was damaged. Its last good copy is in use, and the damaged file is kept.")
                             : _ ("“%s” was missing. Its last good copy is in use."),
            name));
  else if (file->state == SP_SAVE_LOST)
    sp_store_add_notice (
        self, SP_NOTICE_DAMAGED, file->path,
        g_strdup_printf (_ ("“%s” was damaged and had no good copy, so it starts afresh. "
                            "The damaged file is kept."),
                         name));
  else if (file->state == SP_SAVE_TOO_NEW)
    sp_store_add_notice (self, SP_NOTICE_TOO_NEW, file->path,
                         g_strdup_printf (_ ("“%s” is from a newer version of the game. It is left "
                                             "untouched, so nothing can be saved to it."),
                                          name));
  else
    sp_store_report_failure (self, file->path, file->read_error);
}

const GPtrArray *
sp_store_get_notices (SpStore *self)
{
  return self->notices;
}

void
sp_store_dismiss_notices (SpStore *self)
{
  sp_store_remove_notices (self, SP_NOTICE_RESTORED);
  sp_store_remove_notices (self, SP_NOTICE_DAMAGED);
  sp_store_announce (self);
}
