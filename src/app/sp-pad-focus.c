#include "app/sp-pad-focus.h"

#include "app/common/sp-choice-list.h"
#include "app/editor/sp-level-canvas.h"
#include "app/path/sp-path-map.h"

#include <math.h>

/* Neighbours may overlap by a border or a shadow. */
#define OVERLAP 6
/* A step aside counts for this many steps ahead, so that the focus keeps to its row or column. */
#define ASIDE_WEIGHT 2
#define SCROLL_MARGIN 12

typedef struct
{
  GtkWidget *scope;
  GtkDirectionType direction;
  GtkWidget *from;
  graphene_rect_t from_bounds;
  GtkWidget *best;
  float best_distance;
} Search;

static gboolean
is_steered (GtkWidget *widget)
{
  return SP_IS_PATH_MAP (widget) || SP_IS_LEVEL_CANVAS (widget) || SP_IS_CHOICE_LIST (widget)
         || GTK_IS_LIST_VIEW (widget) || GTK_IS_GRID_VIEW (widget) || GTK_IS_POPOVER_MENU (widget);
}

GtkWidget *
sp_pad_find_steered (GtkWidget *widget)
{
  GtkWidget *outermost = NULL;

  for (; widget != NULL; widget = GTK_IS_NATIVE (widget) ? NULL : gtk_widget_get_parent (widget))
    if (is_steered (widget))
      outermost = widget;
  return outermost;
}

static gboolean
is_sideways (GtkDirectionType direction)
{
  return direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
}

static GtkWidget *
find_scroller_around (GtkWidget *widget)
{
  GtkWidget *scroller =
      GTK_IS_NATIVE (widget)
          ? NULL
          : gtk_widget_get_ancestor (gtk_widget_get_parent (widget), GTK_TYPE_SCROLLED_WINDOW);

  return scroller != NULL && gtk_widget_get_native (scroller) == gtk_widget_get_native (widget)
             ? scroller
             : NULL;
}

/* Only the part that shows, in each scrolled window that lies between it and the scope. */
static gboolean
get_bounds (const Search *search, GtkWidget *widget, graphene_rect_t *bounds)
{
  graphene_rect_t view;

  if (!gtk_widget_compute_bounds (widget, search->scope, bounds))
    return FALSE;
  while ((widget = find_scroller_around (widget)) != NULL
         && gtk_widget_is_ancestor (widget, search->scope))
    if (!gtk_widget_compute_bounds (widget, search->scope, &view)
        || !graphene_rect_intersection (bounds, &view, bounds))
      return FALSE;
  return TRUE;
}

/* The same rectangle, turned so that @direction is down. */
static graphene_rect_t
turn (graphene_rect_t rect, GtkDirectionType direction)
{
  if (is_sideways (direction))
    rect = GRAPHENE_RECT_INIT (rect.origin.y, rect.origin.x, rect.size.height, rect.size.width);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_LEFT)
    rect.origin.y = -rect.origin.y - rect.size.height;
  return rect;
}

static float
get_middle (const graphene_rect_t *rect)
{
  return rect->origin.y + rect->size.height / 2;
}

static void
consider (Search *search, GtkWidget *widget)
{
  graphene_rect_t from = turn (search->from_bounds, search->direction);
  graphene_rect_t to;
  float ahead, aside, distance;

  if (widget == search->from || !get_bounds (search, widget, &to))
    return;
  to = turn (to, search->direction);
  ahead = to.origin.y - (from.origin.y + from.size.height);
  aside = fmaxf (0, fmaxf (to.origin.x - (from.origin.x + from.size.width),
                           from.origin.x - (to.origin.x + to.size.width)));

  /* A button may lie on a row or on the map. Between those two, their middles give the direction.
   */
  if (get_middle (&to) > get_middle (&from) + OVERLAP)
    {
      if (graphene_rect_contains_rect (&from, &to))
        ahead = -OVERLAP * (1 - (to.origin.y - from.origin.y) / from.size.height);
      else if (graphene_rect_contains_rect (&to, &from))
        ahead = is_sideways (search->direction) ? to.size.height : 0;
    }
  if (ahead < -OVERLAP
      || (aside > 0 && is_sideways (search->direction) && !GTK_IS_NATIVE (search->scope)))
    return;

  /* Of two that are as near, the one that is more in line. */
  distance = ahead + ASIDE_WEIGHT * aside + fabsf (to.origin.x - from.origin.x) / 1000;
  if (search->best == NULL || distance < search->best_distance)
    {
      search->best = widget;
      search->best_distance = distance;
    }
}

