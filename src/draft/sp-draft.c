#include "draft/sp-draft.h"

#include "bot/sp-solver.h"
#include "engine/sp-line.h"

#include <string.h>

#define MAX_STEPS 500

typedef struct
{
  SpRules *level;
  char *line; /* the last that was known to win, which may no longer; or NULL */
} Step;

struct _SpDraft
{
  GObject parent_instance;

  GArray *steps;
  guint present;
  gconstpointer subject; /* of the edit that made the present step, while more may join it */

  SpBrush brush;
  SpRules *underlay; /* the level before the stroke, which also owns the brush's food */
  GArray *spots;

  SpLevelProblem *problem;
  char *proof;

  Step saved; /* its level is NULL if nothing is */
  gboolean saved_unproved;
};

enum
{
  CHANGED,
  LOADED,
  FULL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static const char resizing;
static const char stroking;

G_DEFINE_FINAL_TYPE (SpDraft, sp_draft, G_TYPE_OBJECT)

static void
clear_step (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->level, sp_rules_unref);
  g_clear_pointer (&step->line, g_free);
}

static void
set_step (Step *step, const SpRules *level, const char *line)
{
  Step fresh = { sp_rules_ref (level), g_strdup (line) };

  clear_step (step);
  *step = fresh;
}

static Step *
get_step (SpDraft *self, guint steps_back)
{
  return &g_array_index (self->steps, Step, self->present - steps_back);
}

/* As much of the line as it takes to win, or NULL. */
static char *
try_line (SpDraft *self, const char *line)
{
  const SpRules *level = sp_draft_get_level (self);
  g_autoptr (SpGame) game = NULL;

  if (line == NULL || !sp_rules_has_goal (level)
      || sp_level_problem_is (self->problem, SP_FLAW_UNFINISHED))
    return NULL;

  game = sp_game_new (level, level->seed, SP_ASSIST_NONE);
  return sp_play_line (game, line) ? sp_line_copy_start (line, game->tick) : NULL;
}

static void
assess (SpDraft *self)
{
  g_clear_pointer (&self->problem, sp_level_problem_free);
  self->problem = sp_level_find_problem (sp_draft_get_level (self));
  g_free (self->proof);
  self->proof = try_line (self, get_step (self, 0)->line);
}

