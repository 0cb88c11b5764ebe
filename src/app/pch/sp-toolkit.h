/* The build precompiles this, since reading GTK's headers takes longer than compiling most files of
 * app. Each file still includes what it uses: build-aux/check-sanitizers builds without this. */

#include <adwaita.h>
