/* A window has hundreds of things. Asked one after another, they take seconds on a loaded machine,
 * so every question is sent as soon as it is known. */

#include "window/harness/sp-test-desktop.h"
#include "window/harness/sp-test-tree-private.h"

typedef struct
{
  SpTestElement *element;
  void (*take) (SpTestElement *element, GVariant *answer);
} Question;

static guint n_unanswered;

static SpTestElement *start_reading (GVariant *reference, const SpTestElement *parent);

static void
take_role (SpTestElement *element, GVariant *role)
{
  element->role = g_variant_get_uint32 (role);
}

static void
take_name (SpTestElement *element, GVariant *boxed)
{
  g_autoptr (GVariant) name = g_variant_get_variant (boxed);

  g_free (element->name);
  element->name = g_variant_dup_string (name, NULL);
}

static void
take_children (SpTestElement *element, GVariant *children)
{
  for (gsize i = 0; i < g_variant_n_children (children); i++)
    g_ptr_array_add (element->children,
                     start_reading (g_variant_get_child_value (children, i), element));
}

static void
on_answer (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) answer = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  if (answer != NULL)
    question->take (question->element, answer);
  n_unanswered--;
}

static void
ask (Question question, const char *interface, const char *method, GVariant *parameters)
{
  const char *name, *path;

  g_variant_get (question.element->reference, "(&s&o)", &name, &path);
  n_unanswered++;
  g_dbus_connection_call (sp_test_desktop_get_bus (), name, path, interface, method, parameters,
                          NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_answer,
                          g_memdup2 (&question, sizeof question));
}

/* Takes @reference. */
static SpTestElement *
start_reading (GVariant *reference, const SpTestElement *parent)
{
  SpTestElement *element = g_new0 (SpTestElement, 1);

  element->reference = reference;
  element->parent = parent;
  element->children = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_test_element_free);
  element->name = g_strdup ("");
  ask ((Question){ element, take_children }, SP_TEST_ACCESSIBLE, "GetChildren", NULL);
  ask ((Question){ element, take_role }, SP_TEST_ACCESSIBLE, "GetRole", NULL);
  ask ((Question){ element, take_name }, "org.freedesktop.DBus.Properties", "Get",
       g_variant_new ("(ss)", SP_TEST_ACCESSIBLE, "Name"));
  return element;
}

SpTestElement *
sp_test_tree_read (void)
{
  GVariant *reference =
      g_variant_new ("(so)", "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
  SpTestElement *desktop = start_reading (g_variant_ref_sink (reference), NULL);

  while (n_unanswered > 0)
    g_main_context_iteration (NULL, TRUE);
  return desktop;
}

void
sp_test_element_free (SpTestElement *element)
{
  g_variant_unref (element->reference);
  g_ptr_array_unref (element->children);
  g_free (element->name);
  g_free (element);
}
