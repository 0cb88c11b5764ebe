#include "play/sp-way-out.h"

#include "replay/sp-replay.h"

static gpointer
find (gconstpointer question, const SpWatcher *watcher)
{
  const SpReplay *replay = question;
  g_autofree char *moves = sp_replay_get_moves (replay);

  return sp_rescue_find (replay->rules, replay->rounds[0].seed, replay->assists, moves, watcher);
}

const SpJob sp_way_out_job = { find, (GDestroyNotify) sp_replay_unref,
                               (GDestroyNotify) sp_rescue_free };
