/* One versioned JSON file of the player's, with a spare copy beside it.
 *
 * Reading never changes the disk. Whoever writes holds the folder's lock.
 */

#pragma once

#include "json/sp-record.h"

#define SP_SPARE_SUFFIX ".bak"

typedef enum
{
  SP_SAVE_FINE,     /* or not made yet */
  SP_SAVE_RESTORED, /* from the spare copy */
  SP_SAVE_LOST,     /* and begun again */
  SP_SAVE_TOO_NEW,
  SP_SAVE_UNREADABLE,
} SpSaveState;

typedef struct
{
  char *path;
  const SpForm *form;
  gpointer record; /* as much as could be read, and never NULL */
  SpSaveState state;
  GError *read_error; /* with SP_SAVE_UNREADABLE */

  GBytes *on_disk; /* when last read or written; NULL if there was no file */
  gboolean is_damaged;
  gboolean spare_is_damaged;
} SpSaveFile;

SpSaveFile *sp_save_file_open (const char *path, const SpForm *form);
void sp_save_file_free (SpSaveFile *file);

/* If the file has changed, replaces the record and returns TRUE. */
gboolean sp_save_file_refresh (SpSaveFile *file);
gboolean sp_save_file_needs_repair (const SpSaveFile *file);
gboolean sp_save_file_is_writable (const SpSaveFile *file);
/* Sets what is damaged aside first. Refuses to replace what is too new or could not be read. */
gboolean sp_save_file_write (SpSaveFile *file, GError **error);

/* Renames it to the first free PATH.damaged-N. */
gboolean sp_set_damaged_file_aside (const char *path, GError **error);

/* Keeps other processes from writing in a folder, which it makes. Waits only a moment for them. */
typedef struct _SpFolderLock SpFolderLock;

SpFolderLock *sp_folder_lock_take (const char *folder, GError **error);
void sp_folder_lock_release (SpFolderLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSaveFile, sp_save_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpFolderLock, sp_folder_lock_release)
