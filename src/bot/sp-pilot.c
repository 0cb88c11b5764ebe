#include "bot/sp-pilot.h"

#include "bot/sp-planner.h"

struct _SpPilot
{
  SpPlanner *planner;
  GByteArray *route;
};

SpPilot *
sp_pilot_new (const SpGame *game)
{
  SpPilot *pilot = g_new (SpPilot, 1);

  *pilot = (SpPilot){ sp_planner_new (game, SP_FULL_FORESIGHT, 0), g_byte_array_new () };
  return pilot;
}

void
sp_pilot_free (SpPilot *pilot)
{
  g_byte_array_unref (pilot->route);
  sp_planner_free (pilot->planner);
  g_free (pilot);
}

SpDirection
sp_pilot_choose (SpPilot *pilot, const SpGame *game)
{
  sp_planner_plan (pilot->planner, game, 0, pilot->route);
  return pilot->route->data[0];
}