static void
announce (SpDraft *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
close_step (SpDraft *self)
{
  sp_draft_end_stroke (self);
  self->subject = NULL;
}

static void
sp_draft_finalize (GObject *object)
{
  SpDraft *self = SP_DRAFT (object);

  sp_draft_end_stroke (self);
  clear_step (&self->saved);
  g_clear_pointer (&self->problem, sp_level_problem_free);
  g_free (self->proof);
  g_array_unref (self->spots);
  g_array_unref (self->steps);

  G_OBJECT_CLASS (sp_draft_parent_class)->finalize (object);
}

static void
sp_draft_class_init (SpDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_draft_finalize;

  signals[CHANGED] = g_signal_new ("changed", SP_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[LOADED] = g_signal_new ("loaded", SP_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[FULL] =
      g_signal_new ("full", SP_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_draft_init (SpDraft *self)
{
  g_autoptr (SpRules) level = sp_level_new ();

  self->steps = g_array_new (FALSE, TRUE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  self->spots = g_array_new (FALSE, FALSE, sizeof (SpSheetSpot));
  sp_draft_load (self, level, NULL);
}

SpDraft *
sp_draft_new (void)
{
  return g_object_new (SP_TYPE_DRAFT, NULL);
}

void
sp_draft_load (SpDraft *self, const SpRules *level, const char *line)
{
  set_step (&self->saved, level, line);
  self->saved_unproved = FALSE;

  close_step (self);
  self->present = 0;
  g_array_set_size (self->steps, 1);
  set_step (get_step (self, 0), self->saved.level, self->saved.line);
  assess (self);
  g_signal_emit (self, signals[LOADED], 0);
  announce (self);
}

const SpRules *
sp_draft_get_level (SpDraft *self)
{
  return get_step (self, 0)->level;
}

const SpLevelProblem *
sp_draft_get_problem (SpDraft *self)
{
  return self->problem;
}

static void
add_step (SpDraft *self)
{
  g_array_set_size (self->steps, self->present + 1);
  if (self->present == MAX_STEPS)
    g_array_remove_index (self->steps, 0);
  else
    self->present++;
  g_array_set_size (self->steps, self->present + 1);
  set_step (get_step (self, 0), get_step (self, 1)->level, get_step (self, 1)->line);
}

void
sp_draft_edit (SpDraft *self, const SpRules *level, gconstpointer subject)
{
  if (sp_level_equal (level, sp_draft_get_level (self)))
    return;

  if (subject != &stroking)
    sp_draft_end_stroke (self);
  if (subject == NULL || subject != self->subject)
    add_step (self);
  self->subject = subject;

  /* Edits that cancel out leave no step behind. */
  if (sp_level_equal (level, get_step (self, 1)->level))
    {
      g_array_set_size (self->steps, self->present--);
      self->subject = NULL;
    }
  else
    set_step (get_step (self, 0), level, get_step (self, 0)->line);
  assess (self);
  announce (self);
}

void
sp_draft_resize (SpDraft *self, guint width, guint height)
{
  const SpRules *whole = get_step (self, self->subject == &resizing)->level;
  g_autoptr (SpRules) level = sp_level_new_resized (whole, width, height);

  sp_draft_edit (self, level, &resizing);
}

void
sp_draft_begin_stroke (SpDraft *self, const SpBrush *brush, SpSheetSpot spot)
{
  close_step (self);
  self->underlay = sp_rules_copy (sp_draft_get_level (self));
  self->brush = *brush;
  self->brush.food = brush->tool == SP_TOOL_FOOD && brush->food != NULL
                         ? sp_level_ensure_food (self->underlay, brush->food)
                         : NULL;
  g_array_set_size (self->spots, 0);
  sp_draft_extend_stroke (self, spot);
}

void
sp_draft_extend_stroke (SpDraft *self, SpSheetSpot spot)
{
  GArray *spots = self->spots;
  g_autoptr (SpRules) level = NULL;

  if (!sp_draft_is_in_stroke (self)
      || (spots->len > 0
          && sp_sheet_spot_equal (spot, g_array_index (spots, SpSheetSpot, spots->len - 1))))
    return;
  g_return_if_fail (sp_level_contains (self->underlay, spot));

  g_array_append_val (spots, spot);
  level = sp_brush_apply (&self->brush, self->underlay, &g_array_index (spots, SpSheetSpot, 0),
                          spots->len);
  if (level != NULL)
    sp_draft_edit (self, level, &stroking);
  else
    {
      sp_draft_end_stroke (self);
      g_signal_emit (self, signals[FULL], 0);
    }
}

void
sp_draft_end_stroke (SpDraft *self)
{
  g_clear_pointer (&self->underlay, sp_rules_unref);
}

gboolean
sp_draft_is_in_stroke (SpDraft *self)
{
  return self->underlay != NULL;
}

gboolean
sp_draft_can_undo (SpDraft *self)
{
  return self->present > 0;
}

gboolean
sp_draft_can_redo (SpDraft *self)
{
  return self->present + 1 < self->steps->len;
}

static void
go_to_step (SpDraft *self, guint index)
{
  close_step (self);
  self->present = index;
  assess (self);
  announce (self);
}

void
sp_draft_undo (SpDraft *self)
{
  if (sp_draft_can_undo (self))
    go_to_step (self, self->present - 1);
}

void
sp_draft_redo (SpDraft *self)
{
  if (sp_draft_can_redo (self))
    go_to_step (self, self->present + 1);
}

gboolean
sp_draft_offer_line (SpDraft *self, const char *line)
{
  g_autofree char *proof = try_line (self, line);

  if (proof == NULL)
    return FALSE;

  if (self->proof == NULL || sp_line_count_moves (proof) < sp_line_count_moves (self->proof))
    {
      set_step (get_step (self, 0), sp_draft_get_level (self), proof);
      assess (self);
      announce (self);
    }
  return TRUE;
}

const char *
sp_draft_get_proof (SpDraft *self)
{
  return self->proof;
}

static gboolean
is_as_saved (SpDraft *self)
{
  return self->saved.level != NULL && sp_level_equal (self->saved.level, sp_draft_get_level (self));
}

gboolean
sp_draft_is_unsaved (SpDraft *self)
{
  return !is_as_saved (self) || sp_draft_has_late_proof (self);
}

gboolean
sp_draft_has_late_proof (SpDraft *self)
{
  return self->saved_unproved && self->proof != NULL && is_as_saved (self);
}

void
sp_draft_mark_saved (SpDraft *self)
{
  close_step (self);
  set_step (&self->saved, sp_draft_get_level (self), self->proof);
  self->saved_unproved = self->proof == NULL;
  announce (self);
}

void
sp_draft_mark_unsaved (SpDraft *self)
{
  clear_step (&self->saved);
  announce (self);
}

gboolean
sp_draft_revert (SpDraft *self)
{
  if (self->saved.level == NULL)
    return FALSE;

  sp_draft_load (self, self->saved.level, self->saved.line);
  return TRUE;
}
