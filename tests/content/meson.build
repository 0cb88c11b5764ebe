test_content_deps = [content_dep, test_support_dep]
test_content_lib = static_library(
  'sp-test-content',
  'sp-test-content.c',
  dependencies: test_content_deps,
)

foreach name : ['forms', 'layers', 'mistakes', 'shipped', 'watcher']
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
