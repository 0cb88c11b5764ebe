/* What GLib drops on purpose. GLib 2.74 does not tell LeakSanitizer so, and a suppression would
 * need the slow unwinder. check-sanitizers links this into every program, to tell it. */

#include <glib.h>
#include <sanitizer/lsan_interface.h>
#include <stdio.h>

int __real_g_test_run (void);
int __wrap_g_test_run (void);

/* What libraries allocate as they load includes GLib's first table of quarks, which it drops when
 * that is full. */
__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}

/* With G_TEST_OPTION_ISOLATE_DIRS, those of one case are dropped when the next starts. */
static void
excuse_folder_names (void)
{
  gconstpointer names[] = {
    g_get_home_dir (),         g_get_user_cache_dir (),     g_get_user_config_dir (),
    g_get_user_data_dir (),    g_get_user_state_dir (),     g_get_user_runtime_dir (),
    g_get_system_data_dirs (), g_get_system_config_dirs (),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    __lsan_ignore_object (names[i]);
}

static void
print (const char *text)
{
  fputs (text, stdout);
  fflush (stdout);
  if (g_str_has_prefix (text, "ok "))
    excuse_folder_names ();
}

int
__wrap_g_test_run (void)
{
  if (glib_check_version (2, 76, 0) != NULL)
    g_set_print_handler (print);
  return __real_g_test_run ();
}
