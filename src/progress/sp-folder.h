/* The player's folder: its profile, its replays, and what went wrong with its files.
 *
 * Writing profile.json is the one step that makes a change happen. A replay is written before it,
 * and means nothing until the profile names it.
 */

#pragma once

#include "progress/sp-profile.h"
#include "progress/sp-save-file.h"
#include "replay/sp-replay.h"

typedef enum
{
  SP_NOTICE_RESTORED, /* a file was damaged or missing, and its last good copy stands in */
  SP_NOTICE_DAMAGED,  /* and there was no good copy */
  SP_NOTICE_TOO_NEW,
  SP_NOTICE_CANNOT_SAVE, /* goes by itself once saving works */
} SpNoticeType;

typedef struct
{
  SpNoticeType type;
  char *path;
  char *message; /* whole translated sentences, as plain text */
} SpNotice;

typedef struct
{
  char *path;
  gboolean read_only;
  gboolean is_changing; /* so the lock is taken already, or cannot be */
  SpSaveFile *file;     /* of the profile */
  SpProfile *profile;   /* that file's record, with the unsaved changes applied */
  GPtrArray *notices;
  char *last_failure; /* the system's words for it */
  void (*on_notice) (gpointer owner);
  gpointer owner;

  /* What the unsaved changes need besides the profile. */
  GHashTable *replays_to_write;  /* from a run's id to its SpReplay */
  GHashTable *replays_to_delete; /* a set of ids */
  GHashTable *boards_to_write;   /* a set of names */
} SpFolder;

/* The caller has set its first two fields, "on_notice" and "owner". */
void sp_folder_open (SpFolder *folder);
void sp_folder_close (SpFolder *folder);
/* If another process has saved, takes up its profile, drops what is unsaved and returns TRUE. */
gboolean sp_folder_refresh (SpFolder *folder);
/* With the lock held: writes the replays and the profile, then deletes unwanted replays. */
gboolean sp_folder_save (SpFolder *folder, GError **error);

/* Whether an id or a board's name from a file is fit to be part of a path. */
gboolean sp_is_plain_name (const char *name);
/* NULL unless the id is a plain name. */
char *sp_folder_get_replay_path (SpFolder *folder, const char *run_id);
/* It is written with the next save, and can be loaded before that. */
void sp_folder_add_replay (SpFolder *folder, const char *run_id, const SpReplay *replay);
/* As sp_replay_read(). */
SpReplay *sp_folder_read_replay (SpFolder *folder, const char *run_id, GError **error);
void sp_folder_delete_replay (SpFolder *folder, const char *run_id);

void sp_folder_add_notice (SpFolder *folder, SpNoticeType type, const char *path,
                           const char *format, ...) G_GNUC_PRINTF (4, 5);
void sp_folder_remove_notices (SpFolder *folder, SpNoticeType type);
void sp_folder_report_failure (SpFolder *folder, const char *path, const GError *error);
void sp_folder_report_file (SpFolder *folder, const SpSaveFile *file);
