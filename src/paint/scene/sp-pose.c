#include "paint/scene/sp-pose.h"

#include "paint/scene/sp-look.h"

/* Both ends of a body rest this far into their cells. So near its entry, a cell's track is much
 * the same whichever way it leaves, and a turn does not make the neck jump. */
#define REST 0.2
#define HEAD_AHEAD (0.5 - REST)
#define SHORTEST_TAPER 0.7
#define LONGEST_TAPER 2.6
#define GENTLE_TAPER 2
#define NECK_STEPS 4
#define TURN_SHARE 0.75
#define GLANCE (SP_TURN / SP_HEAD_ANGLES)
#define BADGE_SPACING 0.95

/* The track through one cell. */
typedef struct
{
  SpPoint at;
  SpDirection in;
  SpDirection out;
  guint flags;   /* SpBodyFlags */
  double origin; /* the distance along the whole track at which this cell's is 0 */
  const SpSegment *segment;
} Stretch;

typedef struct
{
  SpPose *pose;
  SpStamps *stamps;
  const SpLayout *layout;
  gboolean dotted;
  SpStampFlags flags;
  Stretch *stretches; /* from the tail */
  guint n_stretches;
  int tail_steps; /* in a cell */
  double tail;
  double neck;
} Track;

/* A head that comes out of a wormhole beside an edge that kills rises from beyond that edge. */
static SpPoint
step (const Track *track, SpPoint from, SpDirection direction)
{
  const SpLayout *layout = track->layout;
  int x = (int) from.x + sp_direction_dx (direction);
  int y = (int) from.y + sp_direction_dy (direction);

  if (!track->pose->wraps)
    return (SpPoint){ x, y };
  return (SpPoint){ (x + layout->columns) % layout->columns, (y + layout->rows) % layout->rows };
}

static double
get_end (const Stretch *stretch)
{
  return stretch->flags & SP_BODY_SINKS ? 0.5 : 1;
}

/* Adds a segment's cell and, if the next is not beside it, half of each end of the portal between.
 * Returns how long that is. */
static double
add_segment (Track *track, guint index, double origin)
{
  const SpSegment *segment = sp_snake_get_segment (track->pose->snake, index);
  const SpSegment *ahead = sp_snake_get_segment (track->pose->snake, MAX (index, 1) - 1);
  SpDirection out = ahead->direction;
  SpPoint at = sp_layout_locate (track->layout, segment->cell);
  SpPoint next = sp_layout_locate (track->layout, ahead->cell);
  SpPoint beside = step (track, at, out);

  track->stretches[track->n_stretches++] =
      (Stretch){ at,     segment->direction,
                 out,    segment->fed && track->pose->bulges ? SP_BODY_FED : 0,
                 origin, segment };
  if (index == 0 || (beside.x == next.x && beside.y == next.y))
    return 1;

  track->stretches[track->n_stretches++] =
      (Stretch){ beside, out, out, SP_BODY_SINKS, origin + 1, segment };
  track->stretches[track->n_stretches++] = (Stretch){
    step (track, next, sp_direction_opposite (out)), out, out, SP_BODY_RISES, origin + 1, ahead
  };
  return 2;
}

static void
lay_track (Track *track)
{
  const SpSnake *snake = track->pose->snake;
  double glide = snake->moved ? track->pose->glide : 1;
  guint last = glide < 1 && snake->tail_moved ? snake->length : snake->length - 1;
  guint first = glide < 1 ? MAX (last, 1) : last;
  double origin = 0;

  track->stretches = g_new (Stretch, 3 * ((gsize) first + 1));
  for (guint index = first + 1; index-- > 0;)
    {
      double length = add_segment (track, index, origin);
      double moving = origin + REST + sp_quantize (glide * length, track->tail_steps);

      if (index == last)
        track->tail = last == snake->length ? moving : origin + REST;
      if (index == (glide < 1 ? 1 : 0))
        track->neck = glide < 1 ? origin + REST + glide * length : origin + REST;
      origin += length;
    }
  if (track->pose->swallowed > 0)
    {
      track->stretches[track->n_stretches - 1].flags |= SP_BODY_SINKS;
      track->tail += sp_quantize (track->pose->swallowed, track->tail_steps);
      track->neck += HEAD_AHEAD * sp_saturate (track->pose->swallowed);
    }
}

