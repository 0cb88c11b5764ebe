/* A gamepad in popovers and on every screen. build-aux/check-mutter runs the popovers on Wayland.
 */

#include "app/sp-pad-focus.h"
#include "app/sp-test-pad.h"
#include "app/start/sp-day-picker.h"
#include "app/toolkit/sp-widgets.h"
#include "window/harness/sp-test-window.h"

/* Enough to cross the editor's board, and to go round any screen. */
#define MOST_PRESSES 20
#define MOST_TABS 80

/* The focus moves by where widgets are, which is known after a frame. */
static void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  sp_test_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

static void
list_shown (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_shown (child, type, found);
}

static GtkWidget *
find_shown (SpScreen screen, GType type)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  list_shown (window->pages[screen], type, found);
  g_assert_cmpuint (found->len, >, 0);
  return found->pdata[0];
}

static gboolean
shows (GType type)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  list_shown (GTK_WIDGET (window), type, found);
  return found->len > 0;
}

static void
go_to (SpScreen screen)
{
  sp_context_open (window->context, screen);
  sp_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  wait_for_frame (GTK_WIDGET (window));
}

static void
go_home (int page)
{
  go_to (SP_SCREEN_MENU);
  gtk_widget_activate_action (window->pages[SP_SCREEN_MENU], "home.show-page", "i", page);
  wait_for_frame (GTK_WIDGET (window));
}

static GtkWidget *
open_popover (const char *buttons)
{
  GtkWidget *popover;

  sp_test_push (buttons);
  sp_test_wait_until ((popover = sp_find_open_popover (GTK_WINDOW (window))) != NULL);
  g_assert_true (gtk_widget_get_mapped (popover));
  wait_for_frame (popover);
  g_assert_false (gtk_popover_get_autohide (GTK_POPOVER (popover)));
  return popover;
}

/* Keys and the pointer get it back as it was. */
static void
wait_until_closed (GtkWidget *popover)
{
  sp_test_wait_until (!gtk_widget_get_visible (popover) && !sp_test_focus_is_in (GTK_TYPE_POPOVER));
  g_assert_true (gtk_popover_get_autohide (GTK_POPOVER (popover)));
}

static void
test_main_menu (void)
{
  go_home (1);
  for (const char *closer = "BS"; *closer != '\0'; closer++)
    {
      GtkWidget *popover = open_popover ("S");
      GtkWidget *first = gtk_window_get_focus (GTK_WINDOW (window));

      sp_test_push ("D");
      g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) != first);
      sp_test_push ("UU");
      g_assert_true (sp_test_focus_is_in (GTK_TYPE_POPOVER));
      sp_test_push ((char[]){ *closer, '\0' });
      wait_until_closed (popover);
    }
}

