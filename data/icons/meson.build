install_subdir('hicolor', install_dir: datadir / 'icons')
application_icon = files('hicolor/scalable/apps' / application_id + '.svg')
