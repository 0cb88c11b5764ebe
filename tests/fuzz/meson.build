fuzz_deps = [progress_dep, test_support_dep]
fuzz_lib = static_library('sp-fuzz', 'sp-fuzz.c', 'sp-fuzz-save.c', 'sp-mutate.c', dependencies: fuzz_deps)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', link_with: fuzz_lib, dependencies: fuzz_deps),
  suite: 'fuzz',
  kwargs: test_options,
)

# Only ./run builds this, with Clang.
executable(
  'fuzzer',
  'fuzzer.c',
  link_with: fuzz_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_deps,
  build_by_default: false,
)
