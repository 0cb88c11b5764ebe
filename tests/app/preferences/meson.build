test(
  'preferences',
  executable('test-preferences', 'test-preferences.c', dependencies: window_playing_dep),
  suite: 'preferences',
  kwargs: window_test_options,
)
