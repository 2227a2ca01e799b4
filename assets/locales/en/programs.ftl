# Real code: its view, its menu entries, and `pathstep code`.

manual-code = Print the search as a program in Python, C, Java or C#
manual-code-code-language = The programming language. The default is the one last chosen on screen, or Python
view-program = Real code
do-program = Show real code…
do-export-program = Export the program in { $language }…
pane-variables = Variables

program-no-algorithm = There is no real code for { $algorithm }, only for { $others }.
program-no-setting = The real code does not cover { $setting }. Take that setting off to get it.
program-no-ties = On a grid, the real code does not cover { $setting }. Choose oldest or newest.
program-no-metres = A program does not cover { $setting }. Choose --coords x-y or row-col.
program-no-mistake = There is no real code for a run that is wrong on purpose.
program-no-json = A program is not JSON. Leave out --json.
program-choices = This run has choices made by hand. The program makes none, so it may go another way.
program-limit-side = This map is { $count } cells long, and a program holds at most { $most } rows or columns.
program-limit-depth = This map has { $count } free cells, and a recursive program is safe with at most { $most }.
program-limit-cost-table = This map has { $count } cells, and a program with costs above 9 holds at most { $most }.
program-limit-nodes = This graph has { $count } nodes, and a program holds at most { $most }.
program-limit-arcs = This graph has { $count } edges, counting each direction, and a program holds at most { $most }.
program-limit-name = A node's name has { $count } bytes, and a program holds at most { $most }.
program-smaller = Export a smaller world, or use "pathstep solve".
