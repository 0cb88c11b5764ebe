/* This speaks AT-SPI's D-Bus protocol itself. libatspi caches what it has seen, and its calls
 * block, so it could not read a window of the same process. */

#include "window/harness/sp-test-a11y.h"

#include "window/harness/sp-test-desktop.h"
#include "window/harness/sp-test-input.h"
#include "window/harness/sp-test-screen.h"
#include "window/harness/sp-test-tree-private.h"

#include <string.h>

#define TEXT "org.a11y.atspi.Text"
/* A few frames. */
#define REST_MS 60

/* Newer than the floor's header. */
#define ROLE_SWITCH ((AtspiRole) 130)

/* Returns TRUE to end the walk. */
typedef gboolean (*Visitor) (const SpTestElement *element, gpointer data);

typedef struct
{
  AtspiRole role;
  const char *pattern;
  GVariant *found;
} Search;

/* Returns the first value of the reply, or NULL if the thing has gone. */
static GVariant *
ask (GVariant *reference, const char *interface, const char *method, GVariant *parameters)
{
  g_autoptr (GVariant) reply = NULL;
  const char *name, *path;

  g_variant_get (reference, "(&s&o)", &name, &path);
  reply = sp_test_bus_call (name, path, interface, method, parameters, NULL);
  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static GVariant *
get_property (GVariant *reference, const char *interface, const char *property)
{
  g_autoptr (GVariant) boxed = ask (reference, "org.freedesktop.DBus.Properties", "Get",
                                    g_variant_new ("(ss)", interface, property));

  return boxed != NULL ? g_variant_get_variant (boxed) : NULL;
}

static char *
get_string (GVariant *reference, const char *property)
{
  g_autoptr (GVariant) value = get_property (reference, SP_TEST_ACCESSIBLE, property);

  return value != NULL ? g_variant_dup_string (value, NULL) : g_strdup ("");
}

static gboolean
has_state (GVariant *reference, AtspiStateType state)
{
  g_autoptr (GVariant) words = ask (reference, SP_TEST_ACCESSIBLE, "GetState", NULL);
  guint32 word = 0;

  if (words != NULL)
    g_variant_get_child (words, state / 32, "u", &word);
  return (word >> (state % 32)) & 1;
}

static SpTestBounds
get_bounds (GVariant *reference)
{
  g_autoptr (GVariant) extents = ask (reference, "org.a11y.atspi.Component", "GetExtents",
                                      g_variant_new ("(u)", ATSPI_COORD_TYPE_WINDOW));
  SpTestBounds bounds = { 0 };

  if (extents != NULL)
    g_variant_get (extents, "(iiii)", &bounds.x, &bounds.y, &bounds.width, &bounds.height);
  return bounds;
}

static SpTestBounds
get_window_bounds (GVariant *reference)
{
  g_autoptr (GVariant) parent = get_property (reference, SP_TEST_ACCESSIBLE, "Parent");
  const char *path = NULL;

  if (parent != NULL)
    g_variant_get (parent, "(&s&o)", NULL, &path);
  return path == NULL || g_str_equal (path, ATSPI_DBUS_PATH_ROOT) ? get_bounds (reference)
                                                                  : get_window_bounds (parent);
}

/* GTK 4.8 also lists the pages that a stack is not showing, but they contain no point. */
static gboolean
is_showing (const SpTestElement *element)
{
  SpTestBounds bounds = get_bounds (element->reference);
  g_autoptr (GVariant) inside =
      ask (element->reference, "org.a11y.atspi.Component", "Contains",
           g_variant_new ("(iiu)", bounds.x + bounds.width / 2, bounds.y + bounds.height / 2,
                          ATSPI_COORD_TYPE_WINDOW));

  return bounds.width > 0
         && (!SP_TEST_OLD_GTK || (inside != NULL && g_variant_get_boolean (inside)));
}

static gboolean
walk (const SpTestElement *outer, Visitor visit, gpointer data)
{
  for (guint i = 0; i < outer->children->len; i++)
    {
      const SpTestElement *element = outer->children->pdata[i];

      if (element->role != ATSPI_ROLE_INVALID
          && (visit (element, data) || walk (element, visit, data)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
walk_desktop (Visitor visit, gpointer data)
{
  g_autoptr (SpTestElement) desktop = sp_test_tree_read ();

  return walk (desktop, visit, data);
}

static gboolean
match (const SpTestElement *element, gpointer data)
{
  Search *search = data;

  if ((search->role != SP_TEST_ANY_ROLE && search->role != element->role)
      || !g_pattern_match_simple (search->pattern, element->name) || !is_showing (element))
    return FALSE;
  search->found = g_variant_ref (element->reference);
  return TRUE;
}

static GVariant *
find (AtspiRole role, const char *name)
{
  Search search = { role, name, NULL };
  SpTestWait wait = { 0 };

  while (!walk_desktop (match, &search))
    {
      g_autofree char *tree = sp_test_wait_is_over (&wait) ? sp_test_a11y_dump () : g_strdup ("");
      g_autofree char *what = g_strdup_printf ("“%s” with role %u among:\n%s", name, role, tree);

      sp_test_wait_step (&wait, what);
    }
  return search.found;
}

gboolean
sp_test_a11y_exists (AtspiRole role, const char *name)
{
  Search search = { role, name, NULL };
  gboolean exists = walk_desktop (match, &search);

  g_clear_pointer (&search.found, g_variant_unref);
  return exists;
}

void
sp_test_a11y_wait_for (AtspiRole role, const char *name)
{
  g_variant_unref (find (role, name));
}

char *
sp_test_a11y_get_description (AtspiRole role, const char *name)
{
  g_autoptr (GVariant) reference = find (role, name);

  return get_string (reference, "Description");
}

char *
sp_test_a11y_get_text (AtspiRole role, const char *name)
{
  g_autoptr (GVariant) reference = find (role, name);
  g_autoptr (GVariant) length = get_property (reference, TEXT, "CharacterCount");
  g_autoptr (GVariant) text = NULL;

  g_assert_nonnull (length);
  text = ask (reference, TEXT, "GetText", g_variant_new ("(ii)", 0, g_variant_get_int32 (length)));
  g_assert_nonnull (text);
  return g_variant_dup_string (text, NULL);
}

gboolean
sp_test_a11y_has_state (AtspiRole role, const char *name, AtspiStateType state)
{
  g_autoptr (GVariant) reference = find (role, name);

  return has_state (reference, state);
}

SpTestBounds
sp_test_a11y_get_bounds (AtspiRole role, const char *name)
{
  g_autoptr (GVariant) reference = find (role, name);
  SpTestBounds bounds = get_bounds (reference);

  if (!SP_TEST_OLD_GTK)
    {
      SpTestBounds window = get_window_bounds (reference);

      /* Later GTK takes the window's border off every place, where it should add it. */
      bounds.x -= 2 * window.x;
      bounds.y -= 2 * window.y;
    }
  return bounds;
}

void
sp_test_a11y_press (AtspiRole role, const char *name)
{
  g_autoptr (GVariant) reference = find (role, name);
  g_autoptr (GVariant) done =
      ask (reference, "org.a11y.atspi.Action", "DoAction", g_variant_new ("(i)", 0));

  if (done == NULL || !g_variant_get_boolean (done))
    g_error ("“%s” could not be pressed", name);
  sp_test_sync ();
}

SpTestBounds
sp_test_a11y_wait_for_rest (AtspiRole role, const char *name)
{
  SpTestBounds bounds = sp_test_a11y_get_bounds (role, name);
  SpTestBounds before;
  SpTestWait wait = { 0 };

  do
    {
      before = bounds;
      sp_test_wait_step (&wait, "a control to stop moving");
      sp_test_pass_time (REST_MS);
      bounds = sp_test_a11y_get_bounds (role, name);
    }
  while (memcmp (&bounds, &before, sizeof bounds) != 0);
  return bounds;
}

void
sp_test_a11y_click (AtspiRole role, const char *name)
{
  SpTestBounds bounds = sp_test_a11y_wait_for_rest (role, name);

  sp_test_click (bounds.x + bounds.width / 2, bounds.y + bounds.height / 2, 1);
}

static void
append_element (GString *text, const SpTestElement *element)
{
  g_autoptr (GVariant) role = ask (element->reference, SP_TEST_ACCESSIBLE, "GetRoleName", NULL);

  g_string_append_printf (text, "%s (%u) “%s”",
                          role != NULL ? g_variant_get_string (role, NULL) : "gone", element->role,
                          element->name);
}

static gboolean
is_control (AtspiRole role)
{
  const AtspiRole controls[] = {
    ATSPI_ROLE_CHECK_BOX,
    ATSPI_ROLE_CHECK_MENU_ITEM,
    ATSPI_ROLE_COMBO_BOX,
    ATSPI_ROLE_ENTRY,
    ATSPI_ROLE_LEVEL_BAR,
    ATSPI_ROLE_LINK,
    ATSPI_ROLE_MENU_ITEM,
    ATSPI_ROLE_PAGE_TAB,
    ATSPI_ROLE_PROGRESS_BAR,
    ATSPI_ROLE_PUSH_BUTTON,
    ATSPI_ROLE_RADIO_BUTTON,
    ATSPI_ROLE_RADIO_MENU_ITEM,
    ATSPI_ROLE_SLIDER,
    ATSPI_ROLE_SPIN_BUTTON,
    ATSPI_ROLE_TEXT,
    ATSPI_ROLE_TOGGLE_BUTTON,
    ROLE_SWITCH,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    if (controls[i] == role)
      return TRUE;
  return FALSE;
}

/* GTK 4.8 gives the name of the widget's type when it has no other. */
static gboolean
is_named (const SpTestElement *element)
{
  return !g_regex_match_simple ("^((Gtk|Adw|Sp)[A-Z]\\w+)?$", element->name, 0, 0);
}

/* The parts of a control, such as the toggle inside a menu button, go by the name of the whole. */
static gboolean
is_part_of_control (const SpTestElement *element)
{
  for (const SpTestElement *outer = element->parent; outer->parent != NULL; outer = outer->parent)
    if (is_control (outer->role))
      return TRUE;
  return FALSE;
}

static gboolean
note_unnamed (const SpTestElement *element, gpointer text)
{
  if (!is_control (element->role) || is_named (element) || is_part_of_control (element))
    return FALSE;

  append_element (text, element);
  for (const SpTestElement *outer = element->parent; outer->parent != NULL; outer = outer->parent)
    if (is_named (outer))
      g_string_append_printf (text, " in “%s”", outer->name);
  g_string_append_c (text, '\n');
  return FALSE;
}

char *
sp_test_a11y_list_unnamed (void)
{
  GString *text = g_string_new (NULL);

  /* An empty desktop would have nothing wrong with it. */
  sp_test_a11y_wait_for (ATSPI_ROLE_FRAME, "*");
  walk_desktop (note_unnamed, text);
  return g_string_free (text, FALSE);
}

static gboolean
note_line (const SpTestElement *element, gpointer text)
{
  for (const SpTestElement *outer = element->parent; outer->parent != NULL; outer = outer->parent)
    g_string_append_c (text, ' ');
  append_element (text, element);
  g_string_append_c (text, '\n');
  return FALSE;
}

char *
sp_test_a11y_dump (void)
{
  GString *text = g_string_new (NULL);

  walk_desktop (note_line, text);
  return g_string_free (text, FALSE);
}
