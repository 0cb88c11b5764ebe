install_data('content.schema.json', 'starter.jsonc', install_dir: pkgdatadir / 'schema')
