test_content_deps = [content_dep, test_support_dep]
test_content_lib = static_library(
  'sp-test-content',
  'sp-test-content.c',
  dependencies: test_content_deps,
)

foreach name : ['forms', 'layers', 'mistakes', 'sharing', 'shipped', 'watcher', 'worlds']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: test_content_lib,
      dependencies: test_content_deps,
    ),
    suite: 'content',
    kwargs: test_options,
  )
endforeach

describe_keys = executable(
  'describe-keys',
  'describe-keys.c',
  'sp-describe-page.c',
  'sp-describe-schema.c',
  dependencies: test_content_deps,
)
described = files('../../data/schema/content.schema.json', '../../docs/content-reference.md')
test('schema-and-reference', describe_keys, args: ['--check', described], suite: 'content')
run_target('update-content-docs', command: [describe_keys, '--update', described])

# The system's own Python comes first, since that is the one that has the system's modules.
foreach name : ['/usr/bin/python3', 'python3']
  python = find_program(name, required: false)
  if python.found() and run_command(python, '-c', 'import jsonschema', check: false).returncode() == 0
    test(
      'schema-validates',
      python,
      args: [files('validate-schema.py'), meson.project_source_root()],
      suite: 'content',
    )
    break
  endif
endforeach