/* Returns whether there is a control at or inside @widget. */
static gboolean
visit (Search *search, GtkWidget *widget)
{
  gboolean holds_controls = FALSE;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget)
      || !gtk_widget_get_can_focus (widget))
    return FALSE;
  if (is_steered (widget))
    {
      consider (search, widget);
      return TRUE;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    holds_controls |= visit (search, child);

  if (!gtk_widget_get_focusable (widget) || GTK_IS_SCROLLED_WINDOW (widget)
      || GTK_IS_NATIVE (widget))
    return holds_controls;
  if (!holds_controls || GTK_IS_BUTTON (widget)
      || (GTK_IS_LIST_BOX_ROW (widget)
          && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))))
    consider (search, widget);
  return TRUE;
}

static GtkWidget *
find_next (GtkWidget *scope, GtkWidget *from, GtkDirectionType direction)
{
  Search search = { .scope = scope, .direction = direction, .from = from };

  /* What has been scrolled out of sight starts from its scrolled window. */
  for (; from != NULL; from = find_scroller_around (from))
    if (get_bounds (&search, from, &search.from_bounds))
      {
        visit (&search, scope);
        break;
      }
  return search.best;
}

static gboolean
scroll (GtkWidget *scroller, GtkDirectionType direction)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  double before = gtk_adjustment_get_value (adjustment);
  double step = gtk_adjustment_get_page_size (adjustment) / 3;

  if (!is_sideways (direction))
    gtk_adjustment_set_value (adjustment, before + (direction == GTK_DIR_DOWN ? step : -step));
  return gtk_adjustment_get_value (adjustment) != before;
}

/* Of a page that has only words. */
static gboolean
scroll_any (GtkWidget *widget, GtkDirectionType direction)
{
  if (!gtk_widget_get_mapped (widget) || is_steered (widget))
    return FALSE;
  if (GTK_IS_SCROLLED_WINDOW (widget))
    return scroll (widget, direction);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (scroll_any (child, direction))
      return TRUE;
  return FALSE;
}

static void
bring_into_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport != NULL && !is_steered (widget)
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                    &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y - SCROLL_MARGIN,
                               bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
}

void
sp_pad_move_focus (GtkWidget *scope, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (scope));
  GtkWidget *steered = sp_pad_find_steered (focus);
  GtkWidget *from = steered != NULL ? steered : focus;
  GtkWidget *scroller;
  GtkWidget *next = NULL;

  if (focus == NULL || GTK_IS_SCROLLED_WINDOW (focus))
    {
      if (!scroll_any (scope, direction))
        gtk_widget_child_focus (scope, GTK_DIR_TAB_FORWARD);
      return;
    }
  if (steered != NULL && (gtk_widget_child_focus (steered, direction) || steered == scope))
    return;

  /* All of what scrolls comes before what is around it. */
  scroller = find_scroller_around (from);
  if (scroller != NULL)
    next = find_next (scroller, from, direction);
  if (next == NULL && scroller != NULL && scroll (scroller, direction))
    return;
  if (next == NULL)
    next = find_next (scope, from, direction);

  if (next == NULL && steered == NULL)
    scroll_any (scope, direction);
  else if (next != NULL
           && ((is_steered (next) && gtk_widget_child_focus (next, direction))
               || gtk_widget_grab_focus (next)))
    bring_into_view (next);
}