static void
test_drop_down (void)
{
  GtkDropDown *seat;
  GtkWidget *popover;

  go_to (SP_SCREEN_VERSUS);
  seat = GTK_DROP_DOWN (find_shown (SP_SCREEN_VERSUS, GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected (seat, SP_SEAT_IJKL);
  gtk_widget_grab_focus (GTK_WIDGET (seat));
  popover = open_popover ("A");
  sp_test_push ("DDA");
  wait_until_closed (popover);
  g_assert_cmpuint (gtk_drop_down_get_selected (seat), ==, SP_SEAT_GAMEPAD);
  g_assert_true (sp_test_focus_is_in (GTK_TYPE_DROP_DOWN));
}

static void
test_day_picker (void)
{
  g_autoptr (GDateTime) before = NULL;
  g_autoptr (GDateTime) after = NULL;
  GtkCalendar *calendar;
  GtkWidget *popover;

  go_home (1);
  gtk_widget_grab_focus (window->pages[SP_SCREEN_MENU]);
  for (guint i = 0; i < MOST_PRESSES; i++)
    sp_test_push ("U");
  gtk_widget_grab_focus (window->pages[SP_SCREEN_MENU]);
  for (guint i = 0; i < MOST_PRESSES && !shows (SP_TYPE_DAY_PICKER); i++)
    sp_test_push ("D");
  wait_for_frame (GTK_WIDGET (window));
  gtk_widget_grab_focus (find_shown (SP_SCREEN_MENU, GTK_TYPE_MENU_BUTTON));
  popover = open_popover ("A");
  calendar = GTK_CALENDAR (find_shown (SP_SCREEN_MENU, GTK_TYPE_CALENDAR));
  before = gtk_calendar_get_date (calendar);
  sp_test_push ("UULRLA");
  after = gtk_calendar_get_date (calendar);
  g_assert_cmpint (g_date_time_difference (before, after), ==, 15 * G_TIME_SPAN_DAY);
  wait_until_closed (popover);
}

static void
test_editor_menus (void)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  go_to (SP_SCREEN_EDITOR);
  list_shown (window->pages[SP_SCREEN_EDITOR], GTK_TYPE_MENU_BUTTON, buttons);
  g_assert_cmpuint (buttons->len, >=, 3);
  for (guint i = 0; i < buttons->len; i++)
    {
      GtkWidget *popover;

      gtk_widget_grab_focus (buttons->pdata[i]);
      popover = open_popover ("A");
      sp_test_push ("DB");
      wait_until_closed (popover);
    }
}

static void
test_popover_gives_way (void)
{
  GtkWidget *popover;

  go_home (1);
  popover = open_popover ("S");
  sp_test_click (30, 300, 1);
  wait_until_closed (popover);
  open_popover ("S");
  sp_test_press ("Escape");
  wait_until_closed (popover);
  open_popover ("S");
  sp_test_take_focus_away ();
  wait_until_closed (popover);
  sp_test_give_focus_back ();
}

/* A map or a list counts as one. */
static GtkWidget *
get_control (GtkWindow *root)
{
  GtkWidget *focus = gtk_window_get_focus (root);
  GtkWidget *steered = sp_pad_find_steered (focus);

  return steered != NULL ? steered : focus;
}

static void
note_control (GtkWindow *root, GPtrArray *seen)
{
  GtkWidget *control = get_control (root);

  if (control != NULL && !g_ptr_array_find (seen, control, NULL))
    g_ptr_array_add (seen, g_object_ref (control));
}

static void
try_each_way (GtkWindow *root, GtkWidget *from, GPtrArray *reached)
{
  gboolean adjusts =
      GTK_IS_RANGE (from) || gtk_widget_get_ancestor (from, GTK_TYPE_SPIN_BUTTON) != NULL;

  for (const char *way = adjusts ? "UD" : "UDLR"; *way != '\0' && gtk_widget_get_mapped (from);
       way++)
    {
      gtk_widget_grab_focus (from);
      for (guint i = 0; i < MOST_PRESSES && get_control (root) == from; i++)
        sp_test_push ((char[]){ *way, '\0' });
      note_control (root, reached);
    }
}

/* Later libadwaita makes a view switcher one stop, with the arrows to go between its tabs. */
static GtkWidget *
get_tab_stop (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return adw_get_minor_version () > 2 && ADW_IS_VIEW_SWITCHER (parent) ? parent : widget;
}

/* A row that only frames a control need not have the focus itself. */
static gboolean
is_covered (GtkWidget *widget, GPtrArray *reached)
{
  for (guint i = 0; i < reached->len; i++)
    if (reached->pdata[i] == widget || gtk_widget_is_ancestor (reached->pdata[i], widget))
      return TRUE;
  return !gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
         || GTK_IS_SCROLLED_WINDOW (widget);
}

static void
assert_pad_and_tab_reach_all (GtkWindow *root, const char *place)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) tabbed = g_ptr_array_new_with_free_func (g_object_unref);

  sp_test_wait_until (gtk_window_is_active (root));
  wait_for_frame (GTK_WIDGET (root));
  note_control (root, reached);
  for (guint i = 0; i < MOST_TABS; i++)
    {
      g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
      note_control (root, tabbed);
    }
  for (guint i = 0; i < reached->len; i++)
    try_each_way (root, reached->pdata[i], reached);

  g_test_message ("%s: %u by pad, %u by Tab", place, reached->len, tabbed->len);
  for (guint i = 0; i < reached->len; i++)
    if (!is_covered (get_tab_stop (reached->pdata[i]), tabbed))
      g_test_fail_printf ("In %s, Tab never gets to a %s", place,
                          G_OBJECT_TYPE_NAME (reached->pdata[i]));
  for (guint i = 0; i < tabbed->len; i++)
    if (!is_covered (tabbed->pdata[i], reached))
      g_test_fail_printf ("In %s, stop %u of Tab is out of reach: a %s", place, i + 1,
                          G_OBJECT_TYPE_NAME (tabbed->pdata[i]));
}

static void
test_reach (void)
{
  static const struct
  {
    SpScreen screen;
    const char *name;
  } screens[] = { { SP_SCREEN_CUSTOM_GAME, "Custom Game" },
                  { SP_SCREEN_VERSUS, "Versus" },
                  { SP_SCREEN_EDITOR, "The editor" } };
  static const struct
  {
    SpSideWindow side;
    const char *action;
    int n_pages;
  } sides[] = { { SP_SIDE_PROFILE, "win.profile", 3 },
                { SP_SIDE_PREFERENCES, "win.preferences", 4 },
                { SP_SIDE_TWISTS, "win.versus-twists", 1 } };

  for (int page = 0; page < 3; page++)
    {
      go_home (page);
      assert_pad_and_tab_reach_all (GTK_WINDOW (window), "Home");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      go_to (screens[i].screen);
      assert_pad_and_tab_reach_all (GTK_WINDOW (window), screens[i].name);
    }
  go_home (1);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), sides[i].action, NULL);
      for (int page = 0; page < sides[i].n_pages; page++)
        {
          assert_pad_and_tab_reach_all (window->sides[sides[i].side], sides[i].action);
          sp_test_push (">");
        }
      sp_test_push ("B");
      sp_test_wait_until (window->sides[sides[i].side] == NULL);
    }
}

void
sp_test_add_pad_menu_cases (void)
{
  g_test_add_func ("/pad/popovers/main-menu", test_main_menu);
  g_test_add_func ("/pad/popovers/drop-down", test_drop_down);
  g_test_add_func ("/pad/popovers/day-picker", test_day_picker);
  g_test_add_func ("/pad/popovers/editor", test_editor_menus);
  g_test_add_func ("/pad/popover-gives-way", test_popover_gives_way);
  g_test_add_func ("/pad/reach", test_reach);
}