static double
get_taper (const Track *track)
{
  const SpSnake *snake = track->pose->snake;
  double growing = snake->moved && !snake->tail_moved ? 1 - track->pose->glide : 0;

  return sp_quantize (CLAMP (snake->length - 1.3 - growing, SHORTEST_TAPER,
                             track->pose->stout ? SHORTEST_TAPER : LONGEST_TAPER),
                      10);
}

/* Where the tip is, for a cell that begins at @start. Further up a gentle taper a step changes the
 * width by a small part of a pixel, so those cells take longer steps and are repainted less often.
 */
static double
find_tip_for_cell (const Track *track, double start, double taper)
{
  int steps = track->tail_steps / (start - track->tail < taper / 2 ? 2 : 4);

  if (start <= track->tail || taper < GENTLE_TAPER || track->dotted)
    return track->tail;
  return MIN (REST + sp_quantize (track->tail - REST, steps), start);
}

/* The head hides it, so it can move in long steps, unless a portal has shrunk the head. */
static double
find_end_of_neck (const Track *track)
{
  int steps = NECK_STEPS;

  for (guint i = MAX (track->n_stretches, 3) - 3; i < track->n_stretches; i++)
    if (track->stretches[i].flags & (SP_BODY_SINKS | SP_BODY_RISES))
      steps = 2 * NECK_STEPS;
  return floor (track->neck * steps + 1) / steps;
}

static void
stamp_body (const Track *track)
{
  const SpPose *pose = track->pose;
  double taper = get_taper (track);
  double neck = find_end_of_neck (track);

  for (guint i = 0; i < track->n_stretches && track->tail < neck; i++)
    {
      const Stretch *stretch = &track->stretches[i];
      double start = stretch->origin + (stretch->flags & SP_BODY_RISES ? 0.5 : 0);
      double end = stretch->origin + get_end (stretch);
      SpSprite body = sp_sprite_for_body (pose->skin);
      double tip = find_tip_for_cell (track, start, taper);
      double opacity = pose->opacity;

      if (end <= track->tail || start >= neck)
        continue;

      body.in = stretch->in;
      body.out = stretch->out;
      body.end = (float) (MIN (end, neck) - stretch->origin);
      body.state = stretch->flags | (start <= track->tail ? SP_BODY_TIP : 0)
                   | (neck <= end ? SP_BODY_NECK : 0);
      if (i > 0 && stretch[-1].flags & SP_BODY_FED)
        body.state |= SP_BODY_FED_BEHIND;
      if (i + 1 < track->n_stretches && stretch[1].flags & SP_BODY_FED)
        body.state |= SP_BODY_FED_AHEAD;
      if (start - tip < taper)
        {
          body.tail = sp_quantize (tip - stretch->origin, 1000);
          body.taper = (float) taper;
        }
      if (pose->n_badges > 0)
        {
          body.state |= SP_BODY_AURA;
          body.color = pose->badges[0].color;
        }
      if (pose->game != NULL)
        SP_CALL_LOOKS (pose->game, dress_segment, pose, stretch->segment, &body, &opacity);
      /* A long taper shows no meal this near the tip. */
      if (body.state & SP_BODY_TIP && body.taper > 1)
        body.state &= ~(SP_BODY_FED_BEHIND | SP_BODY_FED | SP_BODY_FED_AHEAD);
      sp_stamps_add (track->stamps, &body, stretch->at, opacity, track->flags);
    }
}

static const Stretch *
find_stretch (const Track *track, double distance)
{
  const Stretch *stretch = &track->stretches[track->n_stretches - 1];

  while (stretch > track->stretches && distance < stretch[-1].origin + get_end (&stretch[-1]))
    stretch--;
  return stretch;
}

/* The point at a distance along the track, and how much a portal shrinks what is there. */
static SpPoint
locate (const Track *track, double distance, double *depth)
{
  const Stretch *stretch = find_stretch (track, distance);
  double along = distance - stretch->origin;
  SpPoint offset;

  if (track->dotted)
    {
      SpDirection leg = along < 0.5 ? stretch->in : stretch->out;

      offset = sp_track_get_point (leg, leg, sp_quantize (along, SP_DOTS), 0);
    }
  else
    offset = sp_track_get_point (stretch->in, stretch->out, along, 0);
  *depth = sp_body_get_depth (stretch->flags, along);
  return (SpPoint){ stretch->at.x + offset.x, stretch->at.y + offset.y };
}

