benchmark('engine', executable('bench-engine', 'bench-engine.c', dependencies: test_support_dep))
