/* Everything that a test of a real window needs. Each header says more.
 *
 *   g_autoptr (SpTestApp) app = sp_test_app_new ();
 *
 *   sp_test_app_launch (app, "--play", "novice", NULL);
 *   sp_test_press ("space");
 *   sp_test_app_wait_for (app, "phase", "playing");
 *
 * main() calls sp_test_desktop_start() after g_test_init(). Whatever goes wrong fails the test.
 */

#pragma once

#include "window/harness/sp-test-a11y.h"
#include "window/harness/sp-test-app.h"
#include "window/harness/sp-test-desktop.h"
#include "window/harness/sp-test-input.h"
#include "window/harness/sp-test-screen.h"
