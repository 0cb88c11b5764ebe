/* Lays a snake out as stamps: along its cells, round bends, across wraps and through portals. */

#pragma once

#include "engine/sp-game.h"
#include "paint/scene/sp-stamps.h"

typedef struct
{
  const SpGame *game; /* NULL on a map */
  const SpSnake *snake;
  guint number;
  guint skin; /* its colours and pattern: those of the snake with this number */
  gboolean wraps;
  gboolean bulges; /* where it has eaten */
  gboolean stout;  /* its tail fills its cell, as it may be all that holds the snake up */
  double glide;    /* how far it has come from its last cells, from 0 to 1 */
  double opacity;
  SpMood mood;
  double tongue;    /* how far out, from 0 to 1 */
  double lunge;     /* how far the head is thrust from its cell, where it has not moved */
  SpPoint nod;      /* the same, but any way */
  double swallowed; /* how many of its cells have gone into the exit, on which its head is */
  /* One for each effect. They ride on its back, and the first lends its colour to an aura. */
  SpSprite badges[SP_N_EFFECTS];
  guint n_badges;

  /* sp_pose_stamp() tells where it laid the two ends, and which way each points. */
  SpPoint head_at;
  SpPoint tail_at;
  double head_angle;
  double tail_angle;
} SpPose;

void sp_pose_stamp (SpPose *pose, SpStamps *stamps);
