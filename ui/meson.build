subdir('editing')
