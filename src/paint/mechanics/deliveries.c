#include "paint/scene/sp-twist-look.h"

/* Food that is still in its crate is a faint picture on its plate. */
static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (pose->food->marks.hidden)
    {
      pose->size *= 0.75;
      pose->opacity *= 0.5;
      pose->animation = SP_ANIMATION_NONE;
    }
}

static void
stamp_target (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  if (pose->food->marks.hidden)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &sp_sprite_dashes, .color = pose->sprite.color },
                   pose->at, 1, SP_STAMP_ABOVE);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_tile_and_apple (stamps, SP_TILE_CRATE, SP_ORIGIN);
}

const SpLook sp_look_deliveries = {
  .dress_food = dress_food,
  .under_food = stamp_target,
  .cues = { { "deliveries", SP_RIPPLE_US, sp_cue_ring },
            { "delivered", SP_RIPPLE_US, sp_cue_dust } },
  .icon = stamp_icon,
  .dotted_icon = { 0x08, 0x36, 0x3e, 0x00, 0xff, 0xa5, 0x99, 0xff },
};
