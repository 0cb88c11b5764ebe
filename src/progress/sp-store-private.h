/* The store's fields, and how the files above it make a change. */

#pragma once

#include "progress/sp-store.h"

struct _SpStore
{
  GObject parent_instance;

  SpFolder folder;
  GPtrArray *waiting; /* of SpChange */
  gboolean is_swept;
  guint announce_source;
};

/* A change is kept until it is saved, and is applied again if another process saves first. */
typedef struct _SpChange SpChange;

struct _SpChange
{
  void (*apply) (SpFolder *folder, const SpChange *change, SpOutcome *outcome);
  SpCatalog *catalog;
  SpReplay *replay;
  SpOrigin origin; /* of the replay's rules; a deed counts as shipped */
  gboolean is_daily;
  SpMedal medal;
  SpRunFacts *facts;
  GDateTime *date;
  char *run_id;
  char *name;
  char *continues;
  SpRunContext context; /* without its own "continues"; owns its ghost */
  SpDeed deed;
};

/* @context may be NULL. */
void sp_change_set_context (SpChange *change, const SpRunContext *context);
/* Takes over what the change points to. */
SpOutcome *sp_store_commit (SpStore *self, const SpChange *change);
char *sp_make_run_id (GDateTime *date);
