#include "paint/sp-test-show.h"

#include "support/sp-test-board.h"

#define CELL 16

SpTestShow *
sp_test_show_new (const SpRules *rules, SpThemeStyle style)
{
  SpTestShow *show = g_new0 (SpTestShow, 1);

  show->theme = sp_test_get_theme (style);
  show->game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  show->scene = (SpScene){ .game = show->game, .motion = &show->motion };
  show->in_panes = sp_test_picture_new (sp_test_layout (show->game, CELL));
  show->painter = sp_painter_new (&show->in_panes.layout, show->theme, rules);
  sp_painter_set_scene (show->painter, &show->scene);
  return show;
}

void
sp_test_show_free (SpTestShow *show)
{
  sp_test_picture_clear (&show->in_panes);
  sp_painter_free (show->painter);
  sp_game_free (show->game);
  g_free (show);
}

void
sp_test_show_play (SpTestShow *show, const char *keys)
{
  for (; *keys != '\0'; keys++)
    {
      sp_test_play (show->game, (char[]){ *keys, '\0' });
      sp_motion_add_tick (&show->motion, show->game, show->scene.now,
                          sp_game_get_interval_us (show->game));
      sp_painter_set_scene (show->painter, &show->scene);
    }
}

SpTestPicture
sp_test_show_wait (SpTestShow *show, gint64 time_us)
{
  SpTestPicture whole = sp_test_picture_new (show->in_panes.layout);
  g_autoptr (cairo_t) cr = cairo_create (whole.image);

  show->scene.now += time_us;
  sp_painter_set_scene (show->painter, &show->scene);
  sp_test_update_panes (show->painter, &show->in_panes);
  sp_painter_paint (show->painter, cr);
  g_assert_true (sp_test_pictures_are_equal (&show->in_panes, &whole));
  return whole;
}

void
sp_test_show_settle (SpTestShow *show)
{
  g_auto (SpTestPicture) last = { 0 };
  g_auto (SpTestPicture) fresh = { 0 };

  for (int frames = 0; !sp_motion_is_over (&show->motion, show->scene.now); frames++)
    {
      g_assert_cmpint (frames, <, 400);
      show->scene.now += 10000;
    }
  last = sp_test_show_wait (show, 0);
  show->motion = (SpMotion){ 0 };
  fresh = sp_test_paint (&show->scene, show->theme, last.layout);
  g_assert_true (sp_test_pictures_are_equal (&last, &fresh));
}

SpRules *
sp_test_gravity_rules_new (const char *map)
{
  SpRules *rules = sp_test_rules_new (map);

  sp_rules_add_twist (rules, SP_TWIST_GRAVITY);
  rules->speed.on_key = TRUE;
  rules->goal.exit = TRUE;
  return rules;
}
