## Starting the server

serve-bad-address = { $option }：“{ $given }”不是地址加端口。请写成 0.0.0.0:2222 的形式。
serve-port-in-use = 端口 { $port } 已被占用，也许是另一个课堂。请停止那个程序，或加上 { $other }。
serve-port-denied = 只有管理员才能监听端口 { $port }。请试试 { $other }。
serve-not-our-address = { $option }：{ $address } 不是本机的地址。去掉这个选项即可监听所有地址。
serve-needs-terminal = 主讲人的界面需要终端。要在没有终端时运行，请加上 --headless。
serve-no-home = 服务器需要一个文件夹来保存主机密钥。请把 XDG_STATE_HOME 设为可写的文件夹。
serve-secrets-in = 加入码和主讲人密码保存在 { $name } 中。
host-key-damaged = 这不是主机密钥。请恢复该文件，或删除它以生成新密钥；换了密钥后，学生的 ssh 会发出警告。
secrets-unreadable = 这里需要两行：code = "…" 和 password = "…"。删除该文件即可随机生成。
secrets-weak-code = 加入码需要 8 到 24 个字母或数字，中间可以用单个连字符分隔。
secrets-weak-password = 密码至少需要 12 个字符，并且不能与加入码相同。

## Getting in

join-say-yes = 在终端中输入这条命令，出现提问时输入 yes。
join-language = 要更换语言，加入后按 Enter，选择“{ $entry }”
join-fingerprint = 主机密钥：{ $fingerprint }
join-loopback = 只有本机能加入。要给全班上课，请去掉 --listen 重新启动。
join-no-network = 只有本机能加入：本机没有联网。请联网后重新启动。
join-one-address = 服务器只监听这个地址。
join-everywhere = 服务器监听本机的所有地址。
join-other-addresses = 服务器监听所有地址，因此也可以用 { $addresses }。
join-advice = 还没有人连上。请检查防火墙是否放行 TCP 端口 { $port }，以及学生是否在同一网络中。校园网和访客 Wi-Fi 常会隔离各台设备：可改用热点，或大家都能访问的服务器。
join-closed = 入口已关闭。可在菜单中打开。
join-count = 已加入 { $count } 人
# Shown by ssh itself, always in English and in ASCII.
class-wrong-code = 拒绝访问：加入码不对。请检查 @ 前面的内容。

## The presenter's screen. Keep the counts short: they share a row with the keys.

class-empty = 还没有人
class-unreached = 没有人连上
class-count = { $following } 人跟随
class-count-exploring = { $following } 人跟随 · { $exploring } 人探索
class-count-locked = { $following } 人已锁定
class-door-closed = 入口已关闭。
class-code-changed = 旧的加入码已失效。已加入的人不受影响。
hint-invite = 如何加入
hint-advice = 如何排查
hint-recall = 召回
hint-next-address = 下一个地址
do-invite = 课堂：用大字显示加入命令
do-recall = 课堂：召回所有人
do-lock = 课堂：锁定或解锁所有人
do-close-door = 课堂：关闭入口
do-open-door = 课堂：打开入口
do-new-code = 课堂：更换加入码
ask-end-class = 还有 { $count } 名学生在线。要结束课堂吗？

## A student's screen

class-following = 跟随主讲人
class-locked = 已锁定为跟随
class-no-presenter = 主讲人不在
class-exploring = 自由探索 · f 跟随
hint-explore = 探索
do-rejoin = 跟随主讲人
do-resume = 回到我自己的进度
class-recalled = 主讲人召回了所有人。你自己的进度保存在菜单里。
class-is-locked = 主讲人已把全班锁定在当前课程。
class-no-memory = 服务器内存不足，无法让你在这个世界上单独运行。请换个小一点的，或稍后再试。
class-journey-cut = 在共用的服务器上，按一次键最多只能走到这里。

## The last line of a connection

farewell-left = 你已离开课堂。
farewell-class-over = 课堂已结束：服务器已停止。
farewell-replaced = 主讲人已在别处登录。
farewell-link-lost = 连接没有响应。再次运行同一条命令即可重新加入。
farewell-fault = 你的界面出了问题。再次运行同一条命令即可重新加入。
farewell-no-terminal = pathstep 需要终端：请运行 ssh -t，不要附带命令或管道。
farewell-closed = 主讲人已关闭入口。请让主讲人打开。
farewell-full = 课堂已满：已有 1,000 名学生。

do-ask-class = 课堂：向全班提问，或公布投票
hint-ask = 向全班提问
hint-ask-next = 下一题
hint-watch-mistake = 观看错误做法
poll-title = 全班投票
poll-answer = 答案
poll-answered = { $count } 人中 { $answered } 人已回答
poll-voted = 已提交你的答案：{ $reply }。公布之前还可以修改。
poll-pick = 全班投票：请按下答案的字母。
poll-picked = 已提交你的答案：{ $reply }。公布之前还可以修改。
poll-wait = 请等主讲人公布答案。
poll-mistake-back = 按 Esc 回到投票结果。
poll-not-open = 主讲人还没有就这道题发起投票。
poll-reveal-first = 问题尚未结束。按 a 公布投票，或按 Esc 取消。
poll-nothing-left = 从这一步起，没有可预测的内容了。
poll-score = { $count ->
    [0] 没有人回答。
   *[other] { $count } 人中 { $right } 人答对。
}
poll-mistake = 最常见的误解（{ $count } 票）：{ $name }。
