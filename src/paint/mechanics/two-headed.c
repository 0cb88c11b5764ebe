#include "paint/scene/sp-twist-look.h"

/* From the tip of a tail to the middle of the head there. */
#define TIP_TO_HEAD 0.3

/* The new head has not come from anywhere. */
static void
dress_snake (const SpScene *scene, SpPose *pose)
{
  if (sp_pose_has_event_at_head (pose, "two-headed"))
    pose->glide = 1;
}

/* The body keeps its width all the way to the other head. */
static void
dress_segment (const SpPose *pose, const SpSegment *segment, SpSprite *body, double *opacity)
{
  if (body->state & SP_BODY_TIP)
    body->taper = 0.25F;
  else
    {
      body->tail = sp_sprite_for_body (0).tail;
      body->taper = 1;
    }
}

/* It sleeps until a meal is near, and then shows the way that it will go. */
static void
stamp_other_head (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  gboolean wakes = pose->game == scene->game && sp_pose_find_meal_ahead (pose) != NULL;
  long quarters = lround (pose->tail_angle / G_PI_2);
  SpSprite head =
      sp_sprite_for_head (pose->skin, (guint) (SP_DIRECTION_RIGHT + quarters) % SP_N_DIRECTIONS,
                          wakes ? SP_MOOD_AWAKE : SP_MOOD_SHUT);
  SpPoint at = sp_point_shift (pose->tail_at, -TIP_TO_HEAD * cos (pose->tail_angle),
                               -TIP_TO_HEAD * sin (pose->tail_angle));

  if (pose->snake->length < 2)
    return;

  head.angle = sp_quantize_angle (pose->tail_angle);
  sp_stamps_add (stamps, &head, at, pose->opacity,
                 SP_STAMP_IN_FIELD | SP_STAMP_MERGES | (pose->wraps ? SP_STAMP_WRAPS : 0));
  if (wakes)
    sp_stamps_add_pointer (stamps, at, pose->tail_angle);
  if (pose->game == scene->game && sp_pose_has_event_at_head (pose, "two-headed"))
    sp_stamps_add_pointer (stamps, pose->head_at, pose->head_angle);
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite bend = sp_sprite_for_body (0);

  bend.in = SP_DIRECTION_RIGHT;
  bend.out = SP_DIRECTION_UP;
  sp_stamps_add_scaled (stamps, bend, (SpPoint){ 0.26, 0.26 }, 0.6);
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (0, SP_DIRECTION_LEFT, SP_MOOD_SHUT),
                        (SpPoint){ -0.26, 0.26 }, 0.6);
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (0, SP_DIRECTION_UP, SP_MOOD_AWAKE),
                        (SpPoint){ 0.26, -0.26 }, 0.6);
}

const SpLook sp_look_two_headed = {
  .dress_snake = dress_snake,
  .dress_segment = dress_segment,
  .over_snake = stamp_other_head,
  .cues = { { "two-headed", SP_RIPPLE_US, sp_cue_ring } },
  .icon = stamp_icon,
  .dotted_icon = { 0xe7, 0xa5, 0xe7, 0x42, 0x42, 0x66, 0x7e, 0x3c },
};
