#include "window/harness/sp-test-screen.h"

#include "window/harness/sp-test-desktop.h"
#include "window/harness/sp-test-x11-private.h"

#include <X11/Xutil.h>
#include <string.h>

typedef struct
{
  guint n_windows;
  Window topmost;
  int right, bottom; /* of everything, menus included */
} Survey;

static Display *display;
static Window root;
static Window elsewhere; /* has the focus while it is away */
static gboolean is_managed;

/* A window may go between any two requests. GDK installs a handler that ignores other displays. */
static int
ignore_lost_windows (Display *source, XErrorEvent *error)
{
  if (error->error_code != BadWindow && error->error_code != BadDrawable
      && error->error_code != BadMatch)
    g_error ("X error %d in request %d", error->error_code, error->request_code);
  return 0;
}

void
sp_test_x11_connect (void)
{
  XSetWindowAttributes attributes = { .override_redirect = True };

  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  root = DefaultRootWindow (display);
  elsewhere = XCreateWindow (display, root, -10, -10, 1, 1, 0, 0, InputOnly, NULL,
                             CWOverrideRedirect, &attributes);
  XMapWindow (display, elsewhere);
  /* Answers to pings come to the root window. */
  XSelectInput (display, root, SubstructureNotifyMask);
  /* Keeps the pointer from hovering over anything until a test moves it. */
  XWarpPointer (display, None, root, 0, 0, 0, 0, G_MAXSHORT, G_MAXSHORT);
  XSync (display, False);
}

Display *
sp_test_x11_get_display (void)
{
  g_assert_nonnull (display);
  return display;
}

/* A window that the window manager names in a property of the root, or None. */
static Window
ask_manager (const char *property)
{
  unsigned long count = 0, left;
  unsigned char *data = NULL;
  Window window;
  Atom type;
  int format;

  XGetWindowProperty (display, root, XInternAtom (display, property, False), 0, 1, False,
                      AnyPropertyType, &type, &format, &count, &left, &data);
  window = count > 0 ? *(Window *) data : None;
  XFree (data);
  return window;
}

void
sp_test_x11_wait_for_manager (void)
{
  is_managed = TRUE;
  sp_test_wait_until (ask_manager ("_NET_SUPPORTING_WM_CHECK") != None);
}

static gboolean
is_showing (Window window, XWindowAttributes *attributes)
{
  XErrorHandler previous = XSetErrorHandler (ignore_lost_windows);
  Status found = XGetWindowAttributes (display, window, attributes);

  XSetErrorHandler (previous);
  return found && attributes->map_state == IsViewable && attributes->class == InputOutput;
}

static Survey
survey_windows (void)
{
  Survey survey = { 0 };
  Window unused, *children = NULL;
  unsigned n_children = 0;

  XQueryTree (sp_test_x11_get_display (), root, &unused, &unused, &children, &n_children);
  for (unsigned i = 0; i < n_children; i++)
    {
      XWindowAttributes attributes;

      if (!is_showing (children[i], &attributes))
        continue;
      survey.right = MAX (survey.right, attributes.x + attributes.width);
      survey.bottom = MAX (survey.bottom, attributes.y + attributes.height);
      if (!attributes.override_redirect)
        {
          survey.n_windows++;
          survey.topmost = children[i];
        }
    }
  XFree (children);
  return survey;
}

static Window
get_focus (void)
{
  Window focus;
  int revert_to;

  XGetInputFocus (display, &focus, &revert_to);
  return focus == root || focus == PointerRoot ? None : focus;
}

static void
set_focus (Window window)
{
  XErrorHandler previous = XSetErrorHandler (ignore_lost_windows);

  XSetInputFocus (display, window, RevertToNone, CurrentTime);
  XSync (display, False);
  XSetErrorHandler (previous);
}

void
sp_test_x11_tend_focus (void)
{
  Window topmost;

  if (display == NULL || is_managed || get_focus () != None)
    return;
  topmost = survey_windows ().topmost;
  if (topmost != None)
    set_focus (topmost);
}

static Window
find_active_window (void)
{
  Window focus;

  if (is_managed)
    return ask_manager ("_NET_ACTIVE_WINDOW");
  sp_test_x11_tend_focus ();
  focus = get_focus ();
  return focus == elsewhere ? survey_windows ().topmost : focus;
}

Window
sp_test_x11_get_active_window (void)
{
  Window window;

  sp_test_wait_until ((window = find_active_window ()) != None);
  return window;
}

static void
send_protocol (Window window, const char *name, long serial)
{
  XErrorHandler previous = XSetErrorHandler (ignore_lost_windows);
  XEvent event = { .xclient = {
                       .type = ClientMessage,
                       .window = window,
                       .message_type = XInternAtom (display, "WM_PROTOCOLS", False),
                       .format = 32,
                       .data.l = { (long) XInternAtom (display, name, False), serial,
                                   (long) window },
                   } };

  XSendEvent (display, window, False, NoEventMask, &event);
  XSync (display, False);
  XSetErrorHandler (previous);
}

