help-brief =
    逐步演示图搜索，可前进也可后退。

      pathstep                       课程菜单
      pathstep bfs                   演示一种算法
      pathstep dijkstra roads.csv    在自己的图或迷宫上运行
help-commands = 子命令，例如“pathstep quiz bfs”：
help-other-commands = {"  "}以及 { $commands }
help-algorithms = 算法：{ $algorithms }
help-more = 查看选项：pathstep --help-all，或 pathstep 子命令 --help
manual-option-help-all = 显示所有子命令和选项
