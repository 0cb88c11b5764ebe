#include "support/sp-test-pilot.h"

#include "bot/sp-planner.h"

struct _SpTestPilot
{
  SpPlanner *planner;
  GArray *route;
};

SpTestPilot *
sp_test_pilot_new (const SpGame *game)
{
  SpTestPilot *pilot = g_new (SpTestPilot, 1);

  *pilot = (SpTestPilot){ sp_planner_new (game, SP_FULL_FORESIGHT, 0),
                          g_array_new (FALSE, FALSE, sizeof (SpRouteStep)) };
  return pilot;
}

void
sp_test_pilot_free (SpTestPilot *pilot)
{
  g_array_unref (pilot->route);
  sp_planner_free (pilot->planner);
  g_free (pilot);
}

SpDirection
sp_test_pilot_choose (SpTestPilot *pilot, const SpGame *game)
{
  sp_planner_plan (pilot->planner, game, 0, pilot->route);
  return sp_game_get_key (game, 0, g_array_index (pilot->route, SpRouteStep, 0).direction);
}
