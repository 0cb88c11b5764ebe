/* A game on show frame after frame, as the window keeps one. */

#pragma once

#include "paint/sp-test-picture.h"

typedef struct
{
  SpGame *game;
  const SpTheme *theme;
  SpMotion motion;
  SpScene scene;
  SpPainter *painter;
  SpTestPicture in_panes;
} SpTestShow;

SpTestShow *sp_test_show_new (const SpRules *rules, SpThemeStyle style);
void sp_test_show_free (SpTestShow *show);

/* As sp_test_play(), with no time passing. */
void sp_test_show_play (SpTestShow *show, const char *keys);
/* Lets time pass and returns the whole frame, having asserted that the panes add up to it. */
SpTestPicture sp_test_show_wait (SpTestShow *show, gint64 time_us);
/* Lets all play out, and asserts that a new painter then draws what this one has built up. */
void sp_test_show_settle (SpTestShow *show);

/* As sp_test_rules_new(), with gravity and all that it needs. */
SpRules *sp_test_gravity_rules_new (const char *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTestShow, sp_test_show_free)
