#include "app/gamepad/sp-gamepads-private.h"
#include "config.h"

#define MOST_PADS 16
/* Long enough for the window to be up: the main loop is idle before that too. */
#define START_DELAY_MS 300
#define REPEAT_DELAY_MS 400
#define REPEAT_INTERVAL_MS 90

typedef struct
{
  gconstpointer device; /* NULL when this slot is free */
  guint seat;
  SpPadStick stick;
} Slot;

struct _SpGamepads
{
  GObject parent_instance;

  Slot slots[MOST_PADS];
  guint n_seats;
  guint start_source;
  GObject *watch;

  const Slot *holder; /* the pad whose direction repeats, or NULL */
  SpPadCommand held;
  guint repeat_source;
};

enum
{
  SIGNAL_COMMAND,
  SIGNAL_REPEATED,
  SIGNAL_SEATED,
  SIGNAL_UNPLUGGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpGamepads, sp_gamepads, G_TYPE_OBJECT)

static void
sp_gamepads_dispose (GObject *object)
{
  SpGamepads *self = SP_GAMEPADS (object);

  g_clear_handle_id (&self->start_source, g_source_remove);
  g_clear_handle_id (&self->repeat_source, g_source_remove);
  g_clear_object (&self->watch);

  G_OBJECT_CLASS (sp_gamepads_parent_class)->dispose (object);
}

static void
sp_gamepads_class_init (SpGamepadsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_gamepads_dispose;

  signals[SIGNAL_COMMAND] = g_signal_new ("command", SP_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[SIGNAL_REPEATED] = g_signal_new ("repeated", SP_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_SEATED] = g_signal_new ("seated", SP_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_UNPLUGGED] = g_signal_new ("unplugged", SP_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gboolean
start (gpointer data)
{
  SpGamepads *self = data;

  self->start_source = 0;
#if SP_HAVE_GAMEPAD
  self->watch = sp_manette_watch (self);
#endif
  return G_SOURCE_REMOVE;
}

static void
sp_gamepads_init (SpGamepads *self)
{
  self->start_source = g_timeout_add_full (G_PRIORITY_LOW, START_DELAY_MS, start, self, NULL);
}

SpGamepads *
sp_gamepads_new (void)
{
  return g_object_new (SP_TYPE_GAMEPADS, NULL);
}

gboolean
sp_gamepads_offer_seats (SpGamepads *self, guint n_seats)
{
  if (n_seats == self->n_seats)
    return FALSE;

  self->n_seats = n_seats;
  for (guint i = 0; i < MOST_PADS; i++)
    self->slots[i].seat = SP_NO_SEAT;
  return TRUE;
}

guint
sp_gamepads_find_free_seat (SpGamepads *self)
{
  guint taken = 0;

  for (guint i = 0; i < MOST_PADS; i++)
    if (self->slots[i].device != NULL && self->slots[i].seat != SP_NO_SEAT)
      taken |= 1U << self->slots[i].seat;
  for (guint seat = 0; seat < self->n_seats; seat++)
    if ((taken & 1U << seat) == 0)
      return seat;
  return SP_NO_SEAT;
}

static Slot *
find_slot (SpGamepads *self, gconstpointer device)
{
  for (guint i = 0; i < MOST_PADS; i++)
    if (self->slots[i].device == device)
      return &self->slots[i];
  return NULL;
}

static void
repeat (gpointer data)
{
  SpGamepads *self = data;

  self->repeat_source = g_timeout_add_once (REPEAT_INTERVAL_MS, repeat, self);
  g_signal_emit (self, signals[SIGNAL_REPEATED], 0, self->held);
}

static void
stop_repeating (SpGamepads *self)
{
  self->holder = NULL;
  g_clear_handle_id (&self->repeat_source, g_source_remove);
}

static void
release (SpGamepads *self, const Slot *slot, SpPadCommand command)
{
  if (slot == self->holder && command == self->held)
    stop_repeating (self);
}

/* As on a keyboard, whatever is pushed ends the repeating of what was held before. */
static void
push (SpGamepads *self, const Slot *slot, SpPadCommand command)
{
  if (slot == NULL || command == SP_PAD_NONE)
    return;

  stop_repeating (self);
  if (sp_pad_is_direction (command))
    {
      self->holder = slot;
      self->held = command;
      self->repeat_source = g_timeout_add_once (REPEAT_DELAY_MS, repeat, self);
    }
  g_signal_emit (self, signals[SIGNAL_COMMAND], 0, slot->seat, command);
}

/* A stick takes no seat: a mouse that passes for a joystick has axes too, but none of the buttons.
 */
static void
press (SpGamepads *self, Slot *slot, SpPadCommand command)
{
  guint free_seat = sp_gamepads_find_free_seat (self);

  if (slot != NULL && command != SP_PAD_NONE && slot->seat == SP_NO_SEAT && free_seat != SP_NO_SEAT)
    {
      slot->seat = free_seat;
      g_signal_emit (self, signals[SIGNAL_SEATED], 0);
      /* The match must not start before the others have sat down. */
      if (!sp_pad_is_direction (command))
        return;
    }
  push (self, slot, command);
}

void
sp_gamepads_plug (SpGamepads *self, gconstpointer device)
{
  Slot *slot = find_slot (self, NULL);

  if (slot != NULL)
    *slot = (Slot){ .device = device, .seat = SP_NO_SEAT };
}

void
sp_gamepads_unplug (SpGamepads *self, gconstpointer device)
{
  Slot *slot = find_slot (self, device);

  if (slot == NULL)
    return;
  slot->device = NULL;
  release (self, slot, self->held);
  g_signal_emit (self, signals[SIGNAL_UNPLUGGED], 0);
}

void
sp_gamepads_press_button (SpGamepads *self, gconstpointer device, guint button)
{
  press (self, find_slot (self, device), sp_pad_read_button (button));
}

void
sp_gamepads_release_button (SpGamepads *self, gconstpointer device, guint button)
{
  release (self, find_slot (self, device), sp_pad_read_button (button));
}

void
sp_gamepads_move_hat (SpGamepads *self, gconstpointer device, guint axis, int value)
{
  Slot *slot = find_slot (self, device);

  release (self, slot, sp_pad_read_hat (axis, -1));
  release (self, slot, sp_pad_read_hat (axis, 1));
  press (self, slot, sp_pad_read_hat (axis, value));
}

void
sp_gamepads_move_stick (SpGamepads *self, gconstpointer device, guint axis, double value)
{
  Slot *slot = find_slot (self, device);
  SpPadCommand before;
  SpPadCommand pushed;

  if (slot == NULL)
    return;

  before = slot->stick.held;
  pushed = sp_pad_read_stick (&slot->stick, axis, value);
  if (slot->stick.held != before)
    release (self, slot, before);
  push (self, slot, pushed);
}
