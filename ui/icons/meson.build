# The first SVG that GTK shows loads librsvg, which costs launch time and 7 MiB. So the sizes that
# Home and a run show are also made as PNG, which GTK prefers where the size is exact.
rsvg_convert = find_program('rsvg-convert')

# Each is all black: in a .symbolic.png, any other colour stands for success, warning or error.
symbolic_icons = [
  'achievement-apple',
  'achievement-bolt',
  'achievement-calendar',
  'achievement-cherries',
  'achievement-compass',
  'achievement-crown',
  'achievement-film',
  'achievement-fish',
  'achievement-flame',
  'achievement-footprints',
  'achievement-gem',
  'achievement-ghost',
  'achievement-hourglass',
  'achievement-maze',
  'achievement-medal',
  'achievement-mountain',
  'achievement-ouroboros',
  'achievement-pencil',
  'achievement-portal',
  'achievement-puzzle',
  'achievement-rewind',
  'achievement-scroll',
  'achievement-secret',
  'achievement-shield',
  'achievement-skull',
  'achievement-snake',
  'achievement-star',
  'achievement-stopwatch',
  'achievement-swords',
  'achievement-target',
  'achievement-trophy',
  'appearance',
  'box',
  'dice',
  'difficulty',
  'eraser',
  'lock',
  'medal-bronze',
  'medal-gold',
  'medal-silver',
  'mirror',
  'podium',
  'route',
  'rules',
  'share',
  'statistics',
  'step-back',
  'step-forward',
]

# Each is a source, a size and the name of the result.
drawings = [[application_icon, 48, '48x48/apps/sp-window.png']]
files_xml = '<file alias="scalable/apps/@0@.svg">@0@.svg</file>'.format(application_id)
foreach name : symbolic_icons
  icon = f'sp-@name@-symbolic'
  files_xml += f'<file alias="scalable/actions/@icon@.svg">@icon@.svg</file>'
  foreach size : [16, 32]
    drawings += [[icon + '.svg', size, f'@size@x@size@/actions/@icon@.symbolic.png']]
  endforeach
endforeach

pngs = []
foreach drawing : drawings
  alias = drawing[2]
  png = alias.replace('/', '-')
  files_xml += f'<file alias="@alias@">@png@</file>'
  pngs += custom_target(
    input: drawing[0],
    output: png,
    command: [rsvg_convert, '--width', drawing[1].to_string(), '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

icon_resources = gnome.compile_resources(
  'icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': files_xml},
  ),
  source_dir: ['.', '../../data/icons/hicolor/scalable/apps'],
  dependencies: pngs,
)
