test(
  'gamepad',
  executable('test-gamepad', 'test-gamepad.c', dependencies: [app_dep, math_dep]),
  suite: 'gamepad',
  kwargs: test_options,
)
