#include "app/editor/sp-level-canvas.h"
#include "app/common/sp-keys.h"

#include "app/editor/sp-level-view.h"
#include "app/toolkit/sp-widgets.h"
#include "draft/sp-cell-words.h"
#include "paint/sp-ink.h"

#include <glib/gi18n.h>

struct _SpLevelCanvas
{
  AdwBin parent_instance;

  GtkGesture *drag;
  GtkScrolledWindow *scroller;

  SpLevelView *view;
  SpDraft *draft;
  SpToolPalette *palette;
  SpSheetSpot cursor;
  SpCursorStyle style;
  SpPoint pointer;
};

typedef struct
{
  guint key;
  guint keypad_key;
  SpDirection direction;
  int distance;
} Move;

static const Move moves[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, SP_DIRECTION_UP, 1 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, SP_DIRECTION_RIGHT, 1 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, SP_DIRECTION_DOWN, 1 },
  { GDK_KEY_Left, GDK_KEY_KP_Left, SP_DIRECTION_LEFT, 1 },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, SP_DIRECTION_UP, SP_MAX_BOARD_SIDE },
  { GDK_KEY_End, GDK_KEY_KP_End, SP_DIRECTION_RIGHT, SP_MAX_BOARD_SIDE },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, SP_DIRECTION_DOWN, SP_MAX_BOARD_SIDE },
  { GDK_KEY_Home, GDK_KEY_KP_Home, SP_DIRECTION_LEFT, SP_MAX_BOARD_SIDE },
};

G_DEFINE_FINAL_TYPE (SpLevelCanvas, sp_level_canvas, ADW_TYPE_BIN)

static void
refresh (SpLevelCanvas *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  SpBrush brush = sp_tool_palette_get_brush (self->palette);
  gboolean unfocused =
      self->style == SP_CURSOR_KEYBOARD && !gtk_widget_has_focus (GTK_WIDGET (self));
  g_autofree char *cell = NULL;
  g_autofree char *tool = sp_tool_palette_describe (self->palette);
  g_autofree char *label = NULL;

  self->cursor.x = CLAMP (self->cursor.x, 0, (int) level->width - 1);
  self->cursor.y = CLAMP (self->cursor.y, 0, (int) level->height - 1);
  sp_level_view_set_cursor (self->view, &brush, self->cursor,
                            unfocused ? SP_CURSOR_HIDDEN : self->style);

  cell = sp_level_describe_spot (level, self->cursor);
  /* Translators: read aloud in the editor, as in "Floor, column 3, row 5. Tool: Wall". */
  label = g_strdup_printf (_ ("%s, column %d, row %d. Tool: %s"), cell, self->cursor.x + 1,
                           self->cursor.y + 1, tool);
  sp_widget_set_accessible_name (GTK_WIDGET (self), label);
}

static gboolean
find_spot (SpLevelCanvas *self, double x, double y, SpSheetSpot *spot)
{
  x += gtk_adjustment_get_value (gtk_scrolled_window_get_hadjustment (self->scroller));
  y += gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
  return sp_level_view_find_spot (self->view, x, y, spot);
}

static void
reveal_cursor (SpLevelCanvas *self)
{
  cairo_rectangle_t cell = sp_level_view_get_cell (self->view, self->cursor);

  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller),
                             cell.x - 2 * cell.width, cell.x + 3 * cell.width);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                             cell.y - 2 * cell.height, cell.y + 3 * cell.height);
}

static gboolean
on_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  reveal_cursor (SP_LEVEL_CANVAS (widget));
  return G_SOURCE_REMOVE;
}

/* This comes before the view has its new size. */
static void
on_extent_changed (SpLevelCanvas *self)
{
  if (self->draft != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_laid_out, NULL, NULL);
}

static void
move_cursor (SpLevelCanvas *self, SpSheetSpot spot, SpCursorStyle style)
{
  self->cursor = spot;
  self->style = style;
  refresh (self);
  if (style == SP_CURSOR_KEYBOARD)
    reveal_cursor (self);
}

