/* A game that plays by itself, to be watched. Whoever shows it waits between its steps. */

#pragma once

#include "bot/sp-human.h"
#include "engine/sp-line.h"

typedef enum
{
  SP_DEMO_BOT,    /* a whole game by the expert, from a few meals in */
  SP_DEMO_LESSON, /* the start of the rules' solution, which they must have */
} SpDemoKind;

typedef struct
{
  SpGame *game;
  SpHuman *bot; /* NULL in a lesson */
  SpLineReader line;
} SpDemo;

SpDemo *sp_demo_new (const SpRules *rules, SpDemoKind kind);
void sp_demo_free (SpDemo *demo);

/* How long the present position is to be shown, where a move with no clock takes @move_us to draw.
 */
gint64 sp_demo_get_wait (const SpDemo *demo, gint64 move_us);
/* Plays one tick. FALSE, and plays none, once it is over. */
gboolean sp_demo_step (SpDemo *demo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDemo, sp_demo_free)