static gboolean
has_answered (Window window, long serial)
{
  XWindowAttributes attributes;
  XEvent event;

  while (XPending (display) > 0)
    {
      XNextEvent (display, &event);
      if (event.type == ClientMessage && event.xclient.data.l[1] == serial)
        return TRUE;
    }
  return !is_showing (window, &attributes);
}

/* GDK takes events in order, so the answer to a ping follows the handling of all before it. */
void
sp_test_sync (void)
{
  static long serial;
  Window window;

  /* What it handled may have closed it or opened another, and then that one must catch up. */
  for (Window pinged = None; (window = find_active_window ()) != None && window != pinged;
       pinged = window)
    {
      send_protocol (window, "_NET_WM_PING", ++serial);
      sp_test_wait_until (has_answered (window, serial));
    }
}

guint
sp_test_count_windows (void)
{
  return survey_windows ().n_windows;
}

char *
sp_test_get_window_class (void)
{
  XClassHint hint;
  char *text;

  g_assert_true (XGetClassHint (display, sp_test_x11_get_active_window (), &hint));
  text = g_strconcat (hint.res_name, "/", hint.res_class, NULL);
  XFree (hint.res_name);
  XFree (hint.res_class);
  return text;
}

int
sp_test_get_window_icon_width (void)
{
  unsigned long n_numbers, n_bytes_left;
  unsigned char *numbers;
  int format, width;
  Atom type;

  XGetWindowProperty (display, sp_test_x11_get_active_window (),
                      XInternAtom (display, "_NET_WM_ICON", False), 0, 1, False, AnyPropertyType,
                      &type, &format, &n_numbers, &n_bytes_left, &numbers);
  width = n_numbers > 0 ? (int) *(long *) numbers : 0;
  XFree (numbers);
  return width;
}

void
sp_test_get_window_size (int *width, int *height)
{
  XWindowAttributes attributes;

  g_assert_true (is_showing (sp_test_x11_get_active_window (), &attributes));
  *width = attributes.width;
  *height = attributes.height;
}

void
sp_test_move_window (int x, int y)
{
  XMoveWindow (display, sp_test_x11_get_active_window (), x, y);
  sp_test_sync ();
}

void
sp_test_resize_window (int width, int height)
{
  Window window = sp_test_x11_get_active_window ();
  XSizeHints hints = { 0 };
  long supplied;

  /* A window manager would hold to the least size that the window asks for. */
  XGetWMNormalHints (display, window, &hints, &supplied);
  XResizeWindow (display, window, MAX (width, hints.min_width), MAX (height, hints.min_height));
  sp_test_sync ();
}

void
sp_test_close_window (void)
{
  send_protocol (sp_test_x11_get_active_window (), "WM_DELETE_WINDOW", CurrentTime);
  sp_test_sync ();
}

void
sp_test_take_focus_away (void)
{
  set_focus (elsewhere);
  sp_test_sync ();
}

void
sp_test_give_focus_back (void)
{
  if (is_managed)
    sp_test_x11_get_active_window ();
  else
    set_focus (None);
  sp_test_sync ();
}

cairo_surface_t *
sp_test_capture (void)
{
  Survey survey = survey_windows ();
  int width = CLAMP (survey.right, 1, DisplayWidth (display, 0));
  int height = CLAMP (survey.bottom, 1, DisplayHeight (display, 0));
  XImage *image = XGetImage (display, root, 0, 0, width, height, AllPlanes, ZPixmap);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  g_assert_cmpint (image->bytes_per_line, ==, cairo_image_surface_get_stride (surface));
  memcpy (cairo_image_surface_get_data (surface), image->data,
          (gsize) image->bytes_per_line * height);
  cairo_surface_mark_dirty (surface);
  XDestroyImage (image);
  return surface;
}

static gsize
count_bytes (cairo_surface_t *image)
{
  return (gsize) cairo_image_surface_get_stride (image) * cairo_image_surface_get_height (image);
}

void
sp_test_save_screenshot (const char *path)
{
  cairo_surface_t *image = sp_test_capture ();
  gboolean still = FALSE;

  for (guint i = 0; i < 5 && !still; i++)
    {
      cairo_surface_t *before = image;

      sp_test_pass_time (200);
      image = sp_test_capture ();
      still = count_bytes (before) == count_bytes (image)
              && memcmp (cairo_image_surface_get_data (before),
                         cairo_image_surface_get_data (image), count_bytes (image))
                     == 0;
      cairo_surface_destroy (before);
    }
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
}