static double
get_heading (const Track *track)
{
  const SpSnake *snake = track->pose->snake;
  double left = track->dotted ? 0 : 1 - sp_saturate (track->pose->glide / TURN_SHARE);
  SpDirection before = sp_snake_get_segment (snake, snake->moved && left > 0 ? 1 : 0)->direction;

  return sp_direction_to_angle (snake->direction)
         - sp_direction_get_turn (before, snake->direction) * G_PI_2 * left;
}

static void
stamp_head (const Track *track)
{
  SpPose *pose = track->pose;
  const SpSnake *snake = pose->snake;
  double heading = get_heading (track);
  SpDirection intent = sp_snake_get_intent (snake);
  double glance =
      snake->n_queued > 0 ? sp_direction_get_turn (snake->direction, snake->queue[0]) * GLANCE : 0;
  SpSprite head = { .kind = &sp_sprite_head,
                    .number = (gint32) pose->skin,
                    .state = pose->mood,
                    .out = intent,
                    .angle = sp_quantize_angle (heading + glance),
                    .part = sp_quantize (pose->tongue, 4) };
  double ahead = pose->lunge;
  double depth;
  SpPoint at;

  if (track->dotted || !snake->moved)
    at = locate (track, track->neck + HEAD_AHEAD, &depth);
  else
    {
      at = locate (track, track->neck, &depth);
      ahead = HEAD_AHEAD * depth * depth;
    }
  if (pose->swallowed > 0)
    {
      at = track->stretches[track->n_stretches - 1].at;
      depth = 1 - sp_saturate (pose->swallowed);
    }
  else if (track->dotted)
    depth = 1;
  head.swell = sp_quantize (depth * sp_layout_get_boost (track->layout) - 1, 12);
  pose->head_at = (SpPoint){ at.x + ahead * cos (heading) + pose->nod.x,
                             at.y + ahead * sin (heading) + pose->nod.y };
  pose->head_angle = head.angle;
  sp_stamps_add (track->stamps, &head, pose->head_at, pose->opacity, track->flags);
}

static void
find_tail (const Track *track)
{
  const Stretch *stretch = find_stretch (track, track->tail);
  double along = track->tail - stretch->origin;
  double depth;

  track->pose->tail_at = locate (track, track->tail, &depth);
  track->pose->tail_angle = sp_direction_to_angle (sp_direction_opposite (stretch->in))
                            + sp_direction_get_turn (stretch->in, stretch->out) * G_PI_2 * along;
}

static void
stamp_badges (const Track *track)
{
  for (guint i = 0; i < track->pose->n_badges; i++)
    {
      double depth;
      SpPoint at =
          locate (track, MAX (track->neck - 0.75 - BADGE_SPACING * i, track->tail), &depth);
      SpSprite badge = track->pose->badges[i];

      badge.swell = sp_quantize (0.9 * depth - 1, 10);
      sp_stamps_add (track->stamps, &badge, at, 1, track->flags & ~SP_STAMP_MERGES);
    }
}

void
sp_pose_stamp (SpPose *pose, SpStamps *stamps)
{
  Track track = {
    .pose = pose,
    .stamps = stamps,
    .layout = sp_stamps_get_layout (stamps),
    .dotted = sp_stamps_get_theme (stamps)->style == SP_THEME_STYLE_PIXELS,
    .flags = SP_STAMP_IN_FIELD | SP_STAMP_MERGES | (pose->wraps ? SP_STAMP_WRAPS : 0),
  };

  /* A tail that moves two pixels at a time is smooth enough, and has half as many pictures. */
  track.tail_steps = track.dotted ? SP_DOTS : MAX (SP_DOTS, track.layout->cell / 2);
  lay_track (&track);
  stamp_body (&track);
  stamp_badges (&track);
  stamp_head (&track);
  find_tail (&track);
  g_free (track.stretches);
}