static void
begin_stroke (SpLevelCanvas *self, gboolean erase, gboolean straight)
{
  SpBrush brush = sp_tool_palette_get_brush (self->palette);

  brush.tool = erase ? SP_TOOL_ERASER : brush.tool;
  brush.straight = straight;
  sp_draft_begin_stroke (self->draft, &brush, self->cursor);
}

static void
end_stroke (SpLevelCanvas *self)
{
  sp_draft_end_stroke (self->draft);
}

static void
dab (SpLevelCanvas *self, gboolean erase)
{
  move_cursor (self, self->cursor, SP_CURSOR_KEYBOARD);
  begin_stroke (self, erase, FALSE);
  end_stroke (self);
}

static void
pick (SpLevelCanvas *self)
{
  SpBrush brush = sp_brush_pick (sp_draft_get_level (self->draft), self->cursor);

  sp_tool_palette_take_brush (self->palette, &brush);
}

static void
on_drag_begin (SpLevelCanvas *self, double x, double y)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (self->drag));
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (self->drag));
  SpSheetSpot spot;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (button > GDK_BUTTON_SECONDARY || !find_spot (self, x, y, &spot))
    {
      gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  move_cursor (self, spot, SP_CURSOR_POINTER);
  if (button == GDK_BUTTON_MIDDLE)
    pick (self);
  else
    begin_stroke (self, button == GDK_BUTTON_SECONDARY, (state & GDK_SHIFT_MASK) != 0);
}

static void
on_drag_update (SpLevelCanvas *self, double dx, double dy)
{
  double x;
  double y;
  SpSheetSpot spot;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y);
  find_spot (self, x + dx, y + dy, &spot);
  move_cursor (self, spot, SP_CURSOR_POINTER);
  sp_draft_extend_stroke (self->draft, spot);
}

static void
on_pointer_left (SpLevelCanvas *self)
{
  if (self->style == SP_CURSOR_POINTER)
    move_cursor (self, self->cursor, SP_CURSOR_HIDDEN);
}

static void
on_pointer_moved (SpLevelCanvas *self, double x, double y)
{
  gboolean has_moved = x != self->pointer.x || y != self->pointer.y;
  SpSheetSpot spot;

  /* GTK repeats the last motion after each layout, which must not take the cursor from the keys. */
  self->pointer = (SpPoint){ x, y };
  if (!has_moved || sp_draft_is_in_stroke (self->draft))
    return;

  if (!find_spot (self, x, y, &spot))
    on_pointer_left (self);
  else if (self->style != SP_CURSOR_POINTER || !sp_sheet_spot_equal (spot, self->cursor))
    move_cursor (self, spot, SP_CURSOR_POINTER);
}

static void
step (SpLevelCanvas *self, const Move *move, gboolean drawing)
{
  if (!drawing)
    end_stroke (self);
  else if (!sp_draft_is_in_stroke (self->draft))
    begin_stroke (self, FALSE, FALSE);
  move_cursor (self, sp_sheet_spot_move (self->cursor, move->direction, move->distance),
               SP_CURSOR_KEYBOARD);
  sp_draft_extend_stroke (self->draft, self->cursor);
}

static gboolean
on_key_pressed (SpLevelCanvas *self, guint key, guint code, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key || key == moves[i].keypad_key)
      {
        step (self, &moves[i], (state & GDK_SHIFT_MASK) != 0);
        return TRUE;
      }

  if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    dab (self, FALSE);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    dab (self, TRUE);
  else if (sp_key_get_letter (&(SpKeyPress){ key, code, state }) == GDK_KEY_q)
    pick (self);
  else
    return FALSE;
  return TRUE;
}

static void
on_key_released (SpLevelCanvas *self, guint key)
{
  if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && !gtk_gesture_is_active (self->drag))
    end_stroke (self);
}

