subdir('board')
subdir('editing')
subdir('sound')
subdir('gamepad')