/* A stroke is of one brush, and belongs to the board. */
static void
interrupt (SpLevelCanvas *self)
{
  if (self->draft == NULL)
    return;
  end_stroke (self);
  refresh (self);
}

static void
on_loaded (SpLevelCanvas *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);

  self->cursor = (SpSheetSpot){ (int) level->width / 2, (int) level->height / 2 };
}

/* A gamepad's button. It has no Shift, so a drag lasts from one press to the next. */
static void
activate (SpLevelCanvas *self)
{
  SpBrush brush = sp_tool_palette_get_brush (self->palette);

  if (sp_draft_is_in_stroke (self->draft))
    end_stroke (self);
  else if (sp_brush_needs_drag (&brush))
    begin_stroke (self, FALSE, FALSE);
  else
    dab (self, FALSE);
  move_cursor (self, self->cursor, SP_CURSOR_KEYBOARD);
}

/* A gamepad moves the focus: here that moves the cursor, and leaves at the board's edge. */
static gboolean
sp_level_canvas_focus (GtkWidget *widget, GtkDirectionType type)
{
  SpLevelCanvas *self = SP_LEVEL_CANVAS (widget);
  SpSheetSpot next = { self->cursor.x + (type == GTK_DIR_RIGHT) - (type == GTK_DIR_LEFT),
                       self->cursor.y + (type == GTK_DIR_DOWN) - (type == GTK_DIR_UP) };

  if (!gtk_widget_is_focus (widget))
    {
      self->style = SP_CURSOR_KEYBOARD;
      return gtk_widget_grab_focus (widget);
    }
  if (sp_sheet_spot_equal (next, self->cursor)
      || !sp_level_contains (sp_draft_get_level (self->draft), next))
    return sp_draft_is_in_stroke (self->draft) && !sp_sheet_spot_equal (next, self->cursor);

  move_cursor (self, next, SP_CURSOR_KEYBOARD);
  sp_draft_extend_stroke (self->draft, next);
  return TRUE;
}

static void
sp_level_canvas_dispose (GObject *object)
{
  SP_LEVEL_CANVAS (object)->draft = NULL;

  G_OBJECT_CLASS (sp_level_canvas_parent_class)->dispose (object);
}

static void
sp_level_canvas_class_init (SpLevelCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  guint activate_signal = g_signal_new_class_handler (
      "activate", SP_TYPE_LEVEL_CANVAS, G_SIGNAL_RUN_FIRST | G_SIGNAL_ACTION, G_CALLBACK (activate),
      NULL, NULL, NULL, G_TYPE_NONE, 0);

  G_OBJECT_CLASS (klass)->dispose = sp_level_canvas_dispose;
  widget_class->focus = sp_level_canvas_focus;
  gtk_widget_class_set_activate_signal (widget_class, activate_signal);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-level-canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, SpLevelCanvas, drag);
  gtk_widget_class_bind_template_child (widget_class, SpLevelCanvas, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_extent_changed);
  gtk_widget_class_bind_template_callback (widget_class, end_stroke);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, interrupt);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_left);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
}

static void
sp_level_canvas_init (SpLevelCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_level_canvas_bind (SpLevelCanvas *self, SpContext *context, SpDraft *draft,
                      SpToolPalette *palette)
{
  self->palette = palette;
  self->style = SP_CURSOR_KEYBOARD;
  self->view = SP_LEVEL_VIEW (sp_level_view_new (context, draft));
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->view));
  gtk_widget_set_direction (GTK_WIDGET (self->scroller), GTK_TEXT_DIR_LTR);
  self->draft = draft;

  g_signal_connect_object (draft, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (palette, "changed", G_CALLBACK (interrupt), self, G_CONNECT_SWAPPED);
  on_loaded (self);
  refresh (self);
}

void
sp_level_canvas_set_view (SpLevelCanvas *self, gboolean show_line, guint n_played, gboolean zoomed)
{
  sp_level_view_set_zoomed (self->view, zoomed);
  sp_level_view_set_show_line (self->view, show_line, n_played);
}
